#include "ui/run/stage_list.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/widgets/table_model.h"

#include <QBoxLayout>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace tfb {
namespace {

class TwoLineRows final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() * 2 + 16};
    }
};

} // namespace

StageList::StageList()
    : m_model(new TableModel(this))
{
    QTreeView *view = rowsView("stages", Tr::tr("Stages"), m_model);
    view->setHeaderHidden(true);
    view->setIconSize({22, 22});
    view->setItemDelegate(new TwoLineRows(view));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view);
    setFixedWidth(fontMetrics().averageCharWidth() * 32);

    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(view, signal, this, [this](const QModelIndex &index) {
            if (const qint64 line = m_stages.value(index.row()).firstLine; line > 0)
                emit lineChosen(line);
        });
    }
}

void StageList::present(const RunState &run)
{
    m_stages = run.stages();
    QList<TableRow> rows;
    for (const StageSummary &stage : std::as_const(m_stages)) {
        const QString time =
            stage.state == State::Pending ? QString() : ", " + durationText(stage.milliseconds);
        const bool isNotReached = stage.state == State::Pending && !run.isRunning();
        const TableCell cell{.text = run.titleOfStage(stage.id) + '\n'
                                     + (isNotReached ? Tr::tr("Not reached") : stateName(stage.state)) + time,
                             .badge = badgeOf(stage.state)};
        rows.append(TableRow{cell});
    }
    m_model->setTable({Tr::tr("Stage")}, rows);
    setVisible(!rows.isEmpty());
}

} // namespace tfb
