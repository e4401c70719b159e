#include "core/planning/guidance.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/planning/planning.h"
#include "core/recipe/placement/slurm.h"

#include <cmath>

namespace tfb {

static Inputs inputsWithoutFiles(const Answers &answers, const HostFacts &host)
{
    Inputs inputs;
    inputs.answers = answers;
    inputs.answers.practice = false;
    inputs.answers.route = recipeOf(answers).description().hasReadyMade ? "prebuilt" : "source";
    inputs.host = host;
    if (answers.tensorflow.isEmpty())
        inputs.answers.tensorflow = recipeOf(answers).versionGuide(inputs).suggestion.toString();
    return inputs;
}

Proposal proposalWithinRecipe(const Answers &answers, const HostFacts &host)
{
    Inputs inputs = inputsWithoutFiles(answers, host);
    const Suggestion suggestion = recipeOf(answers).suggest(inputs);
    inputs.answers.route = suggestion.route;
    return {.answers = inputs.answers, .reason = suggestion.reason};
}

Proposal proposalFor(const Answers &answers, const HostFacts &host)
{
    const auto withRecipe = [&](const Recipe *recipe) {
        Answers changed = answers;
        changed.recipe = recipe->name;
        return changed;
    };
    const auto fitOf = [&](const Recipe *recipe) {
        return recipe->suggest(inputsWithoutFiles(withRecipe(recipe), host)).fit;
    };
    return proposalWithinRecipe(withRecipe(*std::ranges::max_element(recipes(), {}, fitOf)), host);
}

QString timeRangeText(const Cost::Minutes &minutes)
{
    // Figures such as 37 would look exact.
    const auto rounded = [](double value) {
        return value < 10 ? std::round(value) : 5 * std::round(value / 5);
    };
    constexpr double hour = 60;
    if (minutes.most > 1.5 * hour && minutes.least >= 0.75 * hour)
        return Tr::tr("%1 to %2 hours")
            .arg(rounded(minutes.least / hour))
            .arg(rounded(std::ceil(minutes.most / hour)));
    return Tr::tr("%1 to %2 minutes").arg(rounded(minutes.least)).arg(rounded(minutes.most));
}

std::optional<Expectation> expectationOf(const Inputs &inputs)
{
    const std::optional<Cost> cost = recipeOf(inputs.answers).cost(inputs);
    if (!cost)
        return std::nullopt;
    // Jobs beyond the processors make nothing faster.
    const int jobs = recipeSetup(inputs).jobs;
    const int workers = std::max(1, std::min(jobs, onComputeNode(inputs).host.usableCpus.value_or(jobs)));
    const Cost::Minutes minutes{.least = cost->fixed.least + cost->compiling.least / workers,
                                .most = cost->fixed.most + cost->compiling.most / workers};
    return Expectation{.time = timeRangeText(minutes),
                       .download = inputs.answers.offlineSources.isEmpty()
                                       ? Tr::tr("About %1").arg(gibText(cost->downloadGib))
                                       : Tr::tr("Only what the offline sources lack"),
                       .disk = Tr::tr("About %1").arg(gibText(cost->diskGib))};
}

} // namespace tfb
