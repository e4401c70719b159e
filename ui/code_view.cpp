#include "ui/code_view.h"

#include "ui/highlighter.h"
#include "ui/theme.h"

#include <QFontDatabase>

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
    if (code == toPlainText())
        return;
    setCurrentCharFormat({});
    setPlainText(code);
    colour();
}

void CodeView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !document()->isEmpty())
        colour();
}

void CodeView::colour()
{
    const auto work = [text = toPlainText(), syntax = m_syntax, dark = isDark(palette())] {
        return highlight(text, syntax, dark);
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
