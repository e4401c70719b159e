#pragma once

#include "core/recipe/recipe.h"

#include <vector>

namespace tfb {

// In the order in which they are offered. There is at least one.
const QList<const Recipe *> &recipes();
QStringList recipeNames();
// Throws Error if there is no such recipe.
const Recipe &recipeOf(const Answers &answers);
// Those of the first recipe, with no TensorFlow version yet.
Answers defaultAnswers();

// The shared keys and every recipe's, by their full names, in the order in which they are written.
QList<Key> allKeys();

// Empty means the recipe's stand-in.
QString sourceLocation(const Answers &answers);
// Whether the app downloads a copy of the source before it checks the answers.
bool needsMirror(const Answers &answers);

// What the name of a workspace may start with.
QStringList workspacePrefixes();
// The bash functions of resources/host/ownership.sh, which need those.
QString ownershipFunctions();

// CMake writes this function, from the folders in core/recipes.
std::vector<std::pair<QString, std::unique_ptr<Recipe>>> makeEveryRecipe();

} // namespace tfb
