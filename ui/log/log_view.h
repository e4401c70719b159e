#pragma once

#include "core/log/log_selection.h"
#include "ui/widgets/latest_job.h"

#include <QAbstractScrollArea>
#include <QMap>

namespace tfb {

// Shows a log by reading only the lines on screen. It follows the end until the user scrolls up.
// Qt's item views keep data for every row, which a log of millions of lines cannot afford.
// Line numbers start at 1.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    // Opening another program on the file makes sense only if it stays.
    explicit LogView(bool fileIsLasting = true);

    void setSelection(const LogSelection &selection);
    void setMarkedLines(const QMap<qint64, QColor> &lines);
    void goToLine(qint64 line);

    qint64 lineCount() const { return m_log.index().lineCount(); }
    qint64 rowCount() const { return m_log.rowCount(); }
    qint64 currentLine() const { return m_current; }
    qint64 topLine() const;
    QString selectedText() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void copySelection();
    int visibleRows() const;
    bool isOnScreen(qint64 line) const;
    void scrollToRow(qint64 row);
    void updateRange();
    void selectRow(qint64 row, bool extend);
    void paintHits(QPainter &painter, const QString &line, const QRect &row, int left) const;

    LogSelection m_log;
    QMap<qint64, QColor> m_marked;
    qint64 m_anchor = 0;
    qint64 m_current = 0;
    LatestJob m_copying;
};

} // namespace tfb
