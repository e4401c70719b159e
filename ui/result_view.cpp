#include "ui/result_view.h"

#include "core/model/shell.h"
#include "core/model/tr.h"
#include "core/run/run_folder.h"
#include "ui/check_list.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QUrl>

namespace tfb {

static void addHeading(QVBoxLayout *layout, const QString &text)
{
    layout->addSpacing(layout->isEmpty() ? 0 : 12);
    layout->addWidget(headingLabel(text));
}

static void addChecks(QVBoxLayout *layout, const QString &name, const QString &heading, const Checks &checks)
{
    if (checks.isEmpty())
        return;
    auto *list = new CheckList(name);
    list->setChecks(checks);
    addHeading(layout, heading);
    layout->addWidget(list);
}

static void addArtifacts(QVBoxLayout *layout, const RunState &run)
{
    for (const Artifact &artifact : run.artifacts) {
        if (artifact.kind == "activate") {
            addHeading(layout, Tr::tr("Use it"));
            layout->addWidget(
                textLabel(Tr::tr("Run this in a terminal. After it, \"python\" is the proven environment.")));
            layout->addWidget(copyableText("source " + shellQuote(artifact.path)));
        } else {
            addHeading(layout, artifact.title());
            layout->addWidget(copyableText(artifact.path));
            layout->addWidget(hintLabel(
                Tr::tr("%1, SHA-256 %2").arg(QLocale().formattedDataSize(artifact.size), artifact.sha256)));
        }
    }
}

QWidget *resultView(const RunState &run)
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(14, 12, 14, 12);
    addChecks(layout, "evidence", Tr::tr("Evidence"), run.evidence());
    if (run.evidence().isEmpty()) {
        addHeading(layout, Tr::tr("Evidence"));
        layout->addWidget(textLabel(Tr::tr("None: the run did not get as far as a proof.")));
    }
    addArtifacts(layout, run);
    Checks concerns = worstFirst(run.checks);
    concerns.removeIf([](const Check &check) { return check.level < Level::Warn; });
    addChecks(layout, "concerns", Tr::tr("From the checks before the build"), concerns);
    layout->addSpacing(8);
    layout->addWidget(
        pushButton("openFolder", Tr::tr("Open the run's folder"),
                   [folder = run.folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }),
        0, Qt::AlignLeading);
    layout->addStretch(1);
    return scrolling(content);
}

} // namespace tfb
