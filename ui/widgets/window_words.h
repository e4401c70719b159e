#pragma once

#include "core/model/cure.h"

namespace tfb {

// Messages serve the command line too, so they name a setting twice: in words, and then in brackets as a
// profile has it, such as (bazel_from = "release") or (workspace_root). This drops the brackets.
QString forWindow(const QString &message);

// What the window calls a profile's key, such as "Parallel jobs" for jobs.
QString settingLabel(const QString &key);
// For a value as a profile writes it.
QString valueInWords(const QString &key, const QString &written);
// Such as "Parallel jobs: 32 → 6".
QString changeInWords(const ProfileChange &change);

} // namespace tfb
