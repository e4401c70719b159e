#include "core/recipe/kit/checks.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"

namespace tfb::toy {
namespace {

struct Options
{
    QString greeting = "Hello";
    int times = 1;

    bool operator==(const Options &) const = default;
};

CheckGroups checks(const Inputs &inputs, const Setup &setup)
{
    Check greeting{.id = "greeting", .level = Level::Ok, .title = "Greeting", .message = "It is polite."};
    if (inputs.answers.own.get<Options>().greeting == "Go away") {
        greeting.level = Level::Stop;
        greeting.message = "It is rude.";
    }
    return {.own = {greeting}, .options = {workspaceCheck(inputs, setup)}};
}

Plan plan(const Inputs &inputs, const Setup &setup)
{
    const auto &options = inputs.answers.own.get<Options>();
    Step greet = hostScriptStep(inputs, setup, "greet", "Greet", "toy_greet.sh",
                                {options.greeting, QString::number(options.times)});
    greet.evidence = {claim("greeted", "Greeted", "Nobody was greeted.", "Try again.")};
    Plan plan;
    plan.workspace = setup.workspace;
    plan.stages = {{"verify", {greet}}};
    plan.claim = "The toy has greeted.";
    return plan;
}

class ToyRecipe final : public Recipe
{
public:
    Description description() const override { return {.summary = "A toy that greets"}; }

    QString title(const Answers &answers, bool /*verifyOnly*/) const override
    {
        return "Greeting for TensorFlow " + versionText(answers);
    }

    Decision decide(const Inputs &inputs) const override
    {
        return decisionFrom(inputs, chooseSetup(inputs, {}), checks, plan);
    }

    QList<Key> keys() const override
    {
        return {
            {.name = "greeting", .field = &Options::greeting, .label = "What to say", .hint = "Be polite."},
            {.name = "times", .field = &Options::times, .highest = 9, .label = "How often"}};
    }
};

} // namespace

std::unique_ptr<Recipe> makeRecipe()
{
    return std::make_unique<ToyRecipe>();
}

} // namespace tfb::toy
