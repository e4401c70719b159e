#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <chrono>
#include <memory>
#include <optional>

namespace tfb {

// Held until it is destroyed or its process dies.
class Lock
{
public:
    virtual ~Lock() = default;
};

// The machine cannot be reached. What runs there goes on.
class ConnectionError : public Error
{
public:
    using Error::Error;
};

// A build machine. Probes and steps reach it only through this interface, and expect no more of it
// than Linux, bash and coreutils. Methods block, and throw Error when the machine fails them.
class Host
{
public:
    struct Output
    {
        bool succeeded = false;
        QString text;
    };

    virtual ~Host() = default;

    // Runs a short bash script with arguments and returns its standard output.
    virtual Output run(const QString &script, const QStringList &arguments, std::chrono::seconds timeout) = 0;

    // Starts a bash script file in a session of its own, with no terminal and no tie to this
    // process.
    virtual void startDetached(const QString &scriptPath) = 0;

    // Creates the folders above it.
    virtual void writeFile(const QString &path, const QByteArray &content, bool executable) = 0;

    // Nothing if the file does not exist.
    virtual std::optional<QByteArray> readFile(const QString &path, qint64 offset, qint64 limit) = 0;

    // Null if another process holds it. It is the same lock that flock(1) takes.
    virtual std::unique_ptr<Lock> tryLock(const QString &path) = 0;

    // How long to leave it alone between two looks at a long job.
    virtual std::chrono::milliseconds pollInterval() const { return std::chrono::milliseconds(50); }

    // A small file without its last line break, or empty.
    QString readText(const QString &path)
    {
        constexpr qint64 limit = 1 << 16;
        return QString::fromUtf8(readFile(path, 0, limit).value_or(QByteArray())).trimmed();
    }
};

} // namespace tfb
