#pragma once

#include "core/host/host.h"

class QProcess;

namespace tfb {

// A machine behind the system's ssh. Every process of the app shares one connection to it, and this object
// keeps one bash there. Use it from one thread.
class SshHost final : public Host
{
public:
    // Called before each new try after the network has failed, and with no reason once it is back.
    // It returns false to give up.
    using KeepTrying = std::function<bool(const QString &reason)>;

    SshHost(QString destination, QString config);
    ~SshHost() override;

    void setKeepTrying(KeepTrying keepTrying) { m_keepTrying = std::move(keepTrying); }

    void startDetached(const QString &scriptPath) override;
    void writeFile(const QString &path, const QByteArray &content, bool executable) override;
    std::unique_ptr<Lock> tryLock(const QString &path) override;
    std::chrono::milliseconds pollInterval() const override { return std::chrono::seconds(1); }

private:
    struct Reply
    {
        int status = 0;
        QByteArray bytes = {};

        static Reply fromLine(const QByteArray &line);
    };

    ScriptEnd runOnce(const QString &script, const QStringList &arguments,
                      std::chrono::seconds timeout) override;
    std::optional<QByteArray> readFileOnce(const QString &path, qint64 offset, qint64 limit) override;

    Reply request(const QStringList &words, std::chrono::seconds timeout, const QByteArray &payload = {});
    Reply sendUntilReplied(const QStringList &words, std::chrono::seconds timeout, const QByteArray &payload);
    bool connect();
    std::optional<QByteArray> nextReply(std::chrono::seconds timeout);
    void hangUp();

    QString m_destination;
    QString m_config;
    KeepTrying m_keepTrying;
    std::unique_ptr<QProcess> m_ssh;
    bool m_isLoggedIn = false;
    QString m_complaint; // ssh's last
};

} // namespace tfb
