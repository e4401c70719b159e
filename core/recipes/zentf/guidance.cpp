#include "core/recipes/zentf/guidance.h"

#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipes/zentf/options.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {

Suggestion suggestionFor(const Inputs &inputs)
{
    const HostFacts &host = inputs.host;
    const bool isMadeForIt = host.arch == "x86_64" && host.cpuVendor.contains("AMD", Qt::CaseInsensitive)
                             && host.cpuFeatures.value_or(QStringList()).contains("avx2");
    const Suggestion::Fit fit = isMadeForIt ? Suggestion::Fit::ThisProcessor : Suggestion::Fit::None;
    const Version wanted = tensorFlowVersion(inputs.answers.tensorflow);
    if (!wanted.isNull() && wanted < tables().publishedFor.first()) {
        return {.fit = fit,
                .route = "source",
                .reason = Tr::tr("AMD has no ready-made zentf for TensorFlow %1, so it has to be built.")
                              .arg(wanted.toString())};
    }
    return {.fit = fit,
            .route = "prebuilt",
            .reason = Tr::tr("For its processors, AMD offers a TensorFlow plug-in named zentf. It comes "
                             "ready-made, so you do not need to build anything. It is not always faster than "
                             "TensorFlow alone, and the app can measure that for you.")};
}

Cost costOf(const Inputs &inputs)
{
    Cost cost{.fixed = {2, 10}, .downloadGib = 0.8, .diskGib = 4};
    if (inputs.answers.practice)
        cost = {.fixed = {4, 15}, .downloadGib = 1.2, .diskGib = 6};
    else if (inputs.answers.fromSource())
        cost = {.fixed = {10, 25}, .compiling = {120, 300}, .downloadGib = 2, .diskGib = 12};
    if (optionsOf(inputs).wants("java")) {
        cost.fixed.most += 10;
        cost.downloadGib += 0.5;
        cost.diskGib += 4;
    }
    if (optionsOf(inputs).benchmark) {
        cost.fixed.least += 2;
        cost.fixed.most += 10;
        cost.diskGib += 3;
    }
    return cost;
}

} // namespace tfb::zentf
