#include "core/recipes/recipe.h"

#include "core/model/tr.h"
#include "core/recipes/cuda/choices.h"
#include "core/recipes/cuda/recipe.h"
#include "core/recipes/power9/choices.h"
#include "core/recipes/power9/recipe.h"
#include "core/recipes/zentf/choices.h"
#include "core/recipes/zentf/recipe.h"
#include "core/source/source_reader.h"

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

Checks availabilityChecks(const Answers &answers)
{
    if (answers.host.isEmpty())
        return {};
    return {{"host", Level::Stop, Tr::tr("Build machine"),
             Tr::tr("This release cannot build on another machine (%1).").arg(answers.host),
             Tr::tr("Remove the host key, and run tfbuild or an exported script there.")}};
}

CheckGroups groupedChecks(const Inputs &inputs)
{
    return recipeFor(inputs.answers).checks(inputs);
}

Checks recipeChecks(const Inputs &inputs)
{
    return availabilityChecks(inputs.answers) + groupedChecks(inputs).all();
}

Setup recipeSetup(const Inputs &inputs)
{
    return recipeFor(inputs.answers).setup(inputs);
}

Plan recipePlan(const Inputs &inputs)
{
    return recipeFor(inputs.answers).plan(inputs);
}

QString recipeTitle(const Answers &answers, bool verifyOnly)
{
    return recipeFor(answers).title(answers, verifyOnly);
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
