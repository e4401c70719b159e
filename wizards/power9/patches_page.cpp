#include "wizards/power9/patches_page.h"

#include "core/base/tr.h"
#include "core/recipe/placement/slurm.h"
#include "core/recipes/power9/choices.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/saving.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QHeaderView>
#include <QTreeView>

namespace tfb::power9 {

PatchesPage::PatchesPage(Draft &draft)
    : DraftPage(draft, Tr::tr("Patches"), Tr::tr("Which patches should be applied?"),
                Tr::tr("The app has ticked the ones that this machine needs. It changes its own copy of the "
                       "source, never yours."))
    , m_verdict(new Banner("patchesVerdict"))
    , m_model(new TableModel(this))
    , m_list(rowsView("patches", Tr::tr("Patches"), m_model))
    , m_reason(textLabel())
    , m_diff(new CodeView("Diff"))
{
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_diff->setObjectName("diff");
    m_diff->setAccessibleName(Tr::tr("The patch's changes"));
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &PatchesPage::presentCurrent);
    // Later, since the change may rebuild the list.
    connect(m_model, &TableModel::tickRequested, this, &PatchesPage::setApplied, Qt::QueuedConnection);

    auto *left = new QVBoxLayout;
    left->addWidget(m_list, 1);
    left->addWidget(pushButton("addPatch", Tr::tr("&Add a patch of your own…"), [this] { addOwn(); }), 0,
                    Qt::AlignLeading);
    auto *right = new QVBoxLayout;
    right->addWidget(m_reason);
    right->addWidget(m_diff, 1);
    auto *body = new QHBoxLayout;
    body->addLayout(left, 4);
    body->addLayout(right, 5);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_verdict);
    layout->addLayout(body, 1);
}

bool PatchesPage::present()
{
    if (!draft().isSettled() || draft().checks().own.isEmpty())
        return false;
    const Check verdict = draft().checks().own.first();
    m_verdict->present(verdict);
    const QList<ChosenPatch> chosen = choose(onComputeNode(draft().inputs())).patches;
    const QList<PlannedPatch> patches(chosen.begin(), chosen.end());
    if (toJsonArray(patches) != toJsonArray(m_patches)) {
        const int row = patches.size() > m_patches.size() && !m_patches.isEmpty()
                            ? static_cast<int>(patches.size()) - 1
                            : m_list->currentIndex().row();
        m_patches = patches;
        QList<TableRow> rows;
        for (const PlannedPatch &patch : patches) {
            QString tried = patch.isChecked ? Tr::tr("Yes") : Tr::tr("No");
            if (patch.id.startsWith("yours"))
                tried.clear();
            rows.append(
                {{.text = patch.id, .isTicked = patch.applies}, {.text = patch.title}, {.text = tried}});
        }
        m_model->setTable({Tr::tr("Apply"), Tr::tr("Patch"), Tr::tr("Tried")}, rows);
        m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
        m_list->setCurrentIndex(m_model->index(std::clamp(row, 0, m_model->rowCount() - 1), 0));
        presentCurrent();
    }
    return verdict.level != Level::Stop;
}

void PatchesPage::presentCurrent()
{
    const PlannedPatch patch = m_patches.value(m_list->currentIndex().row());
    m_reason->setText(forWindow(patch.reason + '\n' + patch.status).trimmed());
    m_diff->setCode(patch.diff);
}

void PatchesPage::setApplied(int row, bool applied)
{
    Answers answers = draft().answers();
    auto &options = answers.own.edit<Options>();
    const QString id = m_patches.value(row).id;
    if (const qsizetype own = row - knownPatches().size(); own >= 0) {
        options.patches.removeAt(own);
    } else {
        const auto isThis = [&](const QString &other) { return other.compare(id, Qt::CaseInsensitive) == 0; };
        options.skipPatches.removeIf(isThis);
        options.forcePatches.removeIf(isThis);
        (applied ? options.forcePatches : options.skipPatches).append(id);
    }
    draft().replace(answers);
}

void PatchesPage::addOwn()
{
    const QString path =
        askForFileToOpen(this, Tr::tr("Add a patch"), Tr::tr("Patches (*.patch *.diff);;All files (*)"));
    if (!path.isEmpty() && !optionsOf(draft().answers()).patches.contains(path))
        draft().set(&Options::patches, optionsOf(draft().answers()).patches + QStringList{path});
}

} // namespace tfb::power9
