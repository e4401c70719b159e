#pragma once

#include "core/host/local_host.h"

#include <functional>

namespace tfb::test {

// This machine, except that chosen tries at a question get no answer.
class FaultyHost final : public LocalHost
{
public:
    enum class Fault { CannotStart, TimedOut, Killed };

    // Gets the script, or the path of the file, of each try.
    using Fails = std::function<bool(const QString &question)>;

    explicit FaultyHost(Fails fails, Fault fault = Fault::Killed)
        : m_fails(std::move(fails))
        , m_fault(fault)
    {}

    int faults() const { return m_faults; }

private:
    ScriptEnd runOnce(const QString &script, const QStringList &arguments,
                      std::chrono::seconds timeout) override
    {
        if (!m_fails(script))
            return LocalHost::runOnce(script, arguments, timeout);
        ++m_faults;
        if (m_fault == Fault::CannotStart)
            throw NoAnswer("Cannot start bash.");
        return {.status = m_fault == Fault::TimedOut ? ScriptEnd::timedOut : ScriptEnd::killed};
    }

    std::optional<QByteArray> readFileOnce(const QString &path, qint64 offset, qint64 limit) override
    {
        if (!m_fails(path))
            return LocalHost::readFileOnce(path, offset, limit);
        ++m_faults;
        throw unreadableFile(path, "Input/output error");
    }

    Fails m_fails;
    Fault m_fault;
    int m_faults = 0;
};

} // namespace tfb::test
