#include "tests/support/plans.h"

#include "tests/support/sandbox.h"

namespace tfb::test {

static QList<Step> plannedSteps(const Inputs &inputs)
{
    QList<Step> steps;
    for (const Stage &stage : recipePlan(inputs).stages)
        steps += stage.steps;
    return steps;
}

Step stepOf(const Inputs &inputs, const QString &id)
{
    const QList<Step> steps = plannedSteps(inputs);
    const auto found = std::ranges::find(steps, id, &Step::id);
    return found == steps.end() ? Step() : *found;
}

QString wordsOf(const Inputs &inputs, const QString &id)
{
    return stepOf(inputs, id).command.argv.join(' ');
}

QStringList stageIds(const Inputs &inputs)
{
    QStringList ids;
    std::ranges::transform(recipePlan(inputs).stages, std::back_inserter(ids), &Stage::id);
    return ids;
}

QStringList stepIds(const Inputs &inputs)
{
    QStringList ids;
    std::ranges::transform(plannedSteps(inputs), std::back_inserter(ids), &Step::id);
    return ids;
}

QString verdictOf(const Inputs &inputs, const QString &id)
{
    const Check check = checkNamed(recipeChecks(inputs), id);
    return check.id.isEmpty() ? "none" : levelId(check.level) + ": " + check.message + ' ' + check.fix();
}

} // namespace tfb::test
