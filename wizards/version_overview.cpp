#include "wizards/version_overview.h"

#include "core/base/tr.h"
#include "core/recipe/kit/tool_tables.h"
#include "core/recipes/cuda/tables.h"
#include "core/recipes/power9/tables.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>

namespace tfb {

// Refs that can be built come first.
static QList<QStringList> refRows(const SourceFacts &source)
{
    QMap<QString, VersionSupport> refs = source.refs;
    if (source.isRead() && refs.isEmpty())
        refs[{}] = source.support;
    QList<QStringList> rows;
    qsizetype buildable = 0;
    for (auto ref = refs.cbegin(); ref != refs.cend(); ++ref) {
        const bool hasConfigs = !ref->configs.isEmpty();
        const QString range =
            ref->range ? Tr::tr("%1 to %2").arg(ref->range->first.toString(), ref->range->second.toString())
                       : Tr::tr("not stated");
        rows.insert(hasConfigs ? buildable++ : rows.size(),
                    {ref.key().isEmpty() ? Tr::tr("(this source)") : ref.key(),
                     hasConfigs ? toStrings(ref->configs).join(", ") : Tr::tr("none"), range});
    }
    return rows;
}

static QList<QStringList> cudaRows()
{
    const auto &releases = cuda::tables().releases;
    QList<QStringList> rows;
    for (auto release = releases.begin(); release != releases.end(); ++release) {
        const QList<Version> pythons = supportedPythons(release.key());
        rows.prepend({padded(release.key()).toString(), release->toolkits.last().toString(),
                      Tr::tr("%1 to %2").arg(pythons.first().toString(), pythons.last().toString()),
                      toolTables().releases[release.key()].bazel.toString()});
    }
    return rows;
}

static QList<QStringList> power9Rows()
{
    const StringMap &published = power9::tables().published;
    QList<QStringList> rows;
    for (auto release = published.begin(); release != published.end(); ++release) {
        const bool isCurrent = series(Version::fromString(release.key())) == power9::tables().tensorflow;
        const QString answer = isCurrent ? Tr::tr("Yes") : Tr::tr("No");
        rows.prepend({release.key(), release.value(), answer, answer});
    }
    return rows;
}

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
        connect(this, signal, this, [&draft](QTreeWidgetItem *item) {
            Answers answers = draft.answers();
            if (answers.recipe != "zentf")
                answers.tensorflow = item->text(0);
            else if (draft.inputs().source.refs.contains(item->text(0)))
                answers.ref = item->text(0);
            draft.replace(answers);
        });
    }
}

void VersionOverview::present()
{
    const bool isZentf = m_draft.answers().recipe == "zentf";
    if (isZentf && m_draft.isReadingSource())
        return;
    QList<QStringList> rows{
        {Tr::tr("Branch or tag"), Tr::tr("Has configs for TensorFlow"), Tr::tr("Range in its README")}};
    if (isZentf)
        rows += refRows(m_draft.inputs().source);
    else if (m_draft.answers().recipe == "cuda")
        rows = QList<QStringList>{{"TensorFlow", Tr::tr("Newest CUDA that it lists"), "Python", "Bazel"}}
               + cudaRows();
    else
        rows = QList<QStringList>{{"TensorFlow", Tr::tr("conda channel"), Tr::tr("Can be built from source"),
                                   Tr::tr("Keras 3 and NumPy 2")}}
               + power9Rows();
    m_empty->setVisible(rows.size() == 1);
    if (std::exchange(m_shown, rows) == rows)
        return;
    clear();
    setColumnCount(static_cast<int>(rows.first().size()));
    setHeaderLabels(rows.takeFirst());
    for (const QStringList &row : std::as_const(rows))
        addTopLevelItem(new QTreeWidgetItem(row));
}

} // namespace tfb
