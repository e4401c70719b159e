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
    return {{.id = "pip-settings",
             .level = Level::Stop,
             .title = Tr::tr("Settings of pip"),
             .message = Tr::tr("%1 sets \"%2\", with which pip cannot install into the build's environment.")
                            .arg(obstacles.first(), key),
             .advice = Tr::tr("Put # at the start of that line. If the file is not yours to change, run this "
                              "before you start the app, so that pip reads no settings file."),
             .command = "export PIP_CONFIG_FILE=/dev/null"}};
}

Checks runsFolderChecks(const Inputs &inputs)
{
    // A run keeps its log there, and a copy of the wheel that it has built.
    const double neededGib = inputs.compiles() && !inputs.answers.practice ? 1 : 0.1;
    const std::optional<double> free = inputs.host.runsFolderFreeGib;
    if (!free || *free >= neededGib || inputs.resuming || inputs.onlyVerifies())
        return {};
    Check check{
        .id = "runs-folder",
        .level = Level::Stop,
        .title = Tr::tr("Folder for runs"),
        .message = Tr::tr("The app keeps each run's log and wheel in %1, where it needs %2 that it can "
                          "write to. It has %3 there.")
                       .arg(runsFolder(), gibText(neededGib), gibText(*free)),
        .advice = Tr::tr("Free some space, or set TFBUILD_HOME to another folder and start the app again.")};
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
