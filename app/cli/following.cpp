#include "app/cli/following.h"

#include "app/cli/console.h"
#include "app/cli/narrator.h"
#include "core/base/files.h"
#include "core/recipe/profile.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"

#include <QThread>

#include <csignal>

namespace tfb::cli {

static volatile std::sig_atomic_t interruptPending = 0;

void cancelOnInterrupt()
{
    std::signal(SIGINT, [](int) {
        interruptPending = 1;
        std::signal(SIGINT, SIG_DFL);
    });
}

void printRun(const Arguments &arguments, const RunState &state, const QJsonObject &extra)
{
    if (!arguments.isSet("json")) {
        print(runText(state));
        return;
    }
    QJsonObject json = runJson(state);
    for (auto member = extra.begin(); member != extra.end(); ++member)
        json[member.key()] = member.value();
    printJson(json);
}

int followRun(const Arguments &arguments, const RunFolder &folder, qint64 logOffset, const QJsonObject &extra)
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
        if (!state.isRunning() || (detach && state.job && state.job->isUnderWay)) {
            if (narrate)
                print({});
            printRun(arguments, state, extra);
            return exitStatusOf(state.state());
        }
    }
}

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

} // namespace tfb::cli
