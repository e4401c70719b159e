#include "core/runner/driver_script.h"

#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/kit/steps.h"

namespace tfb {
namespace {

QString shellLine(const QStringList &words)
{
    return "  " + shellWords(words) + '\n';
}

QString shellFunction(const QString &name, const QString &body)
{
    return '\n' + name + "() {\n" + (body.isEmpty() ? "  :\n" : body) + "}\n";
}

QString settingsKey(const Command &command)
{
    return (QStringList{command.downloads ? "downloads" : ""} + command.passedOn).join(' ');
}

// One command for each set of the user's variables and settings that the plan's steps get.
QList<Command> distinctSettings(const Plan &plan)
{
    QList<Command> commands;
    for (const Step &step : plan.steps() + plan.cleanup) {
        if (std::ranges::count(commands, settingsKey(step.command), settingsKey) == 0)
            commands << step.command;
    }
    return commands;
}

Command neediestOf(const QList<Command> &commands)
{
    Command all;
    for (const Command &command : commands) {
        all.downloads = all.downloads || command.downloads;
        all.passedOn << command.passedOn;
    }
    all.passedOn.removeDuplicates();
    return all;
}

QString sbatchOf(const Plan &plan)
{
    for (const Step &step : plan.steps()) {
        if (!step.submission.isEmpty())
            return step.submission.first();
    }
    return {};
}

// Compute nodes often cannot download.
bool needsLoginNode(const Step &step)
{
    return step.command.downloads && step.submission.isEmpty();
}

// The first step after the job that the step at `first` is in. A job for heavy work also takes the light
// steps that follow, since they read what it has written.
qsizetype endOfJob(const QList<Step> &steps, qsizetype first)
{
    qsizetype end = first;
    for (qsizetype index = first; index < steps.size(); ++index) {
        if (steps[index].submission == steps[first].submission)
            end = index + 1;
    }
    while (steps[first].isHeavy && end < steps.size() && !steps[end].command.downloads)
        ++end;
    return end;
}

QList<QString *> workspaceFilesForTheEnd(Plan &plan)
{
    QList<QString *> paths{&plan.packageList};
    for (QString &artifact : plan.artifacts)
        paths << &artifact;
    paths.removeIf([&](const QString *path) { return folderOf(*path) != plan.workspace; });
    return paths;
}

class PlanWriter
{
public:
    PlanWriter(const Plan &plan, const std::optional<Supervision> &supervision)
        : m_plan(plan)
        , m_steps(plan.steps())
        , m_shared(sharedVariables(plan))
        , m_settings(distinctSettings(plan))
        , m_isSupervised(supervision.has_value())
        , m_redoneStep(supervision.value_or(Supervision()).redoneStep)
    {}

    QString textFrom(qsizetype first)
    {
        QString text = variables(first) + shellFunction("export_shared_variables", exportCommands(m_shared))
                       + shellFunction("clean_up", cleanUp());
        for (qsizetype index = first; index < m_steps.size(); ++index) {
            if (index == first || m_plan.stageOfStep(index) != m_plan.stageOfStep(index - 1))
                text += "\n### " + m_plan.stageOfStep(index) + '\n';
            text += shellFunction(QString("step_%1").arg(index), stepBody(index));
        }
        return text;
    }

private:
    QString variables(qsizetype first) const
    {
        QString text = "workspace=" + shellQuote(m_plan.workspace)
                       + "\noutput_base=" + shellQuote(m_plan.bazelOutputBase)
                       + QString("\nfirst_step=%1 step_count=%2\n").arg(first).arg(m_steps.size());
        if (sbatchOf(m_plan).isEmpty())
            return text;
        QStringList loginSteps;
        for (qsizetype index = 0; index < m_steps.size(); ++index) {
            if (needsLoginNode(m_steps[index]))
                loginSteps << QString::number(index);
        }
        return text + "uses_slurm=yes slurm_folder=" + shellQuote(folderOf(sbatchOf(m_plan)))
               + "\nlogin_steps=(" + loginSteps.join(' ') + ")\n";
    }

    // `launcher` gets the settings, the variables, and then the command after `wrapper`.
    QString launch(const QString &launcher, const Command &command, const QStringList &wrapper = {}) const
    {
        StringMap own = command.env;
        own.removeIf([&](const StringMap::iterator &variable) {
            return m_shared.contains(variable.key()) && m_shared[variable.key()] == variable.value();
        });
        const auto settings = std::ranges::find(m_settings, settingsKey(command), settingsKey);
        return "  "
               + shellCommand({assignments(own) + wrapper + command.argv}, {},
                              launcher + " settings_" + QString::number(settings - m_settings.begin()))
               + '\n';
    }

    QString commandText(const Step &step) const
    {
        return m_isSupervised ? shellWords(step.command.argv) : QString();
    }

    static QString fileWriting(const PlanFile &file)
    {
        return shellLine({"write_file", file.path, file.content})
               + (file.executable ? shellLine({"chmod", "+x", file.path}) : QString());
    }

    // A script that people read has each file once.
    QString filesOf(const Step &step)
    {
        QString text;
        for (const PlanFile &file : step.files) {
            const auto earlier = std::ranges::find(m_written, file.path, &PlanFile::path);
            if (earlier != m_written.end() && earlier->content == file.content)
                continue;
            text += fileWriting(file);
            if (!m_isSupervised && step.stamp.path.isEmpty() && step.onlyIfExists.isEmpty())
                m_written.prepend(file);
        }
        return text;
    }

    QString work(qsizetype index)
    {
        const Step &step = m_steps[index];
        QString text;
        if (!step.submission.isEmpty()) {
            const QStringList job{"as_job", Tr::tr("Wait for a compute node"),
                                  QString::number(endOfJob(m_steps, index))};
            if (step.writesStamp)
                text += "  local awaited_file=" + shellQuote(step.stamp.path) + '\n';
            text += "  " + shellWords(job + step.submission) + " && return\n";
        }
        text += shellLine(QStringList{"begin", step.title, step.command.cwd}
                          + (m_isSupervised ? QStringList{commandText(step)} : QStringList()));
        for (const Upload &upload : m_isSupervised ? QList<Upload>() : step.uploads) {
            const QString advice = Tr::tr("First copy %1 to %2 on this machine.").arg(upload.from, upload.to);
            text += "  [[ -e " + shellQuote(upload.to) + " ]] ||" + shellLine({"stop", advice}).mid(1);
        }
        const bool isWatched = !step.evidence.isEmpty() || !step.alarms.isEmpty();
        text += filesOf(step) + launch(isWatched ? "watched" : "plain", step.command);
        for (const Evidence &piece : step.evidence)
            text += shellLine({"require", piece.pattern, piece.contrary, piece.problem + ' ' + piece.advice});
        for (const Alarm &alarm : step.alarms)
            text +=
                shellLine({"alarm", alarm.pattern, QString(alarm.problem + ' ' + alarm.advice).trimmed()});
        return text + "  end\n";
    }

    QString stepBody(qsizetype index)
    {
        const Step &step = m_steps[index];
        QString text = work(index);
        if (!step.onlyIfExists.isEmpty())
            text = "  if [[ -e " + shellQuote(step.onlyIfExists) + " ]]; then\n" + text + "  fi\n";
        if (!step.stamp.path.isEmpty() && step.id != m_redoneStep)
            text.prepend("  " + shellWords({"stamped", step.stamp.path, step.stamp.content.trimmed()})
                         + " && return\n");
        if (step.writesStamp)
            text += shellLine({"write_file", step.stamp.path, step.stamp.content});
        // Without the app, nobody could make a new plan.
        for (const QString &fact : m_isSupervised ? step.assumptions.keys() : QStringList())
            text += shellLine({"assume", step.yields[fact], step.assumptions[fact]});
        return text;
    }

    // Each step is in a subshell, so that one which cannot write its files does not end the others.
    QString cleanUp() const
    {
        QString text;
        for (const Step &step : m_plan.cleanup) {
            text += step.onlyIfExists.isEmpty() ? "  (\n"
                                                : "  [[ -e " + shellQuote(step.onlyIfExists) + " ]] && (\n";
            for (const PlanFile &file : step.files)
                text += fileWriting(file);
            text += launch(shellWords({"tidy", step.title, step.command.cwd, commandText(step)}),
                           step.command, {"timeout", "-k", "5", "120"})
                    + "  )\n";
        }
        // Another run may use the workspace before the app comes back.
        Plan plan = m_plan;
        for (const QString *path : m_isSupervised ? workspaceFilesForTheEnd(plan) : QList<QString *>())
            text += "  cp -- " + shellQuote(*path) + " \"$records\" 2>/dev/null\n";
        return text;
    }

    const Plan &m_plan;
    QList<Step> m_steps;
    StringMap m_shared;
    QList<Command> m_settings;
    bool m_isSupervised;
    QString m_redoneStep;
    QList<PlanFile> m_written;
};

} // namespace

StringMap sharedVariables(const Plan &plan)
{
    std::optional<StringMap> shared;
    for (const Step &step : plan.steps()) {
        shared = shared.value_or(step.command.env);
        shared->removeIf([&](const StringMap::iterator &variable) {
            return step.command.env.value(variable.key()) != variable.value();
        });
    }
    return shared.value_or(StringMap());
}

QString exportCommands(const StringMap &variables)
{
    QString text;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        text += "export " + variable.key() + '=' + shellQuote(variable.value()) + '\n';
    return text;
}

QString driverFunctions(const Plan &plan)
{
    const QList<Command> settings = distinctSettings(plan);
    QStringList parts{"step_settings", "network_settings", "resources",
                      "end_processes", "driver",           "driver_watch"};
    if (!sbatchOf(plan).isEmpty())
        parts << "slurm"
              << "driver_slurm";
    QString text = keepOnlyNeededVariables(neediestOf(settings)) + '\n' + functionsIn(ownershipFunctions());
    for (const QString &part : std::as_const(parts))
        text += functionsIn(resourceText("host/" + part + ".sh"));
    for (qsizetype index = 0; index < settings.size(); ++index) {
        text +=
            shellFunction(QString("settings_%1").arg(index),
                          keepOnlyNeededVariables(settings[index]) + '\n'
                              + adaptingCalls(settings[index], R"("$workspace")", R"("${workspace%/*}")"));
    }
    return text;
}

QString unsupervisedSteps(const Plan &plan)
{
    return PlanWriter(plan, std::nullopt).textFrom(0)
           + "\nrecords=$workspace/job/script script_variables=(place)\n"
           + shellWords(QStringList{"claim_workspace"} + plan.sharedFolders) + "\ndrive\n";
}

QString supervisedScript(const Plan &plan, const Supervision &supervision)
{
    return driverFunctions(plan) + PlanWriter(plan, supervision).textFrom(supervision.firstStep)
           + "\nis_supervised=yes records=" + shellQuote(supervision.records)
           + (supervision.followsOutput ? " separator=$'\\n'" : "") + "\ndrive\n";
}

Plan withKeptFiles(Plan plan, const QString &records)
{
    for (QString *path : workspaceFilesForTheEnd(plan))
        *path = records + '/' + lastPartOf(*path);
    return plan;
}

} // namespace tfb
