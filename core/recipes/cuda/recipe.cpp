#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/cuda/choices.h"
#include "core/recipes/cuda/doctor.h"
#include "core/recipes/cuda/grid.h"
#include "core/recipes/cuda/guidance.h"
#include "core/recipes/cuda/supplies.h"

namespace tfb::cuda {
namespace {

CommandOutput showGrid(const CommandCall &call)
{
    const Grid grid = compatibilityGrid(call.inputs());
    return {.text = grid.text(), .json = grid.toJson()};
}

class CudaRecipe final : public Recipe
{
public:
    Description description() const override
    {
        return {.summary = Tr::tr("TensorFlow for an NVIDIA GPU, including the RTX 50 series"),
                .hardware = Tr::tr("NVIDIA GPU"),
                .practiceSummary =
                    Tr::tr("It builds one small GPU kernel, which tests this machine's tools."),
                .order = 20,
                .hasReadyMade = true,
                .upstream = toolTables().tensorFlowUpstream,
                .importantPackages = {"nvidia-(cudnn|cublas|cuda-runtime).*"}};
    }

    QString title(const Answers &answers, bool verifyOnly) const override
    {
        return titleOf(answers, verifyOnly);
    }
    Decision decide(const Inputs &inputs) const override
    {
        return decisionFrom(inputs, choose(inputs), checks, plan);
    }
    QList<Key> keys() const override { return optionKeys(); }
    Suggestion suggest(const Inputs &inputs) const override { return suggestionFor(inputs); }
    std::optional<Cost> cost(const Inputs &inputs) const override { return costOf(inputs); }
    void readSources(Inputs &inputs) const override { readTensorFlowSources(inputs); }
    Supplies supplies(const Bundling &bundling) const override { return bundleSupplies(bundling); }
    Answers withChoicesFixed(const Inputs &inputs) const override { return withToolchainFixed(inputs); }

    QList<RecipeCommand> commands() const override
    {
        return {{.name = "grid",
                 .operand = "PROFILE",
                 .summary = Tr::tr("Show which TensorFlow and CUDA versions work together for a GPU"),
                 .run = showGrid}};
    }

    VersionGuide versionGuide(const Inputs & /*inputs*/) const override
    {
        VersionGuide guide = newestReleaseGuide();
        guide.columns = QStringList{"TensorFlow", Tr::tr("Newest CUDA it can download"), "Python", "Bazel"};
        for (auto release = tables().releases.begin(); release != tables().releases.end(); ++release) {
            if (release->isInferred)
                continue;
            const QList<Version> pythons = supportedPythons(release.key());
            guide.rows.prepend({padded(release.key()).toString(), release->toolkits.last().toString(),
                                Tr::tr("%1 to %2").arg(pythons.first().toString(), pythons.last().toString()),
                                toolTables().releases[release.key()].bazel.toString()});
        }
        return guide;
    }

    bool usesKey(const Answers &answers, const QString &key) const override
    {
        return key == "test_suite" ? !answers.practice : key != "warnings_as_errors";
    }

    std::optional<Offer> offerFor(const Examination &examination) const override
    {
        return gpuOffer(examination);
    }
    QStringList doctorsHelpers() const override { return {"gpu_build_info.py", "gpu_kernels.py"}; }
    QList<Observation> examine(const Examination &examination) const override
    {
        return gpuObservations(examination);
    }

    QList<Term> terms() const override
    {
        return {
            {Tr::tr("Compute capability"), Tr::tr("The generation of an NVIDIA GPU, such as 12.0, which "
                                                  "compilers write as sm_120. It is not a CUDA version.")},
            {"cuDNN", Tr::tr("NVIDIA's library of neural-network operations.")},
            {Tr::tr("Hermetic"),
             Tr::tr("Describes a tool that Bazel downloads in an exact version, regardless of what is "
                    "installed on the machine. TensorFlow's build gets Python and CUDA in this way.")},
            {Tr::tr("Host compiler"),
             Tr::tr("The ordinary C++ compiler that nvcc calls for the code that runs on the processor.")},
            {"nvcc", Tr::tr("NVIDIA's compiler for GPU code. It comes with the CUDA toolkit.")},
            {"PTX", Tr::tr("Portable GPU code that the driver compiles on first use, so it also runs on "
                           "newer cards. By contrast, machine code runs on only one generation of cards.")},
            {Tr::tr("Toolkit"), Tr::tr("NVIDIA's CUDA compilers and libraries, in a version such as 12.9.1. "
                                       "The driver is separate.")}};
    }
};

} // namespace

std::unique_ptr<Recipe> makeRecipe()
{
    return std::make_unique<CudaRecipe>();
}

} // namespace tfb::cuda
