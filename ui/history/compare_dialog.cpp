#include "ui/history/compare_dialog.h"

#include "core/base/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QtWidgets>

namespace tfb {

static QString whenAndHow(const RunState &run)
{
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(run.createdAt), QLocale::ShortFormat) + " · "
           + run.stateText();
}

CompareDialog::CompareDialog(RunState run, QList<RunState> others, QWidget *parent)
    : QDialog(parent)
    , m_run(std::move(run))
    , m_others(std::move(others))
    , m_other(new QComboBox)
    , m_table(new QTableWidget(0, 4))
    , m_note(hintLabel())
{
    setWindowTitle(Tr::tr("Compare runs"));
    resize(1000, 560);
    m_other->setObjectName("otherRun");
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const RunState &other : std::as_const(m_others))
        m_other->addItem(badgeOf(other).icon(), whenAndHow(other) + " · " + other.title);
    // "It worked last month": the latest success before this run, of the same build if there is one.
    const auto likeness = [this](const RunState &other) {
        const bool isSameBuild = other.plan.workspace == m_run.plan.workspace && other.host == m_run.host;
        const bool isSameVersion = other.stepFacts["tensorflow"] == m_run.stepFacts["tensorflow"];
        return std::tuple(other.state() == State::Succeeded, isSameBuild, isSameVersion, other.id < m_run.id);
    };
    m_other->setCurrentIndex(
        static_cast<int>(std::ranges::max_element(m_others, {}, likeness) - m_others.begin()));
    connect(m_other, &QComboBox::currentIndexChanged, this, &CompareDialog::compare);

    m_table->setObjectName("differences");
    m_table->setAccessibleName(Tr::tr("Differences"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QHeaderView *header = m_table->horizontalHeader();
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
    layout->addWidget(headingLabel(m_run.title));
    layout->addLayout(choice);
    layout->addWidget(m_table, 1);
    layout->addLayout(buttons);
    compare();
}

void CompareDialog::compare()
{
    const RunState &other = m_others[m_other->currentIndex()];
    m_table->setHorizontalHeaderLabels(
        {Tr::tr("Kind"), Tr::tr("What"), whenAndHow(other), Tr::tr("This run: %1").arg(whenAndHow(m_run))});
    m_table->setRowCount(0);
    m_note->setText(Tr::tr("Comparing…"));
    m_comparison.start([other, run = m_run] { return compareRuns(other, run); },
                       [this](const QList<Difference> &differences) { present(differences); });
}

void CompareDialog::present(const QList<Difference> &differences)
{
    m_table->setRowCount(static_cast<int>(differences.size()));
    for (int row = 0; row < differences.size(); ++row) {
        const Difference &difference = differences[row];
        const QStringList cells{difference.groupTitle(), difference.name, difference.first,
                                difference.second};
        for (int column = 0; column < cells.size(); ++column)
            m_table->setItem(row, column,
                             new QTableWidgetItem(cells[column].isEmpty() ? "—" : cells[column]));
    }
    m_note->setText(
        differences.isEmpty()
            ? Tr::tr("Nothing differs.")
            : Tr::tr("Only what differs in answers, machine, tools, source and outcome is listed."));
}

} // namespace tfb
