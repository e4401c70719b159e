#pragma once

#include <QProcess>

#include <chrono>
#include <memory>

namespace tfb {

// Programs on this machine that a request to a host waits for. Every wait here throws WorkStopped on request.

// The longest that a wait goes on without looking for a stop request.
inline constexpr std::chrono::milliseconds stopCheckInterval{50};

struct ProgramResult
{
    enum class Ending { Exited, NotStarted, TimedOut, Killed };

    Ending ending = Ending::Exited;
    int exitStatus = 0;        // if it exited
    QByteArray output = {};    // as far as it got
    QString startProblem = {}; // if it did not start
};

// With no input, and its errors dropped. A time-out or a stop request ends it with all that it has started.
ProgramResult runProgram(const QStringList &argv, const QProcessEnvironment &environment,
                         std::chrono::seconds timeout);

// Neither waits for a process that is stuck in a driver or on a dead file server.
void killAlone(std::unique_ptr<QProcess> process);
void killWithDescendants(std::unique_ptr<QProcess> process);

void sleepUnlessStopped(std::chrono::milliseconds duration);

} // namespace tfb
