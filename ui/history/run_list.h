#pragma once

#include "core/history/history_watcher.h"
#include "ui/widgets/latest_job.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSortFilterProxyModel;
class QTreeView;

namespace tfb {

class HistoryButtons;
class RunsModel;

// The runs so far, live ones included. It is hidden while there are none.
class RunList final : public QWidget
{
    Q_OBJECT

public:
    RunList();

signals:
    void runChosen(const QString &folder);
    void answersRequested(const QString &profilePath);

private:
    void poll();
    QSet<QString> foldersInView() const;
    void present(const QList<RunSummary> &runs);
    void fitColumns();
    void presentChoice();
    const RunSummary &runAt(const QModelIndex &index) const;

    std::shared_ptr<HistoryWatcher> m_watcher;
    LatestJob m_poll;
    RunsModel *m_model;
    QSortFilterProxyModel *m_matching;
    QTreeView *m_view;
    QLineEdit *m_filter;
    QLabel *m_filterLabel;
    QLabel *m_details;
    HistoryButtons *m_buttons;
};

} // namespace tfb
