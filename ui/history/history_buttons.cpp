#include "ui/history/history_buttons.h"

#include "core/base/tr.h"
#include "core/history/history.h"
#include "ui/history/compare_dialog.h"
#include "ui/history/runs_model.h"
#include "ui/run/renaming.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QtWidgets>

namespace tfb {

HistoryButtons::HistoryButtons(const RunsModel &history, QWidget *list)
    : m_history(history)
    , m_deleter(this)
    , m_activity(lineLabel({}))
    , m_delete(
          pushButton("deleteRun", Tr::tr("&Delete…"), [this] { m_deleter.askAndDelete({m_run.folder}); }))
    , m_rename(pushButton("renameRun", Tr::tr("Re&name…"), [this] { rename(); }))
    , m_compare(pushButton("compareRun", Tr::tr("&Compare…"), [this] { compare(); }))
    , m_repeat(pushButton("repeatRun", Tr::tr("&Run again"), [this] { repeat(); }))
{
    QPushButton *edit = pushButton("reopenRun", Tr::tr("&Edit settings"),
                                   [this] { emit answersRequested(RunFolder{m_run.folder}.profile()); });
    edit->setToolTip(Tr::tr("Set up a new build, starting from this run's settings."));
    m_repeat->setToolTip(Tr::tr("Start a new run now, with the same settings and the same source code."));
    m_compare->setToolTip(Tr::tr("See what differs between this run and another run."));
    m_rename->setToolTip(Tr::tr("Give this run a name of your own (F2)."));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(pushButton("openRun", Tr::tr("&Open"), [this] { emit runChosen(m_run.folder); }));
    row->addWidget(m_repeat);
    row->addWidget(edit);
    row->addWidget(m_compare);
    row->addWidget(m_rename);
    m_activity->setMinimumWidth(1);
    row->addWidget(m_activity, 1);
    row->addWidget(m_delete);
    new QShortcut(QKeySequence::Delete, list, m_delete, &QPushButton::click, Qt::WidgetShortcut);
    new QShortcut(QKeySequence(Qt::Key_F2), list, m_rename, &QPushButton::click);

    connect(&m_deleter, &RunDeleter::activityChanged, this, &HistoryButtons::present);
    connect(&PendingChanges::instance(), &PendingChanges::startedOrEnded, this, &HistoryButtons::present);
}

void HistoryButtons::setRun(const RunSummary &run)
{
    m_run = run;
    present();
}

void HistoryButtons::present()
{
    const bool isIdle =
        !PendingChanges::instance().isChanging(m_run.folder) && m_deleter.activity().isEmpty();
    m_activity->setText(m_deleter.activity());
    setEnabled(!m_run.folder.isEmpty());
    m_compare->setEnabled(m_history.runs().size() > 1);
    for (QPushButton *button : {m_delete, m_rename, m_repeat})
        button->setEnabled(isIdle);
}

void HistoryButtons::rename()
{
    askAndRename(this, {m_run.folder}, m_run.name, m_run.title);
}

void HistoryButtons::compare()
{
    QList<RunSummary> others = m_history.runs();
    others.removeIf([this](const RunSummary &run) { return run.id == m_run.id; });
    CompareDialog(m_run, others, this).exec();
}

void HistoryButtons::repeat()
{
    const RunFolder folder{m_run.folder};
    PendingChanges::instance().startWithResult(
        this, {.subject = folder.path, .activity = Tr::tr("Starting the run again…")},
        [folder] { return repeatRun(folder); },
        [this](const RunFolder &repeated) { emit runChosen(repeated.path); });
}

} // namespace tfb
