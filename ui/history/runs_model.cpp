#include "ui/history/runs_model.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/pending_changes.h"

#include <QDateTime>
#include <QTextDocument>

namespace tfb {
namespace {

Badge badgeOfSummary(const RunSummary &summary)
{
    RunState run;
    run.outcome.state = summary.state;
    run.resultState = summary.resultState;
    run.onlyRehearses = summary.onlyRehearses;
    run.plan.verifies = summary.verifies;
    const bool isNotFaster = summary.wasNotFaster && summary.resultState == ResultState::Ready;
    return isNotFaster ? badgeOf(Level::Warn) : badgeOf(run);
}

QString textInColumn(const RunSummary &run, int column)
{
    switch (column) {
    case RunsModel::NameColumn:
        return run.nameOrTitle();
    case RunsModel::StateColumn: {
        const QString activity = PendingChanges::instance().activityOn(run.folder);
        return activity.isEmpty() ? run.stateText : activity;
    }
    case RunsModel::WhereColumn:
        return run.host.isEmpty() ? Tr::tr("This machine") : run.host;
    case RunsModel::WhenColumn:
        return startText(run);
    default:
        return durationText(run.elapsedMilliseconds);
    }
}

} // namespace

QString startText(const RunSummary &run)
{
    // The journal's first record may be lost.
    return run.createdAt == 0 ? QString()
                              : QDateTime::fromMSecsSinceEpoch(run.createdAt).toString("yyyy-MM-dd HH:mm");
}

RunsModel::RunsModel(QObject *parent)
    : QAbstractTableModel(parent)
{
    connect(&PendingChanges::instance(), &PendingChanges::startedOrEnded, this,
            [this](const QString &subject) {
                const auto run = std::ranges::find(runs(), subject, &RunSummary::folder);
                if (run != runs().end())
                    announceChange(run - runs().begin());
            });
}

void RunsModel::announceChange(qsizetype row)
{
    emit dataChanged(index(static_cast<int>(row), 0), index(static_cast<int>(row), ColumnCount - 1));
}

void RunsModel::removeRunsNotIn(const QList<RunSummary> &runs)
{
    const auto isGone = [&](int row) {
        return !std::ranges::binary_search(runs, m_runs.at(row).folder, std::greater(), &RunSummary::folder);
    };
    for (int last = rowCount() - 1; last >= 0; --last) {
        if (!isGone(last))
            continue;
        int first = last;
        while (first > 0 && isGone(first - 1))
            --first;
        beginRemoveRows({}, first, last);
        m_runs.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

void RunsModel::setRuns(const QList<RunSummary> &runs)
{
    if (runs == m_runs)
        return;
    removeRunsNotIn(runs);
    for (int row = 0; row < runs.size(); ++row) {
        const QString listed = m_runs.value(row).folder;
        int end = row;
        while (end < runs.size() && runs[end].folder != listed)
            ++end;
        if (end > row) {
            beginInsertRows({}, row, end - 1);
            m_runs = runs.first(end) + m_runs.sliced(row);
            endInsertRows();
            row = end - 1;
        } else if (runs[row] != m_runs.at(row)) {
            m_runs[row] = runs[row];
            announceChange(row);
        }
    }
    // Shared, the lists compare as equal at once next time.
    m_runs = runs;
}

int RunsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int RunsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RunsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const RunSummary &run = m_runs[index.row()];
    if (role == Qt::DisplayRole)
        return textInColumn(run, index.column());
    // A tool tip would take a user's text for markup.
    if (role == Qt::ToolTipRole)
        return Qt::convertFromPlainText(textInColumn(run, index.column()), Qt::WhiteSpaceNormal);
    if (role == Qt::DecorationRole && index.column() == StateColumn)
        return badgeOfSummary(run).icon();
    if (role == searchRole)
        return QStringList{run.name,       run.title, run.stateText, textInColumn(run, WhereColumn),
                           startText(run), run.id}
            .join('\n');
    return {};
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{Tr::tr("Name"), Tr::tr("State"), Tr::tr("Where"), Tr::tr("Started"),
                       Tr::tr("Time taken")}
        .value(section);
}

} // namespace tfb
