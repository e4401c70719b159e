#include "app/cli/usage.h"

#include "app/cli/console.h"
#include "core/base/tr.h"
#include "core/journal/run_folder.h"

#include <QRegularExpression>

namespace tfb::cli {
namespace {

using Entries = QList<std::pair<QString, QString>>;

QString spelling(const QCommandLineOption &option)
{
    const QString name = option.names().first();
    return (name.size() == 1 ? "-" : "--") + name;
}

Entries optionEntries(const std::optional<Subcommand> &command = {})
{
    Entries entries;
    for (const QCommandLineOption &option : allOptions()) {
        if (!command || command->options().contains(spelling(option)))
            entries.append(
                {QString(spelling(option) + ' ' + option.valueName()).trimmed(), option.description()});
    }
    return entries;
}

Entries operandEntries()
{
    return {{"PROFILE", Tr::tr("A TOML file of answers, as the wizard saves it. It needs two lines: recipe = "
                               "\"zentf\" (or cuda, or power9), and tensorflow = \"2.21\".")},
            {"RUN", Tr::tr("An id from \"tfbuild runs\", the start or end of one, or \"last\".")},
            {"SOURCE", Tr::tr("A folder or git URL.")},
            {"LOG", Tr::tr("The output of any TensorFlow or Bazel build.")},
            {"NAME", Tr::tr("A name from \"tfbuild storage\".")}};
}

QString exitStatusText()
{
    return Tr::tr("Exit status: 0 fine, 1 a step failed, 2 bad usage or input, 3 STOP, 130 cancelled.");
}

QString listed(const Entries &entries, int width)
{
    QString text;
    for (const auto &entry : entries)
        text += "  " + entry.first.leftJustified(width)
                + wrapped(entry.second, 78 - width).trimmed().replace('\n', '\n' + QString(width, ' '))
                + '\n';
    return text;
}

QString roff(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-") + '\n';
}

QString roffSection(const QString &heading, const Entries &entries)
{
    QString text = ".SH " + heading + '\n';
    for (const auto &entry : entries)
        text += ".TP\n.B\n" + roff(entry.first) + roff(entry.second);
    return text;
}

} // namespace

QStringList Subcommand::operands() const
{
    QStringList words = usage.split(' ').mid(1);
    words.erase(std::ranges::find_if(words, [](const QString &word) { return !word.front().isUpper(); }),
                words.end());
    return words;
}

QStringList Subcommand::options() const
{
    static const QRegularExpression option(R"(-[a-z-]+)");
    QStringList names{"--json", "--ssh-config"};
    for (const QRegularExpressionMatch &match : option.globalMatch(usage))
        names << match.captured();
    return names;
}

QList<Subcommand> subcommands()
{
    return {
        {"versions SOURCE [--ref REF]", Tr::tr("List the TensorFlow versions that a source supports"),
         versions},
        {"probe [--host HOST]", Tr::tr("Describe this machine, or one behind ssh"), probe},
        {"check PROFILE [--facts FILE]", Tr::tr("Say whether a build can work, and what to mend"), check},
        {"plan PROFILE [--facts FILE] [--script]", Tr::tr("Show the commands, or print them as a script"),
         plan},
        {"grid PROFILE [--facts FILE]", Tr::tr("Show which TensorFlow and CUDA go together for a GPU"), grid},
        {"patches PROFILE [--facts FILE]", Tr::tr("Show every change that a build makes to the source"),
         patches},
        {"run PROFILE|--practice [--host HOST] [--detach]", Tr::tr("Build and verify; Ctrl+C cancels"), run},
        {"verify PROFILE --python PATH|--package DIR [--detach]",
         Tr::tr("Verify an existing environment or package"), verify},
        {"use RUN --kernel|--python PATH [--dry-run] [--yes]|--archive FILE",
         Tr::tr("Use a result in Jupyter, in your environment or elsewhere"), use},
        {"prove RUN [--model PATH [--inputs SHAPES]] [--benchmark] [--detach]",
         Tr::tr("Prove a result again, or try it on your model"), prove},
        {"mend RUN [--detach]", Tr::tr("Make an older result with unsafe settings safe"), mend},
        {"runs", Tr::tr("List the runs"), runs},
        {"repeat RUN [--detach]", Tr::tr("Build the same commit with the same answers again"), repeat},
        {"compare RUN RUN", Tr::tr("Show what differed between two runs"), compare},
        {"delete RUN", Tr::tr("Delete a run, with its result and its log"), erase},
        {"status RUN", Tr::tr("Show where a run stands"), status},
        {"follow RUN", Tr::tr("Watch a run's log; Ctrl+C leaves it running"), follow},
        {"resume RUN [--apply [--folder DIR]] [--detach]",
         Tr::tr("Go on; --apply makes the change that was offered"), resume},
        {"cancel RUN", Tr::tr("Stop a run and all of its processes"), cancel},
        {"report RUN [--format FORMAT] [--anonymous] [-o FILE]",
         Tr::tr("Write a report: html, md, json, junit or zip"), report},
        {"fetch RUN [-o DIR]", Tr::tr("Copy a run's results here, comparing checksums"), fetch},
        {"storage [--host HOST] [--folder DIR]", Tr::tr("List the caches and workspaces, with their sizes"),
         storage},
        {"clear NAME [--host HOST] [--folder DIR]", Tr::tr("Delete one of those"), clear},
        {"explain LOG [--rules FILE] [--facts FILE]",
         Tr::tr("Say why a build failed; - reads standard input"), explain},
        {"rules [--rules FILE]", Tr::tr("List and check the rules that explain logs"), rules},
    };
}

QList<QCommandLineOption> allOptions()
{
    return {
        {"practice", Tr::tr("Build a small stand-in, to test this machine in minutes.")},
        {"host", Tr::tr("An ssh destination to use instead of this machine."), "HOST"},
        {"detach", Tr::tr("Return once the checks have passed. The run goes on.")},
        {"ref", Tr::tr("A branch, tag or commit."), "REF"},
        {"facts", Tr::tr("Use these facts, from \"tfbuild probe --json\", instead of this machine's."),
         "FILE"},
        {"script", Tr::tr("Print a bash script that needs nothing of the app.")},
        {"python", Tr::tr("The Python of an environment of yours, or that environment's folder."), "PATH"},
        {"kernel", Tr::tr("Register the result as a Jupyter kernel.")},
        {"archive", Tr::tr("Pack the result as a .tar.gz that proves itself on another machine."), "FILE"},
        {"dry-run", Tr::tr("Only show which packages would change.")},
        {"yes", Tr::tr("Do not ask before changing the environment.")},
        {"model", Tr::tr("A .keras file, the folder of a SavedModel, or a frozen graph."), "PATH"},
        {"inputs", Tr::tr("Shapes that the model leaves open, such as images=8x224x224x3."), "SHAPES"},
        {"benchmark", Tr::tr("Also time it against stock TensorFlow.")},
        {"package", Tr::tr("The C++ or Java package to verify."), "DIR"},
        {"apply", Tr::tr("First make the change that the failure offers.")},
        {"folder", Tr::tr("The folder that holds the workspaces."), "DIR"},
        {"format", Tr::tr("By default the file's ending, or html. zip holds the whole log."), "FORMAT"},
        {"anonymous", Tr::tr("Also remove the names of users and machines. Secrets are always removed.")},
        {{"o", "output"}, Tr::tr("Where to write."), "PATH"},
        {"rules", Tr::tr("One more file of rules."), "FILE"},
        {"ssh-config", Tr::tr("Give this config to ssh."), "FILE"},
        {"json", Tr::tr("Print one JSON object.")},
        {"version", Tr::tr("Print the version.")},
        {{"h", "help"}, Tr::tr("Explain a command.")}};
}

QString helpText()
{
    Entries commands;
    for (const Subcommand &command : subcommands())
        commands.append(
            {command.name() + ' ' + command.operands().join(' ').section('|', 0, 0), command.summary});
    return Tr::tr("Checks your machine, runs the build, and proves that the result works.") + "\n\n"
           + Tr::tr("Usage: tfbuild COMMAND [--json]") + "\n\n" + listed(commands, 17) + '\n'
           + listed({{"tfbuild run --practice", Tr::tr("Test this machine in minutes.")},
                     {"tfbuild COMMAND --help", Tr::tr("Show a command's options.")}},
                    25)
           + '\n' + exitStatusText();
}

QString helpText(const Subcommand &command)
{
    Entries operands = operandEntries();
    operands.removeIf(
        [&](const auto &entry) { return !command.operands().value(0).startsWith(entry.first); });
    return Tr::tr("Usage: tfbuild %1").arg(command.usage) + "\n\n" + command.summary + ".\n\n"
           + listed(operands + optionEntries(command), 19) + '\n' + exitStatusText();
}

QString manualPage()
{
    Entries commands;
    for (const Subcommand &command : subcommands())
        commands.append({command.usage, command.summary + '.'});
    return ".TH TFBUILD 1 \"\" \"tfbuild " + QCoreApplication::applicationVersion()
           + "\"\n.SH NAME\n"
             "tfbuild \\- build TensorFlow for your hardware, and prove that it works\n"
             ".SH SYNOPSIS\n.B tfbuild\nCOMMAND [OPTION]...\n.br\n.B tfbuild\\-gui\n[PROFILE | \\-\\-run RUN "
             "| \\-\\-log LOG]\n"
             ".SH DESCRIPTION\n"
           + roff("Builds AMD's zentf plug-in, TensorFlow for NVIDIA GPUs, or TensorFlow for IBM Power9, "
                  "here or over ssh. "
                  "A build that cannot work is refused in seconds. To test a machine, run: tfbuild run "
                  "--practice")
           + roffSection("COMMANDS", commands) + roffSection("OPERANDS", operandEntries())
           + roffSection("OPTIONS", optionEntries())
           + roffSection(
               "ENVIRONMENT",
               {{"TFBUILD_HOME", "One folder for runs, workspaces and rules, instead of the XDG folders."},
                {"TFBUILD_LANGUAGE", "en, or pt_BR (machine-made), instead of the system's language."},
                {"TFBUILD_NOTIFY", "1 sends a desktop notification when a run ends."},
                {"NO_COLOR", "Any value turns colours off."}})
           + ".SH EXIT STATUS\n" + roff(exitStatusText()) + ".SH SEE ALSO\n"
           + roff("The manual in /usr/share/doc/tfbuild.");
}

QStringList completions(const QString &name)
{
    QStringList words;
    for (const Subcommand &command : subcommands()) {
        if (name.isEmpty())
            words << command.name();
        if (command.name() != name)
            continue;
        words = command.options() << "--help";
        if (command.operands().contains("RUN")) {
            words << "last";
            for (const RunFolder &run : listRuns())
                words << run.path.section('/', -1);
        }
    }
    return words;
}

} // namespace tfb::cli
