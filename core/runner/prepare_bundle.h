#pragma once

#include "core/runner/prepare.h"

namespace tfb {

// As prepareRun(), for a run that fills a bundle. The host is this machine.
Prepared prepareBundle(const RunState &run, Host &host, const ReportActivity &report);

} // namespace tfb
