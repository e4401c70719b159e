#include "core/host/local_host.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/stopping.h"
#include "core/base/tr.h"
#include "core/host/child_process.h"
#include "core/host/detach.h"

#include <QDir>
#include <QScopeGuard>

#include <array>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace tfb {
namespace {

struct FileLock final : Lock
{
    QFile file;
};

} // namespace

Host::ScriptEnd LocalHost::runOnce(const QString &script, const QStringList &arguments,
                                   std::chrono::seconds timeout)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    environment.remove("BASH_ENV");
    const ProgramResult result =
        runProgram(QStringList{"bash", "-c", script, "tfbuild"} + arguments, environment, timeout);
    switch (result.ending) {
    case ProgramResult::Ending::Exited:
        return {.status = result.exitStatus, .text = QString::fromUtf8(result.output)};
    case ProgramResult::Ending::TimedOut:
        return {.status = ScriptEnd::timedOut};
    case ProgramResult::Ending::Killed:
        return {.status = ScriptEnd::killed};
    case ProgramResult::Ending::NotStarted:
        break;
    }
    throw NoAnswer(
        Tr::tr("Cannot start bash: %1. Check that bash is installed and that the machine has free memory.")
            .arg(result.startProblem));
}

void LocalHost::startDetached(const QString &scriptPath)
{
    tfb::startDetached({"bash", scriptPath});
}

void LocalHost::writeFile(const QString &path, const QByteArray &content, bool executable)
{
    throwIfStopRequested();
    QDir().mkpath(QFileInfo(path).path());
    // Not saveFile(): its sync waits for all that a build has written to the disk.
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(content) != content.size())
        throw Error(
            Tr::tr("Cannot write %1: %2. Free some space, then resume.").arg(path, writeProblem(file)));
    if (executable)
        file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeUser);
}

// Not QFile, which does not tell a missing file from an unreadable one, nor a failed read from the end.
std::optional<QByteArray> LocalHost::readFileOnce(const QString &path, qint64 offset, qint64 limit)
{
    throwIfStopRequested();
    const auto absentOrUnreadable = [&path](int error) {
        // The last is for a file in /proc whose process has just ended.
        if (error != ENOENT && error != ENOTDIR && error != ESRCH)
            throw unreadableFile(path, qt_error_string(error));
        return std::nullopt;
    };
    const QByteArray name = QFile::encodeName(path);
    const int descriptor = open(name.constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return absentOrUnreadable(errno);
    const auto closeFile = qScopeGuard([descriptor] { close(descriptor); });

    QByteArray content;
    std::array<char, 1 << 16> block;
    while (content.size() < limit) {
        const size_t wanted = std::min<size_t>(block.size(), limit - content.size());
        const ssize_t count =
            TEMP_FAILURE_RETRY(pread(descriptor, block.data(), wanted, offset + content.size()));
        if (count < 0)
            return absentOrUnreadable(errno);
        if (count == 0)
            break;
        content.append(block.data(), count);
    }
    return content;
}

std::unique_ptr<Lock> LocalHost::tryLock(const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
    auto lock = std::make_unique<FileLock>();
    lock->file.setFileName(path);
    if (!lock->file.open(QIODevice::ReadWrite)) {
        throw Error(Tr::tr("Cannot write %1: %2. Choose another workspace folder.")
                        .arg(path, lock->file.errorString()));
    }
    // Some cluster file systems have no locks. The workspace's owner file still guards it there.
    if (flock(lock->file.handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return nullptr;
    return lock;
}

} // namespace tfb
