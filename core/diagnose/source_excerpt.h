#pragma once

#include "core/diagnose/finding.h"

namespace tfb {

// The source lines around the one that a finding points at.
struct SourceExcerpt
{
    QString path;
    qint64 firstLine = 1;
    QStringList lines;
};

// Looks in the folders, and above the BUILD file that the finding's action names. Nothing if the file
// is not on this machine, is not text, or has no such line.
std::optional<SourceExcerpt> findSource(const Finding &finding, QStringList folders);

} // namespace tfb
