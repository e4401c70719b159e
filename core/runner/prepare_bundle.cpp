#include "core/runner/prepare_bundle.h"

#include "core/base/tr.h"
#include "core/planning/bundle_plan.h"
#include "core/planning/planning.h"
#include "core/recipe/profile.h"
#include "core/runner/build_machine.h"

namespace tfb {

Prepared prepareBundle(const RunState &run, Host &host, const ReportActivity &report)
{
    const Answers answers = answersForBundle(loadRunProfile(RunFolder{run.folder}.profile()));
    report(Tr::tr("Checking this machine"));
    const BundleRequest request{.answers = answers,
                                .folder = run.reuse.bundleFolder,
                                .target = HostFacts::fromJson(run.reuse.targetFacts),
                                .thisMachine = probeBuildMachine(host, answers),
                                .runId = run.id};
    const auto knowing = [request](const StringMap &stepFacts) {
        BundleRequest extended = request;
        extended.stepFacts = stepFacts;
        return extended;
    };
    return {.hostFacts = request.thisMachine.toJson(),
            .source = {},
            .checks = [=](const StringMap &stepFacts) { return bundlingChecks(knowing(stepFacts)); },
            .plan = [=](const StringMap &stepFacts) { return bundlingPlan(knowing(stepFacts)); },
            .title = runTitle(answers, false, run.reuse)};
}

} // namespace tfb
