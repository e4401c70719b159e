"""Usage: bundle_bazel.py FOLDER

Names the repositories that Bazel cannot take from a cache: those that it downloaded with no checksum, or
cloned with git. The folder holds the files that --experimental_workspace_rules_log_file wrote.
"""

from __future__ import annotations

import contextlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from wire_format import Message, NotAMessage, message_from, number_at

# Fields of Bazel's WorkspaceEvent, and of the events in it.
REPOSITORY, EXECUTE, DOWNLOAD, DOWNLOAD_AND_EXTRACT = 2, 3, 4, 5
ARGUMENTS = 2
URLS, SHA256 = 1, 3
INTEGRITY = {DOWNLOAD: 5, DOWNLOAD_AND_EXTRACT: 6}


def events_in(log: bytes) -> Iterator[Message]:
    position = 0
    # The log of a Bazel that was killed is cut short.
    with contextlib.suppress(NotAMessage):
        while position < len(log):
            length, start = number_at(log, position)
            position = start + length
            yield message_from(log[start:position])


def needs_network(event: Message) -> bool:
    for kind, integrity in INTEGRITY.items():
        for download in event.messages(kind):
            is_remote = any(not url.startswith("file:") for url in download.texts(URLS))
            if is_remote and not download.text(SHA256) and not download.text(integrity):
                return True
    commands = [execution.texts(ARGUMENTS) for execution in event.messages(EXECUTE)]
    return any(
        words and Path(words[0]).name == "git" and {"fetch", "clone"} & set(words) for words in commands
    )


def main() -> None:
    names = set()
    for log in Path(sys.argv[1]).glob("*.log"):
        for event in events_in(log.read_bytes()):
            with contextlib.suppress(NotAMessage):
                if needs_network(event):
                    names.add(re.split("[@ ]", event.text(REPOSITORY))[-1])
    print(f"Repositories that no cache can hold: {', '.join(sorted(names)) or '-'}")


if __name__ == "__main__":
    main()
