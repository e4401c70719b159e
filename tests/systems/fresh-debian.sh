#!/usr/bin/env bash
# The README's commands pass for root on a Debian 12 that has only git. It takes as long as CI does on a new machine,
# so no other script runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/lib/paths.sh
source scripts/lib/conda.sh
source tests/systems/roots.sh
isolate "$PWD/tests/systems/fresh-debian.sh"

start_display
start_web_server
mirror_micromamba
make_root fresh bookworm git
publish_source root
open_window root 'git clone --quiet file:///srv/tfbuild.git && cd tfbuild && scripts/run'
echo "TIME from the clone to the window: $seconds s"
close_window
as_user root 'cd tfbuild && env -u DISPLAY scripts/test --real --lint'
echo "PASS, after $((SECONDS / 60)) minutes"
