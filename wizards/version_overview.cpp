#include "wizards/version_overview.h"

#include "core/base/tr.h"
#include "ui/widgets/table_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeView>

namespace tfb {

VersionOverview::VersionOverview(Draft &draft)
    : m_draft(draft)
    , m_model(new TableModel(this))
{
    QTreeView *view = rowsView("refs", Tr::tr("What can be built"), m_model);
    view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view->setMinimumHeight(fontMetrics().height() * 9);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(view, signal, this,
                [this](const QModelIndex &index) { choose(index.siblingAtColumn(0).data().toString()); });
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view);
}

void VersionOverview::choose(const QString &name)
{
    Answers answers = m_draft.answers();
    if (!recipeOf(answers).description().hasOwnBranches)
        answers.tensorflow = name;
    else if (m_refs.contains(name))
        answers.ref = name;
    m_draft.replace(answers);
}

void VersionOverview::present(const VersionGuide &guide)
{
    // The old rows stay while another ref is read, so that the one just clicked does not vanish.
    const bool listsRefs = recipeOf(m_draft.answers()).description().hasOwnBranches;
    if (listsRefs && m_draft.isReadingSource() && !m_refs.isEmpty())
        return;
    m_refs = guide.refs;
    QList<TableRow> rows;
    for (const QStringList &row : guide.rows)
        rows.append(textRow(row));
    m_model->setTable(guide.columns, rows);
}

bool VersionOverview::hasRows() const
{
    return m_model->rowCount() > 0;
}

} // namespace tfb
