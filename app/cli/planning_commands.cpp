#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/model/details.h"
#include "core/planning/planning.h"
#include "core/recipe/profile.h"
#include "core/report/script.h"
#include "core/runner/build_machine.h"
#include "core/source/mirror.h"

#include <QDir>

#include <unistd.h>

namespace tfb::cli {
namespace {

Inputs inputsFrom(const Arguments &arguments)
{
    const Answers answers = answersFrom(arguments, operand(arguments));
    return gatherInputs(answers, arguments.isSet("facts") ? loadHostFacts(arguments.value("facts"))
                                                          : probeOrExplain(answers));
}

void downloadShowingProgress(const QString &url)
{
    const bool isTerminal = isatty(STDERR_FILENO) == 1;
    updateMirror(url, [&](int received, int total) {
        if (isTerminal && total > 0)
            std::fprintf(stderr, "%s\r",
                         qUtf8Printable(Tr::tr("Downloading the source: %1%").arg(100LL * received / total)));
        return true;
    });
    if (isTerminal)
        std::fputs("\n", stderr);
}

} // namespace

Answers answersFrom(const Arguments &arguments, const QString &profile)
{
    Answers answers = arguments.isSet("practice") ? practiceAnswers() : defaultAnswers();
    if (!profile.isEmpty())
        answers = loadProfile(profile);
    if (arguments.isSet("host"))
        answers.host = sshDestination(arguments.value("host"));
    if (arguments.isSet("ssh-config"))
        answers.sshConfig = resolvePath(arguments.value("ssh-config"), QDir::currentPath());
    if (arguments.isSet("folder"))
        answers.workspaceRoot = answers.host.isEmpty()
                                    ? resolvePath(arguments.value("folder"), QDir::currentPath())
                                    : arguments.value("folder");
    return answers;
}

int runRecipeCommand(const RecipeCommand &command, const Arguments &arguments)
{
    CommandCall call{.operand = operand(arguments),
                     .options = {},
                     .inputs = [&] { return inputsFrom(arguments); },
                     .download = downloadShowingProgress};
    for (const QCommandLineOption &option : command.options)
        call.options[option.names().first()] = arguments.value(option);
    const CommandOutput output = command.run(call);
    if (arguments.isSet("json"))
        printJson(output.json);
    else
        print(output.text);
    return Fine;
}

int probe(const Arguments &arguments)
{
    constexpr int nameWidth = 20;
    const Answers answers = answersFrom(arguments);
    const HostFacts facts = probeBuildMachine(*openHost(answers), answers);
    if (arguments.isSet("json")) {
        printJson(facts.toJson());
        return Fine;
    }
    for (const Detail &detail : describeMachine(facts) + describeCapacity(facts)) {
        const QString value = wrapped(detail.value, 100 - nameWidth).trimmed();
        print(detail.name.leftJustified(nameWidth)
              + QString(value).replace('\n', '\n' + QString(nameWidth - 2, ' ')));
    }
    return Fine;
}

int check(const Arguments &arguments)
{
    const Checks checks = recipeChecks(inputsFrom(arguments));
    if (arguments.isSet("json"))
        printJson({{"level", levelId(worstLevel(checks))}, {"checks", toJsonArray(checks)}});
    else
        print(checksText(checks));
    return worstLevel(checks) == Level::Stop ? Stop : Fine;
}

int plan(const Arguments &arguments)
{
    const Inputs inputs = inputsFrom(arguments);
    const Checks checks = recipeChecks(inputs);
    const bool stopped = worstLevel(checks) == Level::Stop;
    const Plan planned = stopped ? Plan() : recipePlan(inputs);
    const QString script = stopped ? QString() : planScript(planned, recipeTitle(inputs.answers));
    if (arguments.isSet("json")) {
        QJsonObject json = planned.toJson();
        json["title"] = recipeTitle(inputs.answers);
        json["checks"] = toJsonArray(checks);
        if (arguments.isSet("script"))
            json["script"] = nullIfEmpty(script);
        printJson(json);
        return stopped ? Stop : Fine;
    }

    // On standard error, so that standard output is the script alone.
    Checks concerns = checks;
    concerns.removeIf([](const Check &one) { return one.level < Level::Warn; });
    if (!concerns.isEmpty())
        printError(checksText(concerns));
    if (stopped)
        return Stop;
    printBytes((arguments.isSet("script") ? script : planCommands(planned)).toUtf8());
    return Fine;
}

int patches(const Arguments &arguments)
{
    const QList<PlannedPatch> planned = recipePlan(inputsFrom(arguments)).patches;
    QStringList entries;
    for (const PlannedPatch &patch : planned)
        entries << patch.id + ": " + patch.title + '\n' + wrapped(patch.reason + ' ' + patch.status) + '\n'
                       + (patch.applies ? '\n' + patch.diff : QString());
    if (arguments.isSet("json"))
        printJson({{"patches", toJsonArray(planned)}});
    else
        print(entries.isEmpty() ? Tr::tr("This build applies no patches to the source.")
                                : entries.join('\n'));
    return Fine;
}

} // namespace tfb::cli
