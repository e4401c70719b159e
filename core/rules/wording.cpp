#include "core/rules/wording.h"

#include "core/base/tr.h"
#include "core/rules/circumstances.h"
#include "core/rules/looked_up.h"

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

QStringList filledIn(const QStringList &flags, const StringMap &values)
{
    QStringList filled;
    for (const QString &flag : flags)
        filled << filledIn("[[" + flag + "]]", values);
    filled.removeAll(QString());
    return filled;
}

QStringList valueNamesIn(const QString &text)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(text))
        names.append(match.captured("name"));
    return names;
}

QStringList valueNamesOf(const Rule &rule)
{
    QStringList names = valueNamesIn(rule.what + rule.why + (rule.bazelFlags + rule.cmakeFlags).join(' '));
    names << rule.versions.names();
    for (const Conditions &conditions : rule.dooms)
        names << conditions.names();
    for (const Remedy &remedy : rule.remedies)
        names << valueNamesIn(remedy.text) << remedy.onlyIf.names() << remedy.unless.names();
    return names;
}

Remedies remediesFor(const Rule &rule, const StringMap &values)
{
    Remedies remedies;
    remedies.areGuesses = rule.isAboutFamily;
    for (const Remedy &remedy : rule.remedies) {
        QStringList &texts = remedy.isOnlyLead ? remedies.leads : remedies.cures;
        const QString text = filledIn(translatedData(remedy.text), values);
        if (remedy.suits(values) && !text.isEmpty() && texts.size() < Remedies::most)
            texts << text;
    }
    return remedies;
}

QString explanationFor(const Rule &rule, const StringMap &values)
{
    return filledIn(translatedData(rule.what) + ' ' + translatedData(rule.why), values);
}

QString Remedies::text() const
{
    if (cures.isEmpty())
        return leads.join(' ');
    const QString heading =
        areGuesses ? Tr::tr(
            "The app does not know this exact error. The following advice often fixes errors of this kind.")
                   : Tr::tr("Try one of these fixes. The most likely fix comes first.");
    if (cures.size() == 1)
        return areGuesses ? heading + '\n' + cures.first() : cures.first();
    QStringList lines{heading};
    for (const QString &cure : cures)
        lines << QString::number(lines.size()) + ". " + cure;
    return lines.join('\n');
}

QStringList machineValueNames()
{
    return {"memory", "safe_jobs",  "jobs",     "fewer_jobs", "disk_free",      "install",
            "arch",   "host_glibc", "host_gcc", "gpu",        "gpu_capability", "gpu_driver"};
}

QStringList builtInValueNames()
{
    return machineValueNames() + circumstanceNames() + lookedUpNames()
           + QStringList{"file", "line", "place", "target", "probably"};
}

} // namespace tfb
