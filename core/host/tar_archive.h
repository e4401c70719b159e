#pragma once

#include <QString>

#include <memory>

struct archive;

namespace tfb {

// A tar archive that is made in memory and taken away piece by piece. Of a file's mode, only whether it is
// executable is kept: the umask where it is unpacked decides the rest. Methods throw Error.
class TarWriter
{
public:
    TarWriter();
    TarWriter(const TarWriter &) = delete;
    TarWriter &operator=(const TarWriter &) = delete;
    ~TarWriter();

    void addFolder(const QString &name);
    void addLink(const QString &name, const QString &target);
    // Calls of addContent() must then bring exactly that size.
    void beginFile(const QString &name, qint64 size, bool executable);
    void addContent(const QByteArray &bytes);
    void finish();

    qint64 bytesWaiting() const { return m_waiting.size(); }
    QByteArray takeBytes();

private:
    struct Header;

    void writeHeader(const Header &header);
    void require(bool succeeded) const;

    QByteArray m_waiting;
    bool m_isAbandoned = false;
    std::unique_ptr<archive, int (*)(archive *)> m_archive;
};

// Unpacks files, folders and links into a folder, which it makes. Throws Error, also for an entry that
// would land outside the folder, by its name or through a link.
void unpackTar(const QString &tarFile, const QString &folder);

} // namespace tfb
