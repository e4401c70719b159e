#include "core/log/log_reader.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFile>

#include <unistd.h>
#include <zlib.h>

namespace tfb {

constexpr unsigned readSize = 1 << 19;

static std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view start)
{
    const auto marked = QStringConverter::encodingForData(QByteArrayView(start.data(), std::ssize(start)));
    if (marked)
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    // A log is mostly ASCII, so UTF-16 without a mark has a zero in every other byte.
    std::array<size_t, 2> zeros{};
    for (size_t at = 0; at < start.size(); ++at)
        zeros.at(at % 2) += start[at] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 5 <= start.size() * 2
        || std::min(zeros[0], zeros[1]) * 20 > start.size())
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

static bool looksBinary(std::string_view start)
{
    size_t odd = 0;
    size_t text = 0;
    char previous = ' ';
    for (const char byte : start) {
        // A crash can leave a run of zeros in a log, so a run counts once.
        if (static_cast<unsigned char>(byte) >= ' ' || (byte >= '\a' && byte <= '\r') || byte == '\x1b')
            ++text;
        else if (byte != '\0' || previous != '\0')
            ++odd;
        previous = byte;
    }
    return text == 0 ? odd > 0 : odd > 1 && odd * 25 > text;
}

static bool isArchive(std::string_view start)
{
    return std::ranges::any_of(
        std::array{"PK\x03\x04", "\xfd\x37zXZ", "\x28\xb5\x2f\xfd", "BZh9", "7z\xbc\xaf"},
        [&](const char *magic) { return start.starts_with(magic); });
}

LogReader::LogReader(const QString &path)
    : m_name(path == "-" ? Tr::tr("the input") : path)
    , m_file(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(QFile::encodeName(path), "rbe"), gzclose)
{
    if (!m_file)
        throw Error(Tr::tr("Cannot read %1: %2. Check the path.").arg(m_name, qt_error_string(errno)));
    constexpr size_t sampleSize = 1 << 16;
    read();
    if (isArchive(m_block))
        throw Error(Tr::tr("Cannot read %1: it is an archive, and only gzip is unpacked. Unpack it and give "
                           "the log that is inside.")
                        .arg(m_name));
    if (const auto encoding = wideEncodingOf(std::string_view(m_block).substr(0, sampleSize)))
        m_decoder.emplace(*encoding);
    decode();
    if (looksBinary(std::string_view(m_block).substr(0, sampleSize)))
        throw Error(Tr::tr("Cannot read %1: it is a binary file, not a log. Give the text that the build "
                           "printed.")
                        .arg(m_name));
    m_breaksAtReturns = m_block.find('\n') == std::string::npos && m_block.find('\r') != std::string::npos;
}

std::string_view LogReader::next()
{
    if (!std::exchange(m_holdsFirstBlock, false)) {
        read();
        decode();
    }
    if (m_breaksAtReturns)
        std::ranges::replace(m_block, '\r', '\n');
    return m_block;
}

bool LogReader::isPlain() const
{
    return gzdirect(m_file.get()) != 0 && !m_decoder && !m_breaksAtReturns;
}

void LogReader::read()
{
    m_block.resize(readSize);
    const int size = gzread(m_file.get(), m_block.data(), readSize);
    const int systemError = errno;
    int problem = Z_OK;
    gzerror(m_file.get(), &problem);
    if (problem == Z_ERRNO)
        throw Error(Tr::tr("Cannot read %1: %2. Check the path.").arg(m_name, qt_error_string(systemError)));
    if (size < 0)
        throw Error(Tr::tr("Cannot read %1: its gzip data is damaged. Get the file again.").arg(m_name));
    m_cutShort = m_cutShort || problem == Z_BUF_ERROR;
    m_block.resize(static_cast<size_t>(size));
}

void LogReader::decode()
{
    if (m_decoder)
        m_block =
            QString(m_decoder->decode(QByteArrayView(m_block.data(), std::ssize(m_block)))).toStdString();
}

} // namespace tfb
