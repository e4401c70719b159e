#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/recipe/catalogue.h"
#include "core/recipes/zentf/doctor.h"
#include "core/recipes/zentf/guidance.h"
#include "core/recipes/zentf/plan.h"
#include "core/recipes/zentf/source_reader.h"
#include "core/recipes/zentf/supplies.h"
#include "core/recipes/zentf/tables.h"
#include "core/recipes/zentf/versions.h"

namespace tfb::zentf {
namespace {

JavaSource readJavaClone(const Options &options, const OfflineFolder &offline)
{
    const QString folder =
        options.javaSource.isEmpty() ? offline.nearestCopyOf(tables().javaUpstream) : options.javaSource;
    if (!options.wants("java") || isGitUrl(folder))
        return {};
    return readJavaSource(folder, options.javaRef);
}

Answers provingOnly(Answers answers, const QString &interface)
{
    auto &options = answers.own.edit<Options>();
    options.interfaces = QStringList{interface};
    options.benchmark = false;
    // Only Python can work out a model's right results.
    if (interface != "python")
        options.model.clear();
    return answers;
}

class ZentfRecipe final : public Recipe
{
public:
    Description description() const override
    {
        return {.summary = Tr::tr("AMD's zentf plug-in, which runs TensorFlow with the ZenDNN library"),
                .hardware = Tr::tr("AMD processor (zentf)"),
                .practiceSummary =
                    Tr::tr("It builds a small sample plug-in, which tests this machine's tools."),
                .order = 10,
                .hasReadyMade = true,
                .product = "zentf",
                .upstream = tables().upstream,
                .hasOwnBranches = true,
                .takesModels = true,
                .importantPackages = {"zentf"}};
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
    QList<RecipeCommand> commands() const override { return {versionsCommand()}; }
    VersionGuide versionGuide(const Inputs &inputs) const override { return guideToVersions(inputs); }

    void readSources(Inputs &inputs) const override
    {
        auto &options = inputs.answers.own.edit<Options>();
        auto &facts = inputs.own.edit<Facts>();
        facts.java = readJavaClone(options, inputs.offline);
        options.model = modelPath(options.model);
        if (!options.model.isEmpty())
            facts.model = readGraphFile(options.model);
        if (!inputs.answers.fromSource())
            return;
        const QString location = inputs.offline.nearestCopyOf(sourceLocation(inputs.answers));
        const SourceFacts source =
            location.isEmpty() ? readPracticeSource() : readSource(location, inputs.answers.ref);
        inputs.checkout = source;
        facts.source = source;
    }

    LocalFiles localFiles(Inputs &inputs) const override
    {
        return {.repositories = {&inputs.own.edit<Facts>().java},
                .paths = {&inputs.answers.own.edit<Options>().model}};
    }

    Supplies supplies(const Bundling &bundling) const override { return bundleSupplies(bundling); }

    StringMap waivers(const Answers &answers) const override
    {
        if (!optionsOf(answers).allowConfigFallback)
            return {};
        return {{"allow_config_fallback", Tr::tr("A TensorFlow version with no folder in version_configs was "
                                                 "allowed to use another version's build settings.")}};
    }

    QStringList doctorsHelpers() const override { return {"cases.py"}; }
    QList<Observation> examine(const Examination &examination) const override
    {
        return pluginObservations(examination);
    }

    QList<Term> terms() const override
    {
        return {{"BF16", Tr::tr("A 16-bit number format. It is less precise than FP32, but faster on "
                                "processors that support it.")},
                {"zentf", Tr::tr("AMD's plug-in that runs TensorFlow's operations with ZenDNN, a library "
                                 "tuned for AMD processors.")}};
    }

    Answers forPython(Answers answers) const override { return provingOnly(answers, "python"); }

    Answers forPackage(const Answers &answers,
                       const std::function<bool(const QString &)> &packageHolds) const override
    {
        return provingOnly(answers, packageHolds("jars") || packageHolds("proof/pom.xml") ? "java" : "cpp");
    }

    Answers withModel(Answers answers, const QString &path, const QString &shapes) const override
    {
        auto &options = answers.own.edit<Options>();
        options.model = modelPath(path);
        options.modelInputs = splitNodeList(shapes);
        options.modelOutputs.clear();
        return answers;
    }

    // Every plan of that release that switched zentf on, and not the practice plug-in, did.
    bool gaveUnsafeSettings(const Plan &plan) const override
    {
        for (const Stage &stage : plan.stages) {
            for (const Step &step : stage.steps) {
                if (step.command.env.contains("TF_ENABLE_ZENDNN_OPTS") || step.command.argv.contains("_Zen"))
                    return true;
            }
        }
        return false;
    }

    Answers forMending(const Answers &answers, const QStringList &lost) const override
    {
        Answers mending = withModel(answers, {}, {});
        QStringList &interfaces = mending.own.edit<Options>().interfaces;
        interfaces.removeIf([&](const QString &interface) { return lost.contains(interface); });
        if (interfaces.isEmpty())
            throw Error(Tr::tr("This run's packages have been moved or deleted. Repeat the run to get "
                               "packages with the safe settings."));
        return mending;
    }
};

} // namespace

std::unique_ptr<Recipe> makeRecipe()
{
    return std::make_unique<ZentfRecipe>();
}

} // namespace tfb::zentf
