#include "core/run/artifacts.h"

#include "core/model/error.h"
#include "core/model/files.h"
#include "core/model/tr.h"
#include "core/run/journal.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace tfb {

static Artifact copyArtifact(Host &host, const QString &kind, const QString &path, const RunFolder &folder)
{
    constexpr qint64 blockSize = 1 << 20;
    QFile copy(folder.artifacts() + '/' + path.section('/', -1));
    copy.remove();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qint64 offset = 0;;) {
        const std::optional<QByteArray> block = host.readFile(path, offset, blockSize);
        if (!block)
            throw Error(Tr::tr("The result %1 has disappeared. Start the build again.").arg(path));
        appendTo(copy, *block);
        if (block->isEmpty())
            return {kind, copy.fileName(), hash.result().toHex(), offset};
        hash.addData(*block);
        offset += block->size();
    }
}

QList<Artifact> collectArtifacts(Host &host, const Plan &plan, const RunFolder &folder)
{
    QDir().mkpath(folder.artifacts());
    QList<Artifact> artifacts;
    for (auto entry = plan.artifacts.begin(); entry != plan.artifacts.end(); ++entry) {
        if (entry->endsWith('/')) {
            const QString size = host.run(R"(du -sb -- "$1")", {*entry}, std::chrono::seconds(60)).text;
            artifacts.append({entry.key(), entry->chopped(1), {}, size.section('\t', 0, 0).toLongLong()});
            continue;
        }
        const Host::Output matches =
            host.run(R"(printf '%s\n' "$1"/$2)", {entry->section('/', 0, -2), entry->section('/', -1)},
                     std::chrono::seconds(30));
        for (const QString &path : matches.text.split('\n', Qt::SkipEmptyParts))
            artifacts.append(copyArtifact(host, entry.key(), path, folder));
    }
    return artifacts;
}

QJsonValue benchmarkAmong(const QList<Artifact> &artifacts)
{
    const auto found = std::ranges::find(artifacts, "benchmark", &Artifact::kind);
    return found == artifacts.end() ? QJsonValue()
                                    : QJsonDocument::fromJson(readUserText(found->path).toUtf8()).object();
}

} // namespace tfb
