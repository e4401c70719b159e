#include "ui/history/disk_page.h"

#include "core/base/tr.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/widgets.h"

#include <QtWidgets>

namespace tfb {
namespace {

QString diskSizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

TableRow rowOfDiskItem(const DiskItem &item)
{
    return {{.text = item.title},
            {.text = diskSizeText(item.bytes), .isNumber = true},
            {.text = item.isBusy ? Tr::tr("In use") : item.lastUse.toString("yyyy-MM-dd HH:mm"),
             .isNumber = true}};
}

QString diskTotalText(const DiskUse &use)
{
    qint64 total = 0;
    for (const DiskItem &item : use.items)
        total += item.bytes;
    if (!use.problems.isEmpty())
        return use.items.isEmpty() ? QString()
                                   : Tr::tr("Total of what could be measured: %1").arg(diskSizeText(total));
    return use.items.isEmpty() ? Tr::tr("The app keeps nothing on this machine.")
                               : Tr::tr("Total: %1").arg(diskSizeText(total));
}

// What deleting it changes.
QString subjectOfDiskItem(const Answers &machine, const DiskItem &item)
{
    return item.kind == DiskItem::Kind::OfRun ? item.runFolder : machine.host + ':' + item.path;
}

} // namespace

DiskPage::DiskPage()
    : m_machines{Answers()}
    , m_model(new TableModel(this))
    , m_machine(new QComboBox)
    , m_total(headingLabel())
    , m_problems(new Banner("storageProblems"))
    , m_view(rowsView("stored", Tr::tr("What the app keeps on disk"), m_model))
    , m_cost(textLabel())
    , m_delete(pushButton("deleteStored", Tr::tr("&Delete…"), [this] { deleteChosen(); }))
    , m_runDeleter(this)
{
    setWindowTitle(Tr::tr("Disk use"));
    m_machine->setObjectName("storageMachine");
    m_machine->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_machine->addItem(Tr::tr("This machine"));
    auto *machineLabel = new QLabel(Tr::tr("&Machine"));
    machineLabel->setBuddy(m_machine);
    m_total->setObjectName("storageTotal");
    m_total->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    m_cost->setObjectName("storageCost");
    m_cost->setMinimumHeight(fontMetrics().lineSpacing() * 3 + 2);
    m_view->header()->setStretchLastSection(false);

    auto *top = new QHBoxLayout;
    top->addWidget(machineLabel);
    top->addWidget(m_machine);
    top->addWidget(m_total, 1);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(pushButton("allRuns", Tr::tr("&Back"), [this] { emit closed(); }));
    buttons->addStretch();
    buttons->addWidget(pushButton("measureAgain", Tr::tr("Measure &again"), [this] { measure(); }));
    buttons->addWidget(m_delete);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 4);
    layout->setSpacing(10);
    layout->addWidget(headingLabel(windowTitle(), 1.6));
    layout->addWidget(textLabel(Tr::tr("This is what the app keeps on disk, largest first. Files that "
                                       "several items share have a row of their own.")));
    layout->addLayout(top);
    layout->addWidget(m_problems);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_cost);
    layout->addLayout(buttons);
    setFocusProxy(m_view);

    new QShortcut(QKeySequence::Delete, m_view, m_delete, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_machine, &QComboBox::currentIndexChanged, this, &DiskPage::measure);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &DiskPage::presentChoice);
    connect(&m_runDeleter, &RunDeleter::activityChanged, this, &DiskPage::presentChoice);
    connect(&PendingChanges::instance(), &PendingChanges::startedOrEnded, this, [this] {
        if (PendingChanges::instance().isEmpty())
            measure();
        else
            presentChoice();
    });
    findMachines();
    measure();
}

// Another machine is reached only once it is chosen, since logging in may ask for a password.
void DiskPage::findMachines()
{
    m_search.start(machinesUsed, [this](const QList<Answers> &machines) {
        m_machines = machines;
        for (const Answers &other : machines.mid(1))
            m_machine->addItem(other.host);
    });
}

const Answers &DiskPage::machine() const
{
    return m_machines[m_machine->currentIndex()];
}

void DiskPage::measure()
{
    present({}, Tr::tr("Measuring…"));
    m_measuring.start([chosen = machine()] { return measureDiskUse(chosen); },
                      [this](const DiskUse &use) { present(use, diskTotalText(use)); },
                      [this](const QString &problem) { present({.items = {}, .problems = {problem}}, {}); });
}

void DiskPage::present(const DiskUse &use, const QString &total)
{
    m_items = use.items;
    m_total->setText(total);
    m_problems->presentProblems(use.problems);
    QList<TableRow> rows;
    for (const DiskItem &item : use.items)
        rows << rowOfDiskItem(item);
    m_model->setTable({Tr::tr("Item"), Tr::tr("Size"), Tr::tr("Last used by a build")}, rows);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->setColumnWidth(1, fontMetrics().averageCharWidth() * 15);
    m_view->setColumnWidth(
        2, std::max(m_view->header()->sectionSizeHint(2), fontMetrics().averageCharWidth() * 22));
    m_view->setCurrentIndex(m_model->index(0, 0));
    presentChoice();
}

void DiskPage::presentChoice()
{
    const DiskItem item = m_items.value(m_view->currentIndex().row());
    QString obstacle = PendingChanges::instance().activityOn(subjectOfDiskItem(machine(), item));
    if (obstacle.isEmpty())
        obstacle = item.isBusy ? Tr::tr("A build may be using it now, so it cannot be deleted.")
                               : m_runDeleter.activity();
    m_cost->setText(item.path + '\n' + item.description + ' ' + obstacle);
    m_delete->setEnabled(item.kind != DiskItem::Kind::Kept && obstacle.isEmpty());
}

void DiskPage::deleteChosen()
{
    const DiskItem item = m_items.value(m_view->currentIndex().row());
    const Answers place = machine();
    if (item.kind == DiskItem::Kind::OfRun) {
        m_runDeleter.askAndDelete({item.runFolder});
        return;
    }
    const QString consequences = item.title + '\n' + item.path + "\n\n" + item.description + "\n\n"
                                 + Tr::tr("This frees %1. Any files that it shares stay on the disk, so the "
                                          "other sizes in the list may change.")
                                       .arg(diskSizeText(item.bytes));
    if (!confirm(this, Tr::tr("Delete these files?"), consequences, Tr::tr("Delete")))
        return;
    const Change deleting{.subject = subjectOfDiskItem(place, item),
                          .activity = Tr::tr("Deleting %1…").arg(item.path),
                          .confirmation = Tr::tr("%1 has been deleted.").arg(item.path)};
    PendingChanges::instance().start(this, deleting, [place, item] { deleteDiskItem(place, item); });
}

} // namespace tfb
