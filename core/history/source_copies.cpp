#include "core/history/source_copies.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/secrets.h"
#include "core/base/tr.h"
#include "core/journal/run_summary.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace tfb {

static QString fetchedUrl(QFile &fetchHead)
{
    static const QRegularExpression line(R"(^\w+\t[^\t]*\t\w+ '[^\t]*?' of (.+))");
    return fetchHead.open(QIODevice::ReadOnly)
               ? withoutSecrets(line.match(QString::fromUtf8(fetchHead.readLine())).captured(1))
               : QString();
}

QList<SourceCopy> listSourceCopies()
{
    // As updateMirror() names them.
    static const QRegularExpression ownName(R"(^[0-9a-f]+\.git(\.partial)?$)");
    QList<SourceCopy> copies;
    for (const QFileInfo &folder : QDir(mirrorsFolder()).entryInfoList(QDir::Dirs | QDir::NoSymLinks)) {
        if (!folder.fileName().contains(ownName))
            continue;
        QFile fetchHead(folder.filePath() + "/FETCH_HEAD");
        copies.append({.folder = folder.filePath(),
                       .url = fetchedUrl(fetchHead),
                       .lastUpdate = (fetchHead.exists() ? QFileInfo(fetchHead) : folder).lastModified()});
    }
    return copies;
}

void deleteSourceCopy(const QString &folder)
{
    if (std::ranges::count(listSourceCopies(), folder, &SourceCopy::folder) == 0)
        throw Error(Tr::tr("%1 is not a copy of source code that the app has downloaded.").arg(folder));
    const QString whole = folder.left(folder.lastIndexOf(".git")) + ".git";
    QLockFile download(whole + ".lock");
    download.setStaleLockTime(0);
    if (std::ranges::any_of(summariseRuns(), &RunSummary::mayBeWorking)
        || (!download.tryLock() && download.error() == QLockFile::LockFailedError))
        throw Error(
            Tr::tr("A build or a download may be using this source code. Wait for it to end, or cancel it."));
    // What a failure leaves must not be taken for a whole repository.
    const QString partial = whole + ".partial";
    const bool isDeleted =
        QDir(partial).removeRecursively()
        && (folder == partial || (QDir().rename(whole, partial) && QDir(partial).removeRecursively()));
    if (!isDeleted)
        throw Error(Tr::tr("Cannot write in %1. Check its permissions.").arg(folder));
}

} // namespace tfb
