#include "core/recipes/cpu/guidance.h"

#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipes/cpu/target.h"

namespace tfb::cpu {

Suggestion suggestionFor(const Inputs &inputs)
{
    Suggestion suggestion{.fit = Suggestion::Fit::AnyProcessor, .route = "prebuilt"};
    const Version wanted = tensorFlowVersion(inputs.answers.tensorflow);
    if (buildsLite(inputs.answers)) {
        suggestion.route = "source";
        suggestion.reason = Tr::tr("TensorFlow Lite's C library has to be built.");
    } else if (!processorOf(inputs.host)) {
        suggestion.reason = Tr::tr("The app does not recognise this processor. The next step checks whether "
                                   "TensorFlow can run on it.");
    } else if (targetOf(inputs).processor.runsStockWheel) {
        suggestion.reason =
            Tr::tr("The ready-made TensorFlow runs on this processor, so you do not need to build anything.");
    } else {
        const Version version =
            tables().condaBuilds.contains(wanted) ? wanted : tables().condaBuilds.lastKey();
        suggestion.reason = Tr::tr("This processor has no AVX, so the usual TensorFlow would crash on it. "
                                   "conda-forge has a ready-made TensorFlow %1 that needs no AVX.")
                                .arg(version.toString());
    }
    return suggestion;
}

Cost costOf(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    if (answers.practice || !answers.fromSource())
        return {.fixed = {2, 10}, .downloadGib = 0.5, .diskGib = 3};
    if (buildsLite(answers))
        return {.fixed = {3, 10}, .compiling = {30, 45}, .downloadGib = 1, .diskGib = 5};
    return {.fixed = {15, 40}, .compiling = {1800, 2400}, .downloadGib = 3, .diskGib = 30};
}

} // namespace tfb::cpu
