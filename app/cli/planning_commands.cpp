#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/planning/planning.h"
#include "core/recipe/profile.h"
#include "core/recipes/cuda/grid.h"
#include "core/recipes/zentf/source_reader.h"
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
    Answers answers = !profile.isEmpty()            ? loadProfile(profile)
                      : arguments.isSet("practice") ? practiceAnswers()
                                                    : Answers();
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

int versions(const Arguments &arguments)
{
    Answers answers;
    answers.source = resolveLocation(cleanValue(operand(arguments)), QDir::currentPath());
    requireStorable(answers);
    if (isGitUrl(answers.source))
        downloadShowingProgress(answers.source);
    const SourceFacts source = readSource(answers.source, arguments.value("ref").trimmed());
    if (!source.isRead())
        throw Error(source.problem);

    const VersionSupport &support = source.support;
    const QStringList configs = toStrings(support.configs);
    const QStringList range =
        support.range ? toStrings({support.range->first, support.range->second}) : QStringList();
    const Version suggestion = support.suggestion();
    const QString newest = suggestion.isNull() ? QString() : series(suggestion).toString();
    QStringList withConfigs = source.refs.keys();
    withConfigs.removeIf([&](const QString &name) { return source.refs[name].configs.isEmpty(); });
    if (arguments.isSet("json")) {
        printJson({{"configs", QJsonArray::fromStringList(configs)},
                   {"range", support.range ? QJsonArray::fromStringList(range) : QJsonValue()},
                   {"default", nullIfEmpty(newest)},
                   {"ref", nullIfEmpty(source.ref)},
                   {"commit", nullIfEmpty(source.commit)},
                   {"refs", QJsonArray::fromStringList(source.refs.keys())},
                   {"refs_with_configs", QJsonArray::fromStringList(withConfigs)}});
        return Fine;
    }
    const auto orNone = [](const QString &text) { return text.isEmpty() ? Tr::tr("none") : text; };
    print(Tr::tr("Ref: %1\nConfigs: %2\nRange in the README: %3\nSuggested: %4\nRefs that have configs: %5")
              .arg(orNone(source.ref), orNone(configs.join(", ")), orNone(range.join(" – ")), orNone(newest),
                   orNone(withConfigs.join(", "))));
    return Fine;
}

int probe(const Arguments &arguments)
{
    Inputs inputs;
    inputs.answers = answersFrom(arguments);
    inputs.host = probeBuildMachine(*openHost(inputs.answers), inputs.answers);
    if (arguments.isSet("json")) {
        printJson(inputs.host.toJson());
        return Fine;
    }
    inputs.workspaceRoot = workspaceRootFor(inputs.answers, inputs.host);
    Checks rows = groupedChecks(inputs).machine;
    QStringList tools;
    for (auto tool = inputs.host.tools.cbegin(); tool != inputs.host.tools.cend(); ++tool) {
        if (tool->present())
            tools.append(tool.key() + ' ' + tool->version.toString());
    }
    rows.append({"tools", Level::Ok, Tr::tr("Tools"), tools.join(", ")});
    print(checksText(rows));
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

int grid(const Arguments &arguments)
{
    constexpr int width = 13;
    const cuda::Grid known = cuda::compatibilityGrid(inputsFrom(arguments));
    if (arguments.isSet("json")) {
        printJson(known.toJson());
        return Fine;
    }
    QString table = Tr::tr("TensorFlow (rows) and CUDA (columns) for %1").arg(known.subject) + "\n\n"
                    + QString(width / 2, ' ');
    for (const Version &toolkit : known.toolkits)
        table += toolkit.toString().leftJustified(width + 2);
    QStringList notes;
    for (qsizetype row = 0; row < known.rows.size(); ++row) {
        table += '\n' + known.releases[row].toString().leftJustified(width / 2);
        for (const cuda::Verdict &cell : known.rows[row]) {
            const QString note = cell.reason + (cell.source.isEmpty() ? QString() : " (" + cell.source + ')');
            if (!notes.contains(note))
                notes.append(note);
            table += QString("%1 %2")
                         .arg(cuda::standingName(cell.standing))
                         .arg(notes.indexOf(note) + 1)
                         .leftJustified(width + 2);
        }
    }
    print(table + '\n');
    for (qsizetype index = 0; index < notes.size(); ++index)
        print(QString("%1. %2").arg(index + 1).arg(notes[index]));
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
        print(entries.isEmpty() ? Tr::tr("This build patches nothing.") : entries.join('\n'));
    return Fine;
}

} // namespace tfb::cli
