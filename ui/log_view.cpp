#include "ui/log_view.h"

#include "core/model/tr.h"
#include "ui/theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace tfb {

LogView::LogView()
{
    setObjectName("log");
    setAccessibleName(Tr::tr("Build log"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    horizontalScrollBar()->setSingleStep(30);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction *copy = addAction(Tr::tr("&Copy lines"), QKeySequence::Copy, this,
                              [this] { QApplication::clipboard()->setText(selectedText()); });
    copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(Tr::tr("&Open the log file"), this,
              [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_index.path())); });
}

void LogView::setIndex(const LogIndex &index)
{
    if (index.size() == m_index.size() && index.path() == m_index.path())
        return;
    m_index = index;
    updateRange();
    viewport()->update();
}

void LogView::setMarkedLines(const QSet<qint64> &lines)
{
    if (std::exchange(m_marked, lines) != lines)
        viewport()->update();
}

void LogView::goToLine(qint64 line)
{
    m_anchor = m_current = line;
    verticalScrollBar()->setValue(static_cast<int>(std::min<qint64>(line - visibleRows() / 3, INT_MAX)));
    horizontalScrollBar()->setValue(0);
    viewport()->update();
}

QString LogView::selectedText() const
{
    constexpr qint64 mostLines = 100'000;
    if (m_current == 0)
        return {};
    return m_index
        .lines(std::min(m_anchor, m_current) - 1, std::min(std::abs(m_current - m_anchor) + 1, mostLines))
        .join('\n');
}

int LogView::visibleRows() const
{
    return std::max(1, viewport()->height() / fontMetrics().height());
}

void LogView::updateRange()
{
    QScrollBar *bar = verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    bar->setRange(0, static_cast<int>(std::clamp<qint64>(lineCount() - visibleRows(), 0, INT_MAX)));
    bar->setPageStep(visibleRows());
    if (follows)
        bar->setValue(bar->maximum());
}

void LogView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    const QFontMetrics metrics = fontMetrics();
    const int width = viewport()->width();
    const int gutter = metrics.horizontalAdvance(QString::number(lineCount()).rightJustified(3, '0')) + 16;
    QColor markTint = badgeOf(Level::Stop).colour;
    markTint.setAlpha(55);

    int widest = 0;
    qint64 number = verticalScrollBar()->value();
    QRect row(0, 0, width, metrics.height());
    for (QString line : m_index.lines(number, visibleRows() + 1)) {
        ++number;
        line.replace('\t', "    ");
        const bool selected =
            number >= std::min(m_anchor, m_current) && number <= std::max(m_anchor, m_current);
        painter.setClipRect(row);
        if (selected || m_marked.contains(number))
            painter.fillRect(row, selected ? palette().highlight().color() : markTint);

        QFont face = font();
        face.setBold(line.startsWith("==> "));
        painter.setFont(font());
        painter.setPen(palette().color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter.drawText(row.adjusted(0, 0, gutter - 10 - width, 0), Qt::AlignRight, QString::number(number));
        painter.setFont(face);
        painter.setClipRect(row.adjusted(gutter, 0, 0, 0));
        painter.setPen(palette().color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter.drawText(gutter - horizontalScrollBar()->value(), row.top() + metrics.ascent(), line);
        widest = std::max(widest, metrics.horizontalAdvance(line));
        row.translate(0, metrics.height());
    }
    // It only grows, so that the bar does not flicker as lines pass.
    horizontalScrollBar()->setMaximum(
        std::max(horizontalScrollBar()->maximum(), gutter + widest + 10 - width));
    horizontalScrollBar()->setPageStep(width);
}

void LogView::resizeEvent(QResizeEvent * /*event*/)
{
    updateRange();
}

void LogView::selectAt(int y, bool extend)
{
    if (lineCount() == 0)
        return;
    m_current = std::clamp<qint64>(qint64(verticalScrollBar()->value()) + y / fontMetrics().height() + 1, 1,
                                   lineCount());
    if (!extend || m_anchor == 0)
        m_anchor = m_current;
    viewport()->update();
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        selectAt(event->position().toPoint().y(), event->modifiers().testFlag(Qt::ShiftModifier));
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        selectAt(event->position().toPoint().y(), true);
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace tfb
