#include "ui/run/run_page.h"

#include "core/base/tr.h"
#include "core/history/history.h"
#include "core/planning/guidance.h"
#include "ui/log/log_panel.h"
#include "ui/report/export_dialog.h"
#include "ui/report/saved_report_note.h"
#include "ui/run/failure_card.h"
#include "ui/run/progress_panel.h"
#include "ui/run/renaming.h"
#include "ui/run/result_actions.h"
#include "ui/run/result_view.h"
#include "ui/run/run_buttons.h"
#include "ui/run/stage_list.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFile>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

namespace tfb {

constexpr qint64 endOfLog = std::numeric_limits<qint64>::max();

// What was got. For a run that failed, that is at most the result which it made before its benchmark.
static void presentVerdict(Banner &banner, const RunState &run)
{
    const bool hasFailed = run.state() != State::Succeeded && run.resultProblem().isEmpty();
    const bool isReady = run.resultState == ResultState::Ready;
    banner.setVisible(!hasFailed || isReady || !run.sourceWarning().isEmpty());
    if (hasFailed && isReady) {
        banner.present(badgeOf(Level::Warn),
                       Tr::tr("The result is verified and ready to use. Only its benchmark did not finish."),
                       run.sourceWarning());
    } else if (hasFailed) {
        banner.present(badgeOf(Level::Warn), run.sourceWarning(), {});
    } else {
        QStringList details = run.verdict().split('\n');
        const QString headline = details.takeFirst();
        if (const std::optional<Rehearsal> rehearsal = run.rehearsal(); rehearsal && run.isOnlyRehearsed())
            details << rehearsal->estimateText();
        details << run.sourceWarning();
        const bool isNotFaster = run.resultProblem().isEmpty() && hasDisappointingBenchmark(run);
        if (isNotFaster)
            details << Tr::tr("Measure again on an idle machine, with your own model. If it is no faster "
                              "then, use standard TensorFlow.");
        details.removeAll(QString());
        banner.present(isNotFaster ? badgeOf(Level::Warn) : badgeOf(run), headline,
                       details.join('\n').trimmed());
    }
}

// Being the newest widgets, they would come after the buttons at the foot of the page.
static void putResultsInTabOrder(const QTabWidget &tabs)
{
    QWidget *previous = tabs.tabBar();
    for (int page = 0; page < tabs.count() - 1; ++page) {
        for (QAbstractButton *button : tabs.widget(page)->findChildren<QAbstractButton *>())
            QWidget::setTabOrder(std::exchange(previous, button), button);
    }
}

// A build from source gets a better estimate from its rehearsal than from its recipe.
static QString usualTimeText(const RunState &run)
{
    const std::optional<Answers> answers = answersOf(run);
    QString earlier = earlierTimesText(answers.value_or(Answers()));
    if (!earlier.isEmpty() || !answers || answers->fromSource())
        return earlier;
    Inputs inputs;
    inputs.answers = *answers;
    const std::optional<Cost> cost = recipeOf(*answers).cost(inputs);
    return cost ? Tr::tr("This should take about %1 in all.").arg(timeRangeText(cost->fixed)) : QString();
}

RunPage::RunPage(const RunFolder &folder)
    : m_folder(folder)
    , m_reader(std::make_shared<RunReader>(folder))
    , m_title(headingLabel({}, 1.4))
    , m_progress(new ProgressPanel)
    , m_verdict(new Banner("verdict"))
    , m_ruleProblems(new Banner("problems"))
    , m_stages(new StageList)
    , m_tabs(new QTabWidget)
    , m_log(new LogPanel(folder.log()))
    , m_savedReport(new SavedReportNote)
    , m_buttons(new RunButtons(folder))
{
    m_log->setContentsMargins(6, 6, 6, 6);
    m_tabs->addTab(m_log, Tr::tr("&Log"));
    m_tabs->setObjectName("runTabs");
    m_tabs->setAccessibleName(Tr::tr("Log and results"));
    m_tabs->setTabBarAutoHide(true);

    auto *body = new QHBoxLayout;
    body->addWidget(m_stages);
    body->addWidget(m_tabs, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 4);
    layout->setSpacing(10);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(pushButton("nameRun", Tr::tr("Re&name…"),
                                  [this] { askAndRename(this, m_folder, m_name, m_run.title); }),
                       0, Qt::AlignTop);
    layout->addLayout(heading);
    for (QWidget *part : std::initializer_list<QWidget *>{m_progress, m_verdict, m_ruleProblems}) {
        layout->addWidget(part);
        part->hide();
    }
    layout->addLayout(body, 1);
    layout->addWidget(m_savedReport);
    layout->addWidget(m_buttons);

    connect(m_stages, &StageList::lineChosen, this, [this](qint64 line) {
        m_tabs->setCurrentWidget(m_log);
        m_log->showLine(line);
    });
    connect(m_buttons, &RunButtons::closeRequested, this, &RunPage::closed);
    connect(m_buttons, &RunButtons::exportRequested, this, &RunPage::exportReport);
    connect(m_buttons, &RunButtons::settingsRequested, this,
            [this] { emit answersRequested(m_folder.profile()); });
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &RunPage::poll);
    timer->start(200);
    poll();
}

void RunPage::poll()
{
    // One job at a time, as they share the reader.
    if (m_poll.isBusy())
        return;
    const auto read = [reader = m_reader, changeCount = m_buttons->changeCount()] {
        return RunButtons::Reading{.run = reader->refresh(),
                                   .isCancelRequested = QFile::exists(reader->folder().cancelRequest()),
                                   .changeCount = changeCount};
    };
    const auto readWithName = [read, folder = m_reader->folder()] {
        return std::pair(read(), folder.name());
    };
    m_poll.start(readWithName, [this](const std::pair<RunButtons::Reading, QString> &found) {
        const auto &[reading, name] = found;
        m_name = name;
        m_buttons->present(reading);
        present(reading.run);
    });
}

void RunPage::present(const RunState &run)
{
    if (m_run.attempts > 0 && m_run.isRunning() && !run.isRunning())
        QApplication::alert(this);
    if (run.isRunning() && m_run.id.isEmpty() && !run.onlyVerifies()) {
        m_estimate.start([run] { return usualTimeText(run); },
                         [this](const QString &text) { m_earlierTimes = text; });
    }
    if (run.resultState != m_run.resultState && m_presentedEnd >= 0)
        m_presentedEnd = 0;
    m_run = run;
    setWindowTitle(stateLineOf(run));
    m_title->setText(m_name.isEmpty() ? run.title : Tr::tr("%1: %2").arg(m_name, run.title));
    m_log->setStages(run.stageMarks);
    m_log->setFindings(run.findings, {run.plan.workspace + "/src", run.plan.bazelOutputBase});
    m_ruleProblems->presentProblems(run.ruleProblems);
    m_progress->setVisible(run.isRunning());
    m_stages->present(run);
    if (run.isRunning())
        presentLive();
    else
        presentEnd();
}

void RunPage::presentLive()
{
    m_progress->present(m_run, m_earlierTimes);
    // After a resume, the log follows its end again.
    if (std::exchange(m_presentedEnd, -1) >= 0) {
        m_log->showLine(endOfLog);
        m_savedReport->hide(); // That report is of the earlier attempt.
    }
    removeResults();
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

void RunPage::presentEnd()
{
    if (std::exchange(m_presentedEnd, m_run.attempts) == m_run.attempts)
        return;
    presentVerdict(*m_verdict, m_run);
    removeResults();
    FailureCard *card = nullptr;
    if (const std::optional<Failure> failure = failureOfRun(m_run))
        card = new FailureCard(m_run, *failure, m_buttons->createNextStepButton());
    ResultActions *actions = m_run.artifacts.isEmpty() ? nullptr : new ResultActions(m_run);
    if (actions != nullptr)
        connect(actions, &ResultActions::runStarted, this, &RunPage::runChosen);
    for (const ResultPage &page : resultPages(m_run, card, actions))
        m_tabs->insertTab(m_tabs->indexOf(m_log), page.content, page.title);
    m_tabs->setCurrentIndex(0);
    putResultsInTabOrder(*m_tabs);
    if (const std::optional<Finding> root = m_run.rootFinding())
        m_log->showFindingAt(root->line);
    else
        m_log->showLine(m_run.outcome.line > 0 ? m_run.outcome.line : endOfLog);
}

// The log is the last tab.
void RunPage::removeResults()
{
    while (m_tabs->count() > 1)
        delete m_tabs->widget(0);
}

void RunPage::exportReport()
{
    const auto save = [this](const QString &path, const QByteArray &content) {
        m_savedReport->save(path, content);
    };
    ExportDialog(m_folder, this, save).exec();
}

} // namespace tfb
