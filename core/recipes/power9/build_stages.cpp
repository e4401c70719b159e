#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipes/power9/choices.h"

#include <QJsonDocument>

namespace tfb::power9 {
namespace {

// Both configure.py and Bazel's toolchain go by CC. Neither reads CFLAGS or CXXFLAGS.
QString gccPath(const Inputs &inputs, const Choices &choices)
{
    return choices.condaGcc ? choices.environment + "/bin/gcc" : programOf(inputs, "gcc");
}

QByteArray patchesJson(const Choices &choices, const QList<Moment> &moments)
{
    QJsonArray list;
    for (const ChosenPatch &patch : choices.patches) {
        if (moments.contains(patch.moment))
            list.append(patch.instructions);
    }
    return QJsonDocument(list).toJson();
}

Step patchStep(const Inputs &inputs, const Choices &choices, const QString &id, const QString &title,
               const QList<Moment> &moments)
{
    const QString file = choices.inWorkspace("patches/" + id + ".json");
    Step step = helperStep(
        inputs, choices, {"apply_patches.py", "claims.py"},
        {file, moments.contains(Moment::BeforeConfigure) ? choices.sourceCopy() : choices.outputBase()});
    step.id = id;
    step.title = title;
    step.files.append({file, patchesJson(choices, moments)});
    for (const ChosenPatch &patch : choices.patches) {
        if (moments.contains(patch.moment)) {
            step.evidence << claim(
                "patch-" + patch.id, patch.id + ": " + patch.title,
                Tr::tr("Patch %1 is not applied.").arg(patch.id),
                patch.instructions.contains("diff")
                    ? Tr::tr("Create the patch again from this version of the source, then resume.")
                    : Tr::tr("Leave out patch \"%1\" (skip_patches). Unless the source already has the same "
                             "change in another form, also add a patch of your own to replace it.")
                          .arg(patch.id));
        }
    }
    return step;
}

Step writeStubs(const Inputs &inputs, const Choices &choices)
{
    const QString script = R"sh(set -e; python=$1; shift
python_include=$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
numpy_include=$("$python" -c 'import numpy; print(numpy.get_include())')
while (($#)); do ln -sfnv "${!2}" "$1"; shift 2; done)sh";
    QStringList argv{"bash", "-c", script, "-", choices.pythonProgram()};
    for (auto link = choices.stubs.links.begin(); link != choices.stubs.links.end(); ++link)
        argv << link.key() << link.value();
    Step step = basicStep(inputs, choices, "write-stubs",
                          Tr::tr("Write the stubs that replace unused downloads"), argv);
    step.files = choices.stubs.files;
    return step;
}

QStringList buildArguments(const Inputs &inputs, const Choices &choices)
{
    const QString memory =
        inputs.host.memoryGib ? QString::number(qRound(*inputs.host.memoryGib * 1024 * 0.6)) : "HOST_RAM*.6";
    QStringList flags{wheelTarget, "--config=opt", "--define=tflite_with_xnnpack=false",
                      "--per_file_copt=.*@-Wno-error", "--copt=-fvisibility=default",
                      "--cxxopt=-fvisibility=default",
                      // No shell stands between Bazel and the compiler, so the value is not quoted.
                      "--copt=-DPYBIND11_EXPORT=__attribute__((visibility(\"default\")))",
                      "--extra_toolchains=@@local_config_python//:py_cc_toolchain",
                      // Or the one that TensorFlow registers for remote builds would come first.
                      "--extra_toolchains=@@local_config_python//:py_toolchain",
                      "--noincompatible_enable_cc_toolchain_resolution",
                      "--repo_env=HERMETIC_PYTHON_VERSION=" + choices.python.toString(),
                      "--repo_env=USE_HERMETIC_CC_TOOLCHAIN=0", "--repo_env=ML_WHEEL_TYPE=release",
                      "--action_env=GIT_TAG_OVERRIDE=" + releaseTag(inputs.answers),
                      "--local_ram_resources=" + memory, "--verbose_failures"};
    // configure.py asks for gold, which conda-forge does not bring, and which refuses its gcc's options.
    if (choices.condaGcc)
        flags << "--linkopt=-fuse-ld=bfd"
              << "--nostart_end_lib";
    return flags << supervisionFlags(inputs, choices) << choices.stubs.overrides << offlineBazelFlags(inputs)
                 << inputs.answers.bazelFlags;
}

Step withGcc(Step step, const Inputs &inputs, const Choices &choices)
{
    step.command.env["CC"] = gccPath(inputs, choices);
    return step;
}

// Bazel fetches the repository and then fails to load it, so only the first half is demanded.
QList<Step> earlyRepositorySteps(const Inputs &inputs, const Choices &choices)
{
    QList<Step> steps;
    for (const ChosenPatch &patch : choices.patches) {
        if (patch.moment != Moment::BeforeLoading || !patch.applies)
            continue;
        const QString repository = patch.repositories.first();
        const Step fetch = bazelStep(inputs, choices, "fetch-" + repository,
                                     Tr::tr("Fetch %1 so that it can be patched").arg(repository),
                                     QStringList{"build", "--nobuild"} + buildArguments(inputs, choices));
        steps << withGcc(fetch, inputs, choices);
        steps.last().command.argv =
            inlineScript("passes_if_fetched", {choices.outputBase() + "/external/" + repository})
            + steps.last().command.argv;
    }
    return steps << patchStep(inputs, choices, "patch-toolchain",
                              Tr::tr("Patch the files that an older Bazel cannot load"),
                              {Moment::BeforeLoading});
}

Stage environmentStage(const Inputs &inputs, const Choices &choices)
{
    QList<Step> steps = tensorFlowSourceSteps(inputs, choices);
    // With other patches, the source is copied anew. Bazel goes by content, so its cache stays good.
    steps.first().command.env["TFBUILD_PATCHES"] = shortHash(patchesJson(choices, {Moment::BeforeConfigure}));
    steps << createEnvironment(inputs, choices, condaRequirements(inputs.answers) << "wheel");
    if (choices.conda.isEmpty())
        steps << pipInstallStep(inputs, choices, "install-numpy", Tr::tr("Install NumPy"), {"numpy"});
    // Either way, the last step is the one that brings NumPy.
    steps.last() = limitedForTensorFlow(choices, steps.last());
    return {"env", steps};
}

Stage configureStage(const Inputs &inputs, const Choices &choices)
{
    const StringMap answers{{"CC", gccPath(inputs, choices)}, {"TF_NEED_CLANG", "0"}, {"TF_NEED_CUDA", "0"}};

    // Only a new fetch takes a patch out of a dependency again.
    QString withdrawn;
    for (const ChosenPatch &chosen : choices.patches) {
        if (chosen.moment == Moment::BeforeConfigure)
            continue;
        if (!chosen.applies)
            withdrawn += ", without " + chosen.id;
        if (chosen.instructions.contains("diff"))
            withdrawn += ", with your patch " + shortHash(chosen.diff);
    }
    Step patch =
        patchStep(inputs, choices, "patch-source", Tr::tr("Patch the source"), {Moment::BeforeConfigure});
    // The build imports what it has built, so this environment has the C++ library's trouble too.
    if (!choices.conda.isEmpty())
        patch.files << ownLibstdcxx(choices);
    return {"configure",
            QList<Step>{patch, writeStubs(inputs, choices), tensorFlowConfigureStep(inputs, choices, answers)}
                + expungeSteps(inputs, choices,
                               "tensorflow " + choices.tensorflow.toString() + ", gcc "
                                   + choices.gcc.toString() + withdrawn)};
}

Stage buildStage(const Inputs &inputs, const Choices &choices)
{
    Step confirm =
        patchStep(inputs, choices, "confirm-patches", Tr::tr("Confirm that Bazel kept the patches"),
                  {Moment::BeforeLoading, Moment::AfterFetch});
    confirm.command.argv << "--in-place";
    for (Evidence &piece : confirm.evidence)
        piece.advice = Tr::tr("Bazel fetched the repository again during the build, which removed the patch. "
                              "Start the build again. Finished work is kept.");
    const QStringList arguments = buildArguments(inputs, choices);
    const Step fetch =
        bazelFetchStep(inputs, choices, Tr::tr("Fetch the dependencies, and load the stubs"), arguments);
    const Step compile = bazelCompileStep(inputs, choices, arguments);
    return {"build", earlyRepositorySteps(inputs, choices)
                         << withGcc(fetch, inputs, choices)
                         << patchStep(inputs, choices, "patch-dependencies", Tr::tr("Patch the dependencies"),
                                      {Moment::AfterFetch})
                         << forgetOldWheelsStep(inputs, choices) << withGcc(compile, inputs, choices)
                         << confirm << collectWheelStep(inputs, choices)};
}

} // namespace

QList<Stage> sourceStages(const Inputs &inputs, const Choices &choices)
{
    return {environmentStage(inputs, choices),
            {"bootstrap", provideBazel(inputs, choices)},
            configureStage(inputs, choices),
            buildStage(inputs, choices)};
}

QList<Stage> publishedStages(const Inputs &inputs, const Choices &choices)
{
    const QString version = choices.tensorflow.toString();
    QList<Step> steps = resultEnvironmentSteps(inputs, choices, true, {"tensorflow-cpu=" + version});
    QStringList &argv = steps.first().command.argv;
    if (!inputs.offline.folders.contains("conda")) {
        argv.insert(argv.indexOf("--channel"), tables().published[version]);
        argv.insert(argv.indexOf("--channel") - 1, "--channel");
    }
    steps.first() = limitedForTensorFlow(choices, steps.first());
    steps.first().title = Tr::tr("Install TensorFlow from %1").arg(tables().published[version]);
    return {{"env", steps}};
}

} // namespace tfb::power9
