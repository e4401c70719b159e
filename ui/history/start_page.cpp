#include "ui/history/start_page.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/deletion.h"
#include "core/history/history.h"
#include "ui/history/compare_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>
#include <QTreeWidget>

namespace tfb {

namespace {

// QCommandLinkButton reads the whole icon theme for its arrow, which is a fifth of the app's start.
class ChoiceButton final : public QPushButton
{
public:
    ChoiceButton(const QString &text, const QString &description)
    {
        setAccessibleName(QString(text).remove('&'));
        setAccessibleDescription(description);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QLabel *title = headingLabel(text);
        title->setBuddy(this);
        QLabel *details = textLabel(description);
        title->setTextInteractionFlags(Qt::NoTextInteraction);
        details->setTextInteractionFlags(Qt::NoTextInteraction);
        auto *column = new QVBoxLayout(this);
        column->addWidget(title);
        column->addWidget(details, 1);
    }

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
};

QString runSummary(const RunState &run)
{
    return run.isRunning() ? run.activityText() : run.verdict().split('\n').constFirst();
}

// A run whose machine or files cannot be looked at may still be deleted, so a problem is only told.
QString describeDeletion(const RunFolder &folder)
{
    try {
        const Deletion deletion = previewDeletion(folder);
        return deletion.text() + "\n\n"
               + Tr::tr("This frees %1.").arg(QLocale().formattedDataSize(deletion.bytes, 1));
    } catch (const Error &error) {
        return error.message();
    }
}

} // namespace

StartPage::StartPage()
    : m_readers(std::make_shared<std::map<QString, RunReader>>())
    , m_runs(new QTreeWidget)
    , m_noRuns(hintLabel(
          Tr::tr("No runs yet. Builds will be listed here, and keep going when you close the window.\n"
                 "On a new machine, start with the practice build.")))
    , m_runButtons(createRunButtons())
{
    auto *choices = new QHBoxLayout;
    const auto offer = [&](const QString &name, const QString &text, const QString &description,
                           auto signal) {
        auto *button = new ChoiceButton(text, description);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, signal);
        choices->addWidget(button, 1);
    };
    offer("newBuild", Tr::tr("&New build"),
          Tr::tr("Answer a few questions, and get TensorFlow for your hardware."),
          &StartPage::newBuildRequested);
    offer("doctor", Tr::tr("Check my &installation"),
          Tr::tr("Find out why your TensorFlow does not work, and how to mend it."),
          &StartPage::doctorRequested);
    offer("practice", Tr::tr("&Practice build"),
          Tr::tr("Test this machine in minutes, by building a small sample plug-in."),
          &StartPage::practiceRequested);
    offer("openProfile", Tr::tr("Open a p&rofile"),
          Tr::tr("Start from answers that you or a colleague saved."), &StartPage::profileRequested);
    offer("explainLog", Tr::tr("&Explain a log"),
          Tr::tr("Find out why a build failed. Open its log, drop it here or paste it."),
          &StartPage::logRequested);

    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(Tr::tr("Runs"));
    m_runs->setHeaderLabels(
        {Tr::tr("State"), Tr::tr("Build"), Tr::tr("Started"), Tr::tr("Time"), Tr::tr("Details")});
    m_runs->setRootIsDecorated(false);
    m_runs->setAllColumnsShowFocus(true);
    m_runs->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_runs->header()->setSectionResizeMode(4, QHeaderView::Stretch);
    connect(m_runs, &QTreeWidget::itemActivated, this, &StartPage::openCurrent);
    connect(m_runs, &QTreeWidget::currentItemChanged, this, &StartPage::presentButtons);
    connect(&PendingChanges::instance(), &PendingChanges::startedOrEnded, this,
            &StartPage::presentRowsAndButtons);
    m_noRuns->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_runs->viewport()))->addWidget(m_noRuns);
    m_noRuns->hide();
    m_runButtons->setEnabled(false);
    new QShortcut(
        QKeySequence::Delete, m_runs, [this] { deleteCurrent(); }, Qt::WidgetShortcut);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 4);
    layout->setSpacing(10);
    layout->addWidget(headingLabel(Tr::tr("TF Build Assistant"), 1.8));
    layout->addWidget(
        textLabel(Tr::tr("Checks your machine, runs the build, and proves that the result works.")));
    layout->addLayout(choices);
    layout->addWidget(headingLabel(Tr::tr("Runs")));
    layout->addWidget(m_runs, 1);
    layout->addWidget(m_runButtons);

    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &StartPage::poll);
    timer->start(1000);
}

// Reading a long history would compete with drawing the first frame.
void StartPage::paintEvent(QPaintEvent * /*event*/)
{
    if (!std::exchange(m_wasPainted, true))
        QTimer::singleShot(0, this, &StartPage::poll);
}

void StartPage::poll()
{
    // One job at a time, as they share the readers.
    if (m_poll.isBusy())
        return;
    const auto read = [readers = m_readers] {
        QList<RunState> runs;
        for (const RunFolder &folder : listRuns()) {
            throwIfStopRequested();
            readers->try_emplace(folder.path, folder);
            runs.append(readers->at(folder.path).refresh());
        }
        return runs;
    };
    m_poll.start(read, [this](const QList<RunState> &runs) { present(runs); });
}

void StartPage::present(const QList<RunState> &runs)
{
    m_noRuns->setVisible(runs.isEmpty());
    m_runs->setHeaderHidden(runs.isEmpty());
    const bool listChanged = !std::ranges::equal(m_shown, runs, {}, &RunState::id, &RunState::id);
    m_shown = runs;
    if (listChanged) {
        m_runs->clear();
        for (const RunState &run : runs) {
            // Filled before it is added, since each change to a listed cell measures its whole column again.
            auto *item = new QTreeWidgetItem;
            presentRow(*item, run);
            m_runs->addTopLevelItem(item);
        }
        // A live run is the one most likely wanted.
        const auto live = std::ranges::find_if(runs, &RunState::isRunning);
        const int wantedRow = live == runs.end() ? 0 : static_cast<int>(live - runs.begin());
        m_runs->setCurrentItem(m_runs->topLevelItem(wantedRow));
    }
    presentRowsAndButtons();
}

void StartPage::presentRowsAndButtons()
{
    for (int row = 0; row < m_shown.size(); ++row)
        presentRow(*m_runs->topLevelItem(row), m_shown[row]);
    presentButtons();
}

void StartPage::presentRow(QTreeWidgetItem &item, const RunState &run) const
{
    if (item.text(0) != run.stateText())
        item.setIcon(0, badgeOf(run).icon());
    const QString gap = "  ";
    const QString started =
        QLocale().toString(QDateTime::fromMSecsSinceEpoch(run.createdAt), QLocale::ShortFormat);
    const QString activity = activityOn(run);
    const QStringList cells{run.stateText(), run.title + gap, started + gap,
                            durationText(run.elapsedMilliseconds()) + gap,
                            activity.isEmpty() ? runSummary(run) : activity};
    for (int column = 0; column < cells.size(); ++column)
        item.setText(column, cells[column]);
    item.setSizeHint(0, {fontMetrics().horizontalAdvance(run.stateText()) + 44, fontMetrics().height() + 12});
}

void StartPage::presentButtons()
{
    const bool isIdle = activityOn(current()).isEmpty();
    m_runButtons->setEnabled(!m_shown.isEmpty());
    m_compare->setEnabled(m_shown.size() > 1);
    m_delete->setEnabled(isIdle);
    m_repeat->setEnabled(isIdle);
}

// What the app is doing to the run, or empty.
QString StartPage::activityOn(const RunState &run) const
{
    if (m_deletionPreview.isBusy() && m_previewedFolder == run.folder)
        return Tr::tr("Finding out what would be deleted…");
    return PendingChanges::instance().activityOn(run.folder);
}

QWidget *StartPage::createRunButtons()
{
    m_compare = pushButton("compareRun", Tr::tr("&Compare…"), [this] { compareCurrent(); });
    m_delete = pushButton("deleteRun", Tr::tr("&Delete…"), [this] { deleteCurrent(); });
    m_repeat = pushButton("repeatRun", Tr::tr("Repea&t"), [this] { repeatCurrent(); });
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(m_delete);
    row->addStretch();
    row->addWidget(m_compare);
    row->addWidget(pushButton("reopenRun", Tr::tr("Open its &answers"),
                              [this] { emit answersRequested(RunFolder{current().folder}.profile()); }));
    row->addWidget(m_repeat);
    row->addWidget(pushButton("openRun", Tr::tr("&Open the run"), [this] { openCurrent(); }));
    return widget;
}

RunState StartPage::current() const
{
    return m_shown.value(std::max(0, m_runs->currentIndex().row()));
}

void StartPage::openCurrent()
{
    emit runChosen(current().folder);
}

void StartPage::repeatCurrent()
{
    const RunFolder folder{current().folder};
    PendingChanges::instance().startWithResult(
        this, {.subject = folder.path, .activity = Tr::tr("Starting the run again…")},
        [folder] { return repeatRun(folder); },
        [this](const RunFolder &repeated) { emit runChosen(repeated.path); });
}

void StartPage::compareCurrent()
{
    QList<RunState> others = m_shown;
    others.removeIf([id = current().id](const RunState &run) { return run.id == id; });
    CompareDialog(current(), others, this).exec();
}

void StartPage::deleteCurrent()
{
    // The Delete key comes here too.
    if (!m_delete->isEnabled())
        return;
    const RunState run = current();
    m_previewedFolder = run.folder;
    m_deletionPreview.start([folder = RunFolder{run.folder}] { return describeDeletion(folder); },
                            [this, run](const QString &consequences) {
                                presentRowsAndButtons();
                                confirmDeletion(run, consequences);
                            });
    presentRowsAndButtons();
}

void StartPage::confirmDeletion(const RunState &run, const QString &consequences)
{
    if (!confirm(this, Tr::tr("Delete this run?"), run.title + "\n\n" + consequences, Tr::tr("Delete")))
        return;
    const Change deleting{.subject = run.folder,
                          .activity = Tr::tr("Deleting the run…"),
                          .confirmation = Tr::tr("The run has been deleted.")};
    const auto removeRow = [this, id = run.id] {
        QList<RunState> remaining = m_shown;
        remaining.removeIf([&](const RunState &other) { return other.id == id; });
        present(remaining);
    };
    PendingChanges::instance().start(
        this, deleting, [folder = RunFolder{run.folder}] { deleteRun(folder); }, removeRow);
}

} // namespace tfb
