#include "core/host/transfer.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/stopping.h"
#include "core/base/tr.h"
#include "core/host/complaints.h"
#include "core/host/tar_archive.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QScopeGuard>
#include <QUuid>

namespace tfb {
namespace {

using namespace std::chrono_literals;

constexpr qint64 transferBlock = 4 << 20;

// States in the host's list of what it has been sent. A file's is made of its size, time and permissions.
constexpr QLatin1String folderState("folder");
constexpr QLatin1String goneState("gone");

// By path below the root, such as "/src/main.cc"; the root's own is empty. A folder sorts before its content.
using FilesByPath = QMap<QString, QFileInfo>;

void requireTar(Host &host)
{
    if (!host.ask("type -P tar", {})) {
        throw Error(Tr::tr("The build machine has no tar program, which the app needs to copy files. Install "
                           "tar there, then try again."));
    }
}

// tar's first complaint is the cause, and its last only says that there were some.
QString firstReasonIn(const QString &complaints)
{
    return reasonIn(complaints.split('\n').first());
}

// A failure here, or a stop request, only leaves the scratch files behind.
void removeScratch(Host &host, const QString &path)
{
    failureOf([&] { host.run(R"(rm -rf -- "$1")", {path}, 60s); });
}

FilesByPath filesUnder(const QString &root)
{
    FilesByPath files{{QString(), QFileInfo(root)}};
    QDirIterator walk(root, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                      QDirIterator::Subdirectories);
    while (walk.hasNext()) {
        throwIfStopRequested();
        if (const QFileInfo file = walk.nextFileInfo(); file.isFile() || file.isDir() || file.isSymLink())
            files[file.filePath().mid(root.size())] = file;
    }
    return files;
}

// A link to a file outside the folder would lead nowhere on the host, so the file goes in its place.
bool isSentAsLink(const QFileInfo &file, const QString &root)
{
    return file.isSymLink() && (file.symLinkTarget().startsWith(root + '/') || !file.isFile());
}

QString stateOf(const QFileInfo &file)
{
    if (file.isDir() && !file.isSymLink())
        return folderState;
    return QString("%1-%2-%3")
        .arg(file.size())
        .arg(file.lastModified().toMSecsSinceEpoch())
        .arg(file.permissions().toInt());
}

// Path to state, from lines of "STATE PERCENT-ENCODED-PATH". A later line replaces an earlier one.
StringMap alreadySent(Host &host, const QString &to)
{
    const QString script = R"sh(
[[ -e $1 ]] || rm -f -- "$1.sent"
[[ ! -e $1.sent ]] || cat -- "$1.sent" 2>&1)sh";
    const Host::Output list = host.run(script, {to}, 60s);
    if (!list.succeeded) {
        throw NoAnswer(Tr::tr("Cannot read %1: %2. Check the file's permissions and the disk that it is on, "
                              "then try again.")
                           .arg(to + ".sent", reasonIn(list.text)));
    }
    StringMap sent;
    for (const QString &line : list.text.split('\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(' ');
        const QString &state = words.first();
        const QString path = QByteArray::fromPercentEncoding(words.value(1).toUtf8());
        // What is listed may be removed, so a damaged line must name nothing outside the target.
        const bool isInside = (path.isEmpty() || path.startsWith('/')) && !path.split('/').contains("..");
        if (words.size() == 2 && isInside)
            sent[path] = state;
    }
    return sent;
}

// Changes to a target, which host/unpack.sh applies a batch at a time. A transfer that breaks off thus keeps
// the batches that have arrived.
class Batches
{
public:
    Batches(Host &host, const QString &target)
        : m_host(host)
        , m_target(target)
        , m_rootName(QFileInfo(target).fileName())
    {}

    QString folderOnHost() const { return m_target + ".sending"; }

    void remove(const QString &path) { m_stale += QFile::encodeName(m_rootName + path) + '\0'; }
    void addFolder(const QString &path) { m_tar->addFolder(m_rootName + path); }

    void addLink(const QString &path, const QString &linkTarget)
    {
        remove(path);
        m_tar->addLink(m_rootName + path, linkTarget);
    }

    void beginFile(const QString &path, qint64 size, bool executable)
    {
        remove(path);
        m_tar->beginFile(m_rootName + path, size, executable);
    }

    void addContent(const QByteArray &bytes)
    {
        m_tar->addContent(bytes);
        if (m_tar->bytesWaiting() >= transferBlock)
            sendPiece();
    }

    void noteState(const QString &path, const QString &state)
    {
        m_sentLines += state.toUtf8() + ' ' + path.toUtf8().toPercentEncoding("/") + '\n';
    }

    bool isFull() const { return m_pieces > 0 || m_tar->bytesWaiting() >= transferBlock; }

    void apply()
    {
        if (m_sentLines.isEmpty())
            return;
        m_tar->finish();
        sendPiece();
        m_host.writeFile(folderOnHost() + "/stale", std::exchange(m_stale, {}), false);
        m_host.writeFile(folderOnHost() + "/sent", std::exchange(m_sentLines, {}), false);
        const Host::Output unpacked =
            m_host.run(resourceText("host/unpack.sh"), {m_target, QString::number(m_pieces)}, 30min);
        if (!unpacked.succeeded) {
            throw Error(Tr::tr("Cannot write %1: %2. Free some space, then resume.")
                            .arg(m_target, firstReasonIn(unpacked.text)));
        }
        m_tar = std::make_unique<TarWriter>();
        m_pieces = 0;
    }

private:
    void sendPiece()
    {
        ++m_pieces;
        m_host.writeFile(folderOnHost() + "/tar." + QString::number(m_pieces), m_tar->takeBytes(), false);
    }

    Host &m_host;
    QString m_target;
    QString m_rootName;
    std::unique_ptr<TarWriter> m_tar = std::make_unique<TarWriter>();
    int m_pieces = 0;
    QByteArray m_stale;
    QByteArray m_sentLines;
};

// Those that are gone, and those that have turned from a folder into something else or back.
QStringList pathsToRemove(const StringMap &sent, const FilesByPath &files)
{
    QStringList paths;
    for (auto old = sent.begin(); old != sent.end(); ++old) {
        if (old.value() == goneState)
            continue;
        const bool wasFolder = old.value() == folderState;
        const auto now = files.find(old.key());
        if (now == files.end() || wasFolder != (stateOf(*now) == folderState))
            paths << old.key();
    }
    return paths;
}

// `advance` gets each block's size. Returns false once that does.
bool addFileTo(Batches &batches, const QString &path, const QFileInfo &source,
               const std::function<bool(qint64 bytes)> &advance)
{
    QFile file(source.filePath());
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read %1: %2. Check the path.").arg(file.fileName(), file.errorString()));
    qint64 left = file.size();
    batches.beginFile(path, left, source.isExecutable());
    while (left > 0) {
        throwIfStopRequested();
        const QByteArray block = file.read(std::min(left, transferBlock));
        if (block.isEmpty()) {
            throw Error(
                Tr::tr(
                    "Cannot read all of %1. Check that no other program is changing the file, then resume.")
                    .arg(file.fileName()));
        }
        batches.addContent(block);
        left -= block.size();
        if (!advance(block.size()))
            return false;
    }
    return true;
}

Error resultHasDisappeared(const QString &path)
{
    return Error(Tr::tr("The result %1 has disappeared. Start the build again.").arg(path));
}

} // namespace

void sendToHost(Host &host, const QString &from, const QString &to, const TransferProgress &progress)
{
    const QString root = QFileInfo(from).canonicalFilePath();
    if (root.isEmpty())
        throw Error(Tr::tr("There is no folder %1.").arg(from));
    FilesByPath files = filesUnder(root);
    const StringMap sent = alreadySent(host, to);
    const QStringList removed = pathsToRemove(sent, files);
    files.removeIf([&](FilesByPath::iterator file) { return sent[file.key()] == stateOf(file.value()); });
    if (files.isEmpty() && removed.isEmpty())
        return;
    requireTar(host);

    Batches batches(host, to);
    for (const QString &path : removed) {
        batches.remove(path);
        batches.noteState(path, goneState);
    }
    qint64 total = 0;
    for (const QFileInfo &file : std::as_const(files)) {
        if (file.isFile() && !isSentAsLink(file, root))
            total += file.size();
    }
    qint64 done = 0;
    const auto advance = [&](qint64 bytes) {
        done += bytes;
        return progress(done, total);
    };
    for (auto file = files.cbegin(); file != files.cend(); ++file) {
        if (isSentAsLink(*file, root)) {
            batches.addLink(file.key(), file->dir().relativeFilePath(file->symLinkTarget()));
        } else if (file->isDir()) {
            batches.addFolder(file.key());
        } else if (!addFileTo(batches, file.key(), *file, advance)) {
            removeScratch(host, batches.folderOnHost());
            return;
        }
        batches.noteState(file.key(), stateOf(*file));
        if (batches.isFull())
            batches.apply();
    }
    batches.apply();
    removeScratch(host, batches.folderOnHost());
}

QString fetchFile(Host &host, const QString &from, const QString &to)
{
    QDir().mkpath(QFileInfo(to).path());
    QFile copy(to);
    const auto cannotWrite = [&] {
        return Error(
            Tr::tr("Cannot write %1: %2. Free some space, then resume.").arg(to, writeProblem(copy)));
    };
    if (!copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw cannotWrite();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (;;) {
        const std::optional<QByteArray> block = host.readFile(from, copy.pos(), transferBlock);
        if (!block)
            throw resultHasDisappeared(from);
        if (block->isEmpty())
            break;
        if (copy.write(*block) != block->size())
            throw cannotWrite();
        hash.addData(*block);
    }
    const QString sha256 = hash.result().toHex();
    const Host::Output original = host.run(R"(sha256sum <"$1")", {from}, 600s);
    if (!original.succeeded)
        throw NoAnswer(Tr::tr("Cannot compute the SHA-256 checksum of %1. Check the disk that the file is "
                              "on, then try again.")
                           .arg(from));
    if (!original.text.startsWith(sha256))
        throw Error(
            Tr::tr(
                "The copy of %1 differs from the original: their SHA-256 checksums do not match. Try again.")
                .arg(from));
    return sha256;
}

void fetchFolder(Host &host, const QString &from, const QString &to)
{
    if (!host.ask("[[ -d $1 ]]", {from}))
        throw resultHasDisappeared(from);
    requireTar(host);

    // In the host's folder for temporary files, since what a killed fetch leaves must not be in a result.
    const QString name = "tfbuild-fetch-" + QUuid::createUuid().toString(QUuid::Id128) + ".tar";
    const QString packed = host.run(R"(printf %s "${TMPDIR:-/var/tmp}")", {}, 30s).text + '/' + name;
    const auto removePacked = qScopeGuard([&] { removeScratch(host, packed); });
    const QString pack = R"sh(
exec 2>&1
unset TAR_OPTIONS
umask 077
cd "$1" && tar -c -f - . >"$2")sh";
    if (const Host::Output packing = host.run(pack, {from, packed}, 30min); !packing.succeeded) {
        throw Error(
            Tr::tr("Cannot pack %1 into %2: %3. Check that there is free space there, then try again.")
                .arg(from, packed, firstReasonIn(packing.text)));
    }

    const QString copy = QFileInfo(to).dir().filePath(name);
    const auto removeCopy = qScopeGuard([&] { QFile::remove(copy); });
    fetchFile(host, packed, copy);
    unpackTar(copy, to);
}

} // namespace tfb
