#include "ui/widgets/highlighter.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

namespace tfb {
namespace {

class SpanCollector final : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    QList<ColouredSpan> collect(const QString &text)
    {
        KSyntaxHighlighting::State state;
        for (const QString &line : text.split('\n')) {
            state = highlightLine(line, state);
            m_lineStart += static_cast<int>(line.size()) + 1;
        }
        return m_spans;
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        if (format.hasTextColor(theme()))
            m_spans.append({m_lineStart + offset, length, format.textColor(theme())});
    }

private:
    QList<ColouredSpan> m_spans;
    int m_lineStart = 0;
};

} // namespace

bool hasHighlighter()
{
    return true;
}

QList<ColouredSpan> highlight(const QString &text, const QString &syntax, bool dark)
{
    // A repository may not be shared between threads.
    using KSyntaxHighlighting::Repository;
    Repository repository;
    SpanCollector collector;
    collector.setDefinition(repository.definitionForName(syntax));
    collector.setTheme(repository.defaultTheme(dark ? Repository::DarkTheme : Repository::LightTheme));
    return collector.collect(text);
}

} // namespace tfb
