#include "core/diagnose/diagnosis.h"

#include "core/base/tr.h"
#include "core/diagnose/asking_for_help.h"
#include "core/diagnose/interpreted_line.h"
#include "core/diagnose/telling_parts.h"
#include "core/rules/circumstances.h"
#include "core/rules/looked_up.h"

#include "core/recipe/catalogue.h"

namespace tfb {
namespace {

using Role = Rule::Role;

bool areNear(const InterpretedLine &one, const InterpretedLine &other)
{
    constexpr qint64 lines = 30;
    return std::abs(one.finding.line - other.finding.line) <= lines;
}

// Words like "Permission denied" also turn up where a build carries on. If the build fails only much
// later, they are not why.
bool wasOutlived(const InterpretedLine &weak, const QList<InterpretedLine> &readings)
{
    bool failsLater = false;
    for (const InterpretedLine &other : readings) {
        if (other.rule == weak.rule || !other.rule->isFailure() || other.attempt != weak.attempt)
            continue;
        if (areNear(weak, other))
            return false;
        failsLater = failsLater || other.finding.line > weak.finding.line;
    }
    return failsLater && weak.actionLine == 0;
}

void assignSeverities(QList<InterpretedLine> &readings, qint64 firstOpenAttempt)
{
    qint64 lastFailed = firstOpenAttempt;
    for (const InterpretedLine &reading : std::as_const(readings)) {
        if (reading.rule->isFailure())
            lastFailed = std::max(lastFailed, reading.attempt);
    }
    for (InterpretedLine &reading : readings) {
        const Rule &rule = *reading.rule;
        Severity &severity = reading.finding.severity;
        if (!rule.isFailure())
            severity = rule.role == Role::Harmless ? Severity::Harmless : Severity::Warning;
        else if (reading.attempt < lastFailed
                 || (rule.rank == Rule::weakRank && wasOutlived(reading, readings)))
            severity = Severity::Earlier;
    }
}

// Within a rank the first error stands, since it may have caused the others. It gives way to a particular
// rule that says more of the same cause, or if there is no cure for it. An echo gives way to one that names
// the action.
bool outweighs(const Rule &later, const Rule &earlier)
{
    if (later.rank != earlier.rank)
        return later.rank > earlier.rank;
    if (later.role == Role::Action)
        return earlier.role != Role::Action;
    if (!later.isParticular() || earlier.isParticular() || !earlier.isBuiltIn)
        return false;
    return later.cause == earlier.cause || earlier.rank == Rule::weakRank || !earlier.alwaysHasCure();
}

const InterpretedLine *rootOf(const QList<InterpretedLine> &readings)
{
    const InterpretedLine *root = nullptr;
    for (const InterpretedLine &reading : readings) {
        if (reading.finding.isFailure() && (root == nullptr || outweighs(*reading.rule, *root->rule)))
            root = &reading;
    }
    return root;
}

// Lines that add nothing to the findings beside them.
bool isRedundant(const InterpretedLine &reading, const QList<InterpretedLine> &readings,
                 const InterpretedLine *root)
{
    const Role role = reading.rule->role;
    if (&reading == root || !reading.rule->isFailure())
        return false;
    if (role == Role::Echo)
        return true;
    return std::ranges::any_of(readings, [&](const InterpretedLine &other) {
        if (&other == &reading || other.rule->rank <= reading.rule->rank)
            return false;
        const bool quotesIt =
            std::ranges::count(other.finding.lines, reading.finding.line, &LogLine::number) > 0;
        const bool saysTheSame =
            reading.rule->rank == Rule::weakRank && other.attempt == reading.attempt
            && (role == Role::Error ? areNear(reading, other) : other.rule->cause == reading.rule->cause);
        return quotesIt || saysTheSame;
    });
}

struct WordedFinding
{
    Finding finding;
    Remedies remedies;
};

WordedFinding worded(const InterpretedLine &reading, const MachineValues &machineValues)
{
    const Rule &rule = *reading.rule;
    Finding finding = reading.finding;
    StringMap values = reading.values;
    const QStringList wanted = valueNamesOf(rule);
    const auto wantsAnyOf = [&](const QStringList &names) {
        return std::ranges::any_of(
            wanted, [&](const QString &name) { return names.contains(name) && !values.contains(name); });
    };
    if (machineValues && finding.severity != Severity::Earlier && wantsAnyOf(machineValueNames()))
        values.insert(machineValues(finding, reading.values));
    if (wantsAnyOf(lookedUpNames()))
        values.insert(lookedUpFor(values));
    if (!finding.file.isEmpty())
        values["place"] = finding.position();
    if (finding.probable)
        values["probably"] = Tr::tr("probably");
    const QString title = rule.title.isEmpty() ? rule.cause : translatedData(rule.title);
    finding.title = finding.probable ? Tr::tr("%1 (probably)").arg(title) : title;
    finding.explanation = explanationFor(rule, values);
    if (finding.probable && !finding.explanation.contains(values["probably"], Qt::CaseInsensitive))
        finding.explanation += ' ' + Tr::tr("That is probably the cause, but the log does not confirm it.");
    const Remedies remedies = remediesFor(rule, values);
    finding.advice = remedies.text();
    return {finding, remedies};
}

// For a log without a failure: a warning before a harmless line, and one with a cure before one without.
const WordedFinding *mostUsefulRemark(const QList<WordedFinding> &findings)
{
    const auto weight = [](const WordedFinding &one) {
        return std::pair(one.finding.severity == Severity::Warning, !one.remedies.cures.isEmpty());
    };
    const WordedFinding *best = nullptr;
    for (const WordedFinding &one : findings) {
        if (one.finding.severity != Severity::Earlier && (best == nullptr || weight(one) > weight(*best)))
            best = &one;
    }
    return best;
}

void addFolded(QList<Finding> &findings, const Finding &finding)
{
    const auto same = std::ranges::find_if(findings, [&](const Finding &other) {
        return other.severity == finding.severity && other.title == finding.title
               && other.explanation == finding.explanation
               && (!finding.explanation.isEmpty() || other.message == finding.message);
    });
    if (same == findings.end())
        findings.append(finding);
    else
        same->count += finding.count;
}

} // namespace

static void addRecipesAdvice(Diagnosis &diagnosis)
{
    Finding &root = diagnosis.findings.first();
    QStringList lines{root.message};
    std::ranges::transform(root.lines, std::back_inserter(lines), &LogLine::text);
    for (const Recipe *recipe : recipes()) {
        const std::optional<Advice> advice = recipe->adviceFor(lines);
        if (!advice)
            continue;
        QStringList &cures = diagnosis.remedies.cures;
        cures = (QStringList(advice->text) + cures).mid(0, Remedies::most);
        diagnosis.remedies.areGuesses = false;
        root.advice = diagnosis.remedies.text();
        diagnosis.root = root;
        diagnosis.cures.prepend(advice->cure);
        diagnosis.values.insert(advice->values);
    }
}

Diagnosis diagnose(const MatchCollector &matches, const MachineValues &machineValues,
                   const StringMap &circumstances)
{
    StringMap known = circumstancesIn(tellingParts(matches));
    known.insert(circumstances);
    QList<InterpretedLine> readings;
    for (const MatchedLine *matched : matches.all()) {
        if (const std::optional<InterpretedLine> reading = interpret(*matched, matches.book(), known))
            readings.append(*reading);
    }
    assignSeverities(readings, matches.firstOpenAttempt());

    Diagnosis diagnosis;
    diagnosis.lineCount = matches.lineCount();
    const InterpretedLine *root = rootOf(readings);
    QList<Finding> &findings = diagnosis.findings;
    if (root != nullptr) {
        const WordedFinding first = worded(*root, machineValues);
        findings.append(first.finding);
        diagnosis.remedies = first.remedies;
    }
    QList<WordedFinding> others;
    for (const InterpretedLine &reading : std::as_const(readings)) {
        if (&reading == root || isRedundant(reading, readings, root))
            continue;
        others << worded(reading, machineValues);
        addFolded(findings, others.last().finding);
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    findings.resize(std::min<qsizetype>(findings.size(), Diagnosis::mostFindings));

    for (Finding &finding : findings) {
        if (finding.isFailure())
            finding.circumstances = known;
    }

    using Verdict = Diagnosis::Verdict;
    if (root == nullptr) {
        diagnosis.verdict = matches.firstOpenAttempt() > 0 ? Verdict::Succeeded : Verdict::NoFailure;
        if (const WordedFinding *remark = mostUsefulRemark(others)) {
            diagnosis.remark = remark->finding;
            diagnosis.remedies = remark->remedies;
        }
        return diagnosis;
    }
    diagnosis.verdict = root->rule->role == Role::Cause ? Verdict::Explained : Verdict::Unrecognised;
    diagnosis.root = findings.first();

    diagnosis.cures = root->rule->cures;
    diagnosis.values = root->values;
    diagnosis.values["bazel_flags"] = filledIn(root->rule->bazelFlags, root->values).join('\n');
    diagnosis.values["cmake_flags"] = filledIn(root->rule->cmakeFlags, root->values).join('\n');

    addRecipesAdvice(diagnosis);
    return diagnosis;
}

QString Diagnosis::title() const
{
    if (root)
        return verdict == Verdict::Explained ? root->title : Tr::tr("Unrecognised error");
    return verdict == Verdict::Succeeded ? Tr::tr("This log ends in success") : Tr::tr("No failure found");
}

QString Diagnosis::explanation() const
{
    if (root && verdict == Verdict::Explained)
        return root->explanation.isEmpty() ? root->message : root->explanation;
    if (root) {
        return QString(Tr::tr("This is an unrecognised failure, so the app cannot name the cause. The first "
                              "real error is on line %1.")
                           .arg(root->line)
                       + ' ' + root->explanation)
            .trimmed();
    }
    if (lineCount == 0)
        return Tr::tr("The log is empty.");
    QStringList sentences{verdict == Verdict::Succeeded
                              ? Tr::tr("The log reports success, and no error comes after that.")
                              : Tr::tr("The log reports neither a failure nor a successful build.")};
    if (std::ranges::count(findings, Severity::Earlier, &Finding::severity) > 0)
        sentences << Tr::tr("The errors earlier in the log did not stop the build.");
    if (remark)
        sentences << Tr::tr("About line %1: %2").arg(QString::number(remark->line), remark->explanation);
    return sentences.join(' ');
}

QString Diagnosis::fix() const
{
    if (root) {
        const QString search =
            Tr::tr("Search the web or the project's issues for: %1").arg(searchWordsFor(*root));
        if (!remedies.cures.isEmpty())
            return remedies.areGuesses ? root->advice + '\n' + search : root->advice;
        const QStringList lines{
            QString(Tr::tr("The app knows no fix for this error.") + ' ' + root->advice).trimmed(), search,
            Tr::tr("To ask for help, post a report of this failure. Use \"Copy a report\" in the window, or "
                   "run \"tfbuild explain --report\".")};
        return lines.join('\n');
    }
    if (verdict == Verdict::Succeeded || !remedies.cures.isEmpty())
        return remedies.text();
    return Tr::tr(
        "If the build did fail, the log may be cut short or may lack the error output (standard error). To "
        "capture all the output, run your build command like this: COMMAND 2>&1 | tee build.log");
}

QJsonObject Diagnosis::toJson() const
{
    const QStringList verdicts{"explained", "unrecognised", "succeeded", "no-failure"};
    const Finding cause = root.value_or(Finding());
    return {{"verdict", verdicts[static_cast<int>(verdict)]},
            {"cause", nullIfEmpty(cause.cause)},
            {"probable", cause.probable},
            {"line", root ? QJsonValue(root->line) : QJsonValue()},
            {"title", title()},
            {"explanation", explanation()},
            {"fix", fix()},
            {"cures", QJsonArray::fromStringList(remedies.cures)},
            {"circumstances", toJsonObject(cause.circumstances)},
            {"search", root ? QJsonValue(searchWordsFor(*root)) : QJsonValue()},
            {"report", root ? QJsonValue(reportToPost(*root)) : QJsonValue()},
            {"findings", toJsonArray(findings)},
            {"line_count", lineCount}};
}

} // namespace tfb
