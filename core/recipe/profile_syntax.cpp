#include "core/recipe/profile_syntax.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <sstream>

namespace tfb {
namespace {

constexpr QChar zeroWidthSpace(0x200b);

QString withStraightQuotes(QString text)
{
    static const QRegularExpression doubleQuote("[“”„]");
    static const QRegularExpression singleQuote("[‘’]");
    return text.replace(doubleQuote, "\"").replace(singleQuote, "'");
}

QString mendedValue(const QString &value)
{
    static const QRegularExpression comment(R"(\h#.*)");
    if (value.startsWith('[') && withStraightQuotes(value) != value)
        return withStraightQuotes(value);
    const bool isListOnThisLine = value.startsWith('[') && value.contains(']');
    const bool isBare = !QString(R"("'[{#)").contains(value.front());
    // The key's reader then makes of the text what it needs.
    return isBare || isListOnThisLine ? inQuotes(cleanValue(QString(value).remove(comment))) : value;
}

// The same line if nothing more can be done for it.
QString mendedLine(const QString &line)
{
    static const QRegularExpression assignment(
        R"(^(?<key>[\w.-]++|"[\w-]++"|'[\w-]++')\h*+=\h*+(?<value>.+))");
    static const QRegularExpression severalNames(R"(^["'][^\\]*["']\h*[,;]\h*["'])");
    const QString visible = QString(line).remove(zeroWidthSpace).trimmed();
    if (visible.startsWith("```"))
        return {};
    const QRegularExpressionMatch match = assignment.match(visible);
    if (!match.hasMatch())
        return withStraightQuotes(visible);
    const QString start = match.captured("key") + " = ";
    const QString value = match.captured("value");
    if (start + value != line)
        return start + value;
    return start + (value.contains(severalNames) ? '[' + value + ']' : mendedValue(value));
}

} // namespace

ProfileSyntax::ProfileSyntax(const QString &text)
    : m_lines(text.split('\n'))
{
    // Each one costs another pass of the parser.
    constexpr int mostMends = 300;
    for (int mends = 0;; ++mends) {
        try {
            m_table = parseToml(m_lines.join('\n'));
            return;
        } catch (const toml::parse_error &error) {
            const qsizetype number = std::clamp<qsizetype>(error.source().begin.line, 1, m_lines.size());
            QString &line = m_lines[number - 1];
            const QString mended = mendedLine(line);
            if (mended == line || mends == mostMends) {
                throw Error(Tr::tr("line %1 is not valid TOML (%2). Each line should read: key = \"value\"")
                                .arg(QString::number(number), error.what()));
            }
            line = mended;
        }
    }
}

QString ProfileSyntax::textOf(const toml::node &value) const
{
    static const QRegularExpression word(R"(^[^\s,\]}#]+)");
    static const QRegularExpression list(R"(^\[[^\]#]*\])");
    if (value.is_string())
        return QString::fromStdString(value.value_or(std::string())).remove(zeroWidthSpace).trimmed();
    // The parser counts characters, not the halves that a QString has of some.
    const toml::source_position start = value.source().begin;
    const std::u32string line = m_lines.value(start.line - 1).toStdU32String();
    const QString rest =
        QString::fromStdU32String(line.substr(std::min<size_t>(start.column - 1, line.size())));
    return (value.is_array() ? list : word).match(rest).captured();
}

QString inQuotes(const QString &text)
{
    return tomlText(toml::value(text.toStdString()));
}

QString tomlText(const toml::node &node)
{
    std::ostringstream stream;
    stream << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

} // namespace tfb
