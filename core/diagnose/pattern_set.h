#pragma once

#include <QStringList>

#include <memory>
#include <string_view>

namespace tfb {

// Many patterns, matched against a line in one linear-time pass. Lines need not be valid UTF-8.
class PatternSet
{
public:
    // An empty pattern never matches. Throws Error for an invalid one.
    explicit PatternSet(const QStringList &patterns);
    ~PatternSet();

    // The indexes of the patterns that match, ascending.
    std::vector<int> match(std::string_view line) const;

    // The groups of one pattern, the first at index 0.
    QStringList captures(int index, std::string_view line) const;

private:
    struct Compiled;
    std::unique_ptr<Compiled> m_compiled;
};

} // namespace tfb
