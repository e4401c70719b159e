#include "core/host/local_host.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/stopping.h"
#include "core/base/tr.h"
#include "core/host/child_process.h"
#include "core/host/detach.h"

#include <QDir>

#include <sys/file.h>

namespace tfb {
namespace {

struct FileLock final : Lock
{
    QFile file;
};

} // namespace

Host::Output LocalHost::run(const QString &script, const QStringList &arguments, std::chrono::seconds timeout)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    environment.remove("BASH_ENV");
    const ProgramResult result =
        runProgram(QStringList{"bash", "-c", script, "tfbuild"} + arguments, environment, timeout);
    if (result.ending == ProgramResult::Ending::NotStarted)
        throw Error(Tr::tr("Cannot start bash: %1. Install it.").arg(result.startProblem));
    return {result.ending == ProgramResult::Ending::Exited && result.exitStatus == 0,
            QString::fromUtf8(result.output)};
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

std::optional<QByteArray> LocalHost::readFile(const QString &path, qint64 offset, qint64 limit)
{
    throwIfStopRequested();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || (offset > 0 && !file.seek(offset)))
        return std::nullopt;
    return file.read(limit);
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
