#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/activation.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/suite.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipes/cuda/stock_tables.h"
#include "core/recipes/cuda/stock_wheel.h"

namespace tfb::cuda {
namespace {

// Cards that the code must be able to run on.
QStringList cardNumbers(const Inputs &inputs, const Choices &choices)
{
    const bool isOurBuild = inputs.compiles();
    QStringList numbers;
    // The checks have warned of any card of this machine that the build leaves out.
    for (const Target &target :
         inputs.answers.fromSource() ? choices.goal.targets : stockTargets(inputs, choices.goal)) {
        const bool isLeftOut =
            isOurBuild && reachOf(choices.toolchain.codes, target.capability) == Reach::None;
        if (target.capability > 0 && !isLeftOut)
            numbers << QString::number(target.capability);
    }
    if (numbers.isEmpty()) {
        for (const Code &code : isOurBuild ? choices.toolchain.codes : choices.goal.asked.codes)
            numbers << QString::number(code.capability);
    }
    numbers.removeDuplicates();
    return numbers;
}

QString packageName(const Inputs &inputs)
{
    return inputs.answers.practice ? "tfbuild_practice_cuda" : "tensorflow";
}

Step buildInfo(const Inputs &inputs, const Choices &choices)
{
    QStringList arguments{"--package", packageName(inputs), "--tensorflow", choices.tensorflow.toString()};
    if (inputs.compiles())
        arguments << "--cuda" << series(choices.toolchain.toolkit).toString() << "--codes"
                  << codeList(choices.toolchain.codes);
    Step step = proofStep(inputs, choices, "build-info", Tr::tr("Check how this TensorFlow was built"),
                          {"gpu_build_info.py", "claims.py"}, arguments);
    step.evidence = {
        importsTensorFlow(choices),
        claim("build-info", Tr::tr("Built for CUDA"),
              Tr::tr("This TensorFlow was not built with the CUDA settings that were asked for."),
              Tr::tr("A Bazel flag or a Bazel settings file, such as ~/.bazelrc, may have overridden a "
                     "setting. Note also that the package named tensorflow-cpu has no GPU support."))};
    if (inputs.answers.practice)
        step.evidence.first().title = Tr::tr("The practice project can be imported");
    step.yields = {{"tensorflow", "^PASS tensorflow: (.*)"}, {"cuda", "^PASS build-info: CUDA ([0-9.]+)"}};
    return step;
}

QList<Step> codeSteps(const Inputs &inputs, const Choices &choices)
{
    // The newest reads the code of every older toolkit; an older one may not know a new card.
    const QString folder = choices.inWorkspace("tools/cuobjdump");
    QStringList install{provenPython(inputs, choices), "-m", "pip", "install", "--progress-bar=off"};
    install << pipIndexOptions(inputs);
    const Tool installed = inputs.host.tool("cuobjdump");
    const bool usesInstalled =
        installed.present() && (installed.version >= Version(12, 8) || inputs.offline.isUsed());
    Step fetch = basicStep(inputs, choices, "install-cuobjdump",
                           Tr::tr("Download cuobjdump, NVIDIA's tool for inspecting GPU code"),
                           install << "--upgrade"
                                   << "--target" << folder << "nvidia-cuda-cuobjdump==13.*");
    fetch.command.downloads = true;
    fetch.needsNothingBuilt = true;
    fetch.stamp = {folder + "/.tfbuild-stamp", "nvidia-cuda-cuobjdump 13"};
    fetch.writesStamp = true;
    Step inspect = proofStep(
        inputs, choices, "gpu-code", Tr::tr("Look for the GPU code in the libraries"),
        {"gpu_code.py", "claims.py"},
        QStringList{"--cuobjdump",
                    usesInstalled ? programOf(inputs, "cuobjdump") : folder + "/nvidia/cu13/bin/cuobjdump",
                    "--package", packageName(inputs), "--cards"}
            + cardNumbers(inputs, choices));
    inspect.evidence = {claim("gpu-code", Tr::tr("Code for the card"),
                              Tr::tr("TensorFlow's libraries contain no code that the card can run."),
                              Tr::tr("Build TensorFlow for the compute capability of this card."))};
    return usesInstalled ? QList<Step>{inspect} : QList<Step>{fetch, inspect};
}

// Such a cuDNN loads without complaint, and then fails at the first convolution.
QList<Step> cudnnSteps(const Inputs &inputs, const Choices &choices)
{
    const StockTables &known = stockTables();
    const bool hasOldCard = std::ranges::any_of(cardNumbers(inputs, choices), [&](const QString &number) {
        return number.toInt() < known.oldestCardOfNewCudnn;
    });
    if (!hasOldCard || inputs.answers.practice)
        return {};
    const QString first = known.firstCudnnWithoutOldCards.toString();
    Step step =
        proofStep(inputs, choices, "gpu-cudnn", Tr::tr("Check that cuDNN supports the card"),
                  {"gpu_cudnn.py", "claims.py"}, {"--package", known.cudnnPackage, "--before", first});
    step.evidence = {
        claim("gpu-cudnn", Tr::tr("cuDNN is not too new for the card"),
              Tr::tr("cuDNN %1 and later have no code for cards with a compute capability below %2.")
                  .arg(first, dotted(known.oldestCardOfNewCudnn)),
              Tr::tr("In the Python environment that was checked, run: python -m pip install \"%1<%2\"")
                  .arg(known.cudnnPackage, first))};
    return {step};
}

Step kernels(const Inputs &inputs, const Choices &choices)
{
    const bool isStock = !inputs.answers.fromSource();
    const QString otherwise =
        isStock ? ' ' + Tr::tr("Next, try building TensorFlow from source for this card.") : QString();
    Step step =
        proofStep(inputs, choices, "gpu-kernels", Tr::tr("Run test calculations on the GPU"),
                  {"gpu_kernels.py", "claims.py"}, QStringList{"--cards"} + cardNumbers(inputs, choices));
    step.command.env["TF_CPP_MIN_LOG_LEVEL"] = "0";
    step.evidence = {
        claim(
            "gpu-visible", Tr::tr("GPU visible"),
            Tr::tr("TensorFlow sees no GPU, and would use the processor without telling you."),
            Tr::tr("Check that nvidia-smi lists the card, and that CUDA_VISIBLE_DEVICES does not hide it.")),
        claim("gpu-ran", Tr::tr("Calculations ran on the GPU"),
              Tr::tr("A calculation failed on the GPU, or ran on the processor instead."),
              Tr::tr("TensorFlow's own error message is in the log.") + otherwise),
        claim("gpu-numbers", Tr::tr("Results match the CPU"),
              Tr::tr("The GPU's results differ from the processor's."),
              Tr::tr("Do not use this TensorFlow on this card.") + otherwise)};
    return step;
}

// Stock TensorFlow 2.21.0 finds the cuSOLVER that pip installs in no other way, and then registers no GPU.
QString libraryPathLines(const Inputs &inputs, const Choices &choices)
{
    const QString python = provenPython(inputs, choices);
    if (inputs.existingPython.isEmpty()) {
        return "for tfbuild_folder in " + shellQuote(prefixOf(python))
               + R"sh(/lib/python3.??/site-packages/nvidia/*/lib; do
  [ ! -d "$tfbuild_folder" ] || export LD_LIBRARY_PATH="$tfbuild_folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
unset tfbuild_folder
)sh";
    }
    // The user's Python may have its packages in their home folder, or in another environment.
    const QString list = R"py(import glob, sys
print(":".join(lib for path in sys.path if path for lib in sorted(glob.glob(glob.escape(path) + "/nvidia/*/lib")))))py";
    return "tfbuild_folders=$(" + shellWords({python, "-c", list}) + R"sh()
[ -z "$tfbuild_folders" ] || export LD_LIBRARY_PATH="$tfbuild_folders${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
unset tfbuild_folders
)sh";
}

QList<PlanFile> activationScript(const Inputs &inputs, const Choices &choices)
{
    const QString lines = libraryPathLines(inputs, choices);
    const QString name = inputs.answers.practice ? "practice-gpu-" : "tensorflow-gpu-";
    return pythonActivation(inputs, choices,
                            {name + choices.tensorflow.toString(), {}, lines, {"LD_LIBRARY_PATH"}});
}

} // namespace

Delivery delivery(const Inputs &inputs, const Choices &choices)
{
    const bool isBuilt = inputs.answers.fromSource();
    Delivery delivery;
    if (isBuilt && !inputs.onlyVerifies()) {
        const bool usesCondaCompiler = choices.toolchain.compiler.from == Compiler::From::Conda;
        const Step install = installWheelStep(inputs, resultSetup(choices), "[and-cuda]");
        // The stand-in needs none of TensorFlow's packages.
        delivery.preparation << resultEnvironmentSteps(inputs, choices, usesCondaCompiler)
                             << (inputs.answers.practice ? install
                                                         : limitedForCards(inputs, choices, install));
    }
    delivery.scripts = activationScript(inputs, choices);
    delivery.proofs << buildInfo(inputs, choices);
    // An archive's libraries have been looked at already, and its machine may have no network.
    if (inputs.reuse.action != Reuse::Action::Unpack)
        delivery.proofs << codeSteps(inputs, choices);
    delivery.proofs << cudnnSteps(inputs, choices);
    if (choices.runsOnGpu)
        delivery.proofs << kernels(inputs, choices);
    if (inputs.answers.testSuite && !inputs.answers.practice)
        delivery.proofs << suiteStep(inputs, choices);
    delivery.installArguments << (isBuilt ? "--extra=[and-cuda]" : "--require=" + stockRequirement(choices));
    for (const QString &limit : cudaLibraryLimits(inputs, choices))
        delivery.installArguments << "--require=" + limit;
    return delivery;
}

} // namespace tfb::cuda
