#include "core/planning/planning.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/planning/bundle_use.h"
#include "core/planning/own_micromamba.h"
#include "core/planning/settings_checks.h"
#include "core/planning/typing_checks.h"
#include "core/recipe/kit/doomed_options.h"
#include "core/recipe/kit/rehearsal_steps.h"
#include "core/recipe/placement/caches.h"
#include "core/recipe/placement/folders.h"
#include "core/recipe/placement/remote.h"
#include "core/recipe/placement/slurm.h"

namespace tfb {
namespace {

Plan placedPlan(const Inputs &inputs)
{
    Inputs there = onComputeNode(inputs);
    const QList<Upload> uploads = relocate(there);
    const Decision decision = recipeOf(inputs.answers).decide(there);
    Plan plan = decision.plan();
    addRehearsal(plan, there, decision.setup);
    addOwnMicromamba(plan, there, decision.setup);
    addBundleSteps(plan, there, decision.setup);
    plan.sharedFolders = sharedFolders(inputs);
    if (!plan.bazelOutputBase.isEmpty() && inputs.answers.diskCache)
        plan.cleanup << trimCacheStep(inputs, decision.setup);
    addUploads(plan, uploads);
    submitThroughSlurm(plan, inputs);
    return plan;
}

QList<PlanFile *> filesIn(Plan &plan)
{
    QList<PlanFile *> files;
    for (Stage &stage : plan.stages) {
        for (Step &step : stage.steps) {
            for (PlanFile &file : step.files)
                files << &file;
        }
    }
    return files;
}

// Scripts and READMEs are in the user's language, and fingerprints must not be.
void addEnglishContents(Plan &plan, const Inputs &inputs)
{
    const InEnglish untranslated;
    Plan english = placedPlan(inputs);
    const QList<PlanFile *> files = filesIn(plan);
    const QList<PlanFile *> englishFiles = filesIn(english);
    for (qsizetype index = 0; index < files.size(); ++index) {
        if (files[index]->content != englishFiles[index]->content)
            files[index]->inEnglish = englishFiles[index]->content;
    }
}

} // namespace

Inputs gatherInputs(const Answers &answers, const HostFacts &host)
{
    Inputs inputs;
    inputs.answers = answers;
    inputs.host = host;
    inputs.workspaceRoot = workspaceRootFor(answers, host);
    inputs.offline = readOfflineFolder(answers.offlineSources);
    recipeOf(answers).readSources(inputs);
    return inputs;
}

static CheckGroups checksWithoutOffers(const Inputs &inputs)
{
    const Inputs there = onComputeNode(inputs);
    const Decision decision = recipeOf(inputs.answers).decide(there);
    CheckGroups groups = decision.checks();
    // A damaged bundle comes first, since it is the cause of whatever else then seems to be missing.
    const Checks ofBundle = bundleChecks(there, decision.setup);
    Checks &withBundle = worstLevel(ofBundle) == Level::Stop ? groups.version : groups.options;
    withBundle = ofBundle + withBundle;
    // Until a job has looked at a node, Slurm's own entry says why so little is known.
    if (inputs.answers.usesSlurm() && !inputs.computeNode)
        groups.machine.removeIf([](const Check &check) { return check.level == Level::Unknown; });
    groups.machine = hostChecks(inputs) + slurmChecks(inputs) + groups.machine;
    if (inputs.compiles() && decision.setup.usesBazel())
        groups.options << pastedFlagChecks(inputs.answers)
                       << doomedOptionChecks(inputs, "bazel", &Answers::bazelFlags)
                       << cacheChecks(inputs, decision.setup);
    groups.options << unreadTableChecks(inputs.answers) << foreignFolderChecks(inputs, decision.setup)
                   << ownMicromambaChecks(there, decision.setup) << settingsChecks(inputs);
    return groups;
}

CheckGroups groupedChecks(const Inputs &inputs)
{
    CheckGroups groups = checksWithoutOffers(inputs);
    if (worstLevel(groups.all()) < Level::Warn || !couldUseOwnMicromamba(onComputeNode(inputs)))
        return groups;
    Inputs withOwn = inputs;
    withOwn.answers.condaTool = "own";
    const Checks then = checksWithoutOffers(withOwn).all();
    for (Checks *group : {&groups.machine, &groups.tools, &groups.own, &groups.options})
        offerOwnMicromamba(*group, then, inputs.answers);
    return groups;
}

Checks recipeChecks(const Inputs &inputs)
{
    return groupedChecks(inputs).all();
}

Setup recipeSetup(const Inputs &inputs)
{
    return recipeOf(inputs.answers).decide(onComputeNode(inputs)).setup;
}

Plan recipePlan(const Inputs &inputs)
{
    Plan plan = placedPlan(inputs);
    if (isTranslated())
        addEnglishContents(plan, inputs);
    return plan;
}

QString recipeTitle(const Answers &answers, bool verifyOnly)
{
    const QString title = recipeOf(answers).title(answers, verifyOnly);
    return answers.host.isEmpty() ? title : Tr::tr("%1, on %2").arg(title, answers.host);
}

QString runTitle(const Answers &answers, bool verifyOnly, const Reuse &reuse)
{
    switch (reuse.action) {
    case Reuse::Action::Prove:
        return Tr::tr("New verification: %1").arg(recipeTitle(answers));
    case Reuse::Action::Install:
        return Tr::tr("Installation: %1").arg(recipeTitle(answers));
    case Reuse::Action::Mend:
        return Tr::tr("Repair: %1").arg(recipeTitle(answers));
    case Reuse::Action::Bundle:
        return Tr::tr("Bundle: %1").arg(recipeTitle(answers));
    default:
        return recipeTitle(answers, verifyOnly);
    }
}

Answers practiceAnswers()
{
    Answers answers = defaultAnswers();
    answers.practice = true;
    answers.tensorflow = recipeOf(answers).versionGuide(gatherInputs(answers, {})).suggestion.toString();
    return answers;
}

} // namespace tfb
