#include "core/base/tr.h"
#include "core/recipes/zentf/checks.h"

#include <QRegularExpression>

namespace tfb::zentf {
namespace {

Checks flagChecks(const Answers &answers)
{
    static const QRegularExpression widerInstructions(R"((^|\s)-m(arch=(?!x86-64(-v2)?(\s|$))|avx2|avx512))");
    const QString title = Tr::tr("Optimisation flags");
    if (Checks unusable = rcFlagChecks(answers); !unusable.isEmpty())
        return unusable;
    if (!answers.practice && answers.optimisationFlags.contains(widerInstructions)) {
        return {{"opt-flags", Level::Warn, title,
                 Tr::tr("zentf 5.2.1 does not compile for TensorFlow 2.21 when a flag such as -march=native "
                        "switches on AVX2. ZenDNN does not need such a flag, because it chooses its "
                        "instructions when it runs."),
                 Tr::tr("Use -mtune=native instead.")}};
    }
    return {};
}

} // namespace

Checks optionChecks(const Inputs &inputs, const Choices &choices)
{
    if (!inputs.answers.fromSource())
        return {workspaceCheck(inputs, choices)};
    return Checks{workspaceCheck(inputs, choices), jobsCheck(inputs, choices)} + flagChecks(inputs.answers);
}

} // namespace tfb::zentf
