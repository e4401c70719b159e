#pragma once

#include "core/journal/run_summary.h"

#include <QAbstractTableModel>

namespace tfb {

// The date and time at which it was started.
QString startText(const RunSummary &run);

// The history, newest first. Rows come and go one range at a time, so a view keeps its choice and its place.
class RunsModel final : public QAbstractTableModel
{
public:
    enum Column { NameColumn, StateColumn, WhereColumn, WhenColumn, TimeColumn, ColumnCount };
    // All that a run may be searched by.
    static constexpr int searchRole = Qt::UserRole;

    explicit RunsModel(QObject *parent);

    void setRuns(const QList<RunSummary> &runs);
    const QList<RunSummary> &runs() const { return m_runs; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void removeRunsNotIn(const QList<RunSummary> &runs);
    void announceChange(qsizetype row);

    QList<RunSummary> m_runs;
};

} // namespace tfb
