#include "ui/history/run_list.h"

#include "core/base/tr.h"
#include "ui/history/history_buttons.h"
#include "ui/history/runs_model.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QtWidgets>

namespace tfb {
namespace {

class RoomyRows final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 8);
    }
};

QString detailsOfListed(const RunSummary &run)
{
    const QString what = Tr::tr("%1 (run %2)").arg(run.title, run.id);
    return what + '\n' + forWindow(run.news);
}

} // namespace

RunList::RunList()
    : m_watcher(std::make_shared<HistoryWatcher>())
    , m_model(new RunsModel(this))
    , m_matching(new QSortFilterProxyModel(this))
    , m_view(rowsView("runs", Tr::tr("Recent runs"), m_matching))
    , m_filter(new QLineEdit)
    , m_filterLabel(new QLabel(Tr::tr("&Search")))
    , m_details(textLabel())
    , m_buttons(new HistoryButtons(*m_model, m_view))
{
    m_matching->setSourceModel(m_model);
    m_matching->setFilterRole(RunsModel::searchRole);
    m_matching->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_view->setItemDelegate(new RoomyRows(m_view));
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(RunsModel::NameColumn, QHeaderView::Stretch);
    m_filter->setObjectName("runFilter");
    m_filter->setAccessibleName(Tr::tr("Search the builds"));
    m_filter->setPlaceholderText(Tr::tr("Name, state, machine or date"));
    m_filter->setMinimumWidth(fontMetrics().averageCharWidth() * 38);
    m_filterLabel->setBuddy(m_filter);
    m_details->setObjectName("runDetails");
    // The list must not jump from one run to the next.
    m_details->setFixedHeight(fontMetrics().lineSpacing() * 3 + 2);

    auto *top = new QHBoxLayout;
    top->addWidget(headingLabel(Tr::tr("Recent runs")), 1, Qt::AlignVCenter);
    top->addWidget(m_filterLabel);
    top->addWidget(m_filter);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_details);
    layout->addWidget(m_buttons);
    hide();

    connect(m_buttons, &HistoryButtons::runChosen, this, &RunList::runChosen);
    connect(m_buttons, &HistoryButtons::answersRequested, this, &RunList::answersRequested);
    connect(m_view, &QTreeView::activated, this,
            [this](const QModelIndex &index) { emit runChosen(runAt(index).folder); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RunList::presentChoice);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_matching->setFilterFixedString(text.trimmed());
        present(m_model->runs());
        m_view->scrollTo(m_view->currentIndex());
    });
    connect(&PendingChanges::instance(), &PendingChanges::startedOrEnded, this, [this] {
        fitColumns();
        poll();
    });
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &RunList::poll);
    timer->start(1000);
    poll();
}

const RunSummary &RunList::runAt(const QModelIndex &index) const
{
    return m_model->runs()[m_matching->mapToSource(index).row()];
}

QSet<QString> RunList::foldersInView() const
{
    QSet<QString> folders;
    for (QModelIndex row = m_view->indexAt({});
         row.isValid() && m_view->visualRect(row).top() < m_view->height(); row = m_view->indexBelow(row))
        folders << runAt(row).folder;
    if (m_view->currentIndex().isValid())
        folders << runAt(m_view->currentIndex()).folder;
    return folders;
}

void RunList::poll()
{
    // One job at a time, as they share the watcher.
    if (m_poll.isBusy())
        return;
    m_poll.start([watcher = m_watcher, inView = foldersInView()] { return watcher->refresh(inView); },
                 [this](const HistoryWatcher::Listing &listing) {
                     if (listing.runs != m_model->runs())
                         present(listing.runs);
                     if (!listing.isComplete)
                         poll();
                 });
}

void RunList::present(const QList<RunSummary> &runs)
{
    constexpr qsizetype fewRuns = 8;
    m_model->setRuns(runs);
    const bool needsFilter = runs.size() > fewRuns || !m_filter->text().isEmpty();
    m_filter->setVisible(needsFilter);
    m_filterLabel->setVisible(needsFilter);
    if (!m_view->currentIndex().isValid()) {
        // A live run is the one most likely wanted.
        const auto live = std::ranges::find(runs, State::Running, &RunSummary::state);
        const QModelIndex ofLive =
            m_matching->mapFromSource(m_model->index(static_cast<int>(live - runs.begin()), 0));
        m_view->setCurrentIndex(ofLive.isValid() ? ofLive : m_matching->index(0, 0));
    }
    fitColumns();
    presentChoice();
    setVisible(!runs.isEmpty());
}

// The view would measure a thousand cells for each column, where there are only a few different texts.
void RunList::fitColumns()
{
    constexpr int gap = 20;
    constexpr int widest = 260;
    const QStringList activities = PendingChanges::instance().activities();
    QSet<QString> states(activities.begin(), activities.end());
    QSet<QString> machines{Tr::tr("This machine")};
    for (const RunSummary &run : m_model->runs()) {
        states << run.stateText;
        machines << run.host;
    }
    const auto fit = [&](int column, const QSet<QString> &texts, int iconWidth = 0) {
        int width = m_view->header()->sectionSizeHint(column);
        for (const QString &text : texts)
            width = std::max(width, fontMetrics().horizontalAdvance(text) + iconWidth + gap);
        m_view->setColumnWidth(column, std::min(width, widest));
    };
    fit(RunsModel::StateColumn, states, style()->pixelMetric(QStyle::PM_SmallIconSize));
    fit(RunsModel::WhereColumn, machines);
    fit(RunsModel::WhenColumn, {"0000-00-00 00:00"});
    fit(RunsModel::TimeColumn, {"00 h 00 min"});
}

void RunList::presentChoice()
{
    const QModelIndex index = m_view->currentIndex();
    m_buttons->setRun(index.isValid() ? runAt(index) : RunSummary());
    m_details->setText(index.isValid() ? detailsOfListed(runAt(index))
                                       : Tr::tr("No build matches your search."));
}

} // namespace tfb
