#include "wizards/review_page.h"

#include "core/base/tr.h"
#include "core/history/history.h"
#include "core/planning/planning.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/profile.h"
#include "core/report/script.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/saving.h"
#include "ui/widgets/widgets.h"
#include "wizards/commands_view.h"
#include "wizards/fields.h"
#include "wizards/summary_view.h"

#include <QTabWidget>

namespace tfb {

static QString fileStem(const Answers &answers)
{
    return (answers.practice ? "practice" : answers.recipe) + "-tf"
           + tensorFlowVersion(answers.tensorflow).toString();
}

ReviewPage::ReviewPage(Draft &draft, const Actions &actions)
    : DraftPage(draft, Tr::tr("Review"), Tr::tr("Is this what you want?"),
                Tr::tr("Nothing has been installed or built yet."))
    , m_verdict(new Banner("reviewVerdict"))
    , m_summary(new SummaryView(actions.change))
    , m_checks(curableChecks(draft, "allChecks"))
    , m_earlierTimes(textLabel())
    , m_untested(textLabel())
    , m_commands(new CommandsView)
    , m_exportScript(pushButton("exportScript", Tr::tr("&Export script…"), [this] { exportScript(); }))
    , m_rehearse(pushButton("rehearseOnly", Tr::tr("&Rehearse only"), actions.rehearse))
{
    auto *tabs = new QTabWidget;
    tabs->setObjectName("reviewTabs");
    tabs->setAccessibleName(Tr::tr("Summary and commands"));
    tabs->addTab(createSummaryTab(), Tr::tr("S&ummary"));
    tabs->addTab(m_commands, Tr::tr("Co&mmands"));
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addWidget(m_verdict);
    layout->addWidget(tabs, 1);
    layout->addLayout(createButtons(actions));
}

QWidget *ReviewPage::createSummaryTab()
{
    m_earlierTimes->setObjectName("earlierTimes");
    m_untested->setObjectName("untested");
    const auto column = [](const QList<QWidget *> &parts) {
        auto *widget = new QWidget;
        auto *layout = new QVBoxLayout(widget);
        layout->setContentsMargins(0, 0, 6, 0);
        for (QWidget *part : parts)
            layout->addWidget(part);
        layout->addStretch(1);
        return scrolling(widget);
    };
    auto *tab = new QWidget;
    auto *row = new QHBoxLayout(tab);
    row->setSpacing(16);
    row->addWidget(column({m_summary, m_earlierTimes}), 5);
    row->addWidget(column({headingLabel(Tr::tr("Checks")), m_checks, m_untested}), 4);
    return tab;
}

QLayout *ReviewPage::createButtons(const Actions &actions)
{
    m_exportScript->setToolTip(Tr::tr("Saves a shell script that does the same without this app."));
    m_rehearse->setToolTip(Tr::tr("Compiles a few samples to find problems and to estimate the time. It ends "
                                  "before the long compile."));
    QPushButton *save = pushButton("saveProfile", Tr::tr("Save se&ttings…"), [this] { saveProfile(); });
    save->setToolTip(Tr::tr("Saves these settings in a file, which you or a colleague can open again."));
    // A STOP does not disable it, since the checks here may be about another machine than the one that
    // builds.
    QPushButton *bundle = pushButton("makeBundle", Tr::tr("Bundle for &offline…"), actions.bundle);
    bundle->setToolTip(
        Tr::tr("Downloads what this build needs into a folder, for a machine without internet."));

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(save);
    buttons->addWidget(m_exportScript);
    buttons->addWidget(bundle);
    buttons->addStretch();
    buttons->addWidget(pushButton("reviewRecheck", Tr::tr("Check &again"), [this] { draft().recheck(); }));
    buttons->addWidget(m_rehearse);
    return buttons;
}

void ReviewPage::saveProfile()
{
    const Answers answers = draft().answers();
    const auto markSaved = [this, answers] { draft().markSaved(answers); };
    saveAs(
        this, Tr::tr("Save the settings as a profile"), fileStem(answers) + ".toml",
        [&] { return profileText(answers).toUtf8(); }, false, markSaved);
}

void ReviewPage::exportScript()
{
    saveAs(
        this, Tr::tr("Export script"), fileStem(draft().answers()) + ".sh",
        [this] { return planScript(m_plan, recipeTitle(draft().answers())).toUtf8(); }, true);
}

bool ReviewPage::present()
{
    const Answers &answers = draft().answers();
    const bool canStart = draft().factsFile().isEmpty();
    const QString start = answers.fromSource() ? Tr::tr("&Start the build") : Tr::tr("&Install");
    setButtonText(QWizard::FinishButton, canStart ? start : Tr::tr("&Export script…"));
    m_exportScript->setVisible(canStart);
    m_exportScript->setEnabled(false);
    m_rehearse->setEnabled(false);
    m_rehearse->setVisible(answers.fromSource() && canStart);
    if (!draft().isSettled()) {
        m_verdict->present({{}, Level::Unknown, {}, Tr::tr("Checking…")});
        return false;
    }
    m_earlierTimes->clear();
    if (canStart) {
        m_estimate.start([answers] { return earlierTimesText(answers); },
                         [this](const QString &text) { m_earlierTimes->setText(text); });
    }
    m_summary->present(draft().inputs(), draft().factsFile());

    Checks checks = draft().checks().all();
    if (const QString problem = draft().problem(); !problem.isEmpty())
        checks.append({"answers", Level::Stop, Tr::tr("Settings"), problem});
    // What we have never run is no warning about this machine, but it must not be folded away.
    const auto untested = std::ranges::find(checks, "untested", &Check::id);
    m_untested->setText(untested == checks.end() ? QString() : untested->message);
    checks.removeIf([](const Check &check) { return check.id == "untested"; });
    m_checks->setChecks(checks);
    presentVerdict(checks);

    const bool isReady = firstStop(checks) == nullptr;
    m_plan = isReady ? recipePlan(draft().inputs()) : Plan();
    m_commands->present(m_plan);
    m_exportScript->setEnabled(isReady);
    m_rehearse->setEnabled(isReady);
    return isReady;
}

void ReviewPage::presentVerdict(const Checks &checks)
{
    if (const Check *stop = firstStop(checks)) {
        m_verdict->present({{}, Level::Stop, {}, stop->message});
        return;
    }
    const int warnings = static_cast<int>(std::ranges::count(checks, Level::Warn, &Check::level));
    QStringList details;
    if (warnings > 0)
        details << Tr::tr("There are %n warning(s) below to read before you start.", nullptr, warnings);
    if (!draft().factsFile().isEmpty())
        details << Tr::tr("This plan is for another machine, so it cannot start here. Take the script or the "
                          "profile there.");
    m_verdict->present(badgeOf(warnings > 0 ? Level::Warn : Level::Ok),
                       Tr::tr("Ready to start: %1").arg(recipeTitle(draft().answers())), details.join(' '));
}

} // namespace tfb
