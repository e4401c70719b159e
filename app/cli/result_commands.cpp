#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/following.h"
#include "core/base/parts.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/results/use.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"

#include <QDir>
#include <QTextStream>

#include <unistd.h>

namespace tfb::cli {
namespace {

int addKernel(const Arguments &arguments, const RunFolder &folder)
{
    const QString kernel = registerKernel(folder);
    if (arguments.isSet("json"))
        printJson({{"kernel", lastPartOf(kernel)}, {"path", kernel}});
    else
        print(Tr::tr("Jupyter now offers this result as a kernel. Its files are in %1.").arg(kernel));
    return Fine;
}

int pack(const Arguments &arguments, const RunFolder &folder)
{
    const QString archive = resolvePath(arguments.value("archive"), QDir::currentPath());
    packResult(folder, archive);
    if (arguments.isSet("json"))
        printJson({{"path", archive}, {"size", QFileInfo(archive).size()}});
    else
        print(Tr::tr("Wrote %1. Unpack it on the other machine, and run the install.sh in it.").arg(archive));
    return Fine;
}

// Only a person at a terminal is asked.
bool userAgrees(const Arguments &arguments)
{
    if (arguments.isSet("yes") || arguments.isSet("json") || isatty(STDIN_FILENO) == 0)
        return true;
    printBytes(Tr::tr("Do you want to continue? Type y for yes.").toUtf8() + ' ');
    return QTextStream(stdin).readLine().trimmed().startsWith('y', Qt::CaseInsensitive);
}

int install(const Arguments &arguments, const RunFolder &folder, Host &host)
{
    const QString python = findPython(host, machineOf(folder), arguments.value("python"));
    const QList<PackageChange> changes = previewInstallation(folder, python);
    const QJsonObject preview{{"changes", toJsonArray(changes)}};
    if (!arguments.isSet("json")) {
        print(changes.isEmpty() ? Tr::tr("No package has to change in %1.").arg(python)
                                : Tr::tr("These packages change in %1:").arg(python));
        for (const PackageChange &change : changes)
            print("  " + change.text());
        print(Tr::tr("The result is then verified there. If that fails, the environment is restored.")
              + '\n');
    } else if (arguments.isSet("dry-run")) {
        printJson(preview);
    }
    if (arguments.isSet("dry-run"))
        return Fine;
    if (!userAgrees(arguments))
        return Cancelled;
    cancelOnInterrupt();
    return followRun(arguments, startInstallation(folder, python), 0, preview);
}

} // namespace

int use(const Arguments &arguments)
{
    const QStringList ways{"kernel", "python", "archive"};
    if (std::ranges::count_if(ways, [&](const QString &way) { return arguments.isSet(way); }) != 1)
        throw Error(Tr::tr("Choose one way to use the result: --kernel, --python PATH or --archive FILE"));
    if (arguments.isSet("dry-run") && !arguments.isSet("python"))
        throw Error(Tr::tr("--dry-run can only be used with --python."));
    const RunFolder folder = findRun(operand(arguments));
    const auto connection = logIn(arguments, folder);
    if (arguments.isSet("kernel"))
        return addKernel(arguments, folder);
    return arguments.isSet("archive") ? pack(arguments, folder) : install(arguments, folder, *connection);
}

int prove(const Arguments &arguments)
{
    if (arguments.isSet("inputs") && !arguments.isSet("model"))
        throw Error(Tr::tr("--inputs can only be used with --model."));
    const RunFolder folder = findRun(operand(arguments));
    const auto connection = logIn(arguments, folder);
    const ProofRequest request{resolvePath(arguments.value("model"), QDir::currentPath()),
                               arguments.value("inputs"), arguments.isSet("benchmark")};
    cancelOnInterrupt();
    return followRun(arguments, startProof(folder, request));
}

int mend(const Arguments &arguments)
{
    const RunFolder folder = findRun(operand(arguments));
    const auto connection = logIn(arguments, folder);
    cancelOnInterrupt();
    return followRun(arguments, startMending(folder));
}

} // namespace tfb::cli
