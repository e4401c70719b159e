#include "core/host/job.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QThread>

namespace tfb {

using namespace std::chrono_literals;

std::optional<JobEvent> JobEvent::fromLine(const QByteArray &line)
{
    static const QStringList kinds{"start", "end", "use", "over"};
    static const QStringList verdicts{"skipped", "done", "paused", "failed", "stopped", "cancelled"};
    static const QString time = R"( (?<time>\d{1,15}))";
    static const QString place = R"( (?<step>\d{1,6}) (?<size>\d{1,15}))";
    static const QStringList forms{"start" + time + place,
                                   "end" + time + place + " (?<verdict>" + verdicts.join('|')
                                       + R"() (?:(?<status>\d{1,3})|unknown))",
                                   "use" + time + " (?<sample>.*)", "over" + time + " ?"};
    static const QList<QRegularExpression> patterns = [] {
        QList<QRegularExpression> compiled;
        for (const QString &form : forms)
            compiled << QRegularExpression(QRegularExpression::anchoredPattern(form));
        return compiled;
    }();

    const QString text = QString::fromUtf8(line);
    const qsizetype kind = kinds.indexOf(text.left(text.indexOf(' ')));
    const QRegularExpressionMatch match = kind < 0 ? QRegularExpressionMatch() : patterns[kind].match(text);
    if (!match.hasMatch())
        return std::nullopt;
    JobEvent event{.kind = static_cast<Kind>(kind),
                   .time = match.captured("time").toLongLong(),
                   .step = match.captured("step").toInt(),
                   .logSize = match.captured("size").toLongLong(),
                   .sample = match.captured("sample").replace('\t', '\n')};
    if (event.kind == Kind::End)
        event.verdict = static_cast<Verdict>(verdicts.indexOf(match.captured("verdict")));
    if (!match.captured("status").isEmpty())
        event.exitStatus = match.captured("status").toInt();
    return event;
}

Job::Job(Host &host, QString folder)
    : m_host(host)
    , m_folder(std::move(folder))
{}

void Job::start(const QString &script)
{
    m_host.writeFile(m_folder + "/job.sh", script.toUtf8(), false);
    m_host.startDetached(m_folder + "/job.sh");
}

void Job::waitUntilStarted() const
{
    const QDeadlineTimer limit(60s);
    while (m_host.readText(m_folder + "/driver").isEmpty()) {
        if (limit.hasExpired())
            throw Error(
                Tr::tr("A step did not start. Check that %1 has free space, then resume.").arg(m_folder));
        QThread::msleep(10);
    }
}

QByteArray Job::readLog(qint64 offset, qint64 limit) const
{
    return m_host.readFile(m_folder + "/log", offset, std::min(limit, blockSize)).value_or(QByteArray());
}

QByteArray Job::readEvents(qint64 offset) const
{
    return m_host.readFile(m_folder + "/events", offset, blockSize).value_or(QByteArray());
}

QByteArray Job::cleanUpOutput() const
{
    return m_host.readFile(m_folder + "/clean-up", 0, blockSize).value_or(QByteArray());
}

bool Job::isAlive() const
{
    return m_host.ask(resourceText("host/ownership.sh") + R"(is_driving "$1")", {m_folder});
}

qint64 Job::clockOffset() const
{
    const qint64 there = m_host.run("date +%s%3N", {}, 30s).text.toLongLong();
    const qint64 offset = QDateTime::currentMSecsSinceEpoch() - there;
    // Anything less may be the time that the answer took.
    constexpr qint64 leastOffset = 2000;
    return there == 0 || std::abs(offset) < leastOffset ? 0 : offset;
}

void Job::cancel() const
{
    m_host.run(R"(rm -f -- "$1")", {m_folder + "/go-on"}, 30s);
}

void Job::markAsRead() const
{
    m_host.run(R"(true >"$1")", {m_folder + "/read"}, 30s);
}

bool hasLiveJob(Host &host, const QString &workspace)
{
    return host.ask(resourceText("host/ownership.sh") + R"(has_driver "$1")", {workspace});
}

void endWorkspaceProcesses(Host &host, const Plan &plan)
{
    host.run(resourceText("host/end_processes.sh") + R"(end_processes "$1" "$1/job" "$2")",
             {plan.workspace, plan.bazelOutputBase}, 120s);
}

} // namespace tfb
