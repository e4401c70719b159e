#include "core/planning/planning.h"

#include "core/base/tr.h"
#include "core/recipe/placement/caches.h"
#include "core/recipe/placement/folders.h"
#include "core/recipe/placement/remote.h"
#include "core/recipe/placement/slurm.h"
#include "core/recipes/cuda/choices.h"
#include "core/recipes/cuda/recipe.h"
#include "core/recipes/power9/choices.h"
#include "core/recipes/power9/recipe.h"
#include "core/recipes/zentf/choices.h"
#include "core/recipes/zentf/recipe.h"
#include "core/recipes/zentf/source_reader.h"

namespace tfb {

namespace {

struct Recipe
{
    CheckGroups (*checks)(const Inputs &);
    Setup (*setup)(const Inputs &);
    Plan (*plan)(const Inputs &);
    QString (*title)(const Answers &, bool verifyOnly);
};

template<auto choose>
Setup setupBy(const Inputs &inputs)
{
    return static_cast<const Setup &>(choose(inputs));
}

Recipe recipeFor(const Answers &answers)
{
    if (answers.recipe == "cuda")
        return {cuda::checks, setupBy<cuda::choose>, cuda::plan, cuda::title};
    if (answers.recipe == "power9")
        return {power9::checks, setupBy<power9::choose>, power9::plan, power9::title};
    return {zentf::checks, setupBy<zentf::choose>, zentf::plan, zentf::title};
}

} // namespace

CheckGroups groupedChecks(const Inputs &inputs)
{
    CheckGroups groups = recipeFor(inputs.answers).checks(onComputeNode(inputs));
    // Until a job has looked at a node, Slurm's own entry says why so little is known.
    if (inputs.answers.usesSlurm() && !inputs.computeNode)
        groups.machine.removeIf([](const Check &check) { return check.level == Level::Unknown; });
    groups.machine = hostChecks(inputs) + slurmChecks(inputs) + groups.machine;
    if (inputs.answers.fromSource() && !inputs.onlyVerifies())
        groups.options += cacheChecks(inputs);
    groups.options += foreignFolderChecks(inputs, recipeSetup(inputs));
    return groups;
}

Checks recipeChecks(const Inputs &inputs)
{
    return groupedChecks(inputs).all();
}

Setup recipeSetup(const Inputs &inputs)
{
    return recipeFor(inputs.answers).setup(onComputeNode(inputs));
}

Plan recipePlan(const Inputs &inputs)
{
    Inputs there = onComputeNode(inputs);
    const QList<Upload> uploads = relocate(there);
    Plan plan = recipeFor(inputs.answers).plan(there);
    plan.sharedFolders = sharedFolders(inputs);
    if (!plan.bazelOutputBase.isEmpty() && inputs.answers.diskCache)
        plan.cleanup << trimCacheStep(inputs, recipeSetup(inputs));
    addUploads(plan, uploads);
    submitThroughSlurm(plan, inputs);
    return plan;
}

QString recipeTitle(const Answers &answers, bool verifyOnly)
{
    const QString title = recipeFor(answers).title(answers, verifyOnly);
    return answers.host.isEmpty() ? title : Tr::tr("%1, on %2").arg(title, answers.host);
}

QString runTitle(const Answers &answers, bool verifyOnly, const Reuse &reuse)
{
    switch (reuse.action) {
    case Reuse::Action::Prove:
        return Tr::tr("New proof: %1").arg(recipeTitle(answers));
    case Reuse::Action::Install:
        return Tr::tr("Installation: %1").arg(recipeTitle(answers));
    case Reuse::Action::Mend:
        return Tr::tr("Mended: %1").arg(recipeTitle(answers));
    default:
        return recipeTitle(answers, verifyOnly);
    }
}

Answers verifyAnswers(Answers answers, const QString &interface)
{
    answers.interfaces = QStringList{interface};
    answers.benchmark = false;
    // Only Python can work out a model's right results.
    if (interface != "python")
        answers.model.clear();
    return answers;
}

Answers practiceAnswers()
{
    Answers answers;
    answers.practice = true;
    answers.tensorflow = readPracticeSource().support.suggestion().toString();
    return answers;
}

} // namespace tfb
