#pragma once

#include "core/recipe/kit/steps.h"

namespace tfb {

// The app's own copy of a checkout, which a build may then change.
QList<Step> copySourceSteps(const Inputs &inputs, const Setup &setup, const Checkout &source,
                            const QString &copy);

} // namespace tfb
