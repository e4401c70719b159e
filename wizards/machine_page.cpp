#include "wizards/machine_page.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/host/ssh_options.h"
#include "core/recipe/profile.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QKeyEvent>

namespace tfb {

namespace {

// After an edit, the wizard would take Enter for Next, before the new machine has been looked at.
class EnterStaysHere final : public QObject
{
public:
    EnterStaysHere(QObject *parent, std::function<bool()> takeEdit)
        : QObject(parent)
        , m_takeEdit(std::move(takeEdit))
    {}

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        return (key == Qt::Key_Return || key == Qt::Key_Enter) && m_takeEdit();
    }

private:
    std::function<bool()> m_takeEdit;
};

} // namespace

MachinePage::MachinePage(Draft &draft)
    : DraftPage(draft, Tr::tr("Where to build"),
                Tr::tr("The app never installs system packages. Where one is missing, it shows the command."))
    , m_verdict(new Banner("machineVerdict"))
    , m_checks(curableChecks(draft, "machineChecks", CheckList::Shape::Wide))
    , m_recheck(pushButton("recheck", Tr::tr("Check &again"), [&draft] { draft.recheck(); }))
{
    QComboBox *family = choiceField(draft, &Answers::osFamily, "osFamily",
                                    {{{}, Tr::tr("As detected")},
                                     {"debian", Tr::tr("Debian or Ubuntu")},
                                     {"rhel", Tr::tr("RHEL, AlmaLinux, Rocky or Fedora")},
                                     {"other", Tr::tr("Another")}});
    auto *label = new QLabel(Tr::tr("&OS family"));
    label->setBuddy(family);
    auto *controls = new QHBoxLayout;
    controls->addWidget(label);
    controls->addWidget(family);
    controls->addStretch();
    controls->addWidget(m_recheck);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(createHosts());
    layout->addWidget(createSlurm());
    layout->addWidget(m_verdict);
    layout->addWidget(scrolling(m_checks), 1);
    layout->addLayout(controls);
}

QWidget *MachinePage::createHosts()
{
    auto *hosts = new QComboBox;
    hosts->setObjectName("host");
    hosts->setEditable(true);
    hosts->setInsertPolicy(QComboBox::NoInsert);
    hosts->setCompleter(nullptr);
    hosts->addItem(Tr::tr("This machine"));
    hosts->addItems(configuredHosts(draft().answers().sshConfig));
    if (!draft().answers().host.isEmpty())
        hosts->setCurrentText(draft().answers().host);
    // Not while the user types or scrolls, since each name would be connected to.
    const auto take = [this, hosts] {
        const QString before = draft().answers().host;
        draft().set(&Answers::host, hosts->currentText() == hosts->itemText(0)
                                        ? QString()
                                        : sshDestination(cleanValue(hosts->currentText())));
        return draft().answers().host != before;
    };
    connect(hosts->view(), &QAbstractItemView::pressed, this,
            [this, take] { QTimer::singleShot(200, this, take); });
    connect(hosts->lineEdit(), &QLineEdit::editingFinished, this, take);
    hosts->installEventFilter(new EnterStaysHere(hosts, take));

    auto *slurm = new QCheckBox(Tr::tr("Submit the heavy steps to &Slurm"));
    slurm->setObjectName("useSlurm");
    slurm->setChecked(draft().answers().usesSlurm());
    connect(slurm, &QCheckBox::toggled, this,
            [this](bool on) { draft().set(&Answers::scheduler, on ? "slurm" : "none"); });

    auto *label = new QLabel(Tr::tr("Build &machine"));
    label->setBuddy(hosts);
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(hosts, 2);
    row->addWidget(pushButton("connect", Tr::tr("Connec&t"), [this, take] {
        take();
        draft().recheck();
    }));
    row->addWidget(hintLabel(Tr::tr("A host of your ssh config, or USER@NAME")), 2, Qt::AlignVCenter);
    row->addWidget(slurm);
    return widget;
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
    constexpr int columns = 6;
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
    const QString host = draft().answers().host;
    m_slurm->setVisible(draft().answers().usesSlurm());
    m_checks->setVisible(!draft().isProbing());
    m_recheck->setEnabled(!draft().isProbing());
    if (draft().isProbing()) {
        m_verdict->present(
            {{},
             Level::Unknown,
             {},
             host.isEmpty() ? Tr::tr("Looking at this machine…") : Tr::tr("Connecting to %1…").arg(host)});
        return false;
    }
    const Checks checks = draft().checks().machine + draft().checks().tools;
    m_checks->setChecks(draft().inputs().host.problem.isEmpty() ? worstFirst(checks) : Checks());

    // Other STOPs must not bar the way to the options that cure them.
    const QStringList incurable{"host", "slurm", "arch", "cpu-features", "glibc"};
    for (const Check &check : checks) {
        if (check.level == Level::Stop && incurable.contains(check.id)) {
            m_verdict->present(check);
            return false;
        }
    }
    switch (worstLevel(checks)) {
    case Level::Stop:
        m_verdict->present({{},
                            Level::Stop,
                            {},
                            Tr::tr("The build cannot work as things are."),
                            Tr::tr("Apply the fixes below and check again. Or go on: another option, such as "
                                   "the published wheel, may not need them.")});
        break;
    case Level::Warn:
        m_verdict->present(
            {{}, Level::Warn, {}, Tr::tr("Nothing here stops the build, but read the warnings.")});
        break;
    default:
        m_verdict->present({{}, Level::Ok, {}, Tr::tr("Nothing here stops the build.")});
    }
    return true;
}

} // namespace tfb
