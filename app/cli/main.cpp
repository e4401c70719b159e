#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/usage.h"
#include "core/base/application.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/runner/launcher.h"

using namespace tfb;
using namespace tfb::cli;

namespace {

void requireUsage(const Subcommand &command, const Arguments &arguments)
{
    const QString usage = Tr::tr("Usage: tfbuild %1").arg(command.usage());
    for (const QCommandLineOption &option : allOptions()) {
        if (arguments.isSet(option) && !command.takes(option))
            throw Error(Tr::tr("The command \"%1\" does not accept the option %2.")
                            .arg(command.name, spelling(option))
                        + ' ' + usage);
    }
    const QStringList &operands = command.operands;
    if (arguments.positionalArguments().size() > 1 + operands.size())
        throw Error(Tr::tr("There are too many arguments. If a path contains spaces, put the path in quotes.")
                    + ' ' + usage);
    for (qsizetype index = 0; index < operands.size(); ++index) {
        const QStringList given = arguments.positionalArguments().mid(index + 1);
        const bool isMissing = given.isEmpty() || (given.first().isEmpty() && operands[index] != "TEXT");
        if (command.insteadOfOperand.isEmpty() && isMissing)
            throw Error(Tr::tr("%1 is missing.").arg(operands[index]) + ' ' + usage);
    }
}

// What the app, its packaging and the shell call. People have no need to.
bool runInternal(const QString &name, const Arguments &arguments)
{
    if (name == "runner")
        superviseRun({operand(arguments)});
    else if (name == "manual")
        printBytes(manualPage().toUtf8());
    else if (name == "complete")
        print(completions(operand(arguments)).join('\n'));
    else
        return false;
    return true;
}

int dispatch(const QStringList &words)
{
    Arguments arguments;
    arguments.addOptions(allOptions());
    if (!arguments.parse(words))
        throw Error(arguments.errorText() + ' ' + Tr::tr("See \"tfbuild --help\"."));

    const QString name = arguments.positionalArguments().value(0);
    if (arguments.isSet("version")) {
        print("tfbuild " + QCoreApplication::applicationVersion());
        return Fine;
    }
    const QList<Subcommand> commands = subcommands();
    const auto command =
        std::ranges::find(commands, name == "help" ? operand(arguments) : name, &Subcommand::name);
    if (arguments.isSet("help") || name == "help") {
        print(command == commands.end() ? helpText() : helpText(*command));
        return Fine;
    }
    if (runInternal(name, arguments))
        return Fine;
    if (command != commands.end()) {
        requireUsage(*command, arguments);
        return command->run(arguments);
    }
    throw Error((name.isEmpty() ? Tr::tr("No command was given. Choose a command from the list below.")
                                : Tr::tr("This version of tfbuild has no command \"%1\".").arg(name))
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
            failureOf([&] { printJson({{"error", error.message()}}); });
        printError("tfbuild: " + error.message());
        return BadUsage;
    }
}
