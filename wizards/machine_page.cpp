#include "wizards/machine_page.h"

#include "core/base/tr.h"
#include "core/planning/guidance.h"
#include "core/recipe/profile.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/saving.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"
#include "wizards/place_choice.h"

#include <QBoxLayout>
#include <QJsonDocument>

namespace tfb {

// The first page's suggestion was for this machine. Another may call for another recipe or route.
static Checks betterFitChecks(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    const Proposal proposal = proposalFor(answers, inputs.host);
    const bool isSame = proposal.answers.recipe == answers.recipe && proposal.answers.route == answers.route;
    // A cluster's login node says nothing of the nodes that will run the result.
    if (isSame || answers.practice || answers.usesSlurm() || inputs.host.arch.isEmpty())
        return {};
    const QString title = recipeOf(proposal.answers).title(proposal.answers, false);
    return {{.id = "better-fit",
             .level = Level::Warn,
             .title = Tr::tr("Suggestion"),
             .message = Tr::tr("For this machine, the app suggests another choice: %1.").arg(title),
             .advice = proposal.reason,
             .cure = Cure{Tr::tr("Take this suggestion."), changesBetween(answers, proposal.answers)}}};
}

MachinePage::MachinePage(Draft &draft)
    : DraftPage(draft, Tr::tr("Machine"), Tr::tr("Which machine is it for?"),
                Tr::tr("The app checks the machine now, so that nothing fails hours later."))
    , m_place(new PlaceChoice(draft))
    , m_useSlurm(new QCheckBox(Tr::tr("Run the heavy steps as &Slurm jobs")))
    , m_verdict(new Banner("machineVerdict"))
    , m_checks(curableChecks(draft, "machineChecks"))
    , m_recheck(pushButton("recheck", Tr::tr("Check &again"), [&draft] { draft.recheck(); }))
    , m_saveFacts(pushButton("saveFacts", Tr::tr("Save its facts…"), [this, &draft] {
        saveAs(this, Tr::tr("Save the machine's facts"), "facts.json",
               [&] { return QJsonDocument(draft.inputs().host.toJson()).toJson(); });
    }))
{
    m_saveFacts->setToolTip(Tr::tr("Saves a file with which you can plan for this machine on another one."));
    m_useSlurm->setObjectName("useSlurm");
    m_useSlurm->setChecked(draft.answers().usesSlurm());
    connect(m_useSlurm, &QCheckBox::toggled, this,
            [&draft](bool on) { draft.set(&Answers::scheduler, on ? "slurm" : "none"); });
    connect(m_place, &PlaceChoice::changed, this, [this] { refresh(); });

    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 6, 0);
    column->setSpacing(10);
    column->addWidget(m_place);
    column->addWidget(m_useSlurm);
    column->addWidget(createSlurm());
    column->addWidget(m_verdict);
    column->addWidget(m_checks);
    column->addStretch(1);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(scrolling(content), 1);
    layout->addLayout(createControls());
}

QLayout *MachinePage::createControls()
{
    QComboBox *family = choiceField(draft(), &Answers::osFamily, "osFamily",
                                    {{{}, Tr::tr("As detected")},
                                     {"debian", Tr::tr("Debian or Ubuntu")},
                                     {"rhel", Tr::tr("RHEL, AlmaLinux, Rocky or Fedora")},
                                     {"other", Tr::tr("Another")}});
    family->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *label = new QLabel(Tr::tr("&Kind of Linux"));
    label->setBuddy(family);
    m_familyRow = {label, family};
    auto *controls = new QHBoxLayout;
    controls->addWidget(label);
    controls->addWidget(family);
    controls->addStretch();
    controls->addWidget(m_saveFacts);
    controls->addWidget(m_recheck);
    return controls;
}

QWidget *MachinePage::createSlurm()
{
    const QString byDefault = Tr::tr("The cluster's default");
    QSpinBox *cores = countField(draft(), &Answers::jobCores, "jobCores", 0, maximumJobs);
    cores->setSpecialValueText(byDefault);
    const QList<std::pair<QString, QWidget *>> fields{
        {Tr::tr("&Partition"), textField(draft(), &Answers::partition, "partition", byDefault)},
        {Tr::tr("Acco&unt"), textField(draft(), &Answers::account, "account", byDefault)},
        {Tr::tr("Time &limit"),
         textField(draft(), &Answers::timeLimit, "timeLimit", Tr::tr("Such as %1").arg("8h"))},
        {Tr::tr("&Cores"), cores},
        {Tr::tr("Memor&y"),
         textField(draft(), &Answers::jobMemory, "jobMemory", Tr::tr("Such as %1").arg("64G"))},
        {Tr::tr("&GPUs"), textField(draft(), &Answers::jobGpus, "jobGpus", Tr::tr("None"))},
        {Tr::tr("Mo&dules"), listField(draft(), &Answers::modules, "modules", Tr::tr("None"))},
        {Tr::tr("&QOS"), textField(draft(), &Answers::qos, "qos", byDefault)},
        {Tr::tr("Const&raint"), textField(draft(), &Answers::constraint, "constraint", Tr::tr("None"))},
        {Tr::tr("Mor&e options for sbatch"), wordsField(draft(), &Answers::slurmOptions, "slurmOptions")}};
    m_slurm = new QWidget;
    auto *grid = new QGridLayout(m_slurm);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    constexpr int columns = 4;
    for (int index = 0; index < fields.size(); ++index) {
        const int row = 2 * (index / columns);
        const int column = index % columns;
        const int width = index == fields.size() - 1 ? columns - column : 1;
        auto *label = new QLabel(fields[index].first);
        label->setBuddy(fields[index].second);
        grid->addWidget(label, row, column, 1, width);
        grid->addWidget(fields[index].second, row + 1, column, 1, width);
        grid->setColumnStretch(column, 1);
    }
    return m_slurm;
}

bool MachinePage::present()
{
    const Answers &answers = draft().answers();
    const HostFacts &facts = draft().inputs().host;
    const QString missing = m_place->missing();
    const bool isKnown = missing.isEmpty() && !draft().isProbing();
    m_useSlurm->setVisible(answers.usesSlurm() || !answers.host.isEmpty() || facts.tool("sbatch").present());
    m_slurm->setVisible(answers.usesSlurm());
    setRowVisible(m_familyRow, answers.fromSource() || !answers.osFamily.isEmpty());
    m_checks->setVisible(isKnown && facts.problem.isEmpty());
    m_recheck->setEnabled(isKnown);
    m_saveFacts->setVisible(isKnown && facts.problem.isEmpty() && draft().factsFile().isEmpty());
    if (!isKnown) {
        const QString activity = answers.host.isEmpty() ? Tr::tr("Looking at this machine…")
                                                        : Tr::tr("Connecting to %1…").arg(answers.host);
        m_verdict->present({{}, Level::Unknown, {}, missing.isEmpty() ? activity : missing});
        return false;
    }
    if (!facts.problem.isEmpty()) {
        m_verdict->present({{}, Level::Stop, {}, facts.problem});
        return false;
    }
    m_checks->setChecks(checks());
    return presentVerdict(m_checks->checks());
}

Checks MachinePage::checks() const
{
    const CheckGroups &groups = draft().checks();
    Checks checks = groups.machine + groups.tools;
    // The recipe's own page would show these, but a ready-made package may have none.
    if (!draft().answers().fromSource())
        checks += groups.own;
    const bool isElsewhere = !draft().answers().host.isEmpty() || !draft().factsFile().isEmpty();
    return isElsewhere ? betterFitChecks(draft().inputs()) + checks : checks;
}

bool MachinePage::presentVerdict(const Checks &checks)
{
    // Other STOPs must not bar the way to the options that cure them.
    const QStringList incurable{"host", "slurm", "arch", "cpu-features", "glibc"};
    const bool isBarred = std::ranges::any_of(checks, [&](const Check &check) {
        return check.level == Level::Stop && incurable.contains(check.id);
    });
    const int stops = static_cast<int>(std::ranges::count(checks, Level::Stop, &Check::level));
    const bool hasCommand =
        std::ranges::any_of(checks, [](const Check &check) { return !check.command.isEmpty(); });
    if (stops > 0) {
        m_verdict->present(badgeOf(Level::Stop),
                           Tr::tr("%n problem(s) must be fixed before you can start.", nullptr, stops),
                           !hasCommand ? QString()
                                       : Tr::tr("The app never installs system packages itself. If you run a "
                                                "command from below, choose \"Check again\" afterwards."));
    } else if (worstLevel(checks) == Level::Warn) {
        m_verdict->present(
            {{}, Level::Warn, {}, Tr::tr("You can go on, but read the warnings below first.")});
    } else {
        m_verdict->present({{}, Level::Ok, {}, Tr::tr("No problems were found.")});
    }
    return !isBarred;
}

} // namespace tfb
