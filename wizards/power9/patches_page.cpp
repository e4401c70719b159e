#include "wizards/power9/patches_page.h"

#include "core/base/tr.h"
#include "core/recipe/placement/slurm.h"
#include "core/recipes/power9/choices.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QTreeWidget>

namespace tfb::power9 {

PatchesPage::PatchesPage(Draft &draft)
    : DraftPage(draft, Tr::tr("Patches"),
                Tr::tr("They are applied to the app's copy of the source, never to yours."))
    , m_verdict(new Banner("patchesVerdict"))
    , m_list(new QTreeWidget)
    , m_reason(textLabel())
    , m_diff(new CodeView("Diff"))
{
    m_list->setObjectName("patches");
    m_list->setAccessibleName(Tr::tr("Patches"));
    m_list->setHeaderLabels({Tr::tr("Apply"), Tr::tr("Patch"), Tr::tr("Real file")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_diff->setObjectName("diff");
    m_diff->setAccessibleName(Tr::tr("The patch's changes"));
    connect(m_list, &QTreeWidget::currentItemChanged, this, &PatchesPage::presentCurrent);
    // Later, since the change rebuilds the list.
    connect(m_list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        QTimer::singleShot(0, this,
                           [this, row = m_list->indexOfTopLevelItem(item),
                            on = item->checkState(0) == Qt::Checked] { setApplied(row, on); });
    });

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
        const QSignalBlocker quiet(m_list);
        m_patches = patches;
        m_list->clear();
        for (const PlannedPatch &patch : patches) {
            QString origin = patch.isChecked ? Tr::tr("Checked") : Tr::tr("Not checked");
            if (patch.id.startsWith("yours"))
                origin.clear();
            auto *item = new QTreeWidgetItem(m_list, {patch.id, patch.title, origin});
            item->setCheckState(0, patch.applies ? Qt::Checked : Qt::Unchecked);
        }
        m_list->setCurrentItem(m_list->topLevelItem(std::clamp(row, 0, m_list->topLevelItemCount() - 1)));
        presentCurrent();
    }
    return verdict.level != Level::Stop;
}

void PatchesPage::presentCurrent()
{
    const PlannedPatch patch = m_patches.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
    m_reason->setText(QString(patch.reason + '\n' + patch.status).trimmed());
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
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Add a patch"), QDir::homePath(),
                                                      Tr::tr("Patches (*.patch *.diff);;All files (*)"));
    if (!path.isEmpty() && !optionsOf(draft().answers()).patches.contains(path))
        draft().set(&Options::patches, optionsOf(draft().answers()).patches + QStringList{path});
}

} // namespace tfb::power9
