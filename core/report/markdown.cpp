#include "core/base/tr.h"
#include "core/report/charts.h"
#include "core/report/document.h"
#include "core/report/numbered_text.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace tfb {
namespace {

QString markdownText(QString text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|#&~$@!]|^[-+=]|(?<=^\d|^\d\d)[.)](?= )))");
    return text.replace(markup, R"(\\1)").replace('\n', "<br>");
}

QString markdownParagraph(const QString &text)
{
    const NumberedText parts = splitNumbered(text);
    QString list;
    for (qsizetype index = 0; index < parts.items.size(); ++index)
        list += QString::number(index + 1) + ". " + markdownText(parts.items[index]) + '\n';
    QString markdown;
    for (const QString &block : {markdownText(parts.before), list.trimmed(), markdownText(parts.after)}) {
        if (!block.isEmpty())
            markdown += '\n' + block + '\n';
    }
    return markdown;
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

// Markdown has no folds of its own, but GitHub reads it again after a blank line within HTML.
QString markdownFold(const QString &heading, const QString &markdown)
{
    QString summary;
    QXmlStreamWriter xml(&summary);
    xml.writeStartElement("summary");
    xml.writeTextElement("b", heading);
    xml.writeEndElement();
    return "\n<details>" + summary + '\n' + markdown + "\n</details>\n";
}

QString markdownSection(const Section &section)
{
    QString text;
    for (const QString &paragraph : section.paragraphs)
        text += markdownParagraph(paragraph);
    if (section.timeline)
        text += markdownCode(timelineText(*section.timeline));
    for (const Comparison &chart : section.charts)
        text += markdownCode(chart.text());
    if (!section.rows.isEmpty()) {
        const qsizetype width = section.rows.first().size();
        text += '\n' + markdownRow(section.columns.isEmpty() ? QStringList(width) : section.columns)
                + QString("|---").repeated(width) + "|\n";
        for (const QStringList &row : section.rows)
            text += markdownRow(row);
    }
    for (const Instruction &instruction : section.instructions)
        text += markdownParagraph(instruction.text) + markdownCode(instruction.code);
    text += markdownCode(section.code);
    if (section.isLong)
        return markdownFold(section.heading, text);
    return "\n## " + markdownText(section.heading) + '\n' + text;
}

void shorten(Section &section)
{
    const QString note = Tr::tr("Shortened to fit a GitHub issue. The HTML report has the whole section.");
    section.paragraphs.removeAll(note);
    section.paragraphs.resize(section.paragraphs.size() * 3 / 4);
    section.paragraphs << note;
    section.rows.resize(section.rows.size() * 3 / 4);
    section.instructions.resize(section.instructions.size() * 3 / 4);
    section.code.truncate(
        std::max<qsizetype>(0, section.code.lastIndexOf('\n', section.code.size() * 3 / 4)));
}

} // namespace

QString renderMarkdown(Document document)
{
    constexpr qsizetype longestParagraph = 2000;
    // Room for a few words of the user's own.
    constexpr qsizetype limit = longestGitHubIssue - 3000;
    QString head = "# " + markdownText(document.title.left(longestParagraph)) + "\n\n**"
                   + markdownText(document.state) + "**\n";
    for (const QString &paragraph : std::as_const(document.verdict))
        head += markdownParagraph(paragraph.left(longestParagraph));

    QStringList parts;
    std::ranges::transform(document.sections, std::back_inserter(parts), markdownSection);
    while (head.size() + parts.join(QString()).size() > limit) {
        const qsizetype longest = std::ranges::max_element(parts, {}, &QString::size) - parts.begin();
        shorten(document.sections[longest]);
        parts[longest] = markdownSection(document.sections[longest]);
    }
    return head + parts.join(QString());
}

} // namespace tfb
