#pragma once

#include "core/report/document.h"

namespace tfb {

inline const QStringList reportFormats{"html", "md", "json", "junit", "zip"};

// A self-contained report on a run in any state, without secrets. Throws Error for an unknown format.
QByteArray runReport(const RunFolder &folder, const QString &format, bool hidesNames = false);
Document reportDocument(const RunFolder &folder, bool hidesNames);

} // namespace tfb
