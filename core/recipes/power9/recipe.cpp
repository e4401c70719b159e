#include "core/base/tr.h"
#include "core/recipe/kit/mending.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/power9/choices.h"
#include "core/recipes/power9/guidance.h"

#include <QRegularExpression>

namespace tfb::power9 {
namespace {

// The stand-in needs Bazel's rules offline, and a file for each patch to change.
void completeStandIn(Checkout &standIn)
{
    standIn.embeddedFiles += readStandInFiles("bazel-rules");
    QStringList compiled;
    for (const Patch &patch : knownPatches()) {
        for (auto file = patch.example.begin(); file != patch.example.end(); ++file) {
            static const QRegularExpression inRepository("^external/");
            standIn.embeddedFiles.append(
                {QString(file.key()).replace(inRepository, "archives/"), file.value()});
        }
        if (!patch.compile.isEmpty())
            compiled.append(patch.compile);
    }
    standIn.embeddedFiles.append({"examples.txt", compiled.join('\n') + '\n'});
}

QString addStubTarget(CureCase &given)
{
    QStringList &targets = given.answers.own.edit<Options>().stubTargets;
    const QString label = missingStubTarget(given.values.value("label"), given.setup.python);
    if (label.isEmpty() || targets.contains(label))
        return {};
    targets.append(label);
    return Tr::tr("Add an empty target %1 to the stubs. Finished work is kept.").arg(label);
}

QString applyPatch(CureCase &given)
{
    const QString id = given.values.value("patch");
    const QList<ChosenPatch> chosen = choose(given.inputs).patches;
    const auto patch = std::ranges::find(chosen, id, &ChosenPatch::id);
    if (patch == chosen.end() || patch->applies)
        return {};
    auto &options = given.answers.own.edit<Options>();
    options.skipPatches.removeIf(
        [&](const QString &skipped) { return skipped.compare(id, Qt::CaseInsensitive) == 0; });
    options.forcePatches.append(id);
    return Tr::tr("Apply patch %1. Finished work is kept.").arg(id);
}

class Power9Recipe final : public Recipe
{
public:
    Description description() const override
    {
        return {.summary = Tr::tr("TensorFlow for IBM Power9"),
                .hardware = Tr::tr("IBM Power9"),
                .practiceSummary =
                    Tr::tr("It applies the stubs and patches to a small sample, on any machine."),
                .order = 30,
                .hasReadyMade = true,
                .upstream = toolTables().tensorFlowUpstream};
    }

    QString title(const Answers &answers, bool verifyOnly) const override
    {
        return titleOf(answers, verifyOnly);
    }
    Decision decide(const Inputs &inputs) const override
    {
        return decisionFrom(inputs, choose(inputs), checks, plan);
    }
    Supplies supplies(const Bundling &bundling) const override
    {
        return bundleSupplies(bundling.target, choose(bundling.target));
    }
    QList<Key> keys() const override { return optionKeys(); }
    Suggestion suggest(const Inputs &inputs) const override { return suggestionFor(inputs); }
    std::optional<Cost> cost(const Inputs &inputs) const override { return costOf(inputs); }

    void readSources(Inputs &inputs) const override
    {
        if (!inputs.answers.fromSource())
            return;
        readTensorFlowSources(inputs);
        if (inputs.checkout.kind == Checkout::Kind::Embedded)
            completeStandIn(inputs.checkout);
        for (const QString &path : optionsOf(inputs).patches) {
            const UserPatch patch = readUserPatch(path);
            inputs.own.edit<QList<UserPatch>>() << patch;
            inputs.usersChanges += patch.diff;
        }
    }

    QMap<QString, CureEdit> cures() const override
    {
        return {{"add-stub-target", addStubTarget}, {"apply-patch", applyPatch}};
    }

    std::optional<Advice> adviceFor(const QStringList &lines) const override
    {
        const Patch *patch = patchThatCures(lines);
        if (patch == nullptr)
            return std::nullopt;
        return Advice{.text = Tr::tr("This app's Power9 patch %1 fixes this problem in TensorFlow 2.21: %2.")
                                  .arg(patch->id, translatedData(patch->title)),
                      .cure = "apply-patch",
                      .values = {{"patch", patch->id}}};
    }

    VersionGuide versionGuide(const Inputs & /*inputs*/) const override
    {
        VersionGuide guide = newestReleaseGuide();
        guide.columns = QStringList{"TensorFlow", Tr::tr("conda channel"), Tr::tr("Can be built from source"),
                                    Tr::tr("Keras 3 and NumPy 2")};
        for (auto release = tables().published.begin(); release != tables().published.end(); ++release) {
            const bool isCurrent = series(Version::fromString(release.key())) == tables().tensorflow;
            const QString answer = isCurrent ? Tr::tr("Yes") : Tr::tr("No");
            guide.rows.prepend({release.key(), release.value(), answer, answer});
        }
        return guide;
    }

    bool usesKey(const Answers & /*answers*/, const QString &key) const override
    {
        return key != "test_suite" && key != "warnings_as_errors";
    }

    StringMap waivers(const Answers &answers) const override
    {
        return {{"skip_patches", optionsOf(answers).skipPatches.join(", ")},
                {"force_patches", optionsOf(answers).forcePatches.join(", ")}};
    }

    std::optional<Offer> offerFor(const Examination &examination) const override
    {
        if (examination.host.arch != "ppc64le")
            return std::nullopt;
        const Version release = padded(tables().tensorflow);
        return Offer{.package = {},
                     .next = {Tr::tr("Install TensorFlow %1 for Power9 from a conda channel, and verify it.")
                                  .arg(release.toString()),
                              answersThere(examination, name, release, "prebuilt")},
                     .whyNotPip = Tr::tr("pip has no TensorFlow for IBM Power.")};
    }

    QList<Term> terms() const override
    {
        return {{Tr::tr("Stub"), Tr::tr("An empty replacement for something that Bazel asks for but this "
                                        "build does not use, such as CUDA on Power9.")}};
    }
};

} // namespace

std::unique_ptr<Recipe> makeRecipe()
{
    return std::make_unique<Power9Recipe>();
}

} // namespace tfb::power9
