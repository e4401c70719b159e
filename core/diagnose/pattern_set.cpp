#include "core/diagnose/pattern_set.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/log/byte_options.h"

#include <re2/re2.h>
#include <re2/set.h>

namespace tfb {

struct PatternSet::Compiled
{
    RE2::Set all{byteOptions(), RE2::UNANCHORED};
    std::vector<std::unique_ptr<RE2>> each;
};

PatternSet::PatternSet(const QStringList &patterns)
    : m_compiled(std::make_unique<Compiled>())
{
    for (const QString &pattern : patterns) {
        const std::string bytes = pattern.isEmpty() ? R"([^\x00-\xff])" : pattern.toStdString();
        std::string problem;
        if (m_compiled->all.Add(bytes, &problem) < 0)
            throw Error(
                Tr::tr("The pattern %1 is not valid: %2").arg(pattern, QString::fromStdString(problem)));
        m_compiled->each.push_back(std::make_unique<RE2>(bytes, byteOptions()));
    }
    m_compiled->all.Compile();
}

PatternSet::~PatternSet() = default;

std::vector<int> PatternSet::match(std::string_view line) const
{
    std::vector<int> indexes;
    m_compiled->all.Match({line.data(), line.size()}, &indexes);
    std::ranges::sort(indexes);
    return indexes;
}

QStringList PatternSet::captures(int index, std::string_view line) const
{
    const RE2 &pattern = *m_compiled->each.at(static_cast<size_t>(index));
    std::vector<re2::StringPiece> groups(static_cast<size_t>(pattern.NumberOfCapturingGroups()) + 1);
    pattern.Match({line.data(), line.size()}, 0, line.size(), RE2::UNANCHORED, groups.data(),
                  static_cast<int>(groups.size()));
    QStringList texts;
    for (const re2::StringPiece &group : groups)
        texts.append(QString::fromUtf8(group.data(), static_cast<qsizetype>(group.size())));
    return texts.mid(1);
}

} // namespace tfb
