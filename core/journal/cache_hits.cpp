#include "core/journal/cache_hits.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tfb {

QString cacheHitText(const QString &processes, bool hasFailed)
{
    static const QRegularExpression part(R"((\d+) (?!process)([a-z -]+))");
    int hits = 0;
    int needed = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(processes)) {
        const QString kind = match.captured(2).trimmed();
        // Bazel's own bookkeeping, and what was up to date, never asked a cache.
        if (kind == "internal" || kind == "action cache hit")
            continue;
        needed += match.captured(1).toInt();
        hits += kind.endsWith("cache hit") ? match.captured(1).toInt() : 0;
    }
    // Bazel counts an action that failed among its own bookkeeping.
    if (needed == 0)
        return processes.isEmpty() || hasFailed
                   ? QString()
                   : Tr::tr("Nothing had to be compiled, because everything was up to date.");
    return Tr::tr("%L1 of %L2 build actions came from a cache (%3%).")
        .arg(hits)
        .arg(needed)
        .arg(100LL * hits / needed);
}

} // namespace tfb
