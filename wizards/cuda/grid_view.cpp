#include "wizards/cuda/grid_view.h"

#include "core/base/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>

namespace tfb::cuda {

namespace {

// The cells are too narrow for their words, which a screen reader still gets.
class BadgesOnly final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text.clear();
        option->features.setFlag(QStyleOptionViewItem::HasDisplay, false);
        option->decorationSize.setWidth(option->rect.width());
    }
};

} // namespace

GridView::GridView(const Choose &choose)
    : m_heading(headingLabel({}, 1))
    , m_model(new TableModel(this))
    , m_table(new QTableView)
    , m_reason(textLabel())
    , m_use(pushButton("useCell", Tr::tr("&Use this pair"), [this, choose] {
        choose(m_grid.releases.value(m_table->currentIndex().row()),
               m_grid.toolkits.value(m_table->currentIndex().column()));
    }))
{
    m_table->setObjectName("grid");
    m_table->setModel(m_model);
    m_table->setItemDelegate(new BadgesOnly(m_table));
    m_table->setAccessibleName(Tr::tr("TensorFlow versions against CUDA toolkits"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_reason->setObjectName("gridReason");
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &GridView::presentReason);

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
    const QList<Badge> badges{badgeOf(Level::Ok), badgeOf(Level::Warn), badgeOf(Level::Unknown),
                              badgeOf(Level::Stop)};
    QList<TableRow> rows;
    for (const QList<Verdict> &verdicts : grid.rows) {
        TableRow &row = rows.emplace_back();
        for (const Verdict &verdict : verdicts)
            row.append({.text = standingName(verdict.standing),
                        .badge = badges[static_cast<int>(verdict.standing)]});
    }
    m_model->setTable(toStrings(grid.toolkits), rows, toStrings(grid.releases));
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height()
                            + m_table->verticalHeader()->length() + 2 * m_table->frameWidth());
    m_table->setCurrentIndex(m_model->index(chosen.y(), chosen.x()));
    presentReason();
}

void GridView::presentReason()
{
    const QPoint at(m_table->currentIndex().column(), m_table->currentIndex().row());
    const Verdict cell = m_grid.rows.value(at.y()).value(at.x());
    m_use->setEnabled(!cell.reason.isEmpty() && cell.standing != Standing::Broken && at != m_chosen);
    QString reason = cell.reason.isEmpty() ? Tr::tr("Choose a cell to see the reason.")
                                           : Tr::tr("%1: %2").arg(standingName(cell.standing), cell.reason);
    if (!cell.source.isEmpty())
        reason += ' ' + Tr::tr("Source: %1.").arg(cell.source);
    m_reason->setText(reason);
}

} // namespace tfb::cuda
