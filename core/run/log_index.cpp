#include "core/run/log_index.h"

#include "core/diagnose/line_splitter.h"
#include "core/model/text.h"

#include <QFile>

namespace tfb {

constexpr qint64 linesPerOffset = 256;
constexpr qint64 blockSize = 1 << 16;

LogIndex::LogIndex(QString path)
    : m_path(std::move(path))
{}

void LogIndex::extend()
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const qint64 end = file.size();
    if (end < m_size)
        *this = LogIndex(m_path);
    file.seek(m_size);
    while (m_size < end) {
        const QByteArray block = file.read(blockSize);
        if (block.isEmpty())
            return;
        for (qsizetype at = block.indexOf('\n'); at >= 0; at = block.indexOf('\n', at + 1)) {
            if (++m_finishedLines % linesPerOffset == 0)
                m_offsets.append(m_size + at + 1);
        }
        m_size += block.size();
        m_endsInLine = !block.endsWith('\n');
    }
}

QStringList LogIndex::lines(qint64 first, qint64 count) const
{
    first = std::max<qint64>(first, 0);
    const qint64 end = std::min(first + count, lineCount());
    QFile file(m_path);
    if (first >= end || !file.open(QIODevice::ReadOnly) || !file.seek(m_offsets[first / linesPerOffset]))
        return {};

    QStringList texts;
    qint64 number = first - first % linesPerOffset;
    const auto take = [&](std::string_view line) {
        if (number >= first && number < end) {
            texts.append(withoutControls(QString::fromUtf8(line.data(), static_cast<qsizetype>(line.size())))
                         + (line.size() == LineSplitter::longestLine ? "…" : ""));
        }
        ++number;
    };
    LineSplitter splitter;
    while (number < end && !file.atEnd())
        splitter.feed(file.read(blockSize), take);
    splitter.feed("\n", take);
    return texts;
}

} // namespace tfb
