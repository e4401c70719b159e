#include "core/host/ssh_host.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/stopping.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/host/child_process.h"
#include "core/host/local_host.h"
#include "core/host/ssh_options.h"
#include "core/model/shell.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace tfb {

using namespace std::chrono_literals;

SshHost::SshHost(QString destination, QString config)
    : m_destination(std::move(destination))
    , m_config(std::move(config))
{}

SshHost::~SshHost()
{
    hangUp();
}

void SshHost::hangUp()
{
    if (!m_ssh)
        return;
    m_ssh->closeWriteChannel();
    m_ssh->waitForFinished(isStopRequested() ? 100 : 500);
    m_complaint += withoutControls(QString::fromUtf8(m_ssh->readAllStandardError()));
    // After the login, a jump host's ssh among its children carries the connection that others share.
    if (std::exchange(m_isLoggedIn, false))
        killAlone(std::move(m_ssh));
    else
        killWithDescendants(std::move(m_ssh));
}

// Whatever else comes is a banner, or the chatter of a start-up file.
std::optional<QByteArray> SshHost::nextReply(std::chrono::seconds timeout)
{
    for (QDeadlineTimer silence(timeout);;) {
        throwIfStopRequested();
        while (m_ssh->canReadLine()) {
            if (const QByteArray line = m_ssh->readLine(); line.startsWith("@@"))
                return line.mid(2).chopped(1);
        }
        const qint64 unsent = m_ssh->bytesToWrite();
        if (m_ssh->waitForReadyRead(stopCheckInterval.count()) || m_ssh->bytesToWrite() < unsent)
            silence.setRemainingTime(timeout);
        else if (m_ssh->state() == QProcess::NotRunning || silence.hasExpired())
            return std::nullopt;
    }
}

bool SshHost::connect()
{
    // Someone may be looking for a password.
    constexpr auto patience = 10min;
    const QStringList arguments = sshArguments(m_destination, m_config);
    m_complaint.clear();
    m_ssh = std::make_unique<QProcess>();
    m_ssh->setProcessEnvironment(sshEnvironment());
    m_ssh->start("ssh", arguments);
    if (!m_ssh->waitForStarted()) {
        m_ssh.reset();
        throw ConnectionError(Tr::tr("Cannot start ssh. Install the OpenSSH client."));
    }
    m_ssh->write(resourceText("host/channel.sh").toUtf8());
    std::optional<QByteArray> line = nextReply(patience);
    while (line && *line != "ready")
        line = nextReply(patience);
    m_complaint = withoutControls(QString::fromUtf8(m_ssh->readAllStandardError()));
    // With some settings ssh only warns of a changed key.
    m_isLoggedIn = line && !m_complaint.contains("IDENTIFICATION HAS CHANGED");
    if (m_isLoggedIn)
        return true;
    if (line)
        runProgram(QStringList{"ssh", "-O", "exit"} + arguments, sshEnvironment(), 30s);
    hangUp();
    if (const QString refusal = sshRefusal(m_destination, m_complaint); !refusal.isEmpty())
        throw ConnectionError(refusal);
    return false;
}

SshHost::Reply SshHost::request(const QStringList &words, std::chrono::seconds timeout,
                                const QByteArray &payload)
{
    throwIfStopRequested();
    try {
        return sendUntilReplied(words, timeout, payload);
    } catch (const WorkStopped &) {
        // A line ends the script that runs there.
        if (m_isLoggedIn && words.first() == "run")
            m_ssh->write(": stop\n");
        // The late reply must not be taken for that of the next request.
        hangUp();
        throw;
    }
}

// A request may be carried out twice, if its reply was lost.
SshHost::Reply SshHost::sendUntilReplied(const QStringList &words, std::chrono::seconds timeout,
                                         const QByteArray &payload)
{
    constexpr int longestWait = 30;
    bool wasConnected = m_ssh != nullptr;
    for (int failures = 0;; ++failures) {
        if (m_ssh || connect()) {
            m_ssh->write("reply " + shellWords(words).toUtf8() + '\n' + payload);
            if (const std::optional<QByteArray> line = nextReply(timeout + 60s)) {
                if (failures > 0 && m_keepTrying)
                    m_keepTrying({});
                const qsizetype space = line->lastIndexOf(' ');
                return {line->mid(space + 1).toInt(), QByteArray::fromBase64(line->left(space))};
            }
            m_complaint.clear();
            hangUp();
        }
        if (std::exchange(wasConnected, false))
            continue;
        const QString reason = Tr::tr("Cannot reach %1. ssh said: %2")
                                   .arg(m_destination, m_complaint.trimmed().section('\n', -1).trimmed());
        for (int second = 0; second < std::clamp(failures, 1, longestWait); ++second) {
            if (!m_keepTrying || !m_keepTrying(reason))
                throw ConnectionError(reason);
            sleepUnlessStopped(1s);
        }
    }
}

Host::Output SshHost::run(const QString &script, const QStringList &arguments, std::chrono::seconds timeout)
{
    const Reply reply =
        request(QStringList{"run", QString::number(timeout.count()), script} + arguments, timeout);
    return {reply.status == 0, QString::fromUtf8(reply.bytes)};
}

void SshHost::startDetached(const QString &scriptPath)
{
    request({"start", scriptPath}, 30s);
}

void SshHost::writeFile(const QString &path, const QByteArray &content, bool executable)
{
    const Reply reply =
        request({"put", path, QString::number(content.size()), executable ? "u+x" : "u+w"}, 60s, content);
    if (reply.status != 0) {
        throw Error(
            Tr::tr("Cannot write %1: %2. Free some space, then resume.")
                .arg(m_destination + ':' + path, QString::fromUtf8(reply.bytes).section(": ", -1).trimmed()));
    }
}

std::optional<QByteArray> SshHost::readFile(const QString &path, qint64 offset, qint64 limit)
{
    const Reply reply = request({"get", path, QString::number(offset), QString::number(limit)}, 60s);
    return reply.status == 0 ? std::optional(reply.bytes) : std::nullopt;
}

// A lock over there would go with the connection. So this machine's runs exclude one another here, and
// others are kept out by the workspace's owner file and its live job.
std::unique_ptr<Lock> SshHost::tryLock(const QString &path)
{
    if (!run(R"([[ ! -e $1 ]] || ! type -P flock || flock -n "$1" true)", {path}, 30s).succeeded)
        return nullptr;
    return LocalHost().tryLock(scratchFolder() + "/lock-" + shortHash(m_destination + path));
}

} // namespace tfb
