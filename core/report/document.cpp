#include "core/report/document.h"

#include "core/model/files.h"

#include <QRegularExpression>

namespace tfb {
namespace {

QString element(const QString &tag, const QString &text)
{
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

// A bar to the median, and a dot for each repeat.
QString htmlChart(const Comparison &chart)
{
    const auto place = [&](double value) {
        return QString::number(100 * value / chart.highest(), 'f', 1) + '%';
    };
    QString html = element("h3", chart.title) + "\n<div class=\"chart\">\n";
    for (const auto &bar : chart.bars) {
        html += element("span", bar.first) + R"(<svg role="img" height="22"><rect height="22" width=")"
                + place(bar.second.median()) + "\"/>";
        for (const double value : bar.second.values)
            html += R"(<circle r="3" cy="11" cx=")" + place(value) + "\"/>";
        html += "</svg>" + element("span", bar.second.text()) + '\n';
    }
    return html + "</div>\n";
}

QString htmlSection(const Section &section)
{
    QString html = element("h2", section.heading) + '\n';
    for (const QString &paragraph : section.paragraphs)
        html += element("p", paragraph) + '\n';
    for (const Comparison &chart : section.charts)
        html += htmlChart(chart);
    for (const Instruction &instruction : section.instructions) {
        html += element("p", instruction.text) + '\n'
                + (instruction.code.isEmpty() ? QString() : element("pre", instruction.code) + '\n');
    }
    if (!section.rows.isEmpty()) {
        html += "<table>\n<tr>";
        for (const QString &column : section.columns)
            html += element("th", column);
        for (const QStringList &row : section.rows) {
            html += "</tr>\n<tr>";
            for (const QString &cell : row)
                html += element("td", cell);
        }
        html += "</tr>\n</table>\n";
    }
    return section.code.isEmpty() ? html : html + element("pre", section.code) + '\n';
}

QString markdownText(QString text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|#&~$@!]|^[-+=]))");
    return text.replace(markup, R"(\\1)").replace('\n', "<br>");
}

QString markdownRow(QStringList cells)
{
    std::ranges::transform(cells, cells.begin(), markdownText);
    return "| " + cells.join(" | ") + " |\n";
}

QString markdownCode(const QString &code)
{
    if (code.isEmpty())
        return {};
    QString fence = "```";
    while (code.contains(fence))
        fence += '`';
    return '\n' + fence + '\n' + code.trimmed() + '\n' + fence + '\n';
}

QString markdownSection(const Section &section)
{
    QString text = "\n## " + markdownText(section.heading) + '\n';
    for (const QString &paragraph : section.paragraphs)
        text += '\n' + markdownText(paragraph) + '\n';
    for (const Comparison &chart : section.charts)
        text += markdownCode(chart.text());
    for (const Instruction &instruction : section.instructions)
        text += '\n' + markdownText(instruction.text) + '\n' + markdownCode(instruction.code);
    if (!section.rows.isEmpty()) {
        const qsizetype width = section.rows.first().size();
        text += '\n' + markdownRow(section.columns.isEmpty() ? QStringList(width) : section.columns)
                + QString("|---").repeated(width) + "|\n";
        for (const QStringList &row : section.rows)
            text += markdownRow(row);
    }
    return text + markdownCode(section.code);
}

} // namespace

QString renderHtml(const Document &document)
{
    QString html = "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                   + element("title", document.title) + "\n<style>\n" + resourceText("report.css")
                   + "</style>\n</head>\n<body>\n" + element("h1", document.title) + "\n<div class=\"verdict "
                   + document.tone + "\">\n" + element("strong", document.state) + '\n';
    for (const QString &paragraph : document.verdict)
        html += element("p", paragraph) + '\n';
    html += "</div>\n";
    for (const Section &section : document.sections)
        html += htmlSection(section);
    return html + "</body>\n</html>\n";
}

QString renderMarkdown(const Document &document)
{
    QString text = "# " + markdownText(document.title) + "\n\n**" + markdownText(document.state) + "**\n";
    for (const QString &paragraph : document.verdict)
        text += '\n' + markdownText(paragraph) + '\n';
    for (const Section &section : document.sections)
        text += markdownSection(section);
    return text;
}

} // namespace tfb
