#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/model/application.h"
#include "core/model/error.h"
#include "core/model/tr.h"
#include "core/run/launcher.h"

using namespace tfb;
using namespace tfb::cli;

namespace {

struct Subcommand
{
    QString usage; // its name, then its operand in capitals, then the options that it takes
    QString summary;
    int (*run)(const Arguments &);

    QString name() const { return usage.section(' ', 0, 0); }
};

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
        {"runs", Tr::tr("List the runs"), runs},
        {"status RUN", Tr::tr("Show where a run stands"), status},
        {"follow RUN", Tr::tr("Watch a run's log; Ctrl+C leaves it running"), follow},
        {"resume RUN [--apply [--folder DIR]] [--detach]",
         Tr::tr("Go on; --apply makes the change that was offered"), resume},
        {"cancel RUN", Tr::tr("Stop a run and all of its processes"), cancel},
        {"report RUN [--format FORMAT] [-o FILE]", Tr::tr("Write a report: html, md, json or junit"), report},
        {"fetch RUN [-o DIR]", Tr::tr("Copy a run's results here, comparing checksums"), fetch},
        {"storage [--host HOST] [--folder DIR]", Tr::tr("List the caches and workspaces, with their sizes"),
         storage},
        {"clear NAME [--host HOST] [--folder DIR]", Tr::tr("Delete one of those"), clear},
        {"explain LOG [--rules FILE] [--facts FILE]",
         Tr::tr("Say why a build failed; - reads standard input"), explain},
        {"rules [--rules FILE]", Tr::tr("List and check the rules that explain logs"), rules},
    };
}

QString helpText()
{
    QString text = Tr::tr("Usage: tfbuild COMMAND [--json]") + "\n\n";
    for (const Subcommand &command : subcommands())
        text += "  " + command.usage.leftJustified(55) + command.summary + '\n';
    return text + '\n'
           + Tr::tr("RUN is an id from \"tfbuild runs\", or \"last\". --json prints one JSON object.\n"
                    "Exit status: 0 fine, 1 a step failed, 2 bad usage or input, 3 STOP, 130 cancelled.\n"
                    "To test this machine in minutes: tfbuild run --practice");
}

void requireUsage(const Subcommand &command, const Arguments &arguments)
{
    const QString usage = Tr::tr("Usage: tfbuild %1").arg(command.usage);
    for (QString option : arguments.optionNames()) {
        option = option == "o" || option == "output" ? "-o" : "--" + option;
        if (option != "--json" && option != "--ssh-config" && !command.usage.contains(option))
            throw Error(Tr::tr("%1 does not take %2.").arg(command.name(), option) + ' ' + usage);
    }
    const QString operandName = command.usage.section(' ', 1, 1);
    const bool takesOperand = !operandName.isEmpty() && operandName.front().isUpper();
    if (arguments.positionalArguments().size() > (takesOperand ? 2 : 1))
        throw Error(Tr::tr("Too many arguments. Put a path with spaces in quotes.") + ' ' + usage);
    if (takesOperand && !operandName.contains('|') && operand(arguments).isEmpty())
        throw Error(Tr::tr("%1 is missing.").arg(operandName) + ' ' + usage);
}

int dispatch(const QStringList &words)
{
    Arguments arguments;
    arguments.addOptions({QCommandLineOption(QStringList{"h", "help"}), {{"o", "output"}, {}, "FILE"}});
    for (const char *flag : {"version", "json", "script", "practice", "detach", "apply"})
        arguments.addOption(QCommandLineOption(flag));
    for (const char *name :
         {"ref", "host", "facts", "python", "package", "format", "ssh-config", "rules", "folder"})
        arguments.addOption(QCommandLineOption(name, {}, "VALUE"));
    if (!arguments.parse(words))
        throw Error(arguments.errorText() + ' ' + Tr::tr("See \"tfbuild --help\"."));

    const QString name = arguments.positionalArguments().value(0);
    if (arguments.isSet("version")) {
        print("tfbuild " + QCoreApplication::applicationVersion());
        return Fine;
    }
    if (arguments.isSet("help") || name == "help") {
        print(helpText());
        return Fine;
    }
    if (name == "runner") {
        superviseRun({operand(arguments)});
        return Fine;
    }
    for (const Subcommand &command : subcommands()) {
        if (command.name() == name) {
            requireUsage(command, arguments);
            return command.run(arguments);
        }
    }
    throw Error(
        (name.isEmpty() ? Tr::tr("Name a command.") : Tr::tr("This release has no command \"%1\".").arg(name))
        + '\n' + helpText());
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    setUpApplication("tfbuild");
    try {
        return dispatch(QCoreApplication::arguments());
    } catch (const Error &error) {
        logEvent(error.message());
        if (QCoreApplication::arguments().contains("--json"))
            printJson({{"error", error.message()}});
        printError("tfbuild: " + error.message());
        return BadUsage;
    }
}
