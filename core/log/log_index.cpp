#include "core/log/log_index.h"

#include "core/base/secrets.h"
#include "core/log/line_splitter.h"
#include "core/log/log_text.h"

#include <QFile>

#include <numeric>

namespace tfb {

constexpr qint64 linesPerOffset = 256;
constexpr qint64 blockSize = 1 << 15;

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
        const QByteArray block = file.read(std::min(8 * blockSize, end - m_size));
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
    QList<qint64> numbers(std::max<qint64>(0, std::min(count, lineCount() - first)));
    std::iota(numbers.begin(), numbers.end(), first);
    return lines(numbers, longestShown);
}

QStringList LogIndex::lines(const QList<qint64> &ascending, size_t longest) const
{
    QFile file(m_path);
    QStringList texts;
    if (ascending.isEmpty() || !file.open(QIODevice::ReadOnly))
        return texts;

    qint64 number = -linesPerOffset;
    const auto take = [&](std::string_view line) {
        if (texts.size() < ascending.size() && ascending[texts.size()] == number)
            texts.append(withoutSecrets(shownText(line)) + (line.size() == longest ? "…" : ""));
        ++number;
    };
    LineSplitter splitter(longest);
    while (texts.size() < ascending.size() && ascending[texts.size()] < lineCount()) {
        const qint64 stretch = ascending[texts.size()] / linesPerOffset;
        if (stretch * linesPerOffset > number) {
            file.seek(m_offsets[stretch]);
            number = stretch * linesPerOffset;
            splitter = LineSplitter(longest);
        }
        const QByteArray block = file.read(blockSize);
        splitter.feed(block.isEmpty() ? "\n" : block, take);
        if (block.isEmpty())
            break;
    }
    return texts;
}

} // namespace tfb
