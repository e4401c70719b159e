#include "core/report/zip_writer.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

namespace tfb {

ZipWriter::ZipWriter()
    : m_archive(archive_write_new(), archive_write_free)
{
    const auto collect = [](archive *, void *bytes, const void *block, size_t size) {
        static_cast<QByteArray *>(bytes)->append(static_cast<const char *>(block),
                                                 static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(m_archive.get());
    archive_write_set_bytes_in_last_block(m_archive.get(), 1);
    require(archive_write_open(m_archive.get(), &m_bytes, nullptr, collect, nullptr) == ARCHIVE_OK);
}

void ZipWriter::require(bool succeeded) const
{
    if (!succeeded)
        throw Error(Tr::tr("Cannot make the archive: %1.").arg(archive_error_string(m_archive.get())));
}

void ZipWriter::beginFile(const QString &name)
{
    const std::unique_ptr<archive_entry, void (*)(archive_entry *)> entry(archive_entry_new(),
                                                                          archive_entry_free);
    archive_entry_set_pathname(entry.get(), qUtf8Printable(name));
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
    require(archive_write_header(m_archive.get(), entry.get()) >= ARCHIVE_WARN);
}

void ZipWriter::write(const QByteArray &bytes)
{
    require(archive_write_data(m_archive.get(), bytes.constData(), static_cast<size_t>(bytes.size())) >= 0);
}

QByteArray ZipWriter::finish()
{
    require(archive_write_close(m_archive.get()) == ARCHIVE_OK);
    return m_bytes;
}

} // namespace tfb
