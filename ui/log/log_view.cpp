#include "ui/log/log_view.h"

#include "core/base/tr.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace tfb {

static QString textBetween(const LogSelection &log, qint64 anchorLine, qint64 currentLine)
{
    constexpr qint64 mostLines = 100'000;
    constexpr size_t longestLine = 1 << 20;
    if (currentLine == 0)
        return {};
    const qint64 first = log.rowOf(std::min(anchorLine, currentLine));
    const qint64 count = log.rowOf(std::max(anchorLine, currentLine) + 1) - first;
    QStringList lines =
        log.texts(first, std::min(count, mostLines), count > 100 ? LogIndex::longestShown : longestLine);
    if (count > mostLines)
        lines << Tr::tr("(Only the first %L1 lines were copied.)").arg(mostLines);
    return lines.join('\n');
}

LogView::LogView(bool fileIsLasting)
{
    setObjectName("log");
    setAccessibleName(Tr::tr("Build log"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    horizontalScrollBar()->setSingleStep(30);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto offer = [this](const QString &text, QKeySequence::StandardKey key, const auto &action) {
        addAction(text, key, this, action)->setShortcutContext(Qt::WidgetShortcut);
    };
    offer(Tr::tr("&Copy lines"), QKeySequence::Copy, [this] { copySelection(); });
    offer(Tr::tr("Select &all"), QKeySequence::SelectAll, [this] {
        selectRow(0, false);
        selectRow(rowCount() - 1, true);
    });
    if (fileIsLasting) {
        addAction(Tr::tr("&Open the log file"), this,
                  [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_log.index().path())); });
    }
}

void LogView::setSelection(const LogSelection &selection)
{
    if (selection.index().size() == m_log.index().size() && selection.query() == m_log.query())
        return;
    // A change of filter keeps the place: the current line if it is in sight, else the top one.
    QScrollBar *bar = verticalScrollBar();
    const bool keepsCurrent = isOnScreen(m_current);
    const bool sameRows =
        selection.query().show == m_log.query().show && selection.query().ranges == m_log.query().ranges;
    const bool follows = bar->value() == bar->maximum() && (sameRows || !keepsCurrent);
    const qint64 kept = keepsCurrent ? m_current : topLine();
    const qint64 rowsAbove = m_log.rowOf(kept) - bar->value();
    m_log = selection;
    updateRange();
    scrollToRow(follows ? rowCount() : m_log.rowOf(kept) - rowsAbove);
    viewport()->update();
}

void LogView::setMarkedLines(const QMap<qint64, QColor> &lines)
{
    if (std::exchange(m_marked, lines) != lines)
        viewport()->update();
}

void LogView::goToLine(qint64 line)
{
    m_anchor = m_current = line;
    scrollToRow(m_log.rowOf(line) - visibleRows() / 3);

    // A hit far along the line is brought into sight too.
    const QString text = m_log.hits().contains(line) ? m_log.texts(m_log.rowOf(line), 1).value(0) : QString();
    const int hit = fontMetrics().horizontalAdvance(
        text.left(std::max<qsizetype>(0, text.indexOf(m_log.query().search, 0, Qt::CaseInsensitive))));
    const int shift = hit > viewport()->width() * 2 / 3 ? hit - viewport()->width() / 3 : 0;
    horizontalScrollBar()->setMaximum(std::max(horizontalScrollBar()->maximum(), shift));
    horizontalScrollBar()->setValue(shift);
    viewport()->update();
}

qint64 LogView::topLine() const
{
    return verticalScrollBar()->value() < rowCount() ? m_log.lineAt(verticalScrollBar()->value()) : 0;
}

QString LogView::selectedText() const
{
    return textBetween(m_log, m_anchor, m_current);
}

void LogView::copySelection()
{
    m_copying.start(
        [log = m_log, anchor = m_anchor, current = m_current] { return textBetween(log, anchor, current); },
        [](const QString &text) { QApplication::clipboard()->setText(text); });
}

int LogView::visibleRows() const
{
    return std::max(1, viewport()->height() / fontMetrics().height());
}

bool LogView::isOnScreen(qint64 line) const
{
    const qint64 offset = m_log.rowOf(line) - verticalScrollBar()->value();
    return line > 0 && line <= lineCount() && offset >= 0 && offset < visibleRows();
}

void LogView::scrollToRow(qint64 row)
{
    verticalScrollBar()->setValue(static_cast<int>(std::clamp<qint64>(row, 0, INT_MAX)));
}

void LogView::updateRange()
{
    verticalScrollBar()->setRange(
        0, static_cast<int>(std::clamp<qint64>(rowCount() - visibleRows(), 0, INT_MAX)));
    verticalScrollBar()->setPageStep(visibleRows());
}

void LogView::paintHits(QPainter &painter, const QString &line, const QRect &row, int left) const
{
    const QString &search = m_log.query().search;
    const QColor tint(255, 190, 0, 110);
    for (qsizetype at = 0; !search.isEmpty() && (at = line.indexOf(search, at, Qt::CaseInsensitive)) >= 0;
         at += search.size()) {
        const int start = left + fontMetrics().horizontalAdvance(line, static_cast<int>(at));
        if (start > row.right())
            return;
        painter.fillRect(start, row.top(), fontMetrics().horizontalAdvance(line.mid(at, search.size())),
                         row.height(), tint);
    }
}

void LogView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    const QFontMetrics metrics = fontMetrics();
    const int width = viewport()->width();
    const int gutter = metrics.horizontalAdvance(QString::number(lineCount()).rightJustified(3, '0')) + 16;
    const int left = gutter - horizontalScrollBar()->value();
    if (rowCount() == 0 && lineCount() > 0) {
        painter.setFont(QApplication::font());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("No lines match this filter."));
    }

    int widest = 0;
    qint64 position = verticalScrollBar()->value();
    QRect row(0, 0, width, metrics.height());
    for (QString line : m_log.texts(position, visibleRows() + 1)) {
        const qint64 number = m_log.lineAt(position++);
        line.replace('\t', "    ");
        const bool selected =
            number >= std::min(m_anchor, m_current) && number <= std::max(m_anchor, m_current);
        painter.setClipRect(row);
        if (selected || m_marked.contains(number))
            painter.fillRect(row, selected ? palette().highlight().color() : m_marked.value(number));

        QFont face = font();
        face.setBold(line.startsWith("==> "));
        painter.setFont(font());
        painter.setPen(palette().color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter.drawText(row.adjusted(0, 0, gutter - 10 - width, 0), Qt::AlignRight, QString::number(number));
        painter.setFont(face);
        painter.setClipRect(row.adjusted(gutter, 0, 0, 0));
        paintHits(painter, line, row, left);
        painter.setPen(palette().color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter.drawText(left, row.top() + metrics.ascent(), line);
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
    // Until the range is updated, the bar still tells of the old size.
    const QScrollBar *bar = verticalScrollBar();
    const qint64 offset = m_log.rowOf(m_current) - bar->value();
    const bool showedCurrent = m_current > 0 && offset >= 0 && offset < bar->pageStep();
    const bool follows = bar->value() == bar->maximum();
    updateRange();
    if (follows)
        scrollToRow(rowCount());
    if (showedCurrent && !isOnScreen(m_current))
        scrollToRow(m_log.rowOf(m_current) - visibleRows() / 3);
}

void LogView::selectRow(qint64 row, bool extend)
{
    if (rowCount() == 0)
        return;
    m_current = m_log.lineAt(std::clamp<qint64>(row, 0, rowCount() - 1));
    if (!extend || m_anchor == 0)
        m_anchor = m_current;
    viewport()->update();
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton) {
        selectRow(qint64(verticalScrollBar()->value())
                      + event->position().toPoint().y() / fontMetrics().height(),
                  event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        selectRow(qint64(verticalScrollBar()->value())
                      + event->position().toPoint().y() / fontMetrics().height(),
                  true);
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Home || key == Qt::Key_End) {
        scrollToRow(key == Qt::Key_Home ? 0 : rowCount());
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const qint64 top = verticalScrollBar()->value();
        const int step = key == Qt::Key_Up ? -1 : 1;
        const qint64 row = isOnScreen(m_current) ? m_log.rowOf(m_current) + step : top;
        selectRow(row, event->modifiers().testFlag(Qt::ShiftModifier));
        scrollToRow(std::clamp(top, row - visibleRows() + 1, row));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace tfb
