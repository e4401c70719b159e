#pragma once

#include <QString>

namespace tfb {

// Messages serve the command line too, so they name a setting twice: in words, and then in brackets as a
// profile has it, such as (bazel_from = "release") or (workspace_root). This drops the brackets.
QString forWindow(const QString &message);

} // namespace tfb
