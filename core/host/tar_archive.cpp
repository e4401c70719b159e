#include "core/host/tar_archive.h"

#include "core/base/stopping.h"
#include "core/base/tr.h"

#include <QDir>

#include <array>
#include <utility>

#include <archive.h>
#include <archive_entry.h>

namespace tfb {
namespace {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive *)>;

constexpr mode_t plainPermissions = 0666;
constexpr mode_t executablePermissions = 0777;

void requireUnpacked(bool succeeded, archive *source, const QString &folder)
{
    if (!succeeded) {
        throw Error(Tr::tr("Cannot unpack the copy into %1: %2. Choose another folder, or try again.")
                        .arg(folder, QString::fromLocal8Bit(archive_error_string(source))));
    }
}

bool isFileFolderOrLink(archive_entry *entry)
{
    const mode_t type = archive_entry_filetype(entry);
    return type == AE_IFREG || type == AE_IFDIR || type == AE_IFLNK
           || archive_entry_hardlink(entry) != nullptr;
}

void placeEntryIn(const QByteArray &folder, archive_entry *entry)
{
    const QByteArray path = folder + '/' + archive_entry_pathname(entry);
    archive_entry_copy_pathname(entry, path.constData());
    if (const char *original = archive_entry_hardlink(entry)) {
        const QByteArray originalPath = folder + '/' + original;
        archive_entry_copy_hardlink(entry, originalPath.constData());
    }
    // Bazel's outputs are read-only, but a copy is the user's to change.
    const bool isExecutable = (archive_entry_perm(entry) & S_IXUSR) != 0;
    archive_entry_set_perm(entry, isExecutable ? executablePermissions : plainPermissions);
}

void copyEntryContent(archive *reader, archive *disk, const QString &folder)
{
    std::array<char, 1 << 16> block;
    for (;;) {
        throwIfStopRequested();
        const la_ssize_t count = archive_read_data(reader, block.data(), block.size());
        requireUnpacked(count >= 0, reader, folder);
        if (count == 0)
            return;
        requireUnpacked(archive_write_data(disk, block.data(), count) == count, disk, folder);
    }
}

} // namespace

struct TarWriter::Header
{
    QString name;
    mode_t mode = 0;
    qint64 size = 0;
    QString linkTarget = {};
};

TarWriter::TarWriter()
    : m_archive(archive_write_new(), archive_write_free)
{
    const auto collect = [](archive *, void *self, const void *block, size_t size) -> la_ssize_t {
        auto *writer = static_cast<TarWriter *>(self);
        if (writer->m_isAbandoned)
            return -1;
        writer->m_waiting.append(static_cast<const char *>(block), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    // Unlike pax, this format holds names as bytes, so the locale of neither machine matters.
    archive_write_set_format_gnutar(m_archive.get());
    require(archive_write_open(m_archive.get(), this, nullptr, collect, nullptr) == ARCHIVE_OK);
}

TarWriter::~TarWriter()
{
    // Or libarchive would fill up an unfinished file with zeros, however large it is.
    m_isAbandoned = true;
}

void TarWriter::require(bool succeeded) const
{
    if (!succeeded)
        throw Error(Tr::tr("Cannot make the archive: %1.").arg(archive_error_string(m_archive.get())));
}

void TarWriter::writeHeader(const Header &header)
{
    const std::unique_ptr<archive_entry, void (*)(archive_entry *)> entry(archive_entry_new(),
                                                                          archive_entry_free);
    archive_entry_copy_pathname(entry.get(), QFile::encodeName(header.name).constData());
    archive_entry_set_mode(entry.get(), header.mode);
    archive_entry_set_size(entry.get(), header.size);
    if (!header.linkTarget.isEmpty())
        archive_entry_copy_symlink(entry.get(), QFile::encodeName(header.linkTarget).constData());
    require(archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK);
}

void TarWriter::addFolder(const QString &name)
{
    writeHeader({.name = name, .mode = AE_IFDIR | executablePermissions});
}

void TarWriter::addLink(const QString &name, const QString &target)
{
    writeHeader({.name = name, .mode = AE_IFLNK | executablePermissions, .linkTarget = target});
}

void TarWriter::beginFile(const QString &name, qint64 size, bool executable)
{
    const mode_t permissions = executable ? executablePermissions : plainPermissions;
    writeHeader({.name = name, .mode = AE_IFREG | permissions, .size = size});
}

void TarWriter::addContent(const QByteArray &bytes)
{
    require(archive_write_data(m_archive.get(), bytes.constData(), bytes.size()) == bytes.size());
}

void TarWriter::finish()
{
    require(archive_write_close(m_archive.get()) == ARCHIVE_OK);
}

QByteArray TarWriter::takeBytes()
{
    return std::exchange(m_waiting, {});
}

void unpackTar(const QString &tarFile, const QString &folder)
{
    if (!QDir().mkpath(folder))
        throw Error(Tr::tr("Cannot write in %1. Check its permissions.").arg(folder));
    // No link on the way to an entry is followed, so the folder's own path must have none.
    const QByteArray root = QFile::encodeName(QFileInfo(folder).canonicalFilePath());
    const ArchiveHandle disk(archive_write_disk_new(), archive_write_free);
    archive_write_disk_set_options(disk.get(),
                                   ARCHIVE_EXTRACT_SECURE_NODOTDOT | ARCHIVE_EXTRACT_SECURE_SYMLINKS);

    const ArchiveHandle reader(archive_read_new(), archive_read_free);
    archive_read_support_format_tar(reader.get());
    constexpr size_t blockSize = 1 << 16;
    const int opened =
        archive_read_open_filename(reader.get(), QFile::encodeName(tarFile).constData(), blockSize);
    requireUnpacked(opened == ARCHIVE_OK, reader.get(), folder);

    for (;;) {
        archive_entry *entry = nullptr;
        const int status = archive_read_next_header(reader.get(), &entry);
        if (status == ARCHIVE_EOF)
            break;
        // A name that this locale cannot show is only warned of, and keeps its bytes.
        requireUnpacked(status == ARCHIVE_OK || status == ARCHIVE_WARN, reader.get(), folder);
        if (!isFileFolderOrLink(entry))
            continue;
        placeEntryIn(root, entry);
        requireUnpacked(archive_write_header(disk.get(), entry) == ARCHIVE_OK, disk.get(), folder);
        copyEntryContent(reader.get(), disk.get(), folder);
        requireUnpacked(archive_write_finish_entry(disk.get()) == ARCHIVE_OK, disk.get(), folder);
    }
    requireUnpacked(archive_write_close(disk.get()) == ARCHIVE_OK, disk.get(), folder);
}

} // namespace tfb
