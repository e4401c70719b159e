#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

struct archive;

namespace tfb {

// Compresses as it goes, so that a file need never be in memory whole. Methods throw Error.
class ZipWriter
{
public:
    ZipWriter();

    void beginFile(const QString &name);
    void write(const QByteArray &bytes);
    QByteArray finish();

private:
    void require(bool succeeded) const;

    QByteArray m_bytes;
    std::unique_ptr<archive, int (*)(archive *)> m_archive;
};

} // namespace tfb
