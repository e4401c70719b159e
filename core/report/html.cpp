#include "core/base/files.h"
#include "core/report/charts.h"
#include "core/report/document.h"

namespace tfb {
namespace {

QString element(const QString &tag, const QString &text)
{
    const QString escaped = text.toHtmlEscaped();
    return QString("<%1>%2</%1>\n").arg(tag, tag == "pre" ? escaped : QString(escaped).replace('\n', "<br>"));
}

QString htmlTable(const Section &section)
{
    if (section.rows.isEmpty())
        return {};
    QString html = "<table width=\"100%\" cellspacing=\"0\">\n";
    if (!section.columns.isEmpty()) {
        html += "<thead><tr>";
        for (const QString &column : section.columns)
            html += element("th", column).replace("<th>", "<th align=\"left\">");
        html += "</tr></thead>\n";
    }
    for (const QStringList &row : section.rows) {
        html += "<tr>";
        for (const QString &cell : row)
            html += element("td", cell)
                        .replace("<td>", &cell == &row.last() ? R"(<td class="last" width="100%">)"
                                                              : "<td class=\"key\">");
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

QString htmlContent(const Section &section, const EmbedChart &embed)
{
    QString html;
    for (const QString &paragraph : section.paragraphs)
        html += element("p", paragraph);
    if (section.timeline)
        html += embed(timelineSvg(*section.timeline));
    for (const Comparison &chart : section.charts)
        html += embed(comparisonSvg(chart));
    html += htmlTable(section);
    for (const Instruction &instruction : section.instructions)
        html += element("p", instruction.text)
                + (instruction.code.isEmpty() ? QString() : element("pre", instruction.code));
    return section.code.isEmpty() ? html : html + element("pre", section.code);
}

QString htmlVerdict(const Document &document)
{
    QString html = element("strong", document.state);
    for (const QString &paragraph : document.verdict)
        html += element("p", paragraph);
    return html;
}

} // namespace

QString renderHtml(const Document &document)
{
    QString links;
    QString sections;
    for (const Section &section : document.sections) {
        const QString id = 's' + QString::number(&section - document.sections.constData());
        const QString content = htmlContent(section, std::identity());
        links += "<a href=\"#" + id + "\">" + section.heading.toHtmlEscaped() + "</a>\n";
        sections += "<section id=\"" + id + "\">\n"
                    + (section.isLong ? "<details><summary>" + element("h2", section.heading) + "</summary>\n"
                                            + content + "</details>"
                                      : element("h2", section.heading) + content)
                    + "</section>\n";
    }
    return "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           + element("title", document.title) + "<style>\n" + resourceText("report.css")
           + "</style>\n</head>\n<body>\n" + element("h1", document.title) + "<div class=\"verdict "
           + document.tone + "\">\n" + htmlVerdict(document) + "</div>\n<nav>\n" + links + "</nav>\n"
           + sections + "</body>\n</html>\n";
}

QString renderRichText(const Document &document, const EmbedChart &embed)
{
    QString html = "<style>" + resourceText("report-print.css") + "</style>" + element("h1", document.title)
                   + "<table width=\"100%\"><tr><td class=\"verdict " + document.tone + "\">"
                   + htmlVerdict(document) + "</td></tr></table>";
    for (const Section &section : document.sections)
        html += element("h2", section.heading) + htmlContent(section, embed);
    return html;
}

} // namespace tfb
