#include "core/recipe/placement/remote.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/recipe/catalogue.h"

#include <QFileInfo>

namespace tfb {

Checks hostChecks(const Inputs &inputs)
{
    const QString &host = inputs.answers.host;
    const QString title = Tr::tr("Build machine");
    if (!inputs.host.problem.isEmpty())
        return {{"host", Level::Stop, title, inputs.host.problem}};
    if (host.isEmpty())
        return {};
    const QString name =
        inputs.host.name.isEmpty() || inputs.host.name == host ? host : host + " (" + inputs.host.name + ')';
    return {{"host", Level::Ok, title,
             Tr::tr("The build will run on %1, over ssh. Once started, the build continues there even if "
                    "this computer disconnects.")
                 .arg(name)}};
}

QList<Upload> relocate(Inputs &inputs)
{
    QList<Upload> uploads;
    if (inputs.answers.host.isEmpty())
        return uploads;
    const auto send = [&](QString &path, const QString &commit = {}, const QString &name = "files") {
        uploads.append({path, inputs.workspaceRoot + "/sent-" + shortHash(path) + '/' + name, commit});
        path = uploads.last().to;
    };
    const auto isSent = [&](const Checkout &checkout) {
        return checkout.isRead() && checkout.kind != Checkout::Kind::Embedded && !inputs.onlyVerifies();
    };
    const auto sendByName = [&](QString &path) {
        if (!path.isEmpty())
            send(path, {}, QFileInfo(path).fileName());
    };

    // Only the chosen commit's files go, not a history of gigabytes.
    if (isSent(inputs.checkout)) {
        send(inputs.checkout.location, inputs.checkout.commit);
        inputs.checkout.kind = Checkout::Kind::Folder;
    }
    const LocalFiles files = recipeOf(inputs.answers).localFiles(inputs);
    for (Checkout *repository : files.repositories) {
        if (isSent(*repository))
            send(repository->location);
    }
    if (inputs.offline.isUsed())
        send(inputs.offline.path);
    for (QString *path : files.paths)
        sendByName(*path);
    sendByName(inputs.reuse.wheel);
    return uploads;
}

void addUploads(Plan &plan, const QList<Upload> &uploads)
{
    if (uploads.isEmpty())
        return;
    Step step{"send-files", Tr::tr("Send files to the build machine"), {{"du", "-sh"}, {}, plan.workspace}};
    std::ranges::transform(uploads, std::back_inserter(step.command.argv), &Upload::to);
    step.uploads = uploads;
    plan.stages.first().steps.prepend(step);
}

} // namespace tfb
