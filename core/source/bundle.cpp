#include "core/source/bundle.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/stopping.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QSet>

#include <sys/stat.h>

namespace tfb {
namespace {

constexpr auto everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

QByteArray readBundleFile(const QString &folder, const QString &name)
{
    constexpr qint64 largest = 64 << 20;
    QFile file(folder + '/' + name);
    if (!QFileInfo(file).isFile())
        throw Error(Tr::tr("%1 is missing.").arg(name));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("You have no permission to read %1.").arg(name));
    return file.read(largest);
}

// Empty if it cannot be read.
QString sha256OfFile(const QString &path)
{
    constexpr qint64 blockSize = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (QByteArray block; !(block = file.read(blockSize)).isEmpty();) {
        throwIfStopRequested();
        hash.addData(block);
    }
    return hash.result().toHex();
}

// Any write changes this, even one that puts the file's date back.
QByteArray markOfIntactFile(const struct stat &file, const QString &sha256)
{
    return QString("%1 %2 %3 %4.%5")
        .arg(sha256, QString::number(file.st_ino), QString::number(file.st_size),
             QString::number(file.st_ctim.tv_sec), QString::number(file.st_ctim.tv_nsec))
        .toUtf8();
}

} // namespace

std::optional<Bundle> readBundle(const QString &folder)
{
    if (!QDir(folder).exists(bundleManifestName) && !QDir(folder).exists(bundleChecksumsName))
        return std::nullopt;
    Bundle bundle;
    bundle.problem = failureOf([&] {
        bundle.manifest = parseBundleManifest(readBundleFile(folder, bundleManifestName));
        if (!bundle.manifest.isFinished)
            return;
        const QByteArray list = readBundleFile(folder, bundleChecksumsName);
        if (QCryptographicHash::hash(list, QCryptographicHash::Sha256).toHex()
            != bundle.manifest.checksumsSha256)
            throw Error(Tr::tr("%1 is damaged.").arg(bundleChecksumsName));
        bundle.checksums = parseBundleChecksums(list);
    });
    return bundle;
}

void findDamage(const QString &folder, Bundle &bundle)
{
    QFile memory(scratchFolder() + "/intact-" + shortHash(folder));
    const QByteArrayList remembered =
        memory.open(QIODevice::ReadOnly) ? memory.readAll().split('\n') : QByteArrayList();
    const QSet<QByteArray> known(remembered.begin(), remembered.end());
    // On a file system with a coarse clock, a file that is this new could change again unseen.
    const qint64 settled = QDateTime::currentSecsSinceEpoch() - 2;

    QByteArrayList intact;
    for (auto entry = bundle.checksums.cbegin(); entry != bundle.checksums.cend(); ++entry) {
        throwIfStopRequested();
        const QString path = folder + '/' + entry.key();
        struct stat file = {};
        if (stat(QFile::encodeName(path).constData(), &file) != 0 || !S_ISREG(file.st_mode)) {
            bundle.missing << entry.key();
            continue;
        }
        const QByteArray mark = markOfIntactFile(file, entry.value());
        if (!known.contains(mark) && sha256OfFile(path) != entry.value())
            bundle.damaged << entry.key();
        else if (file.st_ctim.tv_sec < settled)
            intact << mark;
    }
    // If this fails, the next look only takes longer.
    if (!intact.isEmpty() && intact != remembered && QDir().mkpath(scratchFolder()))
        failureOf([&] { saveFile(memory.fileName(), intact.join('\n')); });
}

QStringList filesBesideBundle(const QString &folder)
{
    const Bundle bundle = readBundle(folder).value_or(Bundle());
    const BundleManifest &manifest = bundle.manifest;
    QStringList own{bundlePartialName};
    if (bundle.problem.isEmpty() || manifest.isFinished)
        own << bundleManifestName << bundleChecksumsName << manifest.entries;
    QStringList others = QDir(folder).entryList(everyEntry);
    others.removeIf([&](const QString &name) { return own.contains(name); });
    if (!manifest.isFinished || !bundle.problem.isEmpty())
        return others;

    for (const QString &entry : manifest.entries) {
        for (QDirIterator walk(folder + '/' + entry, everyEntry, QDirIterator::Subdirectories);
             walk.hasNext();) {
            const QFileInfo file = walk.nextFileInfo();
            const QString path = QDir(folder).relativeFilePath(file.filePath());
            if ((!file.isDir() || file.isSymLink()) && !bundle.checksums.contains(path))
                others << path;
        }
    }
    return others;
}

} // namespace tfb
