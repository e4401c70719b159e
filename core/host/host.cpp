#include "core/host/host.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/host/child_process.h"

#include <QDeadlineTimer>

namespace tfb {

using namespace std::chrono_literals;

template<typename Question>
static auto withAFewTries(const Question &question)
{
    constexpr int mostTries = 3;
    // What has taken this long to fail is not made to wait again.
    const QDeadlineTimer patience(100s);
    for (int tries = 1;; ++tries) {
        try {
            return question();
        } catch (const NoAnswer &problem) {
            if (tries == mostTries || patience.hasExpired())
                throw;
            logEvent("Asking again. " + problem.message());
        }
        sleepUnlessStopped(tries * 100ms);
    }
}

Host::Output Host::run(const QString &script, const QStringList &arguments, std::chrono::seconds timeout)
{
    return withAFewTries([&] {
        const ScriptEnd end = runOnce(script, arguments, timeout);
        if (end.status >= ScriptEnd::timedOut)
            throw unfinishedScript(end.status);
        return Output{.succeeded = end.status == 0, .text = end.text};
    });
}

bool Host::ask(const QString &condition, const QStringList &arguments)
{
    return withAFewTries([&] {
        const int status = runOnce(condition, arguments, 30s).status;
        if (status != 0 && status != 1)
            throw unfinishedScript(status);
        return status == 0;
    });
}

std::optional<QByteArray> Host::readFile(const QString &path, qint64 offset, qint64 limit)
{
    return withAFewTries([&] { return readFileOnce(path, offset, limit); });
}

QString Host::readText(const QString &path)
{
    constexpr qint64 limit = 1 << 16;
    return QString::fromUtf8(readFile(path, 0, limit).value_or(QByteArray())).trimmed();
}

NoAnswer Host::unfinishedScript(int status)
{
    if (status == ScriptEnd::timedOut) {
        return NoAnswer(
            Tr::tr("The build machine did not answer in time. Check whether the machine is overloaded or one "
                   "of its file systems has stopped responding, then try again."));
    }
    return NoAnswer(
        Tr::tr("A command on the build machine was killed or could not run (exit status %1). Check that the "
               "machine has free memory and that bash and coreutils are installed, then try again.")
            .arg(status));
}

NoAnswer Host::unreadableFile(const QString &path, const QString &reason)
{
    return NoAnswer(
        Tr::tr("Cannot read %1: %2. Check the file's permissions and the disk that it is on, then try again.")
            .arg(path, reason));
}

} // namespace tfb
