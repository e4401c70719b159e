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

// The machine cannot be reached, or does not answer. What runs there goes on.
class ConnectionError : public Error
{
public:
    using Error::Error;
};

// One question could not be asked: its script did not start, ran out of time or was killed, or its file could
// not be read. That is neither a "no" nor an "absent", and the next try may well succeed.
class NoAnswer : public ConnectionError
{
public:
    using ConnectionError::ConnectionError;
};

// A build machine. Probes and steps reach it only through this interface, and expect no more of it
// than Linux, bash and coreutils. Methods block, and throw Error when the machine fails them, or WorkStopped.
// A question is tried a few times before NoAnswer is thrown, so every script must be safe to repeat.
class Host
{
public:
    struct Output
    {
        bool succeeded = false; // if not, the script itself has said so
        QString text;
    };

    virtual ~Host() = default;

    // Runs a short bash script with arguments and returns its standard output.
    Output run(const QString &script, const QStringList &arguments, std::chrono::seconds timeout);

    // Runs a bash condition. Exit status 0 is yes, 1 is no, and any other is no answer.
    bool ask(const QString &condition, const QStringList &arguments);

    // Starts a bash script file in a session of its own, with no terminal and no tie to this
    // process.
    virtual void startDetached(const QString &scriptPath) = 0;

    // Creates the folders above it.
    virtual void writeFile(const QString &path, const QByteArray &content, bool executable) = 0;

    // Nothing if the file does not exist.
    std::optional<QByteArray> readFile(const QString &path, qint64 offset, qint64 limit);

    // Null if another process holds it. It is the same lock that flock(1) takes.
    virtual std::unique_ptr<Lock> tryLock(const QString &path) = 0;

    // How long to leave it alone between two looks at a long job.
    virtual std::chrono::milliseconds pollInterval() const { return std::chrono::milliseconds(50); }

    // A small file without its last line break. Empty if it does not exist.
    QString readText(const QString &path);

protected:
    // From timedOut upwards, an exit status comes from timeout(1), from a shell that could not start a
    // program, or from a signal.
    struct ScriptEnd
    {
        static constexpr int timedOut = 124;
        static constexpr int killed = 137;

        int status = 0;
        QString text = {};
    };

    // One try each. They throw NoAnswer.
    virtual ScriptEnd runOnce(const QString &script, const QStringList &arguments,
                              std::chrono::seconds timeout) = 0;
    virtual std::optional<QByteArray> readFileOnce(const QString &path, qint64 offset, qint64 limit) = 0;

    static NoAnswer unfinishedScript(int status);
    static NoAnswer unreadableFile(const QString &path, const QString &reason);
};

} // namespace tfb
