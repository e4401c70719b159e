#include "wizards/review_page.h"

#include "core/base/tr.h"
#include "core/history/history.h"
#include "core/planning/planning.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/profile.h"
#include "core/report/script.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/saving.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"

#include <QGridLayout>
#include <QTabBar>

namespace tfb {

static QString fileStem(const Answers &answers)
{
    return (answers.practice ? "practice" : answers.recipe) + "-tf"
           + tensorFlowVersion(answers.tensorflow).toString();
}

ReviewPage::ReviewPage(Draft &draft, const std::function<void()> &rehearse,
                       const std::function<void()> &bundle)
    : DraftPage(draft, Tr::tr("Review"), Tr::tr("Every check, and the exact commands of each stage."))
    , m_verdict(new Banner("reviewVerdict"))
    , m_checks(curableChecks(draft, "allChecks"))
    , m_earlierTimes(hintLabel())
    , m_stages(new QTabBar)
    , m_commands(new CodeView("Bash"))
    , m_exportScript(
          pushButton("exportScript", Tr::tr("&Export script…"),
                     [this, &draft] {
                         saveAs(
                             this, Tr::tr("Export script"), fileStem(draft.answers()) + ".sh",
                             [&] { return planScript(m_plan, recipeTitle(draft.answers())).toUtf8(); }, true);
                     }))
    , m_rehearse(pushButton("rehearseOnly", Tr::tr("&Rehearse only"), rehearse))
{
    m_rehearse->setToolTip(Tr::tr("Tries samples of the build on your source and compilers, estimates its "
                                  "time, and ends before the long compile."));
    QPushButton *saveProfile = pushButton("saveProfile", Tr::tr("Save &profile…"), [this, &draft] {
        saveAs(this, Tr::tr("Save profile"), fileStem(draft.answers()) + ".toml",
               [&] { return profileText(draft.answers()).toUtf8(); });
    });
    // A STOP does not disable it, since the checks here may be about another machine than the one that
    // builds.
    QPushButton *makeBundle = pushButton("makeBundle", Tr::tr("Bundle for &offline…"), bundle);
    makeBundle->setToolTip(
        Tr::tr("Downloads what this build needs into a folder, for a machine without internet."));
    m_stages->setObjectName("stageTabs");
    m_stages->setAccessibleName(Tr::tr("Stages"));
    m_stages->setExpanding(false);
    m_stages->setDrawBase(false);
    m_commands->setObjectName("commands");
    m_commands->setAccessibleName(Tr::tr("Commands"));
    m_commands->setPlaceholderText(Tr::tr("The commands show here once nothing is a STOP."));
    connect(m_stages, &QTabBar::currentChanged, this, &ReviewPage::presentCommands);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(saveProfile);
    buttons->addWidget(m_exportScript);
    buttons->addWidget(makeBundle);
    m_earlierTimes->setObjectName("earlierTimes");
    buttons->addWidget(m_earlierTimes, 1, Qt::AlignVCenter);
    buttons->addWidget(pushButton("reviewRecheck", Tr::tr("Check &again"), [&draft] { draft.recheck(); }));
    buttons->addWidget(m_rehearse);
    auto *commands = new QVBoxLayout;
    commands->setSpacing(0);
    commands->addWidget(m_stages);
    commands->addWidget(m_commands, 1);
    auto *body = new QHBoxLayout;
    body->addWidget(scrolling(m_checks), 1);
    body->addLayout(commands, 2);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_verdict);
    layout->addLayout(body, 1);
    layout->addLayout(buttons);
}

bool ReviewPage::present()
{
    m_exportScript->setEnabled(false);
    m_rehearse->setEnabled(false);
    m_rehearse->setVisible(draft().answers().fromSource());
    if (!draft().isSettled()) {
        m_verdict->present({{}, Level::Unknown, {}, Tr::tr("Checking…")});
        return false;
    }
    m_estimate.start([answers = draft().answers()] { return earlierTimesText(answers); },
                     [this](const QString &text) { m_earlierTimes->setText(text); });
    const Checks checks = recipeChecks(draft().inputs());
    const Check *stop = firstStop(checks);
    m_checks->setChecks(worstFirst(checks));
    if (stop != nullptr) {
        m_verdict->present({{}, Level::Stop, {}, stop->message, stop->advice});
    } else {
        const int warnings = static_cast<int>(std::ranges::count(checks, Level::Warn, &Check::level));
        const QString title = recipeTitle(draft().answers());
        if (warnings > 0)
            m_verdict->present(
                {{}, Level::Warn, {}, Tr::tr("Ready, with %n warning(s): %1", nullptr, warnings).arg(title)});
        else
            m_verdict->present({{}, Level::Ok, {}, Tr::tr("Ready: %1").arg(title)});
    }

    m_plan = stop != nullptr ? Plan() : recipePlan(draft().inputs());
    const QSignalBlocker quiet(m_stages);
    while (m_stages->count() > m_plan.stages.size())
        m_stages->removeTab(m_stages->count() - 1);
    for (int index = 0; index < m_plan.stages.size(); ++index) {
        if (index == m_stages->count())
            m_stages->addTab({});
        m_stages->setTabText(index,
                             QString("%1  %2").arg(index + 1).arg(stageTitle(m_plan.stages[index].id)));
    }
    presentCommands();
    m_exportScript->setEnabled(stop == nullptr);
    m_rehearse->setEnabled(stop == nullptr);
    return stop == nullptr;
}

void ReviewPage::presentCommands()
{
    const QString stage = m_plan.stages.value(m_stages->currentIndex()).id;
    m_commands->setCode(stage.isEmpty() ? QString() : planCommands(m_plan, stage));
}

} // namespace tfb
