#include "core/report/script.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/catalogue.h"

namespace tfb {
namespace {

// The variables that have one value in every step.
StringMap sharedVariables(const Plan &plan)
{
    std::optional<StringMap> shared;
    for (const Stage &stage : plan.stages) {
        for (const Step &step : stage.steps) {
            shared = shared.value_or(step.command.env);
            shared->removeIf([&](const StringMap::iterator &variable) {
                return step.command.env.value(variable.key()) != variable.value();
            });
        }
    }
    return shared.value_or(StringMap());
}

QString exports(const StringMap &variables)
{
    QString text;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        text += "export " + variable.key() + '=' + shellQuote(variable.value()) + '\n';
    return text;
}

QString comment(const QString &text)
{
    return "# " + text.simplified() + '\n';
}

QString call(const QStringList &words)
{
    return shellWords(words) + '\n';
}

// Puts the variable "place" wherever words that shellQuote() has written hold anyRunId.
QString withPlace(const QString &quoted)
{
    const QLatin1StringView placeholder(anyRunId);
    QString text;
    bool isInQuotes = false;
    for (qsizetype at = 0; at < quoted.size(); ++at) {
        if (QStringView(quoted).mid(at).startsWith(placeholder)) {
            text += isInQuotes ? R"('"$place"')" : R"("$place")";
            at += placeholder.size() - 1;
            continue;
        }
        const bool isEscaped = !isInQuotes && at > 0 && quoted[at - 1] == '\\';
        if (quoted[at] == '\'' && !isEscaped)
            isInQuotes = !isInQuotes;
        text += quoted[at];
    }
    return text;
}

// The script keeps what any of its steps needs.
Command neediestCommand(const Plan &plan)
{
    Command all;
    for (const Stage &stage : plan.stages) {
        for (const Step &step : stage.steps) {
            all.downloads = all.downloads || step.command.downloads;
            all.passedOn << step.command.passedOn;
        }
    }
    all.passedOn.removeDuplicates();
    return all;
}

QString scriptStep(const Step &step, const StringMap &shared, QList<PlanFile> &written)
{
    const bool isWatched = !step.evidence.isEmpty() || !step.alarms.isEmpty();
    QString text = call({"begin", step.title, step.command.cwd});
    for (const Upload &upload : step.uploads)
        text += "[[ -e " + shellQuote(upload.to) + " ]] || "
                + call({"stop", Tr::tr("First copy %1 to %2 on this machine.").arg(upload.from, upload.to)});
    for (const PlanFile &file : step.files) {
        const auto earlier = std::ranges::find(written, file.path, &PlanFile::path);
        if (earlier != written.end() && earlier->content == file.content)
            continue;
        text += call({"write_file", file.path, file.content});
        if (file.executable)
            text += call({"chmod", "+x", file.path});
        if (step.stamp.path.isEmpty() && step.onlyIfExists.isEmpty())
            written.prepend(file);
    }
    text += shellCommand(step.command, shared, isWatched ? "watched" : "plain") + '\n';
    for (const Evidence &piece : step.evidence)
        text += call({"require", piece.pattern, piece.contrary, piece.problem + ' ' + piece.advice});
    for (const Alarm &alarm : step.alarms)
        text += call({"alarm", alarm.pattern, QString(alarm.problem + ' ' + alarm.advice).trimmed()});
    text += "end\n";

    if (!step.onlyIfExists.isEmpty())
        text = "if [[ -e " + shellQuote(step.onlyIfExists) + " ]]; then\n" + text + "fi\n";
    if (step.writesStamp)
        text += call({"write_file", step.stamp.path, step.stamp.content});
    if (!step.stamp.path.isEmpty())
        text = "if ! " + shellWords({"stamped", step.stamp.path, step.stamp.content}) + "; then\n" + text
               + "fi\n";
    return text;
}

QString readableStep(const Step &step, const StringMap &shared, QString &folder)
{
    QString text = comment(step.title);
    if (!step.stamp.path.isEmpty())
        text += comment(Tr::tr("Skipped if the workspace is already set up for: %1").arg(step.stamp.content));
    for (const Upload &upload : step.uploads)
        text += comment(Tr::tr("The app first sends %1 to %2").arg(upload.from, upload.to));
    if (step.files.size() == 1)
        text += comment(Tr::tr("The app first writes %1").arg(step.files.first().path));
    else if (!step.files.isEmpty())
        text +=
            comment(Tr::tr("The app first writes %n file(s)", nullptr, static_cast<int>(step.files.size())));
    if (std::exchange(folder, step.command.cwd) != step.command.cwd)
        text += call({"cd", folder});
    return text + shellCommand(step.command, shared) + '\n';
}

QString cleanupFunction(const Plan &plan, const StringMap &shared)
{
    QString text = "\nclean_up() {\n";
    for (const Step &step : plan.cleanup) {
        for (const PlanFile &file : step.files)
            text += "  " + call({"write_file", file.path, file.content});
        const QString condition =
            step.onlyIfExists.isEmpty() ? "" : "[[ -e " + shellQuote(step.onlyIfExists) + " ]] && ";
        text += "  " + condition + "cd " + shellQuote(step.command.cwd) + " && "
                + shellCommand(step.command, shared, "plain") + '\n';
    }
    return text + "  return 0\n}\n\n";
}

// `findPlace` is the shell's code that sets the variable "place".
QString scriptOf(const Plan &plan, const QString &title, const QString &findPlace)
{
    const StringMap shared = sharedVariables(plan);
    QString text =
        "#!/usr/bin/env bash\n" + comment(title)
        + comment(Tr::tr("Exported by TF Build Assistant. Exit status: 0 proven, 1 a step failed, 3 STOP."))
        + "# shellcheck disable=SC2016,SC2034,SC2317\n\n" + keepOnlyNeededVariables(neediestCommand(plan))
        + '\n' + functionsIn(ownershipFunctions()) + functionsIn(resourceText("host/script_functions.sh"))
        + '\n' + findPlace + '\n';
    text += withPlace(exports(shared) + "workspace=" + shellQuote(plan.workspace) + '\n'
                      + cleanupFunction(plan, shared)
                      + call(QStringList{"claim_workspace"} + plan.sharedFolders) + "trap clean_up EXIT\n");
    text += adaptUsersSettings(neediestCommand(plan), R"("$workspace")", R"("${workspace%/*}")");

    QList<PlanFile> written;
    for (const Stage &stage : plan.stages) {
        text += "\n### " + stage.id + '\n';
        for (const Step &step : stage.steps)
            text += '\n' + withPlace(scriptStep(step, shared, written));
    }
    text += '\n' + call({"echo", plan.claim});
    for (const Guide &guide : plan.guides) {
        text += withPlace(
            call({"printf", R"(\n%s\n\n%s\n)", Tr::tr("To use it from %1").arg(guide.title), guide.text()}));
    }
    return text;
}

} // namespace

QString planScript(const Plan &plan, const QString &title)
{
    return scriptOf(plan, title,
                    comment(Tr::tr("Each time that it runs, it makes a new result."))
                        + "place=$(date +%Y%m%d-%H%M%S)-$$");
}

QString archiveScript(const Plan &plan, const QString &title)
{
    const QString refusal =
        Tr::tr("Move this folder to a path with only ASCII letters, digits and _ . + @ - in it, "
               "and run this again.");
    return scriptOf(plan, title,
                    R"sh(place=$(dirname -- "$(realpath -- "$0")"))sh"
                    "\n"
                    R"([[ $place =~ ^[A-Za-z0-9_./+@-]+$ ]] || )"
                        + call({"stop", refusal}));
}

QString planCommands(const Plan &plan, const QString &stageId)
{
    const StringMap shared = sharedVariables(plan);
    QString text = comment(Tr::tr("Every step has these variables")) + exports(shared);
    QString folder;
    for (const Stage &stage : plan.stages) {
        if (!stageId.isEmpty() && stage.id != stageId)
            continue;
        if (stageId.isEmpty())
            text += "\n### " + stage.id + '\n';
        for (const Step &step : stage.steps)
            text += '\n' + readableStep(step, shared, folder);
    }
    return text;
}

} // namespace tfb
