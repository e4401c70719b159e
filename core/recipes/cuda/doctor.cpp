#include "core/recipes/cuda/doctor.h"

#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/checks.h"
#include "core/recipe/kit/mending.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/cuda/gpu_absence.h"
#include "core/recipes/cuda/stock_tables.h"
#include "core/recipes/cuda/toolchain.h"

namespace tfb::cuda {
namespace {

const char *const gpuPackage = "tensorflow[and-cuda]";

// What resources/doctor/doctor_cuda.py has noted.
struct GpuTrial
{
    struct Library
    {
        QString name;
        QString loadedFrom;
        QString pipsFolder;

        static Library fromJson(const QJsonObject &json)
        {
            return {.name = json["name"].toString(),
                    .loadedFrom = json["loaded"].toString(),
                    .pipsFolder = json["by_pip"].toString()};
        }
    };

    bool isBuiltWithCuda = false;
    Version toolkit;
    Codes codes;
    bool seesCards = false;
    QList<Library> libraries;
    QStringList lackingDriverLibraries;
    bool works = false;
    QString verdict;
};

GpuTrial gpuTrialOf(const Installation &installation, const Installation::Trial &trial)
{
    const QJsonObject noted = trial.extras["cuda"].toObject();
    GpuTrial gpu{.isBuiltWithCuda = noted["built_with_cuda"].toBool(true),
                 .toolkit = findVersion(noted["toolkit"].toString()),
                 .codes = parseCodes(stringsFromJson(noted["codes"])).codes,
                 .seesCards = !noted["devices"].toArray().isEmpty(),
                 .libraries = listFromJson<GpuTrial::Library>(noted["libraries"]),
                 .lackingDriverLibraries = stringsFromJson(noted["lacking_driver_libraries"]),
                 .works = noted["works"].toBool(),
                 .verdict = noted["verdict"].toString(trial.error)};
    // TensorFlow loads the first as it is imported, and the others only once the driver has shown it a card.
    if (!gpu.seesCards && !trial.log.contains("Cannot dlopen some GPU libraries"))
        gpu.libraries = gpu.libraries.mid(0, 1);
    if (gpu.codes.isEmpty())
        gpu.codes = stockTables().wheels.value(series(installation.tensorflow())).codes;
    if (trial.timedOut)
        gpu.verdict = Tr::tr("TensorFlow had not finished when the time limit was reached.");
    else if (trial.signal != 0)
        gpu.verdict = Tr::tr("Python crashed.");
    return gpu;
}

bool hasUsableCard(const HostFacts &host)
{
    return std::ranges::any_of(host.gpus.value_or(QList<Gpu>()),
                               [](const Gpu &gpu) { return gpu.kernelModule.isEmpty(); });
}

NextStep gpuBuild(const Examination &examination)
{
    const Version release = toolTables().suggestedTensorFlow;
    return {
        Tr::tr("Build TensorFlow %1 for this machine's card. The build takes hours.").arg(release.toString()),
        answersThere(examination, "cuda", release, "source")};
}

Observation gpuStop(const QString &cause, const QString &title, const QString &message, const QString &advice,
                    const QString &command = {})
{
    return {{"gpu", Level::Stop, title, message, advice, command}, cause};
}

Observation noUsableCard(const HostFacts &host)
{
    const auto [problem, advice] = whyNoCard(host);
    Observation found = gpuStop("gpu-driver", Tr::tr("The NVIDIA driver is not usable"), problem, advice);
    if (!host.hiddenGpus.isEmpty())
        return {
            {"gpu", Level::Warn, Tr::tr("The GPU is hidden"), problem, advice, "unset CUDA_VISIBLE_DEVICES"},
            "gpu-hidden"};
    // A cluster's login node often has nvidia-smi and no card.
    if (!host.gpus && !host.gpuError.contains("version mismatch"))
        found.check.level = Level::Warn;
    return found;
}

Observation wheelWithoutCuda(const Examination &examination)
{
    const Installation &installation = examination.installation;
    Observation found = gpuStop(
        "cpu-only-wheel", Tr::tr("This TensorFlow cannot use the GPU"),
        Tr::tr("This TensorFlow was built without CUDA, so it runs on the processor, and %1 stays idle.")
            .arg(localTargets(examination.host).value(0).name),
        {});
    const Offer offer = gpuOffer(examination).value_or(Offer());
    if (offer.package.isEmpty() || installation.tensorflows.value(0).isFromConda) {
        found.check.message = QString(found.check.message + ' ' + offer.whyNotPip).trimmed();
        found.next = offer.next;
        return found;
    }
    found.check.advice = Tr::tr("Replace it with the TensorFlow package that supports CUDA:");
    found.check.command = replaceTensorFlow(installation, gpuPackage, releaseToKeep(installation).toString());
    return found;
}

std::optional<Observation> driverFault(const Examination &examination, const GpuTrial &gpu)
{
    if (!gpu.lackingDriverLibraries.isEmpty()) {
        return gpuStop(
            "gpu-driver", Tr::tr("The NVIDIA driver is not usable"),
            Tr::tr("Python cannot load %1, which is part of the NVIDIA driver.")
                .arg(gpu.lackingDriverLibraries.join(", ")),
            examination.host.virtualisation == "container"
                ? Tr::tr("Start the container with --gpus all.")
                : Tr::tr("Install the driver's libraries, or add their folder to LD_LIBRARY_PATH."));
    }
    Goal goal;
    goal.targets = localTargets(examination.host);
    const Check driver = driverCheck(goal, gpu.toolkit, gpu.codes);
    if (driver.level != Level::Stop)
        return std::nullopt;
    return gpuStop("gpu-driver", Tr::tr("The NVIDIA driver is too old"), driver.message, driver.advice);
}

QString libraryPathCommand(QStringList folders)
{
    folders.removeDuplicates();
    return "export LD_LIBRARY_PATH=" + shellQuote(folders.join(':'))
           + R"("${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}")";
}

std::optional<Observation> libraryFault(const Installation &installation, const GpuTrial &gpu)
{
    QStringList absent;
    QStringList misplaced;
    QStringList folders;
    for (const GpuTrial::Library &library : gpu.libraries) {
        if (library.pipsFolder.isEmpty() && library.loadedFrom.isEmpty())
            absent << library.name;
        if (library.pipsFolder.isEmpty() || library.loadedFrom == library.pipsFolder)
            continue;
        folders << library.pipsFolder;
        misplaced << (library.loadedFrom.isEmpty()
                          ? Tr::tr("TensorFlow does not find the library %1 in %2.")
                                .arg(library.name, library.pipsFolder)
                          : Tr::tr("The copy of %1 in %2 is loaded instead of the copy that pip installed.")
                                .arg(library.name, library.loadedFrom));
    }
    if (!absent.isEmpty() && !gpu.seesCards) {
        return gpuStop(
            "cuda-not-found", Tr::tr("CUDA's libraries are missing"),
            Tr::tr("TensorFlow cannot load %1, so it runs on the processor without telling you.")
                .arg(absent.join(", ")),
            Tr::tr("Install the CUDA libraries that this TensorFlow needs:"),
            installBesideTensorFlow(installation, {installation.tensorflows.value(0).name + "[and-cuda]"}));
    }
    if (misplaced.isEmpty())
        return std::nullopt;
    return gpuStop(
        "cuda-library-path", Tr::tr("TensorFlow does not load the right CUDA libraries"), misplaced.join(' '),
        Tr::tr("Run this in each new terminal, so that the libraries installed by pip are found first:"),
        libraryPathCommand(folders));
}

std::optional<Observation> cardWithoutCode(const Examination &examination, const GpuTrial &gpu)
{
    const Installation &installation = examination.installation;
    const Version suggested = toolTables().suggestedTensorFlow;
    for (const Target &card : localTargets(examination.host)) {
        const Reach reach = reachOf(gpu.codes, card.capability);
        const bool failedOnPtx = reach == Reach::Ptx && gpu.seesCards;
        if (card.capability == 0 || gpu.codes.isEmpty() || (reach != Reach::None && !failedOnPtx))
            continue;
        Observation found = gpuStop("gpu-kernel-image", Tr::tr("This TensorFlow has no code for the card"),
                                    cardsText({card}) + ' '
                                        + Tr::tr("This TensorFlow contains GPU code only for %1.")
                                              .arg(codeList(gpu.codes).replace(',', ", ")),
                                    {});
        found.next = gpuBuild(examination);
        if (installation.tensorflow() < suggested
            && stockTables().wheels[series(suggested)].mayRunOn(card.capability)) {
            found.check.advice =
                Tr::tr("The ready-made TensorFlow %1 may run on this card, so try it before you build:")
                    .arg(suggested.toString());
            found.check.command = replaceTensorFlow(installation, gpuPackage, suggested.toString());
        }
        return found;
    }
    return std::nullopt;
}

std::optional<Observation> cudnnWithoutCard(const Examination &examination)
{
    const StockTables &known = stockTables();
    const Installation::Package cudnn = examination.installation.packages.value(known.cudnnPackage);
    const bool hasOldCard = std::ranges::any_of(localTargets(examination.host), [&](const Target &card) {
        return card.capability > 0 && card.capability < known.oldestCardOfNewCudnn;
    });
    if (!hasOldCard || findVersion(cudnn.version) < known.firstCudnnWithoutOldCards)
        return std::nullopt;
    const QString first = known.firstCudnnWithoutOldCards.toString();
    return gpuStop("cuda-version-unsupported", Tr::tr("This cuDNN has no code for the card"),
                   Tr::tr("cuDNN %1 and later have no code for cards with a compute capability below %2.")
                       .arg(first, dotted(known.oldestCardOfNewCudnn)),
                   Tr::tr("Install compatible versions:"),
                   installBesideTensorFlow(examination.installation, {cudnn.name + '<' + first}));
}

Observation gpuFailure(const Examination &examination, const GpuTrial &gpu)
{
    for (const std::optional<Observation> &fault :
         {driverFault(examination, gpu), cardWithoutCode(examination, gpu),
          libraryFault(examination.installation, gpu), cudnnWithoutCard(examination)}) {
        if (fault)
            return *fault;
    }
    const bool isKnown = !examination.loggedCause.isEmpty();
    const QString happened =
        gpu.seesCards ? Tr::tr("A calculation failed on the GPU: %1").arg(gpu.verdict)
                      : Tr::tr("TensorFlow sees no GPU, and would use the processor without telling you.");
    return gpuStop(isKnown ? examination.loggedCause : "other", Tr::tr("TensorFlow does not work on the GPU"),
                   QString(happened + ' ' + examination.loggedExplanation).trimmed(),
                   isKnown ? examination.loggedFix
                           : Tr::tr("The app does not recognise this failure. Search the web for the error "
                                    "message, or post the report when you ask for help."));
}

} // namespace

std::optional<Offer> gpuOffer(const Examination &examination)
{
    const HostFacts &host = examination.host;
    if (!hasUsableCard(host) || (host.arch != "x86_64" && host.arch != "aarch64"))
        return std::nullopt;
    if (lacksAvx(host))
        return Offer{
            .package = {},
            .next = gpuBuild(examination),
            .whyNotPip =
                Tr::tr("This processor has no AVX instructions, and every TensorFlow from pip needs them.")};
    if (host.arch != "x86_64")
        return Offer{
            .package = {},
            .next = gpuBuild(examination),
            .whyNotPip =
                Tr::tr("The ready-made TensorFlow supports CUDA only on x86-64, and this machine is %1.")
                    .arg(host.arch)};
    const Version release = toolTables().suggestedTensorFlow;
    return Offer{
        .package = gpuPackage,
        .next = {Tr::tr("Install TensorFlow %1 in a new environment, and verify it.").arg(release.toString()),
                 answersThere(examination, "cuda", release, "prebuilt")}};
}

QList<Observation> gpuObservations(const Examination &examination)
{
    const HostFacts &host = examination.host;
    const std::optional<Installation::Trial> &trial = examination.installation.trial;
    if (!trial || !trial->extras.contains("cuda"))
        return {};
    const GpuTrial gpu = gpuTrialOf(examination.installation, *trial);
    if (gpu.works)
        return {{{"gpu", Level::Ok, Tr::tr("GPU"),
                  Tr::tr("Calculations run on the GPU, and their results match the processor's.")}}};
    const bool hasSignOfCard = gpu.seesCards || !host.gpus.value_or(QList<Gpu>()).isEmpty()
                               || !host.hiddenGpus.isEmpty() || !host.gpuError.isEmpty();
    if (!hasSignOfCard)
        return {};
    if (!hasUsableCard(host) && !gpu.seesCards)
        return {noUsableCard(host)};
    return {gpu.isBuiltWithCuda ? gpuFailure(examination, gpu) : wheelWithoutCuda(examination)};
}

} // namespace tfb::cuda
