#pragma once

#include "core/base/version.h"
#include "core/model/answers.h"

namespace tfb {

// Null if the text is not a version. "2.16" is the series' first release.
Version tensorFlowVersion(const QString &typed);
// For a title: the full version, or what was typed.
QString versionText(const Answers &answers);
QString releaseTag(const Answers &answers);
QList<Version> supportedPythons(const Version &tensorflow);
// For pip or conda, wherever they install this TensorFlow or what it needs.
QStringList versionLimitsFor(const Version &tensorflow);

} // namespace tfb
