#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/narrator.h"
#include "core/model/error.h"
#include "core/model/files.h"
#include "core/model/paths.h"
#include "core/model/profile.h"
#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/recipes/recipe.h"
#include "core/run/build_machine.h"
#include "core/run/history.h"
#include "core/run/launcher.h"

#include <QDir>
#include <QStandardPaths>
#include <QThread>

#include <csignal>

namespace tfb::cli {
namespace {

volatile std::sig_atomic_t interruptPending = 0;

constexpr int pollMilliseconds = 40;

// Ctrl+C cancels a run that this command starts. A second one leaves at once, and so does the first
// in "follow"; neither that nor a closed terminal harms the run.
void cancelOnInterrupt()
{
    std::signal(SIGINT, [](int) {
        interruptPending = 1;
        std::signal(SIGINT, SIG_DFL);
    });
}

void printRun(const Arguments &arguments, const RunState &state)
{
    if (arguments.isSet("json"))
        printJson(state.toJson());
    else
        print(runText(state));
}

// With --detach it waits only for the checks, so that a doomed run is still refused on the spot.
int followRun(const Arguments &arguments, const RunFolder &folder, qint64 logOffset = 0)
{
    const bool detach = arguments.isSet("detach");
    const bool narrate = !detach && !arguments.isSet("json");
    RunReader reader(folder);
    Narrator narrator(folder, logOffset);
    for (;; QThread::msleep(pollMilliseconds)) {
        if (interruptPending != 0) {
            interruptPending = 0;
            cancelRun(folder);
        }
        const RunState &state = reader.refresh();
        if (narrate)
            narrator.update(state);
        if (!state.isRunning() || (detach && state.isPlanned)) {
            if (narrate)
                print({});
            printRun(arguments, state);
            return exitStatusOf(state.state());
        }
    }
}

// The runner has no terminal in which ssh could ask for a password, so it shares this connection.
// If there is none, the run says why.
std::unique_ptr<Host> logIn(const Answers &answers)
{
    std::unique_ptr<Host> host = openHost(answers);
    if (!answers.host.isEmpty() && QFile("/dev/tty").open(QIODevice::ReadOnly))
        failureOf([&] { host->readText("/dev/null"); });
    return host;
}

std::unique_ptr<Host> logIn(const Arguments &arguments, const RunFolder &folder)
{
    Answers answers = machineOf(folder);
    const QString config = answersFrom(arguments).sshConfig;
    if (!config.isEmpty() && !answers.tensorflow.isEmpty()
        && std::exchange(answers.sshConfig, config) != config)
        saveFile(folder.profile(), profileText(answers).toUtf8());
    return logIn(answers);
}

QString findOnHost(Host &host, const QString &typed, bool isPython)
{
    const QString script =
        R"(path=${1#[~]/}; [[ $path == /* ]] || path=$HOME/$path; [[ $2 && -d $path ]] && path+=/bin/python; [[ -x $path ]] && echo "$path")";
    const Host::Output found = host.run(script, {typed, isPython ? "python" : ""}, std::chrono::seconds(30));
    if (!found.succeeded)
        throw Error(Tr::tr("The build machine has no %1. Give its path there.").arg(typed));
    return found.text.trimmed();
}

// Links are kept: a venv's python is one, and leads out of the venv.
QString findPython(const QString &typed)
{
    QString path = resolvePath(typed, QDir::currentPath());
    if (QFileInfo(path).isDir())
        path += "/bin/python";
    else if (!typed.contains('/') && !QFileInfo::exists(path))
        path = QStandardPaths::findExecutable(typed);
    if (!QFileInfo(path).isFile() || !QFileInfo(path).isExecutable())
        throw Error(
            Tr::tr("%1 is not a Python that can be run. Give the path of an environment's bin/python.")
                .arg(typed));
    return path;
}

QString findPackage(const QString &typed)
{
    QString path = QFileInfo(resolvePath(typed, QDir::currentPath())).canonicalFilePath();
    if (!QFileInfo(path).isDir())
        throw Error(
            Tr::tr("There is no folder %1. Give the one that holds the package's activate.sh.").arg(typed));
    if (path.contains(':') || path.contains(';'))
        throw Error(Tr::tr("%1 holds a colon or semicolon, which a library path cannot. Move the package.")
                        .arg(path));
    return path;
}

} // namespace

int run(const Arguments &arguments)
{
    const QString profile = operand(arguments);
    if (profile.isEmpty() && !arguments.isSet("practice"))
        throw Error(Tr::tr("Name a profile, or give --practice."));
    if (!profile.isEmpty() && arguments.isSet("practice"))
        throw Error(Tr::tr("Give a profile or --practice, not both. A profile can say practice = true."));
    const Answers answers = answersFrom(arguments, profile);
    const auto connection = logIn(answers);
    cancelOnInterrupt();
    return followRun(arguments, startRun(answers));
}

int verify(const Arguments &arguments)
{
    if (arguments.value("python").isEmpty() == arguments.value("package").isEmpty())
        throw Error(Tr::tr("Name one thing to verify: --python PATH, or --package FOLDER"));
    const Answers answers = answersFrom(arguments, operand(arguments));
    const auto connection = logIn(answers);
    if (answers.recipe != "zentf" && !arguments.value("package").isEmpty())
        throw Error(Tr::tr("Only zentf makes packages for C++ and Java. Use --python PATH."));
    const bool isPython = !arguments.value("python").isEmpty();
    const QString typed = arguments.value(isPython ? "python" : "package");
    const QString path = !answers.host.isEmpty() ? findOnHost(*connection, typed, isPython)
                         : isPython              ? findPython(typed)
                                                 : findPackage(typed);
    const QString python = isPython ? path : QString();
    const QString package = isPython ? QString() : path;
    const bool isJava =
        !isPython
        && connection->run(R"([[ -e $1/jars || -e $1/proof/pom.xml ]])", {path}, std::chrono::seconds(30))
               .succeeded;
    const QString interface = isPython ? "python" : isJava ? "java" : "cpp";
    cancelOnInterrupt();
    return followRun(arguments, startRun(verifyAnswers(answers, interface), python, package));
}

int resume(const Arguments &arguments)
{
    const RunFolder folder = findRun(operand(arguments));
    const qint64 alreadySeen = QFileInfo(folder.log()).size();
    std::optional<Cure> cure;
    if (arguments.isSet("apply")) {
        const QString root = arguments.value("folder");
        cure = offeredCure(folder,
                           machineOf(folder).host.isEmpty() ? resolvePath(root, QDir::currentPath()) : root);
        if (!arguments.isSet("json"))
            print(cure->text() + '\n');
    } else if (arguments.isSet("folder")) {
        throw Error(Tr::tr("--folder goes with --apply."));
    }
    const auto connection = logIn(arguments, folder);
    cancelOnInterrupt();
    resumeRun(folder, cure);
    return followRun(arguments, folder, alreadySeen);
}

int follow(const Arguments &arguments)
{
    return followRun(arguments, findRun(operand(arguments)));
}

int cancel(const Arguments &arguments)
{
    RunReader reader(findRun(operand(arguments)));
    const auto connection =
        reader.refresh().state() == State::Interrupted ? logIn(arguments, reader.folder()) : nullptr;
    cancelRun(reader.folder());
    while (reader.refresh().isRunning())
        QThread::msleep(pollMilliseconds);
    printRun(arguments, reader.refresh());
    return Fine;
}

int status(const Arguments &arguments)
{
    printRun(arguments, readRun(findRun(operand(arguments))));
    return Fine;
}

int repeat(const Arguments &arguments)
{
    const RunFolder folder = findRun(operand(arguments));
    const auto connection = logIn(arguments, folder);
    cancelOnInterrupt();
    return followRun(arguments, repeatRun(folder));
}

} // namespace tfb::cli
