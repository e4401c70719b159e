#include "core/journal/run_cache.h"

#include "core/base/application.h"
#include "core/journal/result_state.h"
#include "core/journal/runner_lock.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QLocale>
#include <QTemporaryFile>

#include <sys/stat.h>
#include <sys/statvfs.h>

namespace tfb {
namespace {

// Not QFileInfo, whose times are rounded and slow to convert.
QString sizeAndTimeOf(const QString &path)
{
    struct stat status = {};
    if (stat(QFile::encodeName(path).constData(), &status) != 0)
        return "none";
    return QString::asprintf("%lld %lld.%09ld", static_cast<long long>(status.st_size),
                             static_cast<long long>(status.st_mtim.tv_sec), status.st_mtim.tv_nsec);
}

// Another build of the app may word or judge a run differently. The window and the command are built
// together.
const QString &buildOfApp()
{
    static const QString build =
        TFBUILD_VERSION " " + sizeAndTimeOf(QCoreApplication::applicationDirPath() + "/tfbuild");
    return build;
}

QString stampOfFiles(const RunFolder &folder)
{
    const QString name = QFile::exists(folder.nameFile()) ? folder.name() : QString();
    return QStringList{buildOfApp(), folder.path, sizeAndTimeOf(folder.journal()), name}.join('\n');
}

// Every path that resultStateOf() may look for.
QStringList pathsOfResult(const RunState &run)
{
    if (run.artifacts.isEmpty() || !run.host.isEmpty())
        return {};
    if (!run.plan.result.isEmpty())
        return {run.plan.vitalFile(), run.plan.result};
    const QString environment = firstReleaseEnvironment(run);
    return environment.isEmpty() ? packagesOf(run).values() : QStringList{environment + "/bin"};
}

bool isDiskFull(const QString &path)
{
    struct statvfs disk = {};
    return statvfs(QFile::encodeName(path).constData(), &disk) == 0 && disk.f_bavail == 0;
}

// One for each language, since the window and a terminal may differ in that.
QString cacheFileOf(const RunFolder &folder, const QString &kind)
{
    const QLocale locale;
    const QString language = isTranslated() ? locale.uiLanguages().value(0) : "en";
    return folder.path + '/' + kind + '.' + language + '.' + locale.name() + ".cache";
}

QByteArray checksumOf(QByteArrayView bytes)
{
    return QByteArray::number(qulonglong{qHashBits(bytes.data(), static_cast<size_t>(bytes.size()))}, 16);
}

// The file is a line with the checksum of the rest, a line with the stamp, and the content.
std::optional<CachedReading> loadCacheFile(const QString &path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.readAll() : "";
    const qsizetype stampStart = bytes.indexOf('\n') + 1;
    const qsizetype contentStart = bytes.indexOf('\n', stampStart) + 1;
    if (contentStart == 0
        || bytes.first(stampStart - 1) != checksumOf(QByteArrayView(bytes).sliced(stampStart)))
        return std::nullopt;
    const QJsonDocument stamp = QJsonDocument::fromJson(bytes.sliced(stampStart, contentStart - stampStart));
    return CachedReading{.stamp = RunStamp::fromJson(stamp.object()), .content = bytes.sliced(contentStart)};
}

// Not saveFile(), which waits for the disk. The checksum shows what a crash has torn.
void saveCacheFile(const QString &path, const CachedReading &reading)
{
    const QByteArray rest =
        QJsonDocument(reading.stamp.toJson()).toJson(QJsonDocument::Compact) + '\n' + reading.content;
    const QByteArray bytes = checksumOf(rest) + '\n' + rest;
    QTemporaryFile file(path);
    if (file.open() && file.write(bytes) == bytes.size() && file.flush()) {
        const int status = std::rename(QFile::encodeName(file.fileName()), QFile::encodeName(path));
        file.setAutoRemove(status != 0);
    }
}

} // namespace

std::pair<RunState, RunStamp> RunStamp::read(RunReader &reader)
{
    RunStamp stamp;
    stamp.m_files = stampOfFiles(reader.folder());
    const RunState &run = reader.refresh();
    stamp.m_resultPaths = pathsOfResult(run);
    stamp.m_isInterrupted = run.state() == State::Interrupted;
    stamp.m_tellsTime = run.unknownSince().has_value();
    stamp.m_surroundings = stamp.surroundings(reader.folder());
    // The result's paths are known only from the reading, so they could not be stamped before it.
    const bool hasSettled = !run.isRunning() && resultStateOf(run) == run.resultState;
    // A journal that could not be opened may be readable next time.
    return {run, hasSettled && run.format > 0 ? stamp : RunStamp()};
}

QString RunStamp::surroundings(const RunFolder &folder) const
{
    QString text;
    for (const QString &path : m_resultPaths)
        text += QFileInfo::exists(path) ? '+' : '-';
    if (m_isInterrupted && isDiskFull(folder.path))
        text += " full";
    // A time is told in the local zone, and without its day if that is today.
    if (m_tellsTime)
        text += QDateTime::currentDateTime().toString(" yyyy-MM-dd t");
    return text;
}

bool RunStamp::isCurrent(const RunFolder &folder) const
{
    return !isEmpty() && m_files == stampOfFiles(folder) && m_surroundings == surroundings(folder)
           && !(m_isInterrupted && RunnerLock::isHeld(folder.runnerLock()));
}

QJsonObject RunStamp::toJson() const
{
    return {{"files", m_files},
            {"surroundings", m_surroundings},
            {"result_paths", QJsonArray::fromStringList(m_resultPaths)},
            {"interrupted", m_isInterrupted},
            {"tells_time", m_tellsTime}};
}

RunStamp RunStamp::fromJson(const QJsonObject &json)
{
    RunStamp stamp;
    stamp.m_files = json[u"files"].toString();
    stamp.m_surroundings = json[u"surroundings"].toString();
    stamp.m_resultPaths = stringsFromJson(json[u"result_paths"]);
    stamp.m_isInterrupted = json[u"interrupted"].toBool();
    stamp.m_tellsTime = json[u"tells_time"].toBool();
    return stamp;
}

CachedReading readThroughCache(RunReader &reader, const QString &kind,
                               const std::function<QByteArray(const RunState &)> &make)
{
    const QString path = cacheFileOf(reader.folder(), kind);
    if (const std::optional<CachedReading> cached = loadCacheFile(path);
        cached && cached->stamp.isCurrent(reader.folder()))
        return *cached;
    const auto [run, stamp] = RunStamp::read(reader);
    CachedReading reading{.stamp = stamp, .content = make(run)};
    if (!stamp.isEmpty())
        saveCacheFile(path, reading);
    return reading;
}

} // namespace tfb
