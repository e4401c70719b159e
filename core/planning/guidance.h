#pragma once

#include "core/recipe/catalogue.h"

namespace tfb {

// What to tell someone who does not know what to ask for.

// What the app would do on a machine.
struct Proposal
{
    Answers answers;
    QString reason;
};

// It keeps what the answers already hold, but for the recipe and the route. Without a TensorFlow version it
// takes the suggested one. It reads no file.
Proposal proposalFor(const Answers &answers, const HostFacts &host);
// The same, for the answers' own recipe.
Proposal proposalWithinRecipe(const Answers &answers, const HostFacts &host);

// What a first run takes, in words. Each is a rough estimate.
struct Expectation
{
    QString time;
    QString download;
    QString disk;
};

std::optional<Expectation> expectationOf(const Inputs &inputs);
// Such as "3 to 10 minutes" or "2 to 5 hours".
QString timeRangeText(const Cost::Minutes &minutes);

} // namespace tfb
