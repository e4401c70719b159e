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
    return {{"PROFILE", Tr::tr("A settings file in TOML format, such as the wizard saves. Only two lines are "
                               "required: recipe = \"NAME\" (one of %1) and tensorflow = \"2.21\".")
                            .arg(recipeNames().join(", "))},
            {"RUN", Tr::tr("A run's id or name from \"tfbuild runs\", the start or end of an id, or \"last\" "
                           "for the newest run.")},
            {"TEXT", Tr::tr("The run's new name, of at most %1 characters. Give \"\" to remove the name.")
                         .arg(longestRunName)},
            {"SOURCE", Tr::tr("The folder or git URL of the source code.")},
            {"LOG", Tr::tr("A file with the output of any TensorFlow or Bazel build.")},
            {"NAME", Tr::tr("The name of a cache or workspace, as listed by \"tfbuild storage\".")}};
}

QString exitStatusText()
{
    return Tr::tr("Exit status: 0 success, 1 a step failed, 2 bad usage or input, 3 a problem stops the "
                  "build (STOP), 130 cancelled.");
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
                                 .summary = Tr::tr("Check whether your TensorFlow works, and how to fix it"),
                                 .run = doctor},
                                {.name = "probe",
                                 .options = {"host"},
                                 .summary = Tr::tr("Describe this machine, or another machine over ssh"),
                                 .run = probe},
                                {.name = "check",
                                 .operands = {"PROFILE"},
                                 .options = {"facts"},
                                 .summary = Tr::tr("Check whether a build can work, and what to fix first"),
                                 .run = check},
                                {.name = "plan",
                                 .operands = {"PROFILE"},
                                 .options = {"facts", "script"},
                                 .summary = Tr::tr("Show a build's commands, or print them as a script"),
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
         .summary = Tr::tr("Build TensorFlow and verify the result; Ctrl+C cancels"),
         .run = run},
        {.name = "bundle",
         .operands = {"PROFILE"},
         .oneOf = {"o"},
         .options = {"facts", "detach"},
         .summary = Tr::tr("Download everything for a build without internet access"),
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
         .summary = Tr::tr("Verify a result again, or try it on your own model"),
         .run = prove},
        {.name = "mend",
         .operands = {"RUN"},
         .options = {"detach"},
         .summary = Tr::tr("Repair an older result that has unsafe settings"),
         .run = mend},
        {.name = "runs", .summary = Tr::tr("List current and past runs"), .run = runs},
        {.name = "name",
         .operands = {"RUN", "TEXT"},
         .summary = Tr::tr("Give a run a name, which you can use in place of its id"),
         .run = giveName},
        {.name = "repeat",
         .operands = {"RUN"},
         .options = {"detach"},
         .summary = Tr::tr("Build the same commit again with the same settings"),
         .run = repeat},
        {.name = "compare",
         .operands = {"RUN", "RUN"},
         .summary = Tr::tr("Show the differences between two runs"),
         .run = compare},
        {.name = "delete",
         .operands = {"RUN"},
         .summary = Tr::tr("Delete a run, with its result and its log"),
         .run = erase},
        {.name = "status",
         .operands = {"RUN"},
         .summary = Tr::tr("Show a run's progress, or how the run ended"),
         .run = status},
        {.name = "follow",
         .operands = {"RUN"},
         .summary = Tr::tr("Watch a run's log; Ctrl+C does not stop the run"),
         .run = follow},
        {.name = "resume",
         .operands = {"RUN"},
         .options = {"apply", "folder", "detach"},
         .summary = Tr::tr("Continue a run; --apply makes the suggested fix first"),
         .run = resume},
        {.name = "cancel",
         .operands = {"RUN"},
         .summary = Tr::tr("Stop a run and all of its processes"),
         .run = cancel},
        {.name = "report",
         .operands = {"RUN"},
         .options = {"format", "anonymous", "o"},
         .summary = Tr::tr("Write a run's report as html, md, json, junit or zip"),
         .run = report},
        {.name = "fetch",
         .operands = {"RUN"},
         .options = {"o"},
         .summary = Tr::tr("Copy a run's results here and check their checksums"),
         .run = fetch},
        {.name = "storage",
         .options = {"host", "folder"},
         .summary = Tr::tr("List the caches and workspaces, with their sizes"),
         .run = storage},
        {.name = "clear",
         .operands = {"NAME"},
         .options = {"host", "folder"},
         .summary = Tr::tr("Delete a cache or workspace to free disk space"),
         .run = clear},
        {.name = "explain",
         .operands = {"LOG"},
         .options = {"rules", "facts", "report"},
         .summary = Tr::tr("Explain why a build failed; use - to read standard input"),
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
        {"practice", Tr::tr("Build a small practice project, which tests this machine in minutes.")},
        {"host", Tr::tr("Use another machine over ssh, such as USER@NAME, instead of this machine."), "HOST"},
        {"rehearse-only", Tr::tr("Stop after the rehearsal, which tries samples of the build before the long "
                                 "compile. Resume the run to do the full build.")},
        {"detach",
         Tr::tr(
             "Return to the prompt once the first step has started. The run continues in the background.")},
        {"facts",
         Tr::tr("Use the machine described in this file instead of this machine. \"tfbuild probe --json\" "
                "prints such a description."),
         "FILE"},
        {"script", Tr::tr("Print the commands as a bash script that runs without this app.")},
        {"python",
         Tr::tr("The python program of one of your environments, or the folder of that environment."),
         "PATH"},
        {"in", Tr::tr("The folder in which you start Python. The default is the current folder."), "DIR"},
        {"seconds", Tr::tr("How many seconds TensorFlow may take to load and compute. The default is 180."),
         "N"},
        {"list", Tr::tr("Only list your Python environments.")},
        {"kernel", Tr::tr("Register the result as a Jupyter kernel.")},
        {"archive",
         Tr::tr("Pack the result as a .tar.gz file for another machine. The result is verified again when it "
                "is installed there."),
         "FILE"},
        {"dry-run", Tr::tr("Only show which packages would change.")},
        {"yes", Tr::tr("Do not ask before changing the environment.")},
        {"model", Tr::tr("The model to try: a .keras file, the folder of a SavedModel, or a frozen graph."),
         "PATH"},
        {"inputs",
         Tr::tr("The shapes of any inputs that the model does not specify, such as images=8x224x224x3."),
         "SHAPES"},
        {"benchmark", Tr::tr("Also measure its speed against standard TensorFlow.")},
        {"package", Tr::tr("The C++ or Java package to verify."), "DIR"},
        {"apply", Tr::tr("Apply the fix that was suggested for the failure, then resume.")},
        {"folder", Tr::tr("The folder that holds the workspaces."), "DIR"},
        {"format",
         Tr::tr("The report's format. The default is taken from the file's extension, or else is html. A zip "
                "report includes the whole log."),
         "FORMAT"},
        {"anonymous", Tr::tr("Also remove the names of users and machines. Secrets are always removed.")},
        {{"o", "output"}, Tr::tr("The file or folder to write to."), "PATH"},
        {"rules", Tr::tr("Also use the rules in this file to explain logs."), "FILE"},
        {"report", Tr::tr("Print a report of the failure, ready to post when you ask for help.")},
        {"ssh-config", Tr::tr("Use this ssh configuration file."), "FILE"},
        {"json", Tr::tr("Print the output as one JSON object.")},
        {"version", Tr::tr("Print the version.")},
        {{"h", "help"}, Tr::tr("Show the help for a command.")}};
    for (const RecipeCommand &command : recipesCommands())
        options << command.options;
    return options;
}

QString helpText()
{
    Entries commands;
    for (const Subcommand &command : subcommands())
        commands.append({command.name + ' ' + command.operands.join(' '), command.summary});
    return Tr::tr("Checks your machine, runs the build, and verifies that the result works.") + "\n\n"
           + Tr::tr("Usage: tfbuild COMMAND [--json]") + "\n\n" + listed(commands, 17) + '\n'
           + Tr::tr("Recipes (the kinds of build that a profile can choose):") + '\n'
           + listed(recipeEntries(), 17) + '\n'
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
             "tfbuild \\- build TensorFlow for your hardware, and verify that it works\n"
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
