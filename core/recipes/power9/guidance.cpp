#include "core/recipes/power9/guidance.h"

#include "core/base/tr.h"

namespace tfb::power9 {

Suggestion suggestionFor(const Inputs &inputs)
{
    return {.fit = inputs.host.arch == "ppc64le" ? Suggestion::Fit::OnlyWay : Suggestion::Fit::None,
            .route = "prebuilt",
            .reason =
                Tr::tr("pip has no TensorFlow for IBM Power9, but a conda channel has a ready-made one, "
                       "so you probably need no build. It uses only the processor.")};
}

Cost costOf(const Inputs &inputs)
{
    if (inputs.answers.practice)
        return {.fixed = {3, 15}, .downloadGib = 0.6, .diskGib = 4};
    if (inputs.answers.fromSource())
        return {.fixed = {300, 600}, .downloadGib = 3, .diskGib = 40};
    return {.fixed = {3, 15}, .downloadGib = 1, .diskGib = 4};
}

} // namespace tfb::power9
