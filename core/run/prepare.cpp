#include "core/run/prepare.h"

#include "core/model/error.h"
#include "core/model/paths.h"
#include "core/model/profile.h"
#include "core/model/tr.h"
#include "core/probe/probe.h"
#include "core/recipes/cures.h"
#include "core/recipes/recipe.h"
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
        return {{"download-failed", Level::Warn, Tr::tr("Download"),
                 Tr::tr("The copy from an earlier download is used. %1").arg(error.message())}};
    }
}

Prepared prepareRun(const RunState &run, Host &host, const ReportActivity &report)
{
    Answers answers = loadProfile(RunFolder{run.folder}.profile());
    if (!run.existingPython.isEmpty())
        answers = verifyAnswers(answers, "python");
    const bool resuming = !run.steps.isEmpty();
    // The checkout may have moved on to another branch since the run began.
    const bool followsVersion = answers.recipe != "zentf" && run.source["ref"].startsWith("v2.");
    if (resuming && answers.ref.isEmpty() && !followsVersion
        && run.source["location"] == sourceLocation(answers))
        answers.ref = run.source["ref"];

    report(Tr::tr("Checking this machine"));
    const HostFacts facts = probeHost(host, workspaceRootFor(answers));
    const auto gather = [&] {
        Inputs inputs = gatherInputs(answers, facts);
        inputs.existingPython = run.existingPython;
        inputs.existingPackage = run.existingPackage;
        inputs.resuming = resuming;
        return inputs;
    };

    Checks download;
    const QString location = sourceLocation(answers);
    if (needsMirror(answers) && !run.onlyVerifies() && answers.offlineSources.isEmpty()
        && !(resuming && QFileInfo::exists(mirrorPath(location)))) {
        // What is doomed whatever the source says is refused without waiting for it.
        Inputs withoutSource = gather();
        withoutSource.source = {};
        if (firstStop(recipeChecks(withoutSource)) == nullptr)
            download = downloadSource(location, report);
    }

    const Inputs inputs = gather();
    const auto knowing = [inputs](const StringMap &stepFacts) {
        Inputs extended = inputs;
        extended.stepFacts = stepFacts;
        return extended;
    };
    StringMap source;
    if (const Checkout &checkout = inputs.checkout();
        (checkout.isRead() || !checkout.ref.isEmpty()) && !run.onlyVerifies())
        source = {{"location", location}, {"ref", checkout.ref}, {"commit", checkout.commit}};
    return {facts.toJson(),
            source,
            [=](const StringMap &stepFacts) { return download + recipeChecks(knowing(stepFacts)); },
            [=](const StringMap &stepFacts) { return recipePlan(knowing(stepFacts)); },
            [=](const StringMap &stepFacts, const QStringList &names, const StringMap &values) {
                return proposeCure(knowing(stepFacts), names, values);
            },
            recipeTitle(answers, run.onlyVerifies())};
}

} // namespace tfb
