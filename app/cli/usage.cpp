#include "app/cli/usage.h"

#include "app/cli/console.h"
#include "core/base/tr.h"
#include "core/journal/run_folder.h"
#include "core/recipe/catalogue.h"

#include <QRegularExpression>

namespace tfb::cli {
namespace {

using Entries = QList<std::pair<QString, QString>>;

QString withValue(const QCommandLineOption &option)
{
    return QString(spelling(option) + ' ' + option.valueName()).trimmed();
}

QCommandLineOption optionNamed(const QString &name)
{
    for (const QCommandLineOption &option : allOptions()) {
        if (option.names().contains(name))
            return option;
    }
    qFatal("There is no option %s", qPrintable(name));
}

QList<RecipeCommand> recipesCommands()
{
    QList<RecipeCommand> commands;
    for (const Recipe *recipe : recipes())
        commands << recipe->commands();
    return commands;
}

Subcommand subcommandFor(const RecipeCommand &command)
{
    QStringList options;
    if (command.operand == "PROFILE")
        options << "facts";
    for (const QCommandLineOption &option : command.options)
        options << option.names().first();
    return {.name = command.name,
            .operands = {command.operand},
            .options = options,
            .summary = command.summary,
            .run = [command](const Arguments &arguments) { return runRecipeCommand(command, arguments); }};
}

Entries recipeEntries()
{
    Entries entries;
    for (const Recipe *recipe : recipes())
        entries.append({recipe->name, recipe->description().summary});
    return entries;
}

Entries optionEntries(const std::optional<Subcommand> &command = {})
{
    Entries entries;
    for (const QCommandLineOption &option : allOptions()) {
        if (!command || command->takes(option))
            entries.append({withValue(option), option.description()});
    }
    return entries;
}

Entries operandEntries()
{
    return {{"PROFILE", Tr::tr("A TOML file of answers, as the wizard saves it. It needs two lines: recipe = "
                               "\"NAME\" (one of %1), and tensorflow = \"2.21\".")
                            .arg(recipeNames().join(", "))},
            {"RUN", Tr::tr("A run's id or name from \"tfbuild runs\", the start or end of an id, or \"last\" "
                           "for the newest run.")},
            {"TEXT", Tr::tr("The run's new name, of at most %1 characters. Give \"\" to remove the name.")
                         .arg(longestRunName)},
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

QString spelling(const QCommandLineOption &option)
{
    const QString name = option.names().first();
    return (name.size() == 1 ? "-" : "--") + name;
}

QString Subcommand::usage() const
{
    QStringList words = QStringList{name} + operands;
    if (!insteadOfOperand.isEmpty())
        words.last() += '|' + withValue(optionNamed(insteadOfOperand));
    QStringList alternatives;
    for (const QString &option : oneOf)
        alternatives << withValue(optionNamed(option));
    if (!alternatives.isEmpty())
        words << alternatives.join('|');
    for (const QString &option : options)
        words << '[' + withValue(optionNamed(option)) + ']';
    return words.join(' ');
}

bool Subcommand::takes(const QCommandLineOption &option) const
{
    const QStringList taken = QStringList{"json", "ssh-config", insteadOfOperand} + oneOf + options;
    return taken.contains(option.names().first());
}

QList<Subcommand> subcommands()
{
    QList<Subcommand> beforeRun{{.name = "doctor",
                                 .options = {"python", "host", "in", "seconds", "list", "o"},
                                 .summary = Tr::tr("Say whether your TensorFlow works, and how to mend it"),
                                 .run = doctor},
                                {.name = "probe",
                                 .options = {"host"},
                                 .summary = Tr::tr("Describe this machine, or one behind ssh"),
                                 .run = probe},
                                {.name = "check",
                                 .operands = {"PROFILE"},
                                 .options = {"facts"},
                                 .summary = Tr::tr("Say whether a build can work, and what to mend"),
                                 .run = check},
                                {.name = "plan",
                                 .operands = {"PROFILE"},
                                 .options = {"facts", "script"},
                                 .summary = Tr::tr("Show the commands, or print them as a script"),
                                 .run = plan},
                                {.name = "patches",
                                 .operands = {"PROFILE"},
                                 .options = {"facts"},
                                 .summary = Tr::tr("Show every change that a build makes to the source"),
                                 .run = patches}};
    for (const RecipeCommand &command : recipesCommands())
        beforeRun << subcommandFor(command);
    const QList<Subcommand> others{
        {.name = "run",
         .operands = {"PROFILE"},
         .insteadOfOperand = "practice",
         .options = {"host", "rehearse-only", "detach"},
         .summary = Tr::tr("Build and verify; Ctrl+C cancels"),
         .run = run},
        {.name = "bundle",
         .operands = {"PROFILE"},
         .oneOf = {"o"},
         .options = {"facts", "detach"},
         .summary = Tr::tr("Download what a machine without internet needs"),
         .run = bundle},
        {.name = "verify",
         .operands = {"PROFILE"},
         .oneOf = {"python", "package"},
         .options = {"detach"},
         .summary = Tr::tr("Verify an existing environment or package"),
         .run = verify},
        {.name = "use",
         .operands = {"RUN"},
         .oneOf = {"kernel", "python", "archive"},
         .options = {"dry-run", "yes"},
         .summary = Tr::tr("Use a result in Jupyter, in your environment or elsewhere"),
         .run = use},
        {.name = "prove",
         .operands = {"RUN"},
         .options = {"model", "inputs", "benchmark", "detach"},
         .summary = Tr::tr("Prove a result again, or try it on your model"),
         .run = prove},
        {.name = "mend",
         .operands = {"RUN"},
         .options = {"detach"},
         .summary = Tr::tr("Make an older result with unsafe settings safe"),
         .run = mend},
        {.name = "runs", .summary = Tr::tr("List the runs"), .run = runs},
        {.name = "name",
         .operands = {"RUN", "TEXT"},
         .summary = Tr::tr("Give a run a name, which you can use in place of its id"),
         .run = giveName},
        {.name = "repeat",
         .operands = {"RUN"},
         .options = {"detach"},
         .summary = Tr::tr("Build the same commit with the same answers again"),
         .run = repeat},
        {.name = "compare",
         .operands = {"RUN", "RUN"},
         .summary = Tr::tr("Show what differed between two runs"),
         .run = compare},
        {.name = "delete",
         .operands = {"RUN"},
         .summary = Tr::tr("Delete a run, with its result and its log"),
         .run = erase},
        {.name = "status", .operands = {"RUN"}, .summary = Tr::tr("Show where a run stands"), .run = status},
        {.name = "follow",
         .operands = {"RUN"},
         .summary = Tr::tr("Watch a run's log; Ctrl+C leaves it running"),
         .run = follow},
        {.name = "resume",
         .operands = {"RUN"},
         .options = {"apply", "folder", "detach"},
         .summary = Tr::tr("Go on; --apply makes the change that was offered"),
         .run = resume},
        {.name = "cancel",
         .operands = {"RUN"},
         .summary = Tr::tr("Stop a run and all of its processes"),
         .run = cancel},
        {.name = "report",
         .operands = {"RUN"},
         .options = {"format", "anonymous", "o"},
         .summary = Tr::tr("Write a report: html, md, json, junit or zip"),
         .run = report},
        {.name = "fetch",
         .operands = {"RUN"},
         .options = {"o"},
         .summary = Tr::tr("Copy a run's results here, comparing checksums"),
         .run = fetch},
        {.name = "storage",
         .options = {"host", "folder"},
         .summary = Tr::tr("List the caches and workspaces, with their sizes"),
         .run = storage},
        {.name = "clear",
         .operands = {"NAME"},
         .options = {"host", "folder"},
         .summary = Tr::tr("Delete one of those"),
         .run = clear},
        {.name = "explain",
         .operands = {"LOG"},
         .options = {"rules", "facts", "report"},
         .summary = Tr::tr("Say why a build failed; - reads standard input"),
         .run = explain},
        {.name = "rules",
         .options = {"rules"},
         .summary = Tr::tr("List and check the rules that explain logs"),
         .run = rules}};
    return beforeRun + others;
}

QList<QCommandLineOption> allOptions()
{
    QList<QCommandLineOption> options{
        {"practice", Tr::tr("Build a small stand-in, to test this machine in minutes.")},
        {"host", Tr::tr("An ssh destination to use instead of this machine."), "HOST"},
        {"rehearse-only",
         Tr::tr("End after the rehearsal, before the long compile. Resuming goes on to build.")},
        {"detach", Tr::tr("Return once the first step has started. The run goes on.")},
        {"facts", Tr::tr("Use these facts, from \"tfbuild probe --json\", instead of this machine's."),
         "FILE"},
        {"script", Tr::tr("Print a bash script that needs nothing of the app.")},
        {"python", Tr::tr("The Python of an environment of yours, or that environment's folder."), "PATH"},
        {"in", Tr::tr("The folder in which you start Python. By default it is the current one."), "DIR"},
        {"seconds", Tr::tr("How long TensorFlow may take to load and compute. By default 180."), "N"},
        {"list", Tr::tr("Only list your Python environments.")},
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
        {"report", Tr::tr("Print a report of the failure that is ready to post.")},
        {"ssh-config", Tr::tr("Give this config to ssh."), "FILE"},
        {"json", Tr::tr("Print one JSON object.")},
        {"version", Tr::tr("Print the version.")},
        {{"h", "help"}, Tr::tr("Explain a command.")}};
    for (const RecipeCommand &command : recipesCommands())
        options << command.options;
    return options;
}

QString helpText()
{
    Entries commands;
    for (const Subcommand &command : subcommands())
        commands.append({command.name + ' ' + command.operands.join(' '), command.summary});
    return Tr::tr("Checks your machine, runs the build, and proves that the result works.") + "\n\n"
           + Tr::tr("Usage: tfbuild COMMAND [--json]") + "\n\n" + listed(commands, 17) + '\n'
           + Tr::tr("The recipes that a profile can name:") + '\n' + listed(recipeEntries(), 17) + '\n'
           + listed({{"tfbuild run --practice", Tr::tr("Test this machine in minutes.")},
                     {"tfbuild COMMAND --help", Tr::tr("Show a command's options.")}},
                    25)
           + '\n' + exitStatusText();
}

QString helpText(const Subcommand &command)
{
    Entries operands = operandEntries();
    operands.removeIf([&](const auto &entry) { return !command.operands.contains(entry.first); });
    return Tr::tr("Usage: tfbuild %1").arg(command.usage()) + "\n\n" + command.summary + ".\n\n"
           + listed(operands + optionEntries(command), 19) + '\n' + exitStatusText();
}

QString manualPage()
{
    Entries commands;
    for (const Subcommand &command : subcommands())
        commands.append({command.usage(), command.summary + '.'});
    return ".TH TFBUILD 1 \"\" \"tfbuild " + QCoreApplication::applicationVersion()
           + "\"\n.SH NAME\n"
             "tfbuild \\- build TensorFlow for your hardware, and prove that it works\n"
             ".SH SYNOPSIS\n.B tfbuild\nCOMMAND [OPTION]...\n.br\n.B tfbuild\\-gui\n[PROFILE | \\-\\-run RUN "
             "| \\-\\-log LOG]\n"
             ".SH DESCRIPTION\n"
           + roff("Builds TensorFlow, or a plug-in for it, by one of the recipes below, here or over ssh. "
                  "A build that cannot work is refused in seconds. To test a machine, run: tfbuild run "
                  "--practice")
           + roffSection("RECIPES", recipeEntries()) + roffSection("COMMANDS", commands)
           + roffSection("OPERANDS", operandEntries()) + roffSection("OPTIONS", optionEntries())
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
            words << command.name;
        if (command.name != name)
            continue;
        for (const QCommandLineOption &option : allOptions()) {
            if (command.takes(option))
                words << spelling(option);
        }
        words << "--help";
        if (command.operands.contains("RUN")) {
            words << "last";
            // The shell would split or expand a name with other characters.
            static const QRegularExpression oneWord(R"(^\w[\w.+-]*$)");
            for (const RunFolder &run : listRuns())
                words << run.id() << QStringList{run.name()}.filter(oneWord);
        }
    }
    return words;
}

} // namespace tfb::cli
