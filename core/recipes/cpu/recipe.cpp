#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/cpu/guidance.h"
#include "core/recipes/cpu/lite_sources.h"
#include "core/recipes/cpu/ready_made.h"
#include "core/recipes/cpu/wheel.h"

namespace tfb::cpu {
namespace {

QString productTitle(const Answers &answers, bool verifyOnly)
{
    if (answers.practice)
        return buildsLite(answers) ? Tr::tr("Practice library build (not TensorFlow Lite) for version %1")
                                   : Tr::tr("Practice processor build (not TensorFlow) for version %1");
    if (buildsLite(answers))
        return Tr::tr("TensorFlow Lite %1 for C");
    if (verifyOnly)
        return Tr::tr("Processor check of an installed TensorFlow %1");
    return answers.fromSource() ? Tr::tr("TensorFlow %1 from source") : Tr::tr("Ready-made TensorFlow %1");
}

class CpuRecipe final : public Recipe
{
public:
    Description description() const override
    {
        return {.summary =
                    Tr::tr("TensorFlow or TensorFlow Lite for any processor, such as Arm or one without AVX"),
                .hardware = Tr::tr("Any processor"),
                .practiceSummary = Tr::tr("It builds a small sample, which tests this machine's tools."),
                .order = 40,
                .hasReadyMade = true,
                .upstream = toolTables().tensorFlowUpstream};
    }

    QString title(const Answers &answers, bool verifyOnly) const override
    {
        const QString product = productTitle(answers, verifyOnly).arg(versionText(answers));
        const QString &processor = optionsOf(answers).processor;
        return processor == "auto" ? product : Tr::tr("%1, for the processor \"%2\"").arg(product, processor);
    }

    Decision decide(const Inputs &inputs) const override
    {
        return decisionFrom(inputs, choose(inputs), checks, plan);
    }
    QList<Key> keys() const override { return optionKeys(); }
    Suggestion suggest(const Inputs &inputs) const override { return suggestionFor(inputs); }
    std::optional<Cost> cost(const Inputs &inputs) const override { return costOf(inputs); }

    void readSources(Inputs &inputs) const override
    {
        readTensorFlowSources(inputs);
        if (inputs.checkout.kind == Checkout::Kind::Embedded)
            inputs.checkout.embeddedFiles += readStandInFiles("bazel-rules");
    }

    QMap<QString, CureEdit> cures() const override
    {
        const auto addCMakeFlags = [](CureCase &given) {
            return buildsLite(given.answers)
                       ? addFlagsTo(given.answers.own.edit<Options>().cmakeFlags, given.values["cmake_flags"])
                       : QString();
        };
        return {{"add-cmake-flags", addCMakeFlags}};
    }

    Supplies supplies(const Bundling &bundling) const override
    {
        return buildsLite(bundling.target.answers) ? liteSupplies(bundling) : wheelSupplies(bundling);
    }

    Answers withChoicesFixed(const Inputs &inputs) const override
    {
        const Choices choices = choose(inputs);
        Answers answers = inputs.answers;
        // CMake downloads other dependencies for each family.
        if (buildsLite(answers))
            answers.own.edit<Options>().processor = choices.target.processor.name;
        // Bazel must download no clang if the build uses none of its.
        else if (choices.compiler.from != Compiler::From::Bazel)
            answers.compilerFrom = "conda";
        return answers;
    }

    VersionGuide versionGuide(const Inputs &inputs) const override
    {
        VersionGuide guide = newestReleaseGuide();
        if (processorOf(inputs.host) && comesFromCondaForge(inputs.answers, targetOf(inputs))) {
            guide.suggestion = tables().condaBuilds.lastKey();
            guide.suggestionText = Tr::tr("Not sure? %1 is the newest ready-made version that needs no AVX.")
                                       .arg(guide.suggestion.toString());
        }
        guide.columns = QStringList{"TensorFlow", Tr::tr("Ready-made for AVX or Arm processors"),
                                    Tr::tr("Ready-made for processors without AVX")};
        for (const ToolTables::Release &release : toolTables().releases) {
            QStringList row{release.first.toString(), Tr::tr("Yes"), Tr::tr("No")};
            for (const Version &version : tables().condaBuilds.keys()) {
                if (series(version) == series(release.first))
                    row = QStringList{version.toString(), Tr::tr("Yes"), Tr::tr("Yes")};
            }
            guide.rows.prepend(row);
        }
        return guide;
    }

    bool usesKey(const Answers &answers, const QString &key) const override
    {
        const bool isOfWheel = key.startsWith("bazel_") || key.startsWith("cache.") || key == "python";
        if (key == "test_suite")
            return !answers.practice && !buildsLite(answers);
        if (key == "cmake_flags")
            return buildsLite(answers);
        return key != "warnings_as_errors" && !(isOfWheel && buildsLite(answers));
    }

    std::optional<Offer> offerFor(const Examination &examination) const override
    {
        return readyMadeOffer(examination);
    }

    QList<Term> terms() const override
    {
        return {
            {"LiteRT", Tr::tr("The successor of TensorFlow Lite. LiteRT has a Python package that needs no "
                              "build, but it does not offer TensorFlow Lite's C API.")},
            {"qemu", Tr::tr("An emulator. It runs a program as a different processor would, and rejects any "
                            "instruction that this processor lacks.")},
            {"XNNPACK",
             Tr::tr(
                 "A library of fast neural-network routines that TensorFlow Lite can use to run a model.")}};
    }
};

} // namespace

std::unique_ptr<Recipe> makeRecipe()
{
    return std::make_unique<CpuRecipe>();
}

} // namespace tfb::cpu
