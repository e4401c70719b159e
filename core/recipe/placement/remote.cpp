#include "core/recipe/placement/remote.h"

#include "core/base/text.h"
#include "core/base/tr.h"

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
             Tr::tr("%1, over ssh. A step goes on there if the connection drops.").arg(name)}};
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
    // Only the chosen commit's files go, not a history of gigabytes. Java's may be any of several.
    for (Checkout *source :
         std::initializer_list<Checkout *>{&inputs.source, &inputs.tensorflow, &inputs.java}) {
        if (!source->isRead() || source->kind == Checkout::Kind::Embedded || inputs.onlyVerifies())
            continue;
        const bool isWhole = source == &inputs.java;
        send(source->location, isWhole ? QString() : source->commit);
        source->kind = isWhole ? source->kind : Checkout::Kind::Folder;
    }
    if (inputs.offline.isUsed())
        send(inputs.offline.path);
    if (!inputs.answers.model.isEmpty())
        send(inputs.answers.model, {}, inputs.answers.model.section('/', -1));
    if (!inputs.reuse.wheel.isEmpty())
        send(inputs.reuse.wheel, {}, inputs.reuse.wheel.section('/', -1));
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
