#include "core/log/line_set.h"

#include <bit>

namespace tfb {

constexpr qint64 wordBits = 64;

void LineSet::add(qint64 line)
{
    addRange(line, line);
}

void LineSet::addRange(qint64 first, qint64 last)
{
    if (first < 0 || last < first)
        return;
    m_words.resize(std::max<qsizetype>(m_words.size(), last / wordBits + 1));
    for (qint64 word = first / wordBits; word <= last / wordBits; ++word) {
        const quint64 fromFirst = word == first / wordBits ? ~0ULL << first % wordBits : ~0ULL;
        const quint64 toLast = word == last / wordBits ? ~0ULL >> (wordBits - 1 - last % wordBits) : ~0ULL;
        m_words[word] |= fromFirst & toLast;
    }
}

void LineSet::keepOnly(const LineSet &other)
{
    for (qsizetype word = 0; word < m_words.size(); ++word)
        m_words[word] &= other.m_words.value(word);
}

void LineSet::index()
{
    m_before = {0};
    m_before.reserve(m_words.size() + 1);
    for (const quint64 word : std::as_const(m_words))
        m_before.append(m_before.last() + std::popcount(word));
}

bool LineSet::contains(qint64 line) const
{
    return line >= 0 && (m_words.value(line / wordBits) >> line % wordBits & 1) != 0;
}

qint64 LineSet::countBefore(qint64 line) const
{
    if (line < 0)
        return 0;
    const qint64 word = line / wordBits;
    if (word >= m_words.size())
        return count();
    const quint64 lowerBits = ~(~0ULL << line % wordBits);
    return m_before[word] + std::popcount(m_words[word] & lowerBits);
}

qint64 LineSet::at(qint64 position) const
{
    const qint64 word = std::ranges::upper_bound(m_before, position) - m_before.begin() - 1;
    quint64 bits = m_words[word];
    for (qint64 skipped = m_before[word]; skipped < position; ++skipped)
        bits &= bits - 1; // clears the lowest one
    return word * wordBits + std::countr_zero(bits);
}

} // namespace tfb
