#include "ui/run/run_details_view.h"

#include "core/base/tr.h"
#include "core/journal/run_folder.h"
#include "core/runner/artifacts.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileDialog>
#include <QUrl>

namespace tfb {

static void askWhereAndFetch(QWidget *asker, const RunFolder &folder, const Artifact &artifact)
{
    const QString target =
        QFileDialog::getExistingDirectory(asker, Tr::tr("Choose a folder"), QDir::homePath());
    if (target.isEmpty())
        return;
    const QString name = QFileInfo(artifact.path).fileName();
    const Change fetching{.subject = folder.path,
                          .activity = Tr::tr("Copying %1…").arg(name),
                          .confirmation = Tr::tr("%1 is now in %2.").arg(name, target)};
    PendingChanges::instance().start(
        asker, fetching, [folder, artifact, target] { fetchArtifact(folder, artifact, target); },
        [target] { QDesktopServices::openUrl(QUrl::fromLocalFile(target)); });
}

static QPushButton *fetchButton(const RunState &run, const Artifact &artifact)
{
    auto *button = new QPushButton(Tr::tr("Copy here from %1…").arg(run.host));
    QObject::connect(
        button, &QPushButton::clicked, button,
        [button, folder = RunFolder{run.folder}, artifact] { askWhereAndFetch(button, folder, artifact); });
    PendingChanges::instance().disableWhileChanging(button, run.folder);
    return button;
}

static QWidget *filesView(const RunState &run)
{
    auto *view = new QWidget;
    auto *layout = new QVBoxLayout(view);
    for (const Artifact &artifact : run.resultProblem().isEmpty() ? run.artifacts : QList<Artifact>()) {
        if (artifact.kind == "activate")
            continue;
        const QString size = QLocale().formattedDataSize(artifact.size);
        layout->addWidget(headingLabel(artifact.title(), 1));
        layout->addWidget(copyableText(artifact.path));
        layout->addWidget(hintLabel(
            artifact.sha256.isEmpty() ? size : Tr::tr("%1, SHA-256 %2").arg(size, artifact.sha256)));
        if (artifact.sha256.isEmpty() && !run.host.isEmpty())
            layout->addWidget(fetchButton(run, artifact), 0, Qt::AlignLeading);
    }
    layout->addWidget(
        pushButton("openFolder", Tr::tr("Open the run's folder"),
                   [folder = run.folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }),
        0, Qt::AlignLeading);
    return view;
}

// A problem must not hide in a fold, so the title counts them.
static void addFoldedChecks(QVBoxLayout *layout, const QString &name, const QString &title,
                            const Checks &checks)
{
    if (checks.isEmpty())
        return;
    auto *list = new CheckList(name, CheckList::Shape::Narrow);
    list->setChecks(worstFirst(checks));
    list->setContentsMargins(9, 4, 0, 8);
    const auto concerns = static_cast<int>(
        std::ranges::count_if(checks, [](const Check &check) { return check.level >= Level::Warn; }));
    layout->addWidget(
        new Fold(name + "Fold",
                 concerns == 0 ? title : Tr::tr("%1 (%n to look at)", nullptr, concerns).arg(title), list));
}

QWidget *runDetailsView(const RunState &run)
{
    auto *view = new QWidget;
    auto *layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(new Fold("filesFold", Tr::tr("Files"), filesView(run)));
    if (!run.cacheText().isEmpty()) {
        QLabel *caches = textLabel(run.cacheText());
        caches->setMargin(9);
        layout->addWidget(new Fold("cachesFold", Tr::tr("Caches"), caches));
    }
    addFoldedChecks(layout, "patchResults", Tr::tr("Patches"), run.patchResults());
    addFoldedChecks(layout, "earlierChecks", Tr::tr("Checks before the build"), run.checks);
    return view;
}

} // namespace tfb
