#include "tests/support/servers.h"

#include <QDir>
#include <QStandardPaths>
#include <QSysInfo>
#include <QTcpServer>
#include <QTcpSocket>

namespace tfb::test {

static int freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

static QString userName()
{
    return execute({"id", "-un"}).out.trimmed();
}

void Daemon::start(const QStringList &argv, const QString &log, int port)
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(log, QIODevice::Append);
    const QString onPath = QStandardPaths::findExecutable(argv.first());
    m_process.start(onPath.isEmpty() ? "/usr/sbin/" + argv.first() : onPath, argv.mid(1));
    const auto answers = [port] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
        return socket.waitForConnected();
    };
    if (!m_process.waitForStarted() || (port > 0 && !waitUntil(answers)))
        qFatal("%s did not start: %s", qPrintable(argv.first()), qPrintable(readIfThere(log).right(1500)));
}

void Daemon::stop()
{
    m_process.terminate();
    if (!m_process.waitForFinished(10'000)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

SshServer::SshServer(const Sandbox &sandbox)
    : m_folder(sandbox.path("ssh"))
    , m_port(freePort())
{
    // A build there needs this machine's way to the package registries.
    static const QRegularExpression passedOn(
        R"(^(PATH|\w*(_PROXY|_proxy|CERT\w*|CA_BUNDLE)|(PIP|CONDA|MAMBA|PYENV|ASAN|UBSAN)\w*)=[^"\n]*\z)");
    QString variables = "TFBUILD_TEST_SERVER=1";
    for (const QString &variable : QProcess::systemEnvironment().filter(passedOn))
        variables += " \"" + variable + '"';

    sandbox.write("ssh/login",
                  "#!/bin/sh\necho 'Welcome. Maintenance is on Monday.'\nprintf 'No line break'\n"
                  "exec tcsh -f -c \"$SSH_ORIGINAL_COMMAND\"\n");
    sandbox.write("ssh/sshd_config", QString("ListenAddress 127.0.0.1:%2\nHostKey %1/host\nPidFile none\n"
                                             "AuthorizedKeysFile %1/user.pub\nStrictModes no\nUsePAM no\n"
                                             "PasswordAuthentication no\nKbdInteractiveAuthentication no\n"
                                             "ForceCommand %1/login\nSetEnv %3\n")
                                         .arg(m_folder, QString::number(m_port), variables)
                                         .toUtf8());
    sandbox.write("ssh/config", QString("Host server\nHostName 127.0.0.1\nPort %2\nIdentityFile %1/user\n"
                                        "IdentitiesOnly yes\nIdentityAgent none\nHostKeyAlias server\n"
                                        "UserKnownHostsFile %1/known_hosts\nGlobalKnownHostsFile /dev/null\n")
                                    .arg(m_folder, QString::number(m_port))
                                    .toUtf8());
    for (const char *key : {"/host", "/user"})
        execute({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", m_folder + key});
    sandbox.write("ssh/known_hosts", "server " + readAll(m_folder + "/host.pub").toUtf8());
    // Only root's sshd needs it, and only root can make it.
    QDir().mkpath("/run/sshd");
    start();
}

QString SshServer::profileLines() const
{
    return "host = 'server'\nssh_config = '" + config() + "'\n";
}

int SshServer::logins() const
{
    return static_cast<int>(readAll(m_folder + "/log").count("Accepted publickey"));
}

void SshServer::start()
{
    m_sshd.start({"sshd", "-D", "-e", "-f", m_folder + "/sshd_config"}, m_folder + "/log", m_port);
}

void SshServer::cut()
{
    QStringList family{QString::number(m_sshd.pid())};
    for (qsizetype next = 0; m_sshd.pid() > 0 && next < family.size(); ++next)
        family += execute({"pgrep", "-P", family[next], "^sshd"}).out.split('\n', Qt::SkipEmptyParts);
    m_sshd.stop();
    for (const QString &pid : family.mid(1))
        killProcess(pid.toLongLong());
}

SlurmCluster::SlurmCluster(const Sandbox &sandbox)
{
    const QString folder = sandbox.path("slurm");
    const QString log = folder + "/log";
    const int controllerPort = freePort();
    const int nodePort = freePort();
    const QString settings = R"(ClusterName=test
SlurmctldHost=%2(127.0.0.1)
SlurmctldPort=%4
SlurmdPort=%5
SlurmUser=%3
SlurmdUser=%3
AuthInfo=socket=%1/munge
StateSaveLocation=%1
SlurmdSpoolDir=%1/spool
SlurmctldPidFile=%1/controller.pid
SlurmdPidFile=%1/node.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=%2 NodeAddr=127.0.0.1 CPUs=2 RealMemory=16000
PartitionName=small Nodes=ALL Default=YES
)";
    qputenv("SLURM_CONF",
            sandbox
                .write("slurm/slurm.conf",
                       settings
                           .arg(folder, QSysInfo::machineHostName().section('.', 0, 0), userName(),
                                QString::number(controllerPort), QString::number(nodePort))
                           .toUtf8())
                .toUtf8());
    execute({"/usr/sbin/mungekey", "--create", "--keyfile=" + folder + "/key"});
    m_munge.start({"munged", "--foreground", "--force", "--socket=" + folder + "/munge",
                   "--key-file=" + folder + "/key", "--pid-file=" + folder + "/munge.pid",
                   "--seed-file=" + folder + "/seed"},
                  log);
    waitUntil([&] { return QFile::exists(folder + "/munge"); });
    m_controller.start({"slurmctld", "-D"}, log, controllerPort);
    m_node.start({"slurmd", "-D"}, log, nodePort);
    if (!waitUntil([] { return execute({"sinfo", "--noheader", "--format=%T"}).out == "idle\n"; }))
        qFatal("Slurm's node did not come up: %s", qPrintable(readIfThere(log).right(1500)));
}

QStringList SlurmCluster::jobs()
{
    // Not one that a test has put in front of it.
    return execute({"/usr/bin/squeue", "--noheader", "--format=%i"}).out.split('\n', Qt::SkipEmptyParts);
}

HttpCache::HttpCache(const Sandbox &sandbox, const QString &token)
    : m_port(freePort())
{
    const QString settings = R"(daemon off; master_process off; pid pid; events {}
http {
  access_log off; client_body_temp_path body;
  proxy_temp_path unused; fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
  server {
    listen 127.0.0.1:%1; root store;
    if ($http_authorization != "Bearer %2") { return 401; }
    dav_methods PUT; create_full_put_path on; client_max_body_size 0; log_not_found off;
  }
}
)";
    const QString file =
        sandbox.write("nginx/nginx.conf", settings.arg(QString::number(m_port), token).toUtf8());
    qputenv("no_proxy", "127.0.0.1," + qgetenv("no_proxy"));
    m_nginx.start({"nginx", "-p", sandbox.path("nginx"), "-e", "stderr", "-c", file},
                  sandbox.path("nginx/log"), m_port);
}

} // namespace tfb::test
