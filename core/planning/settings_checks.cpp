#include "core/planning/settings_checks.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/shell.h"

namespace tfb {
namespace {

Checks pipChecks(const Inputs &inputs)
{
    const StringMap &obstacles = inputs.host.pipObstacles;
    const bool installs = !inputs.onlyVerifies() || inputs.reuse.action == Reuse::Action::Install;
    if (obstacles.isEmpty() || !installs)
        return {};
    const QString &key = obstacles.firstKey();
    return {
        {.id = "pip-settings",
         .level = Level::Stop,
         .title = Tr::tr("pip settings"),
         .message =
             Tr::tr("%1 sets \"%2\", which prevents pip from installing packages in the build's environment.")
                 .arg(obstacles.first(), key),
         .advice = Tr::tr(
             "Turn that setting off by putting # at the start of its line. If you cannot change the file, "
             "run this command before you start the app, so that pip ignores all settings files."),
         .command = "export PIP_CONFIG_FILE=/dev/null"}};
}

Checks runsFolderChecks(const Inputs &inputs)
{
    // A run keeps its log there, and a copy of the wheel that it has built.
    const double neededGib = inputs.compiles() && !inputs.answers.practice ? 1 : 0.1;
    const std::optional<double> free = inputs.host.runsFolderFreeGib;
    if (!free || *free >= neededGib || inputs.resuming || inputs.onlyVerifies())
        return {};
    Check check{.id = "runs-folder",
                .level = Level::Stop,
                .title = Tr::tr("Folder for runs"),
                .message = Tr::tr("The app keeps each run's log and built package in %1, and needs %2 of "
                                  "free space that it can write to. The space available there is %3.")
                               .arg(runsFolder(), gibText(neededGib), gibText(*free)),
                .advice = Tr::tr("Free some space, or set the environment variable TFBUILD_HOME to another "
                                 "folder and start the app again.")};
    if (inputs.answers.host.isEmpty() && !inputs.answers.workspaceRoot.isEmpty())
        check.command = "export TFBUILD_HOME=" + shellQuote(inputs.workspaceRoot + "/app-files");
    return {check};
}

} // namespace

Checks settingsChecks(const Inputs &inputs)
{
    return pipChecks(inputs) + runsFolderChecks(inputs);
}

} // namespace tfb
