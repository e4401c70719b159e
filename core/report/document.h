#pragma once

#include "core/journal/timeline.h"
#include "core/model/benchmark.h"
#include "core/model/plan.h"

#include <QSize>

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
    std::optional<Timeline> timeline = {};
    bool isLong = false; // folded away where the format can
};

struct Document
{
    QString title;
    QString tone; // colours the verdict: a state id, or any other word for amber
    QString state;
    QStringList verdict;
    QList<Section> sections;
};

struct ChartImage
{
    QString url;
    QSize size;
};

// Makes an image of a chart's SVG.
using EmbedChart = std::function<ChartImage(const QString &svg)>;

QString renderHtml(const Document &document);
// For Qt's rich text, which knows little CSS and no SVG.
QString renderRichText(const Document &document, const EmbedChart &embed);

inline constexpr qsizetype longestGitHubIssue = 65'536;
// The longest sections are shortened until it fits an issue.
QString renderMarkdown(Document document);

} // namespace tfb
