#include "core/report/script.h"

#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/runner/driver_script.h"

namespace tfb {
namespace {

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

QString readableStep(const Step &step, const StringMap &shared, QString &folder)
{
    QString text = comment(step.title);
    if (!step.stamp.path.isEmpty())
        text += comment(Tr::tr("Skipped if the workspace is already set up for: %1").arg(step.stamp.content));
    if (!step.submission.isEmpty())
        text += comment(Tr::tr("On a compute node, in the job of: %1").arg(shellWords(step.submission)));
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

// `findPlace` is the shell's code that sets the variable "place".
QString scriptOf(const Plan &plan, const QString &title, const QString &findPlace)
{
    QString text =
        "#!/usr/bin/env bash\n" + comment(title)
        + comment(Tr::tr("Exported by TF Build Assistant. Exit status: 0 verified, 1 a step failed, 3 STOP."))
        + "# shellcheck disable=SC2016,SC2034,SC2119,SC2120,SC2154,SC2317\n\n" + driverFunctions(plan) + '\n'
        + findPlace + '\n' + withPlace(unsupervisedSteps(plan));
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
                    comment(Tr::tr("Each run of this script makes a new result."))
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
    QString text = comment(Tr::tr("Every step has these variables")) + exportCommands(shared);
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
