#pragma once

#include "core/recipes/recipe.h"

namespace tfb::test {

// An empty step if the plan has none with the id.
Step stepOf(const Inputs &inputs, const QString &id);
QString wordsOf(const Inputs &inputs, const QString &id);
QStringList stageIds(const Inputs &inputs);
QStringList stepIds(const Inputs &inputs);

// "level: message fix" of one check, or "none".
QString verdictOf(const Inputs &inputs, const QString &id);

} // namespace tfb::test
