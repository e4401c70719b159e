#include "wizards/cuda/grid_view.h"

#include "core/base/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QTableWidget>

namespace tfb::cuda {

GridView::GridView(const Choose &choose)
    : m_heading(headingLabel({}, 1))
    , m_table(new QTableWidget)
    , m_reason(textLabel())
    , m_use(pushButton("useCell", Tr::tr("&Use this pair"), [this, choose] {
        choose(m_grid.releases.value(m_table->currentRow()), m_grid.toolkits.value(m_table->currentColumn()));
    }))
{
    m_table->setObjectName("grid");
    m_table->setAccessibleName(Tr::tr("TensorFlow versions against CUDA toolkits"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_reason->setObjectName("gridReason");
    connect(m_table, &QTableWidget::currentCellChanged, this, &GridView::presentReason);

    auto *below = new QHBoxLayout;
    below->addWidget(m_reason, 1);
    below->addWidget(m_use, 0, Qt::AlignTop);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_heading);
    layout->addWidget(m_table);
    layout->addLayout(below);
}

void GridView::present(const Grid &grid, const Version &tensorflow, const Version &toolkit)
{
    const QPoint chosen(static_cast<int>(grid.toolkits.indexOf(toolkit)),
                        static_cast<int>(grid.releases.indexOf(tensorflow)));
    if (grid.toJson() == m_grid.toJson() && chosen == m_chosen)
        return;
    m_grid = grid;
    m_chosen = chosen;
    m_heading->setText(Tr::tr("TensorFlow (rows) and CUDA (columns) for %1").arg(grid.subject));
    m_table->setRowCount(static_cast<int>(grid.releases.size()));
    m_table->setColumnCount(static_cast<int>(grid.toolkits.size()));
    m_table->setVerticalHeaderLabels(toStrings(grid.releases));
    m_table->setHorizontalHeaderLabels(toStrings(grid.toolkits));
    const QList<Badge> badges{badgeOf(Level::Ok), badgeOf(Level::Warn), badgeOf(Level::Unknown),
                              badgeOf(Level::Stop)};
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            const Standing standing = grid.rows[row][column].standing;
            m_table->setItem(
                row, column,
                new QTableWidgetItem(badges[static_cast<int>(standing)].icon(), standingName(standing)));
        }
    }
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height()
                            + m_table->verticalHeader()->length() + 2 * m_table->frameWidth());
    m_table->setCurrentCell(chosen.y(), chosen.x());
    presentReason();
}

void GridView::presentReason()
{
    const QPoint at(m_table->currentColumn(), m_table->currentRow());
    const Verdict cell = m_grid.rows.value(at.y()).value(at.x());
    m_use->setEnabled(!cell.reason.isEmpty() && cell.standing != Standing::Broken && at != m_chosen);
    QString reason = cell.reason.isEmpty() ? Tr::tr("Choose a cell to see the reason.") : cell.reason;
    if (!cell.source.isEmpty())
        reason += ' ' + Tr::tr("Source: %1.").arg(cell.source);
    m_reason->setText(reason);
}

} // namespace tfb::cuda
