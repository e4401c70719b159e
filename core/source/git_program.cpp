#include "core/source/git_program.h"

#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/base/stopping.h"
#include "core/base/tr.h"
#include "core/host/child_process.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace tfb::git {
namespace {

QProcessEnvironment environmentForGit()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    // These are set when the app is started from a hook.
    for (const char *name :
         {"BASH_ENV", "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"})
        environment.remove(name);
    return environment;
}

// Without its lines of progress and its general hints.
QString complaintIn(const QString &output)
{
    static const QRegularExpression lineEnd("[\r\n]+");
    static const QRegularExpression chatter(R"(\d+% \(|objects: \d|^Please make sure|^and the repository)");
    QStringList lines = output.split(lineEnd, Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.contains(chatter); });
    return withoutSecrets(lines.last(std::min<qsizetype>(3, lines.size())).join(' ')).left(600);
}

} // namespace

std::optional<QString> ask(const QString &folder, const QStringList &arguments)
{
    QProcessEnvironment environment = environmentForGit();
    // With no protocol allowed, a partial clone cannot fetch what it lacks.
    environment.insert("GIT_ALLOW_PROTOCOL", "none");
    const QStringList git{"git", "--no-optional-locks", "-c", "core.fsmonitor=", "-C", folder};
    const ProgramResult result = runProgram(git + arguments, environment, std::chrono::seconds(120));
    if (result.ending != ProgramResult::Ending::Exited || result.exitStatus != 0)
        return std::nullopt;
    return QString::fromUtf8(result.output).trimmed();
}

QString contact(const QString &url, const QString &repository, const QStringList &arguments,
                const Listener &listener)
{
    constexpr int silentServer = 3;
    constexpr qsizetype longestOutput = 8000;
    if (QStandardPaths::findExecutable("git").isEmpty())
        throw Error(Tr::tr("Cannot download %1, because git is not installed on this machine. Install git, "
                           "or choose a folder that already contains the source.")
                        .arg(url));
    const QString script = resourceText("host/network_settings.sh") + "share_network_settings \"$0\"\n"
                           + resourceText("host/fetch_with_git.sh");
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environmentForGit());
    process->setStandardInputFile(QProcess::nullDevice());
    process->setProcessChannelMode(QProcess::MergedChannels);
    process->start("bash", QStringList{"-c", script, repository, "git", "--git-dir=" + repository, "-c",
                                       "gc.auto=0", "-c", "maintenance.auto=false"}
                               + arguments);
    const bool hasStarted = process->waitForStarted();

    QString output;
    do {
        process->waitForFinished(stopCheckInterval.count());
        const QString news = QString::fromUtf8(process->readAll());
        output = QString(output + news).right(longestOutput);
        if (isStopRequested() || !listener(news)) {
            killWithDescendants(std::move(process));
            throwIfStopRequested();
            throw Error(Tr::tr("The download was cancelled."));
        }
    } while (process->state() != QProcess::NotRunning);

    if (hasStarted && process->exitStatus() == QProcess::NormalExit && process->exitCode() == 0)
        return output;
    if (process->exitCode() == silentServer)
        throw Error(
            Tr::tr("Cannot download %1, because the server does not answer. Check the address, your network "
                   "and your proxy. Or clone the repository yourself, and choose its folder as the source.")
                .arg(url));
    throw Error(Tr::tr("Cannot download %1. git says: \"%2\" Make sure that \"git clone\" works for that "
                       "address without asking for a password. Or clone the repository yourself, and choose "
                       "its folder as the source.")
                    .arg(url, complaintIn(output)));
}

} // namespace tfb::git
