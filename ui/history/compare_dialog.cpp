#include "ui/history/compare_dialog.h"

#include "core/base/tr.h"
#include "ui/history/runs_model.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QtWidgets>

namespace tfb {

static QString whenAndHow(const RunSummary &run)
{
    return startText(run) + " · " + run.stateText;
}

// "It worked last month": the latest success before this run, of the same build if there is one.
static int mostTellingOf(const QList<RunSummary> &others, const RunSummary &run)
{
    const auto likeness = [&](const RunSummary &other) {
        const bool isSameBuild = other.workspace == run.workspace && other.host == run.host;
        return std::tuple(other.state == State::Succeeded, isSameBuild, other.tensorflow == run.tensorflow,
                          other.id < run.id);
    };
    return static_cast<int>(std::ranges::max_element(others, {}, likeness) - others.begin());
}

static QList<Difference> compareRunsPlainly(const RunState &first, const RunState &second)
{
    QList<Difference> differences = compareRuns(first, second);
    for (Difference &difference : differences) {
        const QString key = difference.id;
        if (difference.group != "answers" || key == "profile")
            continue;
        difference.name = settingLabel(key);
        difference.first = valueInWords(key, difference.first);
        difference.second = valueInWords(key, difference.second);
    }
    return differences;
}

CompareDialog::CompareDialog(RunSummary run, QList<RunSummary> others, QWidget *parent)
    : QDialog(parent)
    , m_run(std::move(run))
    , m_others(std::move(others))
    , m_other(new QComboBox)
    , m_model(new TableModel(this))
    , m_note(textLabel())
{
    setWindowTitle(Tr::tr("Compare runs"));
    resize(1000, 560);
    QStringList choices;
    for (const RunSummary &other : std::as_const(m_others))
        choices << whenAndHow(other) + " · " + other.nameOrTitle();
    m_other->setObjectName("otherRun");
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setModel(new QStringListModel(choices, this));
    m_other->setCurrentIndex(mostTellingOf(m_others, m_run));
    connect(m_other, &QComboBox::currentIndexChanged, this, &CompareDialog::compare);

    present({});
    auto *table = new QTableView;
    table->setModel(m_model);
    table->setObjectName("differences");
    table->setAccessibleName(Tr::tr("Differences"));
    table->setTabKeyNavigation(false);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QHeaderView *header = table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto *label = new QLabel(Tr::tr("Compare &with"));
    label->setBuddy(m_other);
    auto *choice = new QHBoxLayout;
    choice->addWidget(label);
    choice->addWidget(m_other, 1);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_note, 1);
    buttons->addWidget(pushButton("close", Tr::tr("&Close"), [this] { accept(); }));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(m_run.nameOrTitle()));
    layout->addLayout(choice);
    layout->addWidget(table, 1);
    layout->addLayout(buttons);
    compare();
}

void CompareDialog::compare()
{
    present({});
    m_note->setText(Tr::tr("Comparing…"));
    const RunFolder other{m_others[m_other->currentIndex()].folder};
    m_comparison.start(
        [other, run = RunFolder{m_run.folder}] { return compareRunsPlainly(readRun(other), readRun(run)); },
        [this](const QList<Difference> &differences) { present(differences); });
}

void CompareDialog::present(const QList<Difference> &differences)
{
    const auto orDash = [](const QString &value) { return value.isEmpty() ? "—" : forWindow(value); };
    QList<TableRow> rows;
    for (const Difference &difference : differences)
        rows << textRow(
            {difference.groupTitle(), difference.name, orDash(difference.first), orDash(difference.second)});
    m_model->setTable({Tr::tr("Kind"), Tr::tr("What differs"),
                       Tr::tr("The other run") + '\n' + whenAndHow(m_others[m_other->currentIndex()]),
                       Tr::tr("This run") + '\n' + whenAndHow(m_run)},
                      rows);
    m_note->setText(differences.isEmpty() ? Tr::tr("Nothing differs.")
                                          : Tr::tr("The table lists only the differences in settings, "
                                                   "machine, tools, packages, source and outcome."));
}

} // namespace tfb
