#include "ui/run_page.h"

#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/report/report.h"
#include "core/run/launcher.h"
#include "ui/banner.h"
#include "ui/log_view.h"
#include "ui/progress_panel.h"
#include "ui/result_view.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMessageBox>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

namespace tfb {
namespace {

constexpr int lineRole = Qt::UserRole;
constexpr int logTab = 0;
constexpr int resultTab = 1;

QTreeWidget *plainTable(const QString &name, const QString &accessibleName)
{
    auto *table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setColumnCount(2);
    table->setHeaderHidden(true);
    table->setRootIsDecorated(false);
    table->setAllColumnsShowFocus(true);
    table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return table;
}

} // namespace

RunPage::RunPage(const RunFolder &folder)
    : m_folder(folder)
    , m_reader(std::make_shared<RunReader>(folder))
    , m_index(folder.log())
    , m_title(headingLabel({}, 1.4))
    , m_progress(new ProgressPanel)
    , m_verdict(new Banner("verdict"))
    , m_stages(plainTable("stages", Tr::tr("Stages")))
    , m_tabs(new QTabWidget)
    , m_log(new LogView)
    , m_findingsHeading(headingLabel({}, 1))
    , m_findings(plainTable("findings", Tr::tr("Findings")))
    , m_note(hintLabel())
{
    m_stages->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    m_stages->setColumnCount(1);
    m_stages->setIconSize({22, 22});
    m_tabs->addTab(createLogTab(), Tr::tr("&Log"));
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
    layout->addLayout(body, 1);
    layout->addLayout(createButtons());

    for (QTreeWidget *table : {m_stages, m_findings}) {
        for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
            connect(table, signal, this,
                    [this](QTreeWidgetItem *item) { showLine(item->data(0, lineRole).toLongLong()); });
    }
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &RunPage::poll);
    timer->start(200);
    poll();
}

QWidget *RunPage::createLogTab()
{
    auto *tab = new QWidget;
    auto *layout = new QVBoxLayout(tab);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_log, 1);
    layout->addWidget(m_findingsHeading);
    layout->addWidget(m_findings);
    m_findings->setFixedHeight(fontMetrics().height() * 7);
    return tab;
}

QLayout *RunPage::createButtons()
{
    m_cancel = pushButton("cancel", Tr::tr("&Cancel the build"), [this] { confirmCancel(); });
    m_resume =
        pushButton("resume", Tr::tr("&Resume"), [this] { attempt(this, [this] { resumeRun(m_folder); }); });
    m_change = pushButton("change", Tr::tr("C&hange the answers"),
                          [this] { emit answersRequested(m_folder.profile()); });
    QPushButton *report = pushButton("exportReport", Tr::tr("&Export report…"), [this] {
        saveAs(this, Tr::tr("Export report"), "report-" + m_run.id + ".html",
               [this] { return runReport(m_folder, "html"); });
    });
    m_note->setAlignment(Qt::AlignVCenter);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(pushButton("allRuns", Tr::tr("&All runs"), [this] { emit closed(); }));
    buttons->addWidget(m_note, 1);
    buttons->addWidget(report);
    for (QPushButton *button : {m_change, m_cancel, m_resume}) {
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
    const auto read = [reader = m_reader, index = m_index] {
        std::pair snapshot{reader->refresh(), index};
        snapshot.second.extend();
        return snapshot;
    };
    m_poll.start(read, [this](const auto &snapshot) { present(snapshot.first, snapshot.second); });
}

void RunPage::present(const RunState &run, const LogIndex &log)
{
    m_run = run;
    m_index = log;
    m_title->setText(run.title);
    m_log->setIndex(log);
    m_progress->setVisible(run.isRunning());
    m_cancel->setVisible(run.isRunning() || (run.state() == State::Interrupted && run.canResume()));
    m_resume->setVisible(run.canResume());
    m_change->setVisible(run.canResume() && run.state() != State::Interrupted
                         && run.existingPython.isEmpty());
    m_note->setText(run.isRunning()
                        ? Tr::tr("You can close this window: the build goes on.")
                        : Tr::tr("Run %1, %2").arg(run.id, durationText(run.elapsedMilliseconds())));
    presentStages();
    presentFindings();
    if (!run.isRunning()) {
        presentEnd();
        return;
    }

    m_progress->present(run);
    m_presentedEnd = -1;
    delete m_tabs->widget(resultTab);
    const auto stop = std::ranges::find_if(run.findings, [&](const Finding &finding) {
        return finding.isStop && run.steps.last().state == State::Running;
    });
    m_verdict->setVisible(stop != run.findings.end());
    if (stop != run.findings.end())
        m_verdict->present({{}, Level::Stop, {}, stop->message, stop->advice});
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
        const QString text = stageTitle(stage.id) + '\n' + stateName(stage.state) + time;
        item->setData(0, lineRole, stage.firstLine);
        if (item->text(0) == text)
            continue;
        item->setText(0, text);
        item->setIcon(0, badgeOf(stage.state).icon());
        item->setSizeHint(0, {0, fontMetrics().height() * 2 + 16});
    }
}

void RunPage::presentFindings()
{
    m_findingsHeading->setText(m_run.findings.isEmpty() ? Tr::tr("Findings: none")
                                                        : Tr::tr("Findings: click one to see its line"));
    m_findings->setVisible(!m_run.findings.isEmpty());
    const QJsonArray findings = toJsonArray(m_run.findings);
    if (std::exchange(m_shownFindings, findings) == findings)
        return;
    m_findings->clear();
    QSet<qint64> lines;
    for (const Finding &finding : std::as_const(m_run.findings)) {
        const QString place = finding.isStop ? Tr::tr("STOP, line %1") : Tr::tr("Error, line %1");
        auto *item = new QTreeWidgetItem(m_findings, {place.arg(finding.line), finding.message});
        item->setIcon(0, badgeOf(finding.isStop ? Level::Stop : Level::Warn).icon());
        item->setToolTip(
            1, Qt::convertFromPlainText(finding.message + '\n' + finding.advice, Qt::WhiteSpaceNormal));
        item->setData(0, lineRole, finding.line);
        lines.insert(finding.line);
    }
    m_log->setMarkedLines(lines);
}

void RunPage::presentEnd()
{
    if (std::exchange(m_presentedEnd, m_run.attempts) == m_run.attempts)
        return;
    // A check's fix stands in the result, where it can be copied.
    const bool refused = firstStop(m_run.checks) != nullptr;
    const QString verdict = m_run.verdict();
    m_verdict->present(
        badgeOf(m_run.state()), verdict.section('\n', 0, 0),
        QString(verdict.section('\n', 1) + '\n' + (refused ? QString() : m_run.outcome.fix)).trimmed());
    m_verdict->show();
    delete m_tabs->widget(resultTab);
    m_tabs->addTab(resultView(m_run), Tr::tr("Res&ult"));
    m_log->goToLine(m_run.outcome.line > 0 ? m_run.outcome.line : m_log->lineCount() + 1);
    const bool logTellsMore =
        (m_run.state() == State::Failed || m_run.evidence().isEmpty()) && !refused && m_log->lineCount() > 0;
    m_tabs->setCurrentIndex(logTellsMore ? logTab : resultTab);
}

void RunPage::showLine(qint64 line)
{
    if (line == 0)
        return;
    m_tabs->setCurrentIndex(logTab);
    m_log->goToLine(line);
}

void RunPage::confirmCancel()
{
    QMessageBox box(QMessageBox::Question, Tr::tr("Cancel the build?"),
                    Tr::tr("You can resume it later. What is being compiled right now will start again."),
                    QMessageBox::NoButton, this);
    QPushButton *stop = box.addButton(Tr::tr("Cancel the build"), QMessageBox::DestructiveRole);
    stop->setObjectName("confirmCancel");
    box.setDefaultButton(box.addButton(Tr::tr("Keep building"), QMessageBox::RejectRole));
    box.exec();
    if (box.clickedButton() == stop)
        attempt(this, [this] { cancelRun(m_folder); });
}

} // namespace tfb
