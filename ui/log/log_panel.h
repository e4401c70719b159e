#pragma once

#include "core/journal/run_state.h"
#include "core/log/log_selection.h"
#include "ui/widgets/latest_job.h"

#include <QSplitter>

class QComboBox;
class QLabel;
class QLineEdit;

namespace tfb {

class FindingsView;
class LogView;

// A log with its search, its filters and its findings. It keeps up with the file by itself.
class LogPanel : public QSplitter
{
    Q_OBJECT

public:
    explicit LogPanel(const QString &path, bool fileIsLasting = true);
    ~LogPanel() override;

    void setStages(const QList<StageMark> &marks);
    // The folders are where the findings' source files may be.
    void setFindings(const QList<Finding> &findings, const QStringList &sourceFolders);

    // Lifts a filter that hides the line. One past the end shows the end.
    void showLine(qint64 line);
    // For a finding whose explanation stands elsewhere on the page.
    void showFindingAt(qint64 line);

private:
    QLayout *createToolbar();
    LogQuery query() const;
    void refresh();
    void restart();
    void present(const LogSelection &selection);
    void findNext(int direction);
    void presentHitCount();

    LogSelection m_selection;
    LatestJob m_job;
    std::shared_ptr<std::atomic_bool> m_abandoned = std::make_shared<std::atomic_bool>(false);
    QList<StageMark> m_marks;
    QList<qint64> m_findingLines;
    qint64 m_wantedLine = 0;
    bool m_wantsFirstHit = false;

    QLineEdit *m_search;
    QLabel *m_hitCount;
    QComboBox *m_severity;
    QComboBox *m_stage;
    LogView *m_view;
    FindingsView *m_findings;
};

} // namespace tfb
