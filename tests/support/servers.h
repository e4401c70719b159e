#pragma once

#include "tests/support/sandbox.h"

#include <QProcess>

namespace tfb::test {

// Real servers on the loopback interface, with their files in the sandbox.

class Daemon
{
public:
    ~Daemon() { stop(); }

    // Returns once the port, if there is one, answers. A failure ends the test program.
    void start(const QStringList &argv, const QString &log, int port = 0);
    void stop();
    qint64 pid() const { return m_process.processId(); }

private:
    QProcess m_process;
};

// The host "server" of config(). Its login shell is csh, and prints a banner.
class SshServer
{
public:
    explicit SshServer(const Sandbox &sandbox);
    ~SshServer() { cut(); }

    QString config() const { return m_folder + "/config"; }
    QString knownHosts() const { return m_folder + "/known_hosts"; }
    // Lines for a profile that builds there.
    QString profileLines() const;
    int logins() const;

    void start();
    // Kills the server and its connections, but nothing that has left them.
    void cut();

private:
    QString m_folder;
    int m_port;
    Daemon m_sshd;
};

// One node with two cores, in the partition "small". It sets SLURM_CONF.
class SlurmCluster
{
public:
    explicit SlurmCluster(const Sandbox &sandbox);

    static QStringList jobs();

private:
    Daemon m_munge;
    Daemon m_controller;
    Daemon m_node;
};

// nginx, which refuses whoever lacks the token.
class HttpCache
{
public:
    HttpCache(const Sandbox &sandbox, const QString &token);

    QString url() const { return QString("http://127.0.0.1:%1").arg(m_port); }

private:
    int m_port;
    Daemon m_nginx;
};

} // namespace tfb::test
