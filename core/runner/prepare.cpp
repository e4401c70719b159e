#include "core/runner/prepare.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/planning/cures.h"
#include "core/planning/planning.h"
#include "core/recipe/profile.h"
#include "core/runner/build_machine.h"
#include "core/runner/compute_node.h"
#include "core/source/mirror.h"

#include <QFileInfo>

namespace tfb {

static Checks downloadSource(const QString &url, const ReportActivity &report)
{
    try {
        report(Tr::tr("Downloading the source"));
        updateMirror(url, [&](int received, int total) {
            return report(
                Tr::tr("Downloading the source: %1%").arg(total > 0 ? 100LL * received / total : 0));
        });
        return {};
    } catch (const Error &error) {
        if (!QFileInfo::exists(mirrorPath(url)))
            return {{"download-failed", Level::Stop, Tr::tr("Download"), error.message()}};
        return {
            {"download-failed", Level::Warn, Tr::tr("Download"),
             Tr::tr("The source could not be updated, so the copy from an earlier download will be used. %1")
                 .arg(error.message())}};
    }
}

// By id, since the first release's plans have no roles.
static bool hasCompiledUnrehearsed(const RunState &run)
{
    const auto compile = std::ranges::find(run.steps, "compile", &StepRecord::id);
    return compile != run.steps.end() && compile->isDone() && !run.rehearsal();
}

Prepared prepareRun(const RunState &run, Host &host, const ReportActivity &report)
{
    Answers answers = loadRunProfile(RunFolder{run.folder}.profile());
    const Recipe &recipe = recipeOf(answers);
    if (!run.existingPython.isEmpty())
        answers = recipe.forPython(answers);
    const bool resuming = !run.steps.isEmpty();
    // The checkout may have moved on to another branch since the run began.
    const bool followsVersion = !recipe.description().hasOwnBranches && run.source["ref"].startsWith("v2.");
    const bool keepsEarlierRef = resuming && answers.ref.isEmpty() && !followsVersion
                                 && run.source["location"] == sourceLocation(answers);
    if (keepsEarlierRef)
        answers.ref = run.source["ref"];

    report(answers.host.isEmpty() ? Tr::tr("Checking this machine")
                                  : Tr::tr("Checking %1").arg(answers.host));
    const HostFacts facts = probeBuildMachine(host, answers);
    const auto gather = [&] {
        Inputs inputs = gatherInputs(answers, facts);
        inputs.existingPython = run.existingPython;
        inputs.existingPackage = run.existingPackage;
        inputs.reuse = run.reuse;
        inputs.runId = run.id;
        inputs.resuming = resuming;
        inputs.keepsEarlierRef = keepsEarlierRef;
        inputs.distrustsCaches = run.distrustsCaches;
        inputs.onlyRehearses = run.onlyRehearses;
        inputs.compiledUnrehearsed = hasCompiledUnrehearsed(run);
        if (inputs.checkout.kind == Checkout::Kind::Folder)
            inputs.checkout.digest = folderDigest(inputs.checkout.location);
        return inputs;
    };

    Checks download;
    const QString location = sourceLocation(answers);
    if (needsMirror(answers) && !run.onlyVerifies() && answers.offlineSources.isEmpty()
        && !(resuming && QFileInfo::exists(mirrorPath(location)))) {
        // What is doomed whatever the source says is refused without waiting for it.
        Inputs withoutSource = gather();
        withoutSource.checkout = {};
        if (firstStop(recipeChecks(withoutSource)) == nullptr)
            download = downloadSource(location, report);
    }

    const Inputs inputs = gather();
    const ComputeNode node(host, inputs);
    const auto knowing = [inputs, node](const StringMap &stepFacts) {
        Inputs extended = node.describedIn(inputs);
        extended.stepFacts = stepFacts;
        return extended;
    };
    StringMap source;
    if (const Checkout &checkout = inputs.checkout;
        (checkout.isRead() || !checkout.ref.isEmpty()) && !run.onlyVerifies())
        source = {{"location", location},
                  {"ref", checkout.ref},
                  {"commit", checkout.commit},
                  {"digest", inputs.digest()}};
    return {.hostFacts = facts.toJson(),
            .source = source,
            .checks = [=](const StringMap &stepFacts) { return download + recipeChecks(knowing(stepFacts)); },
            .plan = [=](const StringMap &stepFacts) { return recipePlan(knowing(stepFacts)); },
            .cure = [=](const StringMap &stepFacts, const QStringList &names,
                        const StringMap &values) { return proposeCure(knowing(stepFacts), names, values); },
            .title = runTitle(answers, run.onlyVerifies(), run.reuse),
            .machine =
                [=](const StringMap &stepFacts) {
                    return knowing(stepFacts).computeNode.value_or(facts).toJson();
                }};
}

} // namespace tfb
