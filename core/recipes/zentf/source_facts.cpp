#include "core/recipes/zentf/source_facts.h"

#include <QRegularExpression>

namespace tfb::zentf {

bool VersionSupport::inRange(const Version &version) const
{
    return !range || (padded(version) >= range->first && padded(version) <= range->second);
}

bool VersionSupport::supports(const Version &version) const
{
    return inRange(version) && configs.contains(series(version));
}

Version VersionSupport::fallbackFor(const Version &version) const
{
    if (!range || !inRange(version) || configs.isEmpty())
        return {};
    const auto next = std::ranges::lower_bound(configs, series(version), std::less<>());
    return next == configs.end() ? configs.last() : *next;
}

Version VersionSupport::suggestion() const
{
    for (auto config = configs.rbegin(); config != configs.rend(); ++config) {
        if (inRange(*config))
            return padded(*config);
    }
    return {};
}

Version SourceContents::bazelFor(const Version &tensorflow) const
{
    // The function is a chain of "if tf_minor <= 20: return '7.4.1'". If it is ever anything else,
    // the configure step still yields the true pin, and the run is planned again.
    static const QRegularExpression function(R"(def \w*bazel_version_for_tf\(.*\n((?:[ \t].*\n|\n)*))");
    static const QRegularExpression branch(
        R"((?:if\s+\w+\s*(<=|<|==|>=|>)\s*(\d+)\s*:\s*)?return\s+['"]([\d.]+)['"])");
    const QString body = function.match(configureScript).captured(1);
    for (const QRegularExpressionMatch &match : branch.globalMatch(body)) {
        const QString relation = match.captured(1);
        const int difference = tensorflow.minorVersion() - match.captured(2).toInt();
        if (relation.isEmpty() || (difference < 0 && relation.contains('<'))
            || (difference == 0 && relation.contains('=')) || (difference > 0 && relation.contains('>'))) {
            return findVersion(match.captured(3));
        }
    }
    return bazelVersionFile;
}

} // namespace tfb::zentf
