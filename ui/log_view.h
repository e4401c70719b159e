#pragma once

#include "core/run/log_index.h"

#include <QAbstractScrollArea>
#include <QSet>

namespace tfb {

// Shows a log by reading only the lines on screen. It follows the end until the user scrolls up.
// Qt's item views keep data for every row, which a log of millions of lines cannot afford.
// Line numbers start at 1.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    LogView();

    void setIndex(const LogIndex &index);
    void setMarkedLines(const QSet<qint64> &lines);
    void goToLine(qint64 line);

    qint64 lineCount() const { return m_index.lineCount(); }
    qint64 currentLine() const { return m_current; }
    QString selectedText() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int visibleRows() const;
    void updateRange();
    void selectAt(int y, bool extend);

    LogIndex m_index;
    QSet<qint64> m_marked;
    qint64 m_anchor = 0;
    qint64 m_current = 0;
};

} // namespace tfb
