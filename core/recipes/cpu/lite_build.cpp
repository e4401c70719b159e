#include "core/base/tr.h"
#include "core/model/rehearsal.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipes/cpu/compiler.h"
#include "core/recipes/cpu/lite.h"
#include "core/recipes/cpu/lite_sources.h"

namespace tfb::cpu {
namespace {

const char *const liteTarget = "tensorflowlite_c";

QString jobsFlag(const Choices &choices)
{
    return QString("-j%1").arg(choices.jobs);
}

Step withCMakeSettings(Step step, const Choices &choices)
{
    // In the environment, so that the CMake runs within the build get them too. CMake 4 refuses neon2sse
    // without the second.
    step.command.env.insert({{"CMAKE_BUILD_PARALLEL_LEVEL", QString::number(choices.jobs)},
                             {"CMAKE_POLICY_VERSION_MINIMUM", "3.5"}});
    return step;
}

Step ninjaStep(const Inputs &inputs, const Choices &choices, const QString &folder, const QString &target)
{
    Step step = basicStep(inputs, choices, {}, {}, {"ninja", "-C", folder, jobsFlag(choices), target});
    step.isHeavy = true;
    return withCMakeSettings(step, choices);
}

Step configureAfresh(const Inputs &inputs, const Choices &choices, const QString &source,
                     const QString &build, const QStringList &options)
{
    const QStringList cmake{"cmake", "-S", source, "-B", build, "-G", "Ninja"};
    return withCMakeSettings(
        basicStep(inputs, choices, {}, {}, inlineScript("without_cmake_cache", {build}) + cmake + options),
        choices);
}

QString hostToolsFolder(const Choices &choices)
{
    return choices.inWorkspace("lite-host-tools");
}

// A crossed build cannot run the flatc that it would make.
QList<Step> hostToolSteps(const Inputs &inputs, const Choices &choices)
{
    if (!choices.target.isCrossed)
        return {};
    Step configure = configureAfresh(
        inputs, choices, choices.sourceCopy() + "/tensorflow/lite/tools/cmake/native_tools/flatbuffers",
        hostToolsFolder(choices), liteSourceOptions(inputs, choices) << "--no-warn-unused-cli");
    configure.id = "configure-flatc";
    configure.title = Tr::tr("Configure the FlatBuffers compiler for this machine");
    configure.command.downloads = true;
    Step build = ninjaStep(inputs, choices, hostToolsFolder(choices), "flatbuffers-flatc");
    build.id = "build-flatc";
    build.title = Tr::tr("Build the FlatBuffers compiler for this machine");
    return {configure, build};
}

// The library chooses newer instructions as it runs, so one build serves a whole family. Some systems'
// compilers assume a newer processor unless they are told.
QString compilerFlags(const Choices &choices)
{
    const QString baseline = choices.target.processor.arch == "x86_64" ? "-march=x86-64" : "-march=armv8-a";
    return QString(baseline + ' ' + choices.optimisationFlags).simplified();
}

// CMake's own definitions reach only some of the files, and name an older release.
QString versionDefinitions(const Version &tensorflow)
{
    if (series(tensorflow) < tables().firstWithoutVersion)
        return {};
    const StringMap values{{"TF_MAJOR_VERSION", QString::number(tensorflow.majorVersion())},
                           {"TF_MINOR_VERSION", QString::number(tensorflow.minorVersion())},
                           {"TF_PATCH_VERSION", QString::number(tensorflow.microVersion())},
                           {"TF_VERSION_SUFFIX", R"(\"\")"}};
    QString flags;
    for (auto value = values.begin(); value != values.end(); ++value)
        flags += " -U" + value.key() + " -D" + value.key() + '=' + value.value();
    return flags;
}

Step configureLite(const Inputs &inputs, const Choices &choices)
{
    const QString flags = compilerFlags(choices);
    QStringList options{// Otherwise it clones another release, and takes headers from that.
                        "-DTENSORFLOW_SOURCE_DIR=" + choices.sourceCopy(),
                        // XNNPACK has some, and from gcc 14 they are errors.
                        "-DCMAKE_C_FLAGS=" + flags + " -Wno-incompatible-pointer-types",
                        "-DCMAKE_CXX_FLAGS=" + flags + versionDefinitions(choices.tensorflow),
                        "-DPython_EXECUTABLE=" + choices.pythonProgram(),
                        // XNNPACK would fill the user's own cache.
                        "-DCCACHE_BINARY=OFF", "--no-warn-unused-cli"};
    // The machine that runs it does not have these compilers' libraries.
    if (choices.condaGcc || choices.target.isCrossed)
        options << "-DCMAKE_SHARED_LINKER_FLAGS=-static-libstdc++ -static-libgcc";
    // The second, or a flatc on PATH would win.
    if (choices.target.isCrossed)
        options << "-DTFLITE_HOST_TOOLS_DIR=" + hostToolsFolder(choices)
                << "-DFLATC_BIN=" + hostToolsFolder(choices) + "/flatbuffers-flatc/bin/flatc";
    options << liteSourceOptions(inputs, choices) << optionsOf(inputs.answers).cmakeFlags;

    Step step = cmakeStep(inputs, choices, choices.sourceCopy() + "/tensorflow/lite/c",
                          liteBuildFolder(choices), options);
    step.id = "configure";
    step.title = Tr::tr("Configure with CMake and fetch the dependencies");
    step.command.downloads = true;
    step.yields = {{"gcc", "^-- The CXX compiler identification is GNU ([0-9.]+)"}};
    return step;
}

Step rehearseLite(const Inputs &inputs, const Choices &choices)
{
    Step step = helperStep(inputs, choices, {"rehearse_ninja.py"},
                           {liteBuildFolder(choices), liteTarget, "--jobs", QString::number(choices.jobs)});
    step.id = "rehearse-samples";
    step.title = Tr::tr("Rehearse: compile a few sample files");
    step.yields = {{rehearsalFact, "^Rehearsal record: (.*)"}};
    step.role = Step::Role::Rehearsal;
    step.isHeavy = true;
    return withCMakeSettings(step, choices);
}

Step compileLite(const Inputs &inputs, const Choices &choices)
{
    Step step = ninjaStep(inputs, choices, liteBuildFolder(choices), liteTarget);
    step.id = "compile";
    step.title = Tr::tr("Compile with Ninja");
    step.role = Step::Role::Compile;
    return step;
}

} // namespace

QString liteBuildFolder(const Choices &choices)
{
    return choices.inWorkspace("lite-" + choices.target.processor.arch);
}

Step cmakeStep(const Inputs &inputs, const Choices &choices, const QString &source, const QString &build,
               const QStringList &options)
{
    // With no build type, the C API's own files get no optimisation.
    QStringList toolchain{"-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_C_COMPILER=" + compilerPath(inputs, choices),
                          "-DCMAKE_CXX_COMPILER=" + cxxCompilerPath(inputs, choices)};
    if (choices.target.isCrossed)
        toolchain << "-DCMAKE_SYSTEM_NAME=Linux"
                  << "-DCMAKE_SYSTEM_PROCESSOR=" + choices.target.processor.arch;
    return configureAfresh(inputs, choices, source, build, toolchain + options);
}

QList<Stage> liteBuildStages(const Inputs &inputs, const Choices &choices)
{
    QList<Stage> stages{{"env", tensorFlowSourceSteps(inputs, choices)
                                    << createEnvironment(inputs, choices, liteToolPackages(inputs))},
                        {"bootstrap", liteSourceSteps(inputs, choices) + hostToolSteps(inputs, choices)},
                        {"configure", {configureLite(inputs, choices)}},
                        {"build", {rehearseLite(inputs, choices), compileLite(inputs, choices)}}};
    stages.removeIf([](const Stage &stage) { return stage.steps.isEmpty(); });
    return stages;
}

} // namespace tfb::cpu
