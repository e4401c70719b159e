#pragma once

#include <QString>

namespace tfb {

// Writes a commit's files into a folder, without touching the repository. Throws Error.
void exportCommit(const QString &repository, const QString &commit, const QString &folder);

} // namespace tfb
