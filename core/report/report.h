#pragma once

#include "core/run/run_folder.h"

namespace tfb {

inline const QStringList reportFormats{"html", "md", "json", "junit"};

// A self-contained report on a run in any state. Throws Error for an unknown format.
QByteArray runReport(const RunFolder &folder, const QString &format);

} // namespace tfb
