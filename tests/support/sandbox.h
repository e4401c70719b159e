#pragma once

#include "core/base/error.h"
#include "core/journal/run_folder.h"
#include "core/model/check.h"

#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <functional>

namespace tfb::test {

// A helper whose subject is missing fails the test with this, since a blank would pass as lacking anything.
void failMissing(const QString &subject);

// A folder that holds a test's files and is the app's home, so that no test sees the user's runs.
// It cancels whatever a failed test left running.
class Sandbox
{
public:
    Sandbox();
    ~Sandbox();

    QString path(const QString &name = {}) const;
    // Returns the file's path. One that starts with #! is made executable.
    QString write(const QString &name, const QByteArray &content) const;
    QString profile(const QString &lines, const QString &tensorflow = "2.21.0") const;
    // The path of a support/fake_python that runs these lines.
    QString fakePython(const QByteArray &behaviour) const;

    // Runs "tfbuild verify" on it, and returns the run's id.
    QString verify(const QByteArray &behaviour, const QString &profileLines = {},
                   const StringMap &env = {}) const;

private:
    QTemporaryDir m_folder;
};

struct Finished
{
    int status = -1;
    QString out;
    QString err;

    // Standard output must be exactly one JSON object.
    QJsonObject json() const;
    QByteArray all() const { return (out.right(700) + err.right(300)).toUtf8(); }
};

inline constexpr const char *tfbuildProgram = PROGRAM_FOLDER "/tfbuild";

Finished execute(const QStringList &argv, const StringMap &env = {});
Finished tfbuild(const QStringList &arguments, const StringMap &env = {});
QString readAll(const QString &path);
// For a file that need not exist, or not yet.
QString readIfThere(const QString &path);

bool waitUntil(const std::function<bool()> &condition, int seconds = 30);
bool isAlive(qint64 pid);
// Sends SIGKILL to a process that the test has caused to start, and waits for it to go.
bool killProcess(qint64 pid);
// Those whose command line or working folder is under the path.
QStringList processesUnder(const QString &path);

Check checkNamed(const Checks &checks, const QString &id);
std::optional<Check> findCheck(const Checks &checks, const QString &id);

// The message of the Error that the action throws, or empty.
QString errorOf(const std::function<void()> &action);

// Each of these gives what to show if it does not hold, or else nothing.
template<typename Part>
QByteArray textFault(const QString &text, const Part &part, bool isWanted)
{
    return text.contains(part) == isWanted ? QByteArray() : "The text: " + text.right(900).toUtf8();
}

inline QByteArray statusFault(const Finished &finished, int expected)
{
    return finished.status == expected
               ? QByteArray()
               : "Status " + QByteArray::number(finished.status) + ": " + finished.all();
}

} // namespace tfb::test

// QVERIFY2 alone would evaluate the subject twice, and that is often a whole run.
#define VERIFY_NO_FAULT(call)                                                                                \
    do {                                                                                                     \
        const QByteArray whatIsWrong = call;                                                                 \
        QVERIFY2(whatIsWrong.isEmpty(), whatIsWrong.constData());                                            \
    } while (false)
#define VERIFY_CONTAINS(text, part) VERIFY_NO_FAULT(textFault(text, part, true))
#define VERIFY_LACKS(text, part) VERIFY_NO_FAULT(textFault(text, part, false))
#define VERIFY_STATUS(finished, expected) VERIFY_NO_FAULT(statusFault(finished, expected))

// For the few programs that scripts/setup can install only as root.
#define SKIP_WITHOUT(program)                                                                                \
    do {                                                                                                     \
        if (QStandardPaths::findExecutable(program).isEmpty())                                               \
            QSKIP(program " is not installed.");                                                             \
    } while (false)
