#include "core/base/files.h"
#include "core/report/charts.h"
#include "core/report/document.h"
#include "core/report/html_writer.h"
#include "core/report/numbered_text.h"

namespace tfb {
namespace {

void writeHead(HtmlWriter &html, const Document &document, const QString &styleSheet)
{
    html.element("head", [&] {
        html.voidElement("meta", {{"charset", "utf-8"}});
        html.voidElement("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}});
        html.verbatimElement("title", document.title);
        // HTML undoes no escapes in a style, so the sheets do without double quotes, <, > and &.
        html.verbatimElement("style", resourceText(styleSheet));
    });
}

void writeParagraph(HtmlWriter &html, const QString &text)
{
    const NumberedText parts = splitNumbered(text);
    if (!parts.before.isEmpty())
        html.textElement("p", parts.before);
    if (!parts.items.isEmpty()) {
        html.element("ol", [&] {
            for (const QString &item : parts.items)
                html.textElement("li", item);
        });
    }
    if (!parts.after.isEmpty())
        html.textElement("p", parts.after);
}

void writeVerdict(HtmlWriter &html, const QString &tag, const Document &document)
{
    html.element(tag, {{"class", "verdict " + document.tone}}, [&] {
        html.textElement("strong", document.state);
        for (const QString &paragraph : document.verdict)
            writeParagraph(html, paragraph);
    });
}

void writeHeaderRow(HtmlWriter &html, const QStringList &columns)
{
    html.element("tr", [&] {
        for (const QString &column : columns)
            html.textElement("th", column, {{"align", "left"}});
    });
}

void writeRow(HtmlWriter &html, const QStringList &cells)
{
    html.element("tr", [&] {
        for (qsizetype column = 0; column < cells.size(); ++column) {
            if (column < cells.size() - 1)
                html.textElement("td", cells[column], {{"class", "key"}});
            else
                html.textElement("td", cells[column], {{"class", "last"}, {"width", "100%"}});
        }
    });
}

// Widths and alignment are attributes, for the sake of Qt's rich text.
void writeTable(HtmlWriter &html, const Section &section)
{
    html.element("table", {{"width", "100%"}, {"cellspacing", "0"}}, [&] {
        if (!section.columns.isEmpty())
            html.element("thead", [&] { writeHeaderRow(html, section.columns); });
        for (const QStringList &row : section.rows)
            writeRow(html, row);
    });
}

// As SVG within the page, unless there is a function to make an image of it.
template<typename Chart>
void writeChart(HtmlWriter &html, const Chart &chart, const EmbedChart &embed)
{
    if (!embed) {
        writeSvg(html.xml(), chart);
        return;
    }
    QString svg;
    QXmlStreamWriter xml(&svg);
    writeSvg(xml, chart);
    const ChartImage image = embed(svg);
    html.element("p", [&] {
        html.voidElement("img", {{"src", image.url},
                                 {"width", QString::number(image.size.width())},
                                 {"height", QString::number(image.size.height())}});
    });
}

void writeContent(HtmlWriter &html, const Section &section, const EmbedChart &embed = {})
{
    for (const QString &paragraph : section.paragraphs)
        writeParagraph(html, paragraph);
    if (section.timeline)
        writeChart(html, *section.timeline, embed);
    for (const Comparison &chart : section.charts)
        writeChart(html, chart, embed);
    if (!section.rows.isEmpty())
        writeTable(html, section);
    for (const Instruction &instruction : section.instructions) {
        writeParagraph(html, instruction.text);
        if (!instruction.code.isEmpty())
            html.verbatimElement("pre", instruction.code);
    }
    if (!section.code.isEmpty())
        html.verbatimElement("pre", section.code);
}

void writeFoldedIfLong(HtmlWriter &html, const Section &section)
{
    if (!section.isLong) {
        html.textElement("h2", section.heading);
        writeContent(html, section);
        return;
    }
    html.element("details", [&] {
        html.element("summary", [&] { html.textElement("h2", section.heading); });
        writeContent(html, section);
    });
}

void writeBrowserBody(HtmlWriter &html, const Document &document)
{
    const QList<Section> &sections = document.sections;
    const auto idOf = [](qsizetype index) { return QString("s%1").arg(index); };
    html.textElement("h1", document.title);
    writeVerdict(html, "div", document);
    html.element("nav", [&] {
        for (qsizetype index = 0; index < sections.size(); ++index)
            html.textElement("a", sections[index].heading, {{"href", '#' + idOf(index)}});
    });
    for (qsizetype index = 0; index < sections.size(); ++index)
        html.element("section", {{"id", idOf(index)}}, [&] { writeFoldedIfLong(html, sections[index]); });
}

void writeRichTextBody(HtmlWriter &html, const Document &document, const EmbedChart &embed)
{
    html.textElement("h1", document.title);
    // In rich text, only a table's cell can have padding.
    html.element("table", {{"width", "100%"}},
                 [&] { html.element("tr", [&] { writeVerdict(html, "td", document); }); });
    for (const Section &section : document.sections) {
        html.textElement("h2", section.heading);
        writeContent(html, section, embed);
    }
}

} // namespace

QString renderHtml(const Document &document)
{
    QString page;
    HtmlWriter html(&page);
    html.element("html", [&] {
        writeHead(html, document, "report.css");
        html.element("body", [&] { writeBrowserBody(html, document); });
    });
    return page + '\n';
}

QString renderRichText(const Document &document, const EmbedChart &embed)
{
    QString page;
    HtmlWriter html(&page);
    html.element("html", [&] {
        writeHead(html, document, "report-print.css");
        html.element("body", [&] { writeRichTextBody(html, document, embed); });
    });
    return page;
}

} // namespace tfb
