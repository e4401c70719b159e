#include "core/diagnose/wording.h"

#include <QRegularExpression>

namespace tfb {

static const QRegularExpression &placeholder()
{
    static const QRegularExpression pattern(R"(\{(?<name>\w+)(?:\|(?<fallback>[^{}]*))?\})");
    return pattern;
}

// In one pass, so that braces in a log's values stay text.
template<typename Replace>
static QString replacedMatches(const QString &text, const QRegularExpression &pattern, Replace replace)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) + replace(match);
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

QString filledIn(const QString &text, const StringMap &values)
{
    static const QRegularExpression passage(R"(\[\[(?<words>.*?)\]\])");
    const auto isKnown = [&](const QString &name) { return values.contains(name); };
    const auto keepIfKnown = [&](const QRegularExpressionMatch &match) {
        const QString words = match.captured("words");
        return std::ranges::all_of(valueNamesIn(words), isKnown) ? words : QString();
    };
    const auto fillIn = [&](const QRegularExpressionMatch &match) {
        return values.value(match.captured("name"), match.captured("fallback"));
    };
    const QString chosen = replacedMatches(text, passage, keepIfKnown);
    return replacedMatches(chosen, placeholder(), fillIn).simplified();
}

QStringList valueNamesIn(const QString &text)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(text))
        names.append(match.captured("name"));
    return names;
}

QStringList machineValueNames()
{
    return {"memory", "safe_jobs",  "jobs",     "fewer_jobs", "disk_free",      "install",
            "arch",   "host_glibc", "host_gcc", "gpu",        "gpu_capability", "gpu_driver"};
}

QStringList builtInValueNames()
{
    return machineValueNames() + QStringList{"file", "line", "place", "target", "probably"};
}

} // namespace tfb
