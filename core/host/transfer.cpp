#include "core/host/transfer.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/stopping.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace tfb {
namespace {

using namespace std::chrono_literals;

constexpr qint64 transferBlock = 4 << 20;

// Records for host/unpack.sh, sent whenever there are enough.
class Batch
{
public:
    Batch(Host &host, QString target)
        : m_host(host)
        , m_target(std::move(target))
    {}

    void add(const char *kind, const QString &path, const QByteArray &bytes = {}, qint64 offset = 0,
             bool executable = false)
    {
        constexpr int mostRecords = 2000;
        m_records += QString("%1 %2 %3 %4\n")
                         .arg(kind)
                         .arg(offset)
                         .arg(bytes.size())
                         .arg(executable ? "executable" : "plain")
                         .toUtf8()
                     + QFile::encodeName(path) + '\0' + bytes;
        if (m_records.size() >= transferBlock || ++m_count >= mostRecords)
            send();
    }

    void send()
    {
        m_host.writeFile(m_target + ".batch", std::exchange(m_records, {}), false);
        m_count = 0;
        const Host::Output done =
            m_host.run(resourceText("host/unpack.sh"), {m_target + ".batch", m_target}, 600s);
        if (!done.succeeded)
            throw Error(Tr::tr("Cannot write %1: %2. Free some space, then resume.")
                            .arg(m_target, done.text.section(": ", -1).trimmed()));
    }

private:
    Host &m_host;
    QString m_target;
    QByteArray m_records;
    int m_count = 0;
};

QString stateOf(const QFileInfo &file)
{
    return file.isDir() && !file.isSymLink() ? "folder"
                                             : QString("%1-%2-%3")
                                                   .arg(file.size())
                                                   .arg(file.lastModified().toMSecsSinceEpoch())
                                                   .arg(file.permissions().toInt());
}

// Path to state. A later line replaces an earlier one.
StringMap alreadySent(Host &host, const QString &to)
{
    StringMap sent;
    const QString list =
        host.run(R"(if [[ -e $1 ]]; then cat "$1.sent"; else rm -f "$1.sent"; fi)", {to}, 60s).text;
    for (const QString &line : list.split('\n', Qt::SkipEmptyParts))
        sent[QByteArray::fromPercentEncoding(line.section(' ', 1).toUtf8())] = line.section(' ', 0, 0);
    return sent;
}

} // namespace

void sendToHost(Host &host, const QString &from, const QString &to, const TransferProgress &progress)
{
    const QString root = QFileInfo(from).canonicalFilePath();
    if (root.isEmpty())
        throw Error(Tr::tr("There is no folder %1.").arg(from));
    // In this order a folder comes before what it holds.
    QMap<QString, QFileInfo> entries{{{}, QFileInfo(root)}};
    for (QDirIterator walk(root, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         walk.hasNext();) {
        throwIfStopRequested();
        if (const QFileInfo file = walk.nextFileInfo(); file.isFile() || file.isDir() || file.isSymLink())
            entries[file.filePath().mid(root.size())] = file;
    }
    Batch batch(host, to);
    const auto note = [&](const QString &path, const QString &state) {
        batch.add("sent", {}, state.toUtf8() + ' ' + path.toUtf8().toPercentEncoding("/") + '\n');
    };
    const StringMap sent = alreadySent(host, to);
    for (auto old = sent.begin(); old != sent.end(); ++old) {
        if (old.value() != "gone"
            && (!entries.contains(old.key())
                || (old.value() == "folder") != (stateOf(entries[old.key()]) == "folder"))) {
            batch.add("remove", old.key());
            note(old.key(), "gone");
        }
    }
    entries.removeIf([&](QMap<QString, QFileInfo>::iterator entry) {
        return sent[entry.key()] == stateOf(entry.value());
    });
    qint64 total = 0;
    for (const QFileInfo &file : std::as_const(entries))
        total += file.isFile() ? file.size() : 0;

    qint64 done = 0;
    for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry) {
        QFile file(entry->filePath());
        const QString target = entry->symLinkTarget();
        // A link to a file outside the folder would lead nowhere there, so the file goes in its place.
        if (entry->isSymLink() && (target.startsWith(root + '/') || !entry->isFile())) {
            batch.add("link", entry.key(), QFile::encodeName(entry->dir().relativeFilePath(target)));
        } else if (entry->isDir()) {
            batch.add("folder", entry.key());
        } else if (!file.open(QIODevice::ReadOnly)) {
            throw Error(
                Tr::tr("Cannot read %1: %2. Check the path.").arg(file.fileName(), file.errorString()));
        }
        for (bool more = file.isOpen(); more; more = !file.atEnd()) {
            const qint64 offset = file.pos();
            batch.add("file", entry.key(), file.read(transferBlock), offset, entry->isExecutable());
            if (!progress(done += file.pos() - offset, total))
                return;
        }
        note(entry.key(), stateOf(*entry));
    }
    batch.send();
    host.run(R"(rm -f "$1.batch")", {to}, 30s);
}

QString fetchFile(Host &host, const QString &from, const QString &to)
{
    QDir().mkpath(QFileInfo(to).path());
    QFile copy(to);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (bool isOpen = copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered);;) {
        const std::optional<QByteArray> block = host.readFile(from, copy.pos(), transferBlock);
        if (!block)
            throw Error(Tr::tr("The result %1 has disappeared. Start the build again.").arg(from));
        if (!isOpen || copy.write(*block) != block->size())
            throw Error(
                Tr::tr("Cannot write %1: %2. Free some space, then resume.").arg(to, writeProblem(copy)));
        if (block->isEmpty())
            break;
        hash.addData(*block);
    }
    const QString sha256 = hash.result().toHex();
    if (!host.run(R"(sha256sum <"$1")", {from}, 600s).text.startsWith(sha256))
        throw Error(Tr::tr("The copy of %1 has another SHA-256 than the original. Try again.").arg(from));
    return sha256;
}

void fetchFolder(Host &host, const QString &from, const QString &to)
{
    const QString script = R"sh(cd "$1" || exit; shopt -s globstar dotglob nullglob
for path in **; do
  if [[ -L $path ]]; then echo "link/$(readlink "$path")"; elif [[ ! -f $path ]]; then continue; elif [[ -x $path ]]; then echo executable; else echo plain; fi
  echo "$path"
done)sh";
    const Host::Output listing = host.run(script, {from}, 600s);
    if (!listing.succeeded)
        throw Error(Tr::tr("The result %1 has disappeared. Start the build again.").arg(from));
    QList<std::pair<QString, QString>> links;
    for (QStringList lines = listing.text.split('\n'); lines.size() >= 2;) {
        const QString kind = lines.takeFirst();
        const QString name = lines.takeFirst();
        const QString path = QDir::cleanPath(to + '/' + name);
        if (!path.startsWith(QDir::cleanPath(to) + '/'))
            continue;
        if (kind.startsWith("link/"))
            links.append({kind.section('/', 1), path});
        else if (fetchFile(host, from + '/' + name, path); kind == "executable")
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeUser);
    }
    // Last, so that nothing is written through one.
    for (const auto &link : std::as_const(links)) {
        QDir().mkpath(QFileInfo(link.second).path());
        QFile::link(link.first, link.second);
    }
}

} // namespace tfb
