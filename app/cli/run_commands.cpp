#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/following.h"
#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/history.h"
#include "core/planning/planning.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"
#include "core/runner/start_bundle.h"

#include <QDir>

namespace tfb::cli {

int run(const Arguments &arguments)
{
    const QString profile = operand(arguments);
    if (profile.isEmpty() && !arguments.isSet("practice"))
        throw Error(Tr::tr(
            "Give the name of a profile (a saved settings file), or use --practice for a practice build."));
    if (!profile.isEmpty() && arguments.isSet("practice"))
        throw Error(Tr::tr("Give either a profile or --practice, not both. For a practice build with a "
                           "profile, add practice = true to the profile."));
    const Answers answers = answersFrom(arguments, profile);
    const auto connection = logIn(answers);
    cancelOnInterrupt();
    return followRun(arguments,
                     arguments.isSet("rehearse-only") ? startRehearsal(answers) : startRun(answers));
}

int bundle(const Arguments &arguments)
{
    const QString folder = resolvePath(arguments.value("o"), QDir::currentPath());
    if (folder.isEmpty())
        throw Error(Tr::tr("Name the folder to download the bundle into: -o DIR"));
    if (arguments.isSet("facts") && arguments.value("facts").isEmpty())
        throw Error(Tr::tr("--facts needs a file name. Give a file name, or leave the option out."));
    const StartedBundle started =
        startBundle(answersFrom(arguments, operand(arguments)), folder, arguments.value("facts"));
    cancelOnInterrupt();
    return followRun(arguments, started.run, started.earlierLogSize, {{"bundle", folder}});
}

int verify(const Arguments &arguments)
{
    if (arguments.value("python").isEmpty() == arguments.value("package").isEmpty())
        throw Error(Tr::tr("Name one thing to verify: --python PATH, or --package FOLDER"));
    const Answers answers = answersFrom(arguments, operand(arguments));
    const auto connection = logIn(answers);
    const Recipe &recipe = recipeOf(answers);
    cancelOnInterrupt();
    if (!arguments.value("python").isEmpty()) {
        const QString python = findPython(*connection, answers, arguments.value("python"));
        return followRun(arguments, startRun(recipe.forPython(answers), python));
    }
    const QString package = findPackage(*connection, answers, arguments.value("package"));
    const auto packageHolds = [&](const QString &name) {
        return connection->ask(R"([[ -e $1 ]])", {package + '/' + name});
    };
    return followRun(arguments, startRun(recipe.forPackage(answers, packageHolds), {}, package));
}

int resume(const Arguments &arguments)
{
    const RunFolder folder = findRun(operand(arguments));
    const qint64 alreadySeen = QFileInfo(folder.log()).size();
    std::optional<Cure> cure;
    if (arguments.isSet("apply")) {
        const QString root = arguments.value("folder");
        cure = offeredCure(folder,
                           machineOf(folder).host.isEmpty() ? resolvePath(root, QDir::currentPath()) : root);
        if (!arguments.isSet("json"))
            print(cure->text() + '\n');
    } else if (arguments.isSet("folder")) {
        throw Error(Tr::tr("--folder can only be used with --apply."));
    }
    const auto connection = logIn(arguments, folder);
    cancelOnInterrupt();
    resumeRun(folder, cure);
    return followRun(arguments, folder, alreadySeen);
}

int follow(const Arguments &arguments)
{
    return followRun(arguments, findRun(operand(arguments)));
}

int status(const Arguments &arguments)
{
    printRun(arguments, readRun(findRun(operand(arguments))));
    return Fine;
}

int repeat(const Arguments &arguments)
{
    const RunFolder folder = findRun(operand(arguments));
    const auto connection = logIn(arguments, folder);
    cancelOnInterrupt();
    return followRun(arguments, repeatRun(folder));
}

} // namespace tfb::cli
