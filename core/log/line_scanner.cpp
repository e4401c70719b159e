#include "core/log/line_scanner.h"

#include "core/log/byte_options.h"
#include "core/log/log_text.h"
#include "core/log/word_finder.h"

#include <re2/filtered_re2.h>

#include <cstring>
#include <map>
#include <numeric>

namespace tfb {
namespace {

struct FilteredPattern
{
    re2::FilteredRE2 filter{3};
    std::vector<std::string> words;
    bool isValid = false;
    bool isAnchored = false;
};

bool hasAnchor(const QString &pattern)
{
    // What is escaped, and the ^ of a negated class, is no anchor.
    return QString(pattern).remove("\\\\").remove("\\^").remove("\\[").remove("[^").contains('^');
}

std::string_view withoutTrailingSpace(std::string_view line)
{
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

// Higher for a word that fewer lines are likely to hold.
size_t rarityOf(const std::string &word)
{
    constexpr size_t everydayPenalty = 100;
    const bool isCostly = word.size() < WordFinder::fastLength || WordFinder::isEveryday(word);
    return word.size() + (isCostly ? 0 : everydayPenalty);
}

// RE2 knows which combinations of its atoms allow a match. Dropping the common ones first, for as long
// as the dropped ones alone allow none, leaves rare words of which every match holds at least one.
std::vector<std::string> requiredWords(re2::FilteredRE2 &filter)
{
    std::vector<std::string> atoms;
    filter.Compile(&atoms);
    std::vector<int> order(atoms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int atom) { return rarityOf(atoms[static_cast<size_t>(atom)]); });

    std::vector<int> dropped;
    const auto droppedSuffice = [&] {
        std::vector<int> potential;
        filter.AllPotentials(dropped, &potential);
        return !potential.empty();
    };
    std::vector<std::string> words;
    if (droppedSuffice())
        return words;
    for (const int atom : order) {
        dropped.push_back(atom);
        if (droppedSuffice()) {
            dropped.pop_back();
            words.push_back(atoms[static_cast<size_t>(atom)]);
        }
    }
    return words;
}

} // namespace

struct LineScanner::Compiled
{
    std::vector<FilteredPattern> patterns;
    std::vector<std::vector<int>> patternsOfWord;
    WordFinder finder;

    void compileWords();
    void keepMatching(std::string_view line, const std::vector<int> &candidates,
                      std::vector<int> &matching) const;
};

void LineScanner::Compiled::compileWords()
{
    // Every line has an end, so that is the word of a pattern which has no other.
    const std::vector<std::string> lineEnds{"\n", "\r"};
    std::map<std::string, std::vector<int>> users;
    for (size_t index = 0; index < patterns.size(); ++index) {
        const FilteredPattern &pattern = patterns[index];
        const bool triesEveryLine = pattern.isValid && pattern.words.empty();
        for (const std::string &word : triesEveryLine ? lineEnds : pattern.words)
            users[word].push_back(static_cast<int>(index));
    }
    std::vector<std::string> words;
    for (const auto &[word, patternIndexes] : users) {
        words.push_back(word);
        patternsOfWord.push_back(patternIndexes);
    }
    finder = WordFinder(words);
}

void LineScanner::Compiled::keepMatching(std::string_view line, const std::vector<int> &candidates,
                                         std::vector<int> &matching) const
{
    matching.clear();
    std::optional<std::string_view> body;
    for (const int index : candidates) {
        const FilteredPattern &pattern = patterns[static_cast<size_t>(index)];
        if (pattern.isAnchored && !body)
            body = trimmed(withoutPrefix(line));
        const std::string_view subject = pattern.isAnchored ? *body : withoutTrailingSpace(line);
        if (pattern.filter.GetRE2(0).Match({subject.data(), subject.size()}, 0, subject.size(),
                                           RE2::UNANCHORED, nullptr, 0)) {
            matching.push_back(index);
        }
    }
}

LineScanner::LineScanner(const QStringList &patterns)
    : m_compiled(std::make_unique<Compiled>())
{
    m_compiled->patterns.resize(static_cast<size_t>(patterns.size()));
    for (qsizetype index = 0; index < patterns.size(); ++index) {
        FilteredPattern &pattern = m_compiled->patterns[static_cast<size_t>(index)];
        int id = 0;
        pattern.isValid =
            pattern.filter.Add(patterns[index].toStdString(), byteOptions(), &id) == RE2::NoError;
        pattern.isAnchored = hasAnchor(patterns[index]);
        if (pattern.isValid)
            pattern.words = requiredWords(pattern.filter);
    }
    m_compiled->compileWords();
}

LineScanner::~LineScanner() = default;

void LineScanner::scan(std::string_view text, const Visit &visit) const
{
    const std::vector<WordFinder::Hit> hits = m_compiled->finder.find(text);
    std::vector<int> candidates;
    std::vector<int> matching;
    std::vector<size_t> lastLineOfWord(m_compiled->patternsOfWord.size(), std::string_view::npos);
    size_t start = 0;
    size_t nextFeed = text.find('\n');
    size_t nextReturn = text.find('\r');
    for (auto hit = hits.begin(); hit != hits.end();) {
        // No search passes over a byte twice, however many redraws a line has.
        for (const char lineEnd : {'\n', '\r'}) {
            size_t &next = lineEnd == '\n' ? nextFeed : nextReturn;
            if (next >= hit->lastByte)
                continue;
            const void *last = memrchr(&text[next], lineEnd, hit->lastByte - next);
            start = std::max(start, static_cast<size_t>(static_cast<const char *>(last) - text.data()) + 1);
            next = text.find(lineEnd, hit->lastByte);
        }
        const size_t end = std::min({nextFeed, nextReturn, text.size()});
        candidates.clear();
        for (; hit != hits.end() && hit->lastByte <= end; ++hit) {
            if (std::exchange(lastLineOfWord[hit->word], end) != end) {
                const std::vector<int> &users = m_compiled->patternsOfWord[hit->word];
                candidates.insert(candidates.end(), users.begin(), users.end());
            }
        }
        std::ranges::sort(candidates);
        candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
        const std::string_view line = text.substr(start, end - start);
        m_compiled->keepMatching(line, candidates, matching);
        if (!matching.empty())
            visit(line, matching);
    }
}

std::string_view LineScanner::subjectOf(const QString &pattern, std::string_view line)
{
    return hasAnchor(pattern) ? trimmed(withoutPrefix(line)) : withoutTrailingSpace(line);
}

QStringList LineScanner::wordsOf(int pattern) const
{
    QStringList words;
    for (const std::string &word : m_compiled->patterns.at(static_cast<size_t>(pattern)).words)
        words.append(decoded(word));
    return words;
}

} // namespace tfb
