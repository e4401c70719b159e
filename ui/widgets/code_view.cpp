#include "ui/widgets/code_view.h"

#include "core/base/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/highlighter.h"

#include <QFontDatabase>
#include <QSettings>
#include <QStatusTipEvent>
#include <QTextBlock>

namespace tfb {

CodeView::CodeView(QString syntax)
    : m_syntax(std::move(syntax))
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

void CodeView::setCode(const QString &code)
{
    if (std::exchange(m_code, code) == code)
        return;
    setCurrentCharFormat({});
    setPlainText(code);
    startColouring();
}

void CodeView::setNumberedCode(const QStringList &lines, const QList<qint64> &numbers, qint64 marked)
{
    const qsizetype digits = QString::number(numbers.value(numbers.size() - 1)).size();
    QStringList numbered;
    for (qsizetype at = 0; at < lines.size(); ++at)
        numbered.append(QString::number(numbers[at]).rightJustified(digits) + "  " + lines[at]);
    m_code = lines.join('\n');
    m_margin = static_cast<int>(digits) + 2;
    setLineWrapMode(NoWrap);
    setCurrentCharFormat({});
    setPlainText(numbered.join('\n'));

    const int markedRow = std::max(0, static_cast<int>(numbers.indexOf(marked)));
    QTextEdit::ExtraSelection mark;
    mark.cursor = QTextCursor(document()->findBlockByNumber(markedRow));
    QColor tint = badgeOf(Level::Warn).colour;
    tint.setAlpha(60);
    mark.format.setBackground(tint);
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({mark});
    setTextCursor(mark.cursor);
    centerCursor();
    startColouring();
}

void CodeView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !document()->isEmpty())
        startColouring();
}

void CodeView::showEvent(QShowEvent *event)
{
    QPlainTextEdit::showEvent(event);
    const QString setting = "toldOfPlainText";
    if (m_syntax.isEmpty() || hasHighlighter() || QSettings().value(setting).toBool())
        return;
    QSettings().setValue(setting, true);
    // It travels up to the window, which shows it in its status bar.
    QStatusTipEvent notice(
        Tr::tr("Code is shown without colours, because KDE Syntax-Highlighting is not installed."));
    QCoreApplication::sendEvent(this, &notice);
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    // The text is often set before the view has its size.
    if (m_margin > 0 && event->size().height() != event->oldSize().height())
        centerCursor();
}

void CodeView::startColouring()
{
    if (m_syntax.isEmpty())
        return;
    const auto work = [code = m_code, margin = m_margin, syntax = m_syntax, dark = isDark(palette())] {
        QList<ColouredSpan> spans = highlight(code, syntax, dark);
        if (margin == 0)
            return spans;
        for (ColouredSpan &span : spans) {
            const qsizetype marginsBefore = QStringView(code).left(span.start).count('\n') + 1;
            span.start += margin * static_cast<int>(marginsBefore);
        }
        return spans;
    };
    m_job.start(work, [this](const QList<ColouredSpan> &spans) {
        const int end = document()->characterCount() - 1;
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        for (const ColouredSpan &span : spans) {
            cursor.setPosition(std::min(span.start, end));
            cursor.setPosition(std::min(span.start + span.length, end), QTextCursor::KeepAnchor);
            QTextCharFormat format;
            format.setForeground(span.colour);
            cursor.setCharFormat(format);
        }
        cursor.endEditBlock();
    });
}

} // namespace tfb
