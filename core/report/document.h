#pragma once

#include "core/model/benchmark.h"
#include "core/model/plan.h"

namespace tfb {

// A report's content, apart from its format. All of it is plain text, which the renderers escape.
struct Section
{
    QString heading;
    QStringList paragraphs = {};
    QStringList columns = {}; // empty for a table of names and values
    QList<QStringList> rows = {};
    QString code = {};
    QList<Comparison> charts = {};
    QList<Instruction> instructions = {};
};

struct Document
{
    QString title;
    QString tone; // a state id, which colours the verdict
    QString state;
    QStringList verdict;
    QList<Section> sections;
};

QString renderHtml(const Document &document);
QString renderMarkdown(const Document &document);

} // namespace tfb
