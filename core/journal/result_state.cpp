#include "core/journal/result_state.h"

#include "core/base/parts.h"
#include "core/base/paths.h"
#include "core/model/shell.h"
#include "core/recipe/catalogue.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tfb {
namespace {

bool hasUnsafeSettings(const RunState &run)
{
    return isOfFirstRelease(run) && std::ranges::any_of(recipes(), [&](const Recipe *recipe) {
               return recipe->gaveUnsafeSettings(run.plan);
           });
}

bool isGone(const RunState &run)
{
    // A run folder from a report's archive describes another machine.
    if (!run.host.isEmpty() || QFileInfo(run.folder).path() != runsFolder())
        return false;
    if (!run.plan.result.isEmpty())
        return !QFileInfo::exists(run.plan.vitalFile()) || !QFileInfo::exists(run.plan.result);
    if (const QString environment = firstReleaseEnvironment(run); !environment.isEmpty())
        return !QFileInfo::exists(environment + "/bin");
    const StringMap packages = packagesOf(run);
    return !packages.isEmpty()
           && std::ranges::none_of(packages, [](const QString &folder) { return QFileInfo::exists(folder); });
}

} // namespace

ResultState resultStateOf(const RunState &run)
{
    if (run.artifacts.isEmpty())
        return ResultState::None;
    if (!run.mendedBy.isEmpty())
        return ResultState::Mended;
    if (hasUnsafeSettings(run))
        return ResultState::Unsafe;
    if (isGone(run))
        return ResultState::Gone;
    return run.refutedBy.isEmpty() ? ResultState::Ready : ResultState::Refuted;
}

bool isOfFirstRelease(const RunState &run)
{
    return !run.artifacts.isEmpty() && run.plan.sharedFolders.isEmpty();
}

QString firstReleaseEnvironment(const RunState &run)
{
    static const QRegularExpression line(R"(export PATH=(.+):"\$PATH")");
    for (const Stage &stage : isOfFirstRelease(run) ? run.plan.stages : QList<Stage>()) {
        for (const Step &step : stage.steps) {
            const auto script =
                std::ranges::find(step.files, run.plan.artifacts["activate"], &PlanFile::path);
            if (script != step.files.end())
                return folderOf(splitShellWords(line.match(script->content).captured(1)).value(0));
        }
    }
    return {};
}

QStringList firstReleasePaths(const RunState &run)
{
    if (!isOfFirstRelease(run) || !run.mendedBy.isEmpty())
        return {};
    QStringList paths{firstReleaseEnvironment(run), run.plan.artifacts["activate"]};
    for (const Artifact &artifact : run.artifacts)
        paths << (artifact.sha256.isEmpty() ? artifact.path : QString());
    paths.removeAll(QString());
    return paths;
}

StringMap packagesOf(const RunState &run)
{
    StringMap packages;
    for (const Artifact &artifact : run.artifacts) {
        if (artifact.kind.endsWith("-package"))
            packages[textBefore(artifact.kind, "-")] = artifact.path;
    }
    return packages;
}

} // namespace tfb
