#include "core/recipes/recipe.h"

#include "core/model/tr.h"
#include "core/recipes/cuda/choices.h"
#include "core/recipes/cuda/recipe.h"
#include "core/recipes/zentf/choices.h"
#include "core/recipes/zentf/recipe.h"
#include "core/source/source_reader.h"

namespace tfb {

Checks availabilityChecks(const Answers &answers)
{
    Checks checks;
    if (answers.recipe == "power9") {
        checks.append({"recipe", Level::Stop, Tr::tr("Recipe"),
                       Tr::tr("This release has no %1 recipe.").arg(answers.recipe),
                       Tr::tr("It has zentf and cuda.")});
    }
    if (!answers.host.isEmpty()) {
        checks.append({"host", Level::Stop, Tr::tr("Build machine"),
                       Tr::tr("This release cannot build on another machine (%1).").arg(answers.host),
                       Tr::tr("Remove the host key, and run tfbuild or an exported script there.")});
    }
    return checks;
}

CheckGroups groupedChecks(const Inputs &inputs)
{
    return inputs.answers.recipe == "cuda" ? cuda::checks(inputs) : zentf::checks(inputs);
}

Checks recipeChecks(const Inputs &inputs)
{
    const Checks checks = availabilityChecks(inputs.answers);
    return inputs.answers.recipe == "power9" ? checks : checks + groupedChecks(inputs).all();
}

Setup recipeSetup(const Inputs &inputs)
{
    if (inputs.answers.recipe == "cuda")
        return static_cast<const Setup &>(cuda::choose(inputs));
    return static_cast<const Setup &>(zentf::choose(inputs));
}

Plan recipePlan(const Inputs &inputs)
{
    return inputs.answers.recipe == "cuda" ? cuda::plan(inputs) : zentf::plan(inputs);
}

QString recipeTitle(const Answers &answers, bool verifyOnly)
{
    return answers.recipe == "cuda" ? cuda::title(answers, verifyOnly) : zentf::title(answers, verifyOnly);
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
