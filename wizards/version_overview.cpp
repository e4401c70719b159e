#include "wizards/version_overview.h"

#include "core/base/tr.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>

namespace tfb {

VersionOverview::VersionOverview(Draft &draft)
    : m_draft(draft)
    , m_empty(hintLabel(Tr::tr(
          "Choose a folder, or download the source, to see what each of its branches and tags supports.")))
{
    setObjectName("refs");
    setAccessibleName(Tr::tr("What can be built"));
    setRootIsDecorated(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    m_empty->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(viewport()))->addWidget(m_empty);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(this, signal, this, [this, &draft](QTreeWidgetItem *item) {
            Answers answers = draft.answers();
            if (!recipeOf(answers).description().hasOwnBranches)
                answers.tensorflow = item->text(0);
            else if (m_refs.contains(item->text(0)))
                answers.ref = item->text(0);
            draft.replace(answers);
        });
    }
}

void VersionOverview::present(const VersionGuide &guide)
{
    const bool listsRefs = recipeOf(m_draft.answers()).description().hasOwnBranches;
    if (listsRefs && m_draft.isReadingSource() && m_shown.value(0) == guide.columns)
        return;
    m_refs = guide.refs;
    QList<QStringList> rows = QList<QStringList>{guide.columns} + guide.rows;
    setHeaderHidden(guide.columns.isEmpty());
    m_empty->setVisible(listsRefs && guide.rows.isEmpty());
    if (std::exchange(m_shown, rows) == rows)
        return;
    clear();
    setColumnCount(static_cast<int>(rows.first().size()));
    setHeaderLabels(rows.takeFirst());
    for (const QStringList &row : std::as_const(rows))
        addTopLevelItem(new QTreeWidgetItem(row));
}

} // namespace tfb
