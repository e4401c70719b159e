#pragma once

#include "core/report/document.h"

class QTextDocument;

namespace tfb {

// A report as Qt lays it out, for the preview and for PDF. Its charts are drawn this wide.
void fillWithReport(QTextDocument &pages, const Document &document, int width);
QByteArray renderPdf(const Document &document);

} // namespace tfb
