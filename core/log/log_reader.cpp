#include "core/log/log_reader.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <array>

namespace tfb {

// Nothing for 8-bit text, which is matched as it is.
static std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view sample)
{
    const auto marked = QStringConverter::encodingForData(QByteArrayView(sample.data(), std::ssize(sample)));
    if (marked)
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;

    // Qt knows UTF-16 only by its mark. Without one, a log has a zero in nearly every other byte.
    std::array<size_t, 2> zeros{}; // at even and at odd offsets
    for (size_t at = 0; at < sample.size(); ++at)
        zeros.at(at % 2) += sample[at] == '\0' ? 1 : 0;
    const size_t many = sample.size() * 2 / 5;
    const size_t few = sample.size() / 20;
    if (zeros[1] > many && zeros[0] <= few)
        return QStringConverter::Utf16LE;
    if (zeros[0] > many && zeros[1] <= few)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

static bool looksBinary(std::string_view sample)
{
    constexpr size_t leastTextPerControl = 25;
    size_t controls = 0;
    size_t text = 0;
    char previous = ' ';
    for (const char byte : sample) {
        const bool isText =
            static_cast<unsigned char>(byte) >= ' ' || (byte >= '\a' && byte <= '\r') || byte == '\x1b';
        // A crash can leave a run of zeros in a log, so a run counts once.
        const bool continuesZeros = byte == '\0' && previous == '\0';
        if (isText)
            ++text;
        else if (!continuesZeros)
            ++controls;
        previous = byte;
    }
    if (text == 0)
        return controls > 0;
    return controls > 1 && controls * leastTextPerControl > text;
}

LogReader::LogReader(const QString &path)
    : m_unpacker(path)
{
    constexpr size_t sampleSize = 1 << 16;
    const std::string_view bytes = m_unpacker.next();
    if (const auto encoding = wideEncodingOf(bytes.substr(0, sampleSize)))
        m_wideDecoder.emplace(*encoding);

    const std::string_view text = toEightBit(bytes);
    if (looksBinary(text.substr(0, sampleSize)))
        throw Error(Tr::tr("Cannot read %1: it is a binary file or an archive, not a log. Unpack it, or give "
                           "the text that the build printed.")
                        .arg(m_unpacker.name()));
    m_linesEndInReturns =
        text.find('\n') == std::string_view::npos && text.find('\r') != std::string_view::npos;
    m_firstPiece = text;
}

std::string_view LogReader::next()
{
    const std::string_view piece = m_firstPiece ? *m_firstPiece : toEightBit(m_unpacker.next());
    m_firstPiece.reset();
    if (!m_linesEndInReturns)
        return piece;
    m_converted = std::string(piece);
    std::ranges::replace(m_converted, '\r', '\n');
    return m_converted;
}

bool LogReader::isPlain() const
{
    return !m_unpacker.isPacked() && !m_wideDecoder && !m_linesEndInReturns;
}

std::string_view LogReader::toEightBit(std::string_view bytes)
{
    if (!m_wideDecoder)
        return bytes;
    const QString text = m_wideDecoder->decode(QByteArrayView(bytes.data(), std::ssize(bytes)));
    m_converted = text.toStdString();
    return m_converted;
}

} // namespace tfb
