#pragma once

#include "core/log/unpacker.h"

#include <QStringDecoder>

#include <optional>
#include <string>
#include <string_view>

namespace tfb {

// Reads a log as people bring it, packed or not, in an 8-bit encoding, UTF-16 or UTF-32, in constant memory.
class LogReader
{
public:
    // "-" is standard input. Throws Error if the file is unreadable or is not text.
    explicit LogReader(const QString &path);

    // The next piece as 8-bit text, valid until the next call; empty at the end. Throws Error.
    std::string_view next();

    // Whether the pieces are the file's own bytes, so that a view can read the file itself.
    bool isPlain() const;
    // Whether the compressed data ended too soon.
    bool isCutShort() const { return m_unpacker.isCutShort(); }

private:
    std::string_view toEightBit(std::string_view bytes);

    Unpacker m_unpacker;
    std::optional<QStringDecoder> m_wideDecoder;
    std::optional<std::string_view> m_firstPiece; // read by the constructor, until next() hands it out
    std::string m_converted;                      // holds a piece that differs from the file's bytes
    bool m_linesEndInReturns = false;
};

} // namespace tfb
