#include "core/host/ssh_options.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/host/child_process.h"
#include "core/host/complaints.h"
#include "core/host/host.h"
#include "core/model/shell.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tfb {
namespace {

bool hasTerminal()
{
    return QFile("/dev/tty").open(QIODevice::ReadOnly);
}

// Those who must give a second factor often share connections already, and theirs is then the one to use.
bool sharesByItself(const QStringList &arguments)
{
    const QByteArray settings = runProgram(QStringList{"ssh", "-G"} + arguments,
                                           QProcessEnvironment::systemEnvironment(), std::chrono::seconds(30))
                                    .output;
    return settings.contains("\ncontrolpath /") && !settings.contains("\ncontrolmaster false");
}

void collectHosts(const QString &path, int depth, QStringList &hosts)
{
    static const QRegularExpression setting(R"(^\h*(host|include)[\h=]+([^#\n]*))",
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::MultilineOption);
    static const QRegularExpression pattern(R"([*?!]|^-)");
    constexpr int deepest = 8;
    QString text;
    try {
        text = depth < deepest ? readUserText(path) : QString();
    } catch (const Error &) {
        return; // The list is only an offer.
    }
    for (const QRegularExpressionMatch &match : setting.globalMatch(text)) {
        for (const QString &word : splitShellWords(match.captured(2))) {
            if (match.captured(1).toLower() == "host") {
                if (!word.contains(pattern))
                    hosts << word;
                continue;
            }
            const QFileInfo included(resolvePath(word, QDir::homePath() + "/.ssh"));
            for (const QFileInfo &file :
                 included.dir().entryInfoList({included.fileName()}, QDir::Files, QDir::Name))
                collectHosts(file.filePath(), depth + 1, hosts);
        }
    }
}

} // namespace

QStringList sshArguments(const QString &destination, const QString &config)
{
    static const QRegularExpression form(R"(\A[\w\[][\w.@:%/\[\]+-]*\z)");
    if (!destination.contains(form)) {
        throw ConnectionError(
            Tr::tr("\"%1\" is not an ssh destination. Write NAME, USER@NAME or ssh://USER@NAME:PORT, and put "
                   "any other options in your ssh config file.")
                .arg(destination.left(60)));
    }
    if (!config.isEmpty() && !QFileInfo(config).isReadable())
        throw ConnectionError(Tr::tr("Cannot read the ssh config file %1. Check the path.").arg(config));
    const QStringList file = config.isEmpty() ? QStringList() : QStringList{"-F", config};
    QStringList settings{"ConnectTimeout=20",  "ServerAliveInterval=15", "ServerAliveCountMax=3",
                         "RemoteCommand=none", "ForwardX11=no",          "ClearAllForwardings=yes"};
    if (!sharesByItself(file + QStringList{"--", destination})) {
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
        if (!folder.isEmpty())
            settings << "ControlMaster=auto"
                     << "ControlPersist=300"
                     << "ControlPath=\"" + folder + "/tfbuild-" + shortHash(destination + config) + '"';
    }
    if (qEnvironmentVariableIsEmpty(askingProgramVariable)
        && qEnvironmentVariableIsEmpty("SSH_ASKPASS_REQUIRE") && !hasTerminal())
        settings << "BatchMode=yes";
    QStringList arguments = file + QStringList{"-T"};
    for (const QString &setting : std::as_const(settings))
        arguments << "-o" << setting;
    // Words that mean the same to every login shell.
    return arguments << "--" << destination << "bash"
                     << "--noprofile"
                     << "--norc";
}

QProcessEnvironment sshEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (const QString program = qEnvironmentVariable(askingProgramVariable); !program.isEmpty()) {
        environment.insert("SSH_ASKPASS", program);
        environment.insert("SSH_ASKPASS_REQUIRE", "force");
        environment.insert(askingVariable, "1");
    }
    return environment;
}

QString sshRefusal(const QString &destination, const QString &complaint)
{
    static const QRegularExpression removal(R"(ssh-keygen -f .*)");
    if (complaint.contains("IDENTIFICATION HAS CHANGED")) {
        return QString(Tr::tr("The host key of %1 has changed, so the app will not connect: another machine "
                              "may be pretending to be that host. If the host's administrator confirms the "
                              "new key, remove the old key from your known_hosts file.")
                           .arg(destination)
                       + ' ' + removal.match(complaint).captured().trimmed())
            .trimmed();
    }
    if (complaint.contains("Host key verification failed"))
        return Tr::tr("The host key of %1, which identifies that machine, is not confirmed yet. Connect "
                      "again from the app's window or a terminal, and check that the fingerprint shown "
                      "belongs to that machine.")
            .arg(destination);
    if (complaint.contains("Permission denied") || complaint.contains("authentication failures"))
        return Tr::tr("%1 refused the login. Check your ssh key or password. The app can ask for a password "
                      "only in its window or in a terminal. ssh said: %2")
            .arg(destination, lastLineOf(complaint));
    if (complaint.contains("bash: ") && complaint.contains("not found"))
        return Tr::tr("%1 has no bash. The app needs bash to be installed on that machine.").arg(destination);
    if (complaint.contains("bad configuration option", Qt::CaseInsensitive))
        return Tr::tr("Your ssh config file has a mistake. ssh said: %1").arg(complaint.simplified());
    return {};
}

QStringList configuredHosts(const QString &config)
{
    QStringList hosts;
    collectHosts(config.isEmpty() ? QDir::homePath() + "/.ssh/config" : config, 0, hosts);
    hosts.removeDuplicates();
    return hosts;
}

} // namespace tfb
