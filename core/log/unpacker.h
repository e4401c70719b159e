#pragma once

#include <QString>

#include <memory>
#include <string_view>
#include <vector>

struct archive;
struct gzFile_s;

namespace tfb {

// Reads the bytes of a file that may be packed with gzip, xz, zstd or bzip2, in constant memory.
//
//     file ─► zlib (gzip) ─► libarchive (the others) ─► next()
//
// Each library passes on, without a copy, what is not its own. libarchive knows gzip too, but it checks no
// checksum, and loses up to 64 KiB before a cut. That is where a log's error is.
class Unpacker
{
public:
    // "-" is standard input. Throws Error.
    explicit Unpacker(const QString &path);
    Q_DISABLE_COPY_MOVE(Unpacker)

    // The next piece, valid until the next call; empty at the end. Throws Error.
    std::string_view next();

    // What messages call the file.
    const QString &name() const { return m_name; }
    bool isPacked() const;
    // Whether the packed data ended too soon.
    bool isCutShort() const { return m_isCutShort; }

private:
    void openArchive();
    // Fills the buffer. Returns its size, or -1. It cannot throw, because libarchive calls it.
    int readFile();
    [[noreturn]] void throwReadError() const;

    QString m_name;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s *)> m_file;
    std::vector<char> m_buffer;
    std::unique_ptr<archive, int (*)(archive *)> m_archive;
    int m_systemError = 0;
    bool m_fileHasEnded = false;
    bool m_isFinished = false;
    bool m_isCutShort = false;
};

} // namespace tfb
