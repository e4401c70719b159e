#include "core/base/tr.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/source_steps.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/zentf/offline.h"
#include "core/recipes/zentf/stages.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

const char *const packager = "tensorflow_plugin/tools/pip_package";

Step withCompiler(Step step, const Inputs &inputs, const Choices &choices)
{
    step.command.env["CC"] = choices.condaGcc ? choices.environment + "/bin/gcc" : programOf(inputs, "gcc");
    if (choices.osFamily == "rhel")
        step.command.env["ZENDNNL_MANYLINUX_BUILD"] = "1";
    return step;
}

QList<Step> expunge(const Inputs &inputs, const Choices &choices)
{
    const Tool gcc = inputs.host.tool("gcc");
    const QString compiler = choices.condaGcc ? "conda-forge " + toolTables().condaGcc
                                              : programOf(inputs, "gcc") + ' ' + gcc.version.toString();
    return expungeSteps(inputs, choices,
                        QString("tensorflow %1, ref %2, gcc %3")
                            .arg(choices.tensorflow.toString(), inputs.checkout.ref, compiler));
}

Step configure(const Inputs &inputs, const Choices &choices)
{
    const QString flags = inputs.answers.optimisationFlags.simplified();
    // Through bash, since a source unpacked from a zip file has lost its execute bits.
    Step step =
        basicStep(inputs, choices, "configure", Tr::tr("Run the configure script"), {"bash", "./configure"});
    step.command.cwd = choices.sourceCopy();
    step.command.env.insert(
        {{"PYTHON_BIN_PATH", choices.pythonProgram()},
         {"PYTHON_LIB_PATH", choices.sitePackages()},
         {"TF_NEED_MPI", "0"},
         {"CC_OPT_FLAGS", flags.isEmpty() ? "-O2" : flags}}); // Empty would mean upstream's default.
    if (choices.osFamily == "rhel")
        step.command.env["ZENDNNL_MANYLINUX_BUILD"] = "1";

    const Version wanted = series(choices.tensorflow);
    step.evidence = {
        {"config", Tr::tr("Selected build settings"),
         QString(R"(Configuring build for TensorFlow (%1 \(config: tf_%2\)))")
             .arg(versionPattern(wanted), versionPattern(choices.config)),
         "Configuring build for TensorFlow (.*)",
         Tr::tr("The configure script did not select the build settings tf_%1 for TensorFlow %2.")
             .arg(choices.config.toString(), wanted.toString()),
         Tr::tr("Choose a version that has its own folder in version_configs, or choose another branch, tag "
                "or commit.")}};
    step.yields = {{"bazel_pin", R"(Set \.bazelversion to ([0-9.]+))"}};
    if (findVersion(inputs.answers.bazelVersion).isNull())
        step.assumptions = {
            {"bazel_pin", inputs.stepFacts.value("bazel_pin", choices.bazel.wanted.toString())}};
    return step;
}

QStringList buildFlags(const Inputs &inputs, const Choices &choices)
{
    // The optimisation flags given to configure apply only with --config=opt.
    QStringList flags{"-c", "opt", "--config=opt", "--verbose_failures", "--copt=-Wall"};
    if (inputs.answers.warningsAsErrors)
        flags << "--copt=-Werror";
    // ZenDNN clones its dependencies inside an action. The flag names the workspace, which would keep
    // practice builds from sharing a cache.
    if (!inputs.answers.practice && !inputs.offline.isUsed())
        flags << networkForActionsFlag(choices);
    return flags << "--spawn_strategy=standalone" << supervisionFlags(inputs, choices);
}

QList<Step> wheelSteps(const Inputs &inputs, const Choices &choices)
{
    const QString folder = choices.wheelFolder();
    Step package = basicStep(inputs, choices, "package", Tr::tr("Make the Python package (wheel)"),
                             {QString("bazel-bin/%1/build_pip_package").arg(packager), folder});
    package.command.cwd = choices.sourceCopy();
    package.command.env["PYTHON_BIN_PATH"] = choices.pythonProgram();

    const QString glob = choices.plugin.package + "-*.whl";
    Step find = basicStep(inputs, choices, "find-wheel", Tr::tr("Find the finished Python package"),
                          {"bash", "-c", "echo " + glob});
    find.command.cwd = folder;
    find.evidence = {
        {"wheel",
         Tr::tr("Wheel"),
         R"(^([^ *]+\.whl)$)",
         {},
         Tr::tr("Packaging should have produced exactly one file named %1 in %2, but it did not.")
             .arg(glob, folder),
         Tr::tr("Read the packaging step's output in the log.")}};
    find.yields = {{"wheel", find.evidence.first().pattern}};
    return {basicStep(inputs, choices, "clear-wheels", Tr::tr("Remove packages left by earlier builds"),
                      {"rm", "-rf", folder}),
            package, find};
}

} // namespace

Stage configureStage(const Inputs &inputs, const Choices &choices)
{
    return {"configure", copySourceSteps(inputs, choices, inputs.checkout, choices.sourceCopy())
                             << expunge(inputs, choices) << configure(inputs, choices)};
}

Stage buildStage(const Inputs &inputs, const Choices &choices)
{
    const OfflineBuild offline = planOffline(inputs, choices);
    QStringList targets;
    if (optionsOf(inputs).wants("python"))
        targets << QString("//%1:build_pip_package").arg(packager);
    if (optionsOf(inputs).wantsSharedLibrary())
        targets << "//tensorflow_plugin:" + choices.plugin.sharedLibrary;
    const QStringList arguments =
        targets + buildFlags(inputs, choices) + offline.bazelFlags + inputs.answers.bazelFlags;
    QList<Step> steps = tensorFlowJavaSteps(inputs, choices) + offline.beforeFetch;
    if (inputs.offline.isUsed()) {
        // So that a missing dependency or mirror is found in seconds, not hours in.
        steps << withCompiler(bazelFetchStep(inputs, choices, Tr::tr("Unpack the dependencies"), arguments),
                              inputs, choices);
        steps.last().alarms = offline.fetchAlarms;
    }
    steps << offline.afterFetch
          << withCompiler(bazelCompileStep(inputs, choices, arguments), inputs, choices);
    if (optionsOf(inputs).wants("python"))
        steps << wheelSteps(inputs, choices);
    return {"build", steps << resultSteps(inputs, choices) << packageSteps(inputs, choices)};
}

QList<Step> cleanupSteps(const Inputs &inputs, const Choices &choices)
{
    // ZenDNN's build clones into its own sources. Bazel would take that for a change, and spend hours
    // on building it again.
    const QString clones =
        choices.outputBase() + "/external/" + tables().backend + '/' + tables().backendCloneFolder;
    Step forget =
        basicStep(inputs, choices, "remove-clones",
                  Tr::tr("Remove the repositories that ZenDNN's build cloned"), {"rm", "-rf", clones});
    forget.onlyIfExists = clones;
    return {shutDownBazel(inputs, choices), forget};
}

Stage publishedWheelStage(const Inputs &inputs, const Choices &choices)
{
    return {"build", tensorFlowJavaSteps(inputs, choices)
                         << resultSteps(inputs, choices) << packageSteps(inputs, choices)};
}

} // namespace tfb::zentf
