#include "core/recipe/catalogue.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"

namespace tfb {

const QList<const Recipe *> &recipes()
{
    static const auto owned = makeEveryRecipe();
    static const QList<const Recipe *> ordered = [] {
        QList<const Recipe *> all;
        for (const auto &[folder, recipe] : owned) {
            recipe->name = folder;
            all << recipe.get();
        }
        std::ranges::stable_sort(all, {}, [](const Recipe *recipe) { return recipe->description().order; });
        return all;
    }();
    return ordered;
}

QStringList recipeNames()
{
    QStringList names;
    for (const Recipe *recipe : recipes())
        names << recipe->name;
    return names;
}

const Recipe &recipeOf(const Answers &answers)
{
    for (const Recipe *recipe : recipes()) {
        if (recipe->name == answers.recipe)
            return *recipe;
    }
    throw Error(Tr::tr("%1 cannot be \"%2\". Use one of: %3.")
                    .arg("recipe", answers.recipe, recipeNames().join(", ")));
}

Answers defaultAnswers()
{
    Answers answers;
    answers.recipe = recipes().first()->name;
    return answers;
}

QList<Key> allKeys()
{
    QList<Key> plain;
    QList<Key> inSharedTables;
    for (Key key : sharedKeys()) {
        if (key.name == "recipe")
            key.choices = recipeNames();
        if (key.table().isEmpty())
            plain << key;
        else
            inSharedTables << key;
    }
    QList<Key> ofRecipes;
    for (const Recipe *recipe : recipes()) {
        for (Key key : recipe->keys()) {
            key.name.prepend(recipe->name + '.');
            ofRecipes << key;
        }
    }
    return plain + ofRecipes + inSharedTables;
}

QString sourceLocation(const Answers &answers)
{
    if (!answers.source.isEmpty() || answers.practice)
        return answers.source;
    return recipeOf(answers).description().upstream;
}

bool needsMirror(const Answers &answers)
{
    return recipeOf(answers).description().hasOwnBranches && answers.fromSource()
           && isGitUrl(sourceLocation(answers));
}

QStringList workspacePrefixes()
{
    return recipeNames() << "practice"
                         << "verify";
}

QString ownershipFunctions()
{
    return resourceText("host/ownership.sh").replace("WORKSPACE_PREFIXES", workspacePrefixes().join('|'));
}

} // namespace tfb
