#include "ui/history/start_page.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/deletion.h"
#include "core/history/history.h"
#include "ui/history/compare_dialog.h"
#include "ui/theme/theme.h"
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
        auto *column = new QVBoxLayout(this);
        for (QLabel *label : {title, textLabel(description)}) {
            label->setTextInteractionFlags(Qt::NoTextInteraction);
            column->addWidget(label, label == title ? 0 : 1);
        }
    }

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
};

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
    offer("newBuild", Tr::tr("&New build"), Tr::tr("For an AMD processor, an NVIDIA GPU or IBM Power9."),
          &StartPage::newBuildRequested);
    offer("practice", Tr::tr("&Practice build"),
          Tr::tr("Test this machine in minutes, on a small plug-in that is not zentf."),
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
        for (const RunFolder &folder : listRuns())
            runs.append(readers->try_emplace(folder.path, folder).first->second.refresh());
        return runs;
    };
    m_poll.start(read, [this](const QList<RunState> &runs) { present(runs); });
}

void StartPage::present(const QList<RunState> &runs)
{
    m_noRuns->setVisible(runs.isEmpty());
    m_runs->setHeaderHidden(runs.isEmpty());
    m_runButtons->setEnabled(!runs.isEmpty());
    m_compare->setEnabled(runs.size() > 1);
    const bool listChanged = !std::ranges::equal(m_shown, runs, {}, &RunState::id, &RunState::id);
    m_shown = runs;
    if (listChanged)
        m_runs->clear();
    for (int row = 0; row < runs.size(); ++row) {
        const RunState &run = runs[row];
        QTreeWidgetItem *item = listChanged ? new QTreeWidgetItem(m_runs) : m_runs->topLevelItem(row);
        if (item->text(0) != run.stateText())
            item->setIcon(0, badgeOf(run).icon());
        const QStringList cells{
            run.stateText(), run.title + "  ",
            QLocale().toString(QDateTime::fromMSecsSinceEpoch(run.createdAt), QLocale::ShortFormat) + "  ",
            durationText(run.elapsedMilliseconds()) + "  ",
            run.isRunning() ? run.activityText() : run.verdict().section('\n', 0, 0)};
        for (int column = 0; column < cells.size(); ++column)
            item->setText(column, cells[column]);
        item->setSizeHint(0,
                          {fontMetrics().horizontalAdvance(cells.first()) + 44, fontMetrics().height() + 12});
    }
    // A live run is the one most likely wanted.
    if (listChanged) {
        const auto live = std::ranges::find_if(runs, &RunState::isRunning);
        m_runs->setCurrentItem(
            m_runs->topLevelItem(live == runs.end() ? 0 : static_cast<int>(live - runs.begin())));
    }
}

QWidget *StartPage::createRunButtons()
{
    m_compare = pushButton("compareRun", Tr::tr("&Compare…"), [this] { compareCurrent(); });
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(pushButton("deleteRun", Tr::tr("&Delete…"), [this] { deleteCurrent(); }));
    row->addStretch();
    row->addWidget(m_compare);
    row->addWidget(pushButton("reopenRun", Tr::tr("Open its &answers"),
                              [this] { emit answersRequested(RunFolder{current().folder}.profile()); }));
    row->addWidget(pushButton("repeatRun", Tr::tr("Repea&t"), [this] { repeatCurrent(); }));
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
    attempt(this, [this] { emit runChosen(repeatRun({current().folder}).path); });
}

void StartPage::compareCurrent()
{
    QList<RunState> others = m_shown;
    others.removeIf([id = current().id](const RunState &run) { return run.id == id; });
    CompareDialog(current(), others, this).exec();
}

void StartPage::deleteCurrent()
{
    if (m_shown.isEmpty())
        return;
    const RunState run = current();
    const auto describe = [folder = RunFolder{run.folder}] {
        QString text;
        const QString problem = failureOf([&] {
            const Deletion deletion = previewDeletion(folder);
            text = deletion.text() + "\n\n"
                   + Tr::tr("This frees %1.").arg(QLocale().formattedDataSize(deletion.bytes, 1));
        });
        return text + problem;
    };
    m_deletion.start(describe, [this, run](const QString &text) { confirmDeletion(run, text); });
}

void StartPage::confirmDeletion(const RunState &run, const QString &consequences)
{
    if (!confirm(this, Tr::tr("Delete this run?"), run.title + "\n\n" + consequences, Tr::tr("Delete")))
        return;
    m_deletion.start([folder = RunFolder{run.folder}] { return failureOf([&] { deleteRun(folder); }); },
                     [this](const QString &problem) {
                         if (!problem.isEmpty())
                             showProblem(this, problem);
                         poll();
                     });
}

} // namespace tfb
