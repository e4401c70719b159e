#include "ui/run/run_page.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/history.h"
#include "core/runner/launcher.h"
#include "ui/log/log_panel.h"
#include "ui/report/export_dialog.h"
#include "ui/run/progress_panel.h"
#include "ui/run/result_actions.h"
#include "ui/run/result_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFile>
#include <QFileDialog>
#include <QMessageBox>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

namespace tfb {
namespace {

constexpr int lineRole = Qt::UserRole;
constexpr int logTab = 0;
constexpr int resultTab = 1;
constexpr qint64 endOfLog = std::numeric_limits<qint64>::max();

void removeResults(QTabWidget &tabs)
{
    while (tabs.count() > resultTab)
        delete tabs.widget(resultTab);
}

struct CancelWords
{
    QString button;
    QString question;
    QString consequence;
    QString yes;
    QString no;
    QString activity;
};

CancelWords cancelWordsFor(const RunState &run)
{
    if (run.reuse.action == Reuse::Action::Bundle) {
        return {.button = Tr::tr("&Cancel the download"),
                .question = Tr::tr("Cancel the download?"),
                .consequence = Tr::tr("You can resume it later. The files that have arrived are kept."),
                .yes = Tr::tr("Cancel the download"),
                .no = Tr::tr("Keep downloading"),
                .activity = Tr::tr("Cancelling the download…")};
    }
    return {.button = Tr::tr("&Cancel the build"),
            .question = Tr::tr("Cancel the build?"),
            .consequence =
                Tr::tr("You can resume it later. What is being compiled right now will start again."),
            .yes = Tr::tr("Cancel the build"),
            .no = Tr::tr("Keep building"),
            .activity = Tr::tr("Cancelling the build…")};
}

struct VerdictText
{
    QString headline;
    QString details;
};

VerdictText verdictTextOf(const RunState &run)
{
    const Outcome &outcome = run.outcome;
    QStringList details = run.verdict().split('\n');
    QString headline = details.takeFirst();
    if (!outcome.explanation.isEmpty()) {
        if (run.state() == State::Failed)
            headline = Tr::tr("%1. %2").arg(outcome.title, headline);
        details = QStringList{withAdvice(outcome.explanation, outcome.fix)};
    } else if (firstStop(run.checks) == nullptr) {
        // A check's fix stands in the result instead, where it can be copied.
        details << outcome.fix;
    }
    if (run.state() != State::Succeeded && run.resultState == ResultState::Ready)
        details << Tr::tr("The build itself is proven and ready to use. Only its benchmark is unfinished.");
    if (const std::optional<Rehearsal> rehearsal = run.rehearsal(); rehearsal && run.isOnlyRehearsed())
        details << rehearsal->estimateText();
    details << run.sourceWarning();
    if (outcome.cure)
        details << Tr::tr("Apply and resume: %1").arg(outcome.cure->summary);
    details.removeAll(QString());
    return {.headline = headline, .details = details.join('\n').trimmed()};
}

QString cureQuestionText(const Cure &cure)
{
    if (cure.changes.isEmpty())
        return cure.summary;
    const QString changedLines = cure.text().mid(cure.summary.size()).trimmed();
    return cure.summary + "\n\n" + Tr::tr("The change to this run's profile:") + '\n' + changedLines;
}

} // namespace

RunPage::RunPage(const RunFolder &folder)
    : m_folder(folder)
    , m_reader(std::make_shared<RunReader>(folder))
    , m_title(headingLabel({}, 1.4))
    , m_progress(new ProgressPanel)
    , m_verdict(new Banner("verdict"))
    , m_ruleProblems(new Banner("problems"))
    , m_stages(new QTreeWidget)
    , m_tabs(new QTabWidget)
    , m_log(new LogPanel(folder.log()))
    , m_note(hintLabel())
{
    m_stages->setObjectName("stages");
    m_stages->setAccessibleName(Tr::tr("Stages"));
    m_stages->setHeaderHidden(true);
    m_stages->setRootIsDecorated(false);
    m_stages->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    m_stages->setIconSize({22, 22});
    m_log->setContentsMargins(6, 6, 6, 6);
    m_tabs->addTab(m_log, Tr::tr("&Log"));
    m_ruleProblems->hide();
    m_tabs->setObjectName("runTabs");
    m_tabs->setAccessibleName(Tr::tr("Log and results"));
    m_tabs->setTabBarAutoHide(true);
    m_verdict->hide();

    auto *body = new QHBoxLayout;
    body->addWidget(m_stages);
    body->addWidget(m_tabs, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 4);
    layout->setSpacing(10);
    layout->addWidget(m_title);
    layout->addWidget(m_progress);
    layout->addWidget(m_verdict);
    layout->addWidget(m_ruleProblems);
    layout->addLayout(body, 1);
    layout->addLayout(createButtons());

    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(m_stages, signal, this,
                [this](QTreeWidgetItem *item) { showLine(item->data(0, lineRole).toLongLong()); });
    connect(&PendingChanges::instance(), &PendingChanges::startedOrEnded, this,
            [this](const QString &subject) {
                if (subject != m_folder.path)
                    return;
                ++m_changeCount;
                presentButtons();
            });
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &RunPage::poll);
    timer->start(200);
    poll();
}

QLayout *RunPage::createButtons()
{
    m_cancel = pushButton("cancel", Tr::tr("&Cancel the build"), [this] { confirmCancel(); });
    m_resume = pushButton("resume", Tr::tr("&Resume"), [this] { resume(std::nullopt); });
    m_change = pushButton("change", Tr::tr("Chan&ge the answers"),
                          [this] { emit answersRequested(m_folder.profile()); });
    m_apply = pushButton("applyCure", Tr::tr("A&pply and resume…"), [this] { lookUpCure(); });
    QPushButton *report = pushButton("exportReport", Tr::tr("&Export report…"),
                                     [this] { ExportDialog(m_folder, this).exec(); });
    m_note->setAlignment(Qt::AlignVCenter);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(pushButton("allRuns", Tr::tr("&All runs"), [this] { emit closed(); }));
    buttons->addWidget(m_note, 1);
    buttons->addWidget(report);
    for (QPushButton *button : {m_change, m_cancel, m_resume, m_apply}) {
        buttons->addWidget(button);
        button->hide();
    }
    return buttons;
}

void RunPage::poll()
{
    // One job at a time, as they share the reader.
    if (m_poll.isBusy())
        return;
    struct Reading
    {
        RunState run;
        bool isCancelRequested = false;
    };
    const auto read = [reader = m_reader] {
        return Reading{.run = reader->refresh(),
                       .isCancelRequested = QFile::exists(reader->folder().cancelRequest())};
    };
    const int changesSeen = m_changeCount;
    m_poll.start(read, [this, changesSeen](const Reading &reading) {
        m_changeCountOfRun = changesSeen;
        m_isCancelRequested = reading.isCancelRequested;
        present(reading.run);
    });
}

void RunPage::present(const RunState &run)
{
    if (m_run.attempts > 0 && m_run.isRunning() && !run.isRunning())
        QApplication::alert(this);
    if (run.isRunning() && m_run.id.isEmpty() && !run.onlyVerifies()) {
        m_estimate.start([run] { return earlierTimesText(answersOf(run).value_or(Answers())); },
                         [this](const QString &text) { m_earlierTimes = text; });
    }
    if (run.resultState != m_run.resultState && m_presentedEnd >= 0)
        m_presentedEnd = 0;
    m_run = run;
    m_title->setText(run.title);
    m_log->setStages(run.stageMarks);
    m_log->setFindings(run.findings, {run.plan.workspace + "/src", run.plan.bazelOutputBase});
    m_ruleProblems->presentProblems(run.ruleProblems);
    m_progress->setVisible(run.isRunning());
    presentButtons();
    presentStages();
    if (run.isRunning())
        presentLive();
    else
        presentEnd();
}

void RunPage::presentButtons()
{
    if (m_run.id.isEmpty())
        return;
    const bool isInterrupted = m_run.state() == State::Interrupted;
    m_apply->setVisible(m_run.canResume() && m_run.outcome.cure);
    m_cancel->setVisible(m_run.isRunning() || (isInterrupted && m_run.canResume()));
    m_cancel->setText(cancelWordsFor(m_run).button);
    m_resume->setVisible(m_run.canResume());
    m_resume->setText(m_run.isOnlyRehearsed() ? Tr::tr("&Start the build") : Tr::tr("&Resume"));
    m_change->setVisible(m_run.canResume() && !isInterrupted && !m_run.onlyVerifies());

    // Until the run has been read again after a change, its buttons would offer that change a second time.
    const bool isOutOfDate = m_changeCountOfRun != m_changeCount;
    const bool isBusy =
        PendingChanges::instance().isChanging(m_folder.path) || m_cureLookup.isBusy() || isCancelling();
    for (QPushButton *button : {m_apply, m_cancel, m_resume, m_change})
        button->setEnabled(!isBusy && !isOutOfDate);
    m_note->setText(note());
}

QString RunPage::note() const
{
    if (m_cureLookup.isBusy())
        return Tr::tr("Working out the change…");
    if (isCancelling())
        return Tr::tr("Cancelling the build…");
    if (m_run.isRunning()) {
        const std::optional<Rehearsal> rehearsal = m_run.rehearsal();
        const bool isEstimateBest = m_earlierTimes.isEmpty() && rehearsal && rehearsal->seconds;
        const QString leaving = m_run.leavingAdvice();
        return (leaving.isEmpty() ? Tr::tr("You can close this window: the build goes on.") : leaving) + ' '
               + (isEstimateBest ? rehearsal->estimateText() : m_earlierTimes);
    }
    return Tr::tr("Run %1, %2").arg(m_run.id, durationText(m_run.elapsedMilliseconds()));
}

void RunPage::presentLive()
{
    m_progress->present(m_run);
    // After a resume, the log follows its end again.
    if (std::exchange(m_presentedEnd, -1) >= 0)
        m_log->showLine(endOfLog);
    removeResults(*m_tabs);
    const auto stop = std::ranges::find_if(m_run.findings, [&](const Finding &finding) {
        return finding.isStop() && !m_run.steps.isEmpty() && m_run.steps.last().state == State::Running;
    });
    m_verdict->setVisible(stop != m_run.findings.end() || !m_run.sourceWarning().isEmpty());
    if (stop != m_run.findings.end())
        m_verdict->present(
            {.id = {}, .level = Level::Stop, .title = {}, .message = stop->message, .advice = stop->advice});
    else if (!m_run.sourceWarning().isEmpty())
        m_verdict->present(badgeOf(Level::Warn), m_run.sourceWarning(), {});
}

void RunPage::presentStages()
{
    const QList<StageSummary> stages = m_run.stages();
    m_stages->setVisible(!stages.isEmpty());
    if (m_stages->topLevelItemCount() != stages.size())
        m_stages->clear();
    for (int row = 0; row < stages.size(); ++row) {
        const StageSummary &stage = stages[row];
        QTreeWidgetItem *item =
            row < m_stages->topLevelItemCount() ? m_stages->topLevelItem(row) : new QTreeWidgetItem(m_stages);
        const QString time =
            stage.state == State::Pending ? QString() : ", " + durationText(stage.milliseconds);
        const QString text = m_run.titleOfStage(stage.id) + '\n' + stateName(stage.state) + time;
        item->setData(0, lineRole, stage.firstLine);
        if (item->text(0) == text)
            continue;
        item->setText(0, text);
        item->setIcon(0, badgeOf(stage.state).icon());
        item->setSizeHint(0, {0, fontMetrics().height() * 2 + 16});
    }
}

void RunPage::presentEnd()
{
    if (std::exchange(m_presentedEnd, m_run.attempts) == m_run.attempts)
        return;
    const VerdictText verdict = verdictTextOf(m_run);
    m_verdict->present(badgeOf(m_run), verdict.headline, verdict.details);
    m_verdict->show();
    removeResults(*m_tabs);
    ResultActions *actions = m_run.artifacts.isEmpty() ? nullptr : new ResultActions(m_run);
    if (actions != nullptr)
        connect(actions, &ResultActions::runStarted, this, &RunPage::runChosen);
    for (const ResultPage &page : resultPages(m_run, actions))
        m_tabs->addTab(page.content, page.title);
    if (const std::optional<Finding> root = m_run.rootFinding())
        m_log->showFindingAt(root->line);
    else
        m_log->showLine(m_run.outcome.line > 0 ? m_run.outcome.line : endOfLog);
    const bool refused = firstStop(m_run.checks) != nullptr;
    const bool logTellsMore =
        (m_run.state() == State::Failed || m_run.evidence().isEmpty()) && !refused && !m_run.steps.isEmpty();
    m_tabs->setCurrentIndex(logTellsMore && !m_run.isOnlyRehearsed() ? logTab : resultTab);
}

void RunPage::showLine(qint64 line)
{
    if (line == 0)
        return;
    m_tabs->setCurrentIndex(logTab);
    m_log->showLine(line);
}

void RunPage::lookUpCure()
{
    QString folder;
    if (m_run.outcome.cure && m_run.outcome.cure->needsFolder) {
        folder = QFileDialog::getExistingDirectory(this, Tr::tr("Choose the folder to build in"),
                                                   QDir::homePath());
        if (folder.isEmpty())
            return;
    }
    const auto confirm = [this](const Cure &cure) {
        presentButtons();
        confirmCure(cure);
    };
    m_cureLookup.start([run = m_folder, folder] { return offeredCure(run, folder); }, confirm,
                       [this](const QString &problem) { showProblem(this, problem); });
    presentButtons();
}

void RunPage::confirmCure(const Cure &cure)
{
    QMessageBox box(QMessageBox::Question, Tr::tr("Apply and resume?"), cureQuestionText(cure),
                    QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    QPushButton *apply = box.addButton(Tr::tr("Apply and resume"), QMessageBox::AcceptRole);
    apply->setObjectName("confirmCure");
    box.setDefaultButton(apply);
    box.exec();
    if (box.clickedButton() == apply)
        resume(cure);
}

void RunPage::resume(const std::optional<Cure> &cure)
{
    PendingChanges::instance().start(this,
                                     {.subject = m_folder.path, .activity = Tr::tr("Resuming the run…")},
                                     [folder = m_folder, cure] { resumeRun(folder, cure); });
}

void RunPage::confirmCancel()
{
    const CancelWords words = cancelWordsFor(m_run);
    QMessageBox box(QMessageBox::Question, words.question, words.consequence, QMessageBox::NoButton, this);
    QPushButton *stop = box.addButton(words.yes, QMessageBox::DestructiveRole);
    stop->setObjectName("confirmCancel");
    box.setDefaultButton(box.addButton(words.no, QMessageBox::RejectRole));
    box.exec();
    if (box.clickedButton() != stop)
        return;
    PendingChanges::instance().start(this, {.subject = m_folder.path, .activity = words.activity},
                                     [folder = m_folder] { cancelRun(folder); });
}

} // namespace tfb
