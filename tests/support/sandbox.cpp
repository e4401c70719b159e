#include "tests/support/sandbox.h"

#include "core/base/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>

#include <csignal>

namespace tfb::test {

void failMissing(const QString &subject)
{
    QTest::qFail(qPrintable("There is no " + subject), __FILE__, __LINE__);
}

Sandbox::Sandbox()
    : m_folder("/tmp/tfbuild-test")
{
    qputenv("TFBUILD_HOME", path("home").toUtf8());
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("PATH", PROGRAM_FOLDER ":" + qgetenv("PATH"));
    // Otherwise each sandbox would download TensorFlow for itself.
    const QByteArray downloads = QDir::cleanPath(PROGRAM_FOLDER "/../test-downloads").toUtf8();
    qputenv("PIP_CACHE_DIR", downloads + "/pip");
    qputenv("CONDA_PKGS_DIRS", downloads + "/conda");
}

Sandbox::~Sandbox()
{
    for (const RunFolder &folder : listRuns())
        tfbuild({"cancel", folder.path});
    // Bazel leaves read-only folders.
    execute({"bash", "-c", R"(rm -rf "$0" || { chmod -R u+w "$0" && rm -rf "$0"; })", path()});
}

QString Sandbox::path(const QString &name) const
{
    return QDir::cleanPath(QDir(m_folder.path()).filePath(name));
}

QString Sandbox::write(const QString &name, const QByteArray &content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    saveFile(path(name), content, content.startsWith("#!"));
    return path(name);
}

QString Sandbox::profile(const QString &lines, const QString &tensorflow) const
{
    return write("profile.toml", ("recipe = \"zentf\"\ntensorflow = " + tensorflow + '\n' + lines).toUtf8());
}

QString Sandbox::fakePython(const QByteArray &behaviour) const
{
    write("fake/behaviour", behaviour);
    return write("fake/python", readAll(TESTS_FOLDER "/support/fake_python").toUtf8());
}

QString Sandbox::verify(const QByteArray &behaviour, const QString &profileLines, const StringMap &env) const
{
    const Finished done =
        tfbuild({"verify", profile(profileLines), "--python", fakePython(behaviour), "--json"}, env);
    const QString id = done.json()["id"].toString();
    if (id.isEmpty())
        failMissing("run: " + done.all());
    return id;
}

QJsonObject Finished::json() const
{
    const QJsonDocument document = QJsonDocument::fromJson(out.toUtf8());
    if (!document.isObject())
        failMissing("JSON object in: " + all());
    return document.object();
}

Finished execute(const QStringList &argv, const StringMap &env)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (auto variable = env.begin(); variable != env.end(); ++variable)
        environment.insert(variable.key(), variable.value());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(argv.first(), argv.mid(1));
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Finished tfbuild(const QStringList &arguments, const StringMap &env)
{
    return execute(QStringList{PROGRAM_FOLDER "/tfbuild"} + arguments, env);
}

QString readAll(const QString &path)
{
    if (!QFileInfo(path).isReadable())
        failMissing("file " + path);
    return readIfThere(path);
}

QString readIfThere(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool waitUntil(const std::function<bool()> &condition, int seconds)
{
    for (const QDeadlineTimer limit(1000LL * seconds); !limit.hasExpired(); QTest::qWait(40)) {
        if (condition())
            return true;
    }
    return false;
}

bool isAlive(qint64 pid)
{
    const QString status = readIfThere(QString("/proc/%1/stat").arg(pid)).section(") ", -1);
    return !status.isEmpty() && !status.startsWith('Z');
}

bool killProcess(qint64 pid)
{
    return pid > 1 && kill(static_cast<pid_t>(pid), SIGKILL) == 0 && waitUntil([&] { return !isAlive(pid); });
}

QStringList processesUnder(const QString &path)
{
    QStringList found;
    for (const QString &pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QString command = readIfThere("/proc/" + pid + "/cmdline").replace(QChar::Null, ' ');
        if (command.contains(path) || QFile::symLinkTarget("/proc/" + pid + "/cwd").startsWith(path))
            found.append(pid + ' ' + command.left(200));
    }
    return found;
}

Check checkNamed(const Checks &checks, const QString &id)
{
    const std::optional<Check> check = findCheck(checks, id);
    if (!check)
        failMissing("check " + id);
    return check.value_or(Check());
}

std::optional<Check> findCheck(const Checks &checks, const QString &id)
{
    const auto found = std::ranges::find(checks, id, &Check::id);
    return found == checks.end() ? std::nullopt : std::optional(*found);
}

QString errorOf(const std::function<void()> &action)
{
    try {
        action();
        return {};
    } catch (const Error &error) {
        return error.message();
    }
}

} // namespace tfb::test
