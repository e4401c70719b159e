#include "core/rules/rule_book.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/log/log_text.h"
#include "core/rules/rule_file.h"
#include "core/rules/wording.h"

#include <QDataStream>
#include <QDir>

namespace tfb {

// A user's rules come first. What says that a line is no failure is an exception to what says it is.
static std::pair<int, bool> precedenceOf(const Rule &rule)
{
    if (!rule.isBuiltIn)
        return {-2, false};
    if (!rule.isFailure())
        return {-1, !rule.isParticular()};
    if (rule.role == Rule::Role::Cause)
        return {Rule::highestRank - rule.rank, !rule.isParticular()};
    // Errors are known by their form alone, so a known echo goes before them.
    return {rule.role == Rule::Role::Error ? Rule::highestRank + 1 : Rule::highestRank, false};
}

static void inheritFrom(const Rule &cause, Rule &rule)
{
    for (const auto text : {&Rule::title, &Rule::what, &Rule::why}) {
        if ((rule.*text).isEmpty())
            rule.*text = cause.*text;
    }
    rule.details += cause.details;
    // Programs rely on the common causes, which are those with advice of their own.
    rule.causeGivesWay =
        rule.isBuiltIn && rule.isParticular() && !cause.title.isEmpty() && cause.remedies.isEmpty();
    // A rule's own fix says that the usual one does not apply.
    if (!rule.remedies.isEmpty())
        return;
    rule.remedies = cause.remedies;

    if (rule.cures.isEmpty())
        rule.cures = cause.cures;
}

// Finding them takes longer than explaining a small log, so the app's build has done it.
static WordsOfPatterns builtInWords()
{
    QFile file(":/rule-words");
    WordsOfPatterns words;
    QDataStream stream(&file);
    if (file.open(QIODevice::ReadOnly))
        stream >> words;
    return words;
}

RuleBook::RuleBook(const QMap<QString, QString> &userTexts, QStringList problems)
    : m_problems(std::move(problems))
{
    gather(userTexts);
    for (int index = 0; index < m_rules.size(); ++index) {
        m_patterns += m_rules[index].patterns;
        m_ruleOfPattern.insert(m_ruleOfPattern.size(), m_rules[index].patterns.size(), index);
    }
    m_scanner = std::make_unique<LineScanner>(m_patterns, builtInWords());
}

QList<Rule> RuleBook::builtInRules()
{
    RuleBook book;
    book.gather({});
    return book.m_rules;
}

void RuleBook::gather(const QMap<QString, QString> &userTexts)
{
    for (const QString &name : QDir(":/rules").entryList(QDir::Files, QDir::Name))
        add(parseRuleFile(resourceText("rules/" + name), name), true);
    for (auto file = userTexts.begin(); file != userTexts.end(); ++file)
        add(parseRuleFile(file.value(), file.key()), false);

    std::ranges::stable_sort(m_rules, {}, precedenceOf);
    for (Rule &rule : m_rules) {
        inheritFrom(m_causes.value(rule.cause), rule);
        if (!rule.bazelFlags.isEmpty())
            rule.cures.prepend("add-flags");
        if (!rule.cmakeFlags.isEmpty())
            rule.cures.prepend("add-cmake-flags");
    }
}

void RuleBook::add(const RuleFile &file, bool isBuiltIn)
{
    m_problems += file.problems;
    m_causes.insert(file.causes);
    for (Rule rule : file.rules) {
        rule.isBuiltIn = isBuiltIn;
        rule.inWarnings = rule.inWarnings || !isBuiltIn;
        if (!isBuiltIn) {
            if (std::ranges::count(m_rules, false, &Rule::isBuiltIn) >= mostUserRules) {
                m_problems.append(Tr::tr("%1: This rule and the rules after it are over the limit of %2 "
                                         "rules. Remove some rules.")
                                      .arg(rule.origin, QString::number(mostUserRules)));
                return;
            }
            // The tests do this for the built-in rules, which keeps every start quick.
            const QString problem = rule.foresees()
                                        ? Tr::tr("Only a built-in rule can refuse a build. Remove the keys "
                                                 "dooms and dooming_option from this rule.")
                                        : problemWith(rule);
            if (!problem.isEmpty()) {
                m_problems.append(rule.origin + ": " + problem);
                continue;
            }
            m_rules.removeIf([&](const Rule &other) { return other.isBuiltIn && other.id == rule.id; });
        }
        m_rules.append(rule);
    }
}

Pattern RuleBook::compiled(const QString &pattern) const
{
    const QMutexLocker locker(&m_compiledLock);
    return m_compiled.try_emplace(pattern, pattern).first->second;
}

QString RuleBook::problemWith(const Rule &rule)
{
    QStringList names = builtInValueNames();
    for (const QString &text : rule.patterns + rule.except + rule.needs + rule.unless + rule.details
                                   + rule.proof + rule.doomingOptions) {
        const Pattern pattern(text);
        if (!pattern.problem().isEmpty())
            return Tr::tr("The pattern %1 is not valid: %2").arg(text, pattern.problem());
        names += pattern.groupNames();
    }
    for (const QString &name : valueNamesOf(rule)) {
        if (!names.contains(name))
            return Tr::tr("No pattern captures a value for {%1}. Add a named group to a pattern, like this: "
                          "(?P<%1>…)")
                .arg(name);
    }

    QList<Pattern> patterns;
    for (const QString &text : rule.patterns) {
        patterns.append(Pattern(text));
        if (patterns.last().matches(""))
            return Tr::tr("The pattern %1 matches an empty line. Make the pattern more specific.").arg(text);
    }
    for (const QString &example : rule.examples) {
        bool matched = false;
        for (const QString &line : example.split('\n')) {
            std::string text = line.toStdString();
            normalise(text);
            for (qsizetype index = 0; index < patterns.size(); ++index)
                matched =
                    matched || patterns[index].matches(LineScanner::subjectOf(rule.patterns[index], text));
        }
        if (!matched)
            return Tr::tr("No pattern of this rule matches its example: %1").arg(example.left(100));
    }
    return {};
}

std::shared_ptr<const RuleBook> RuleBook::load(const QStringList &moreFiles)
{
    QMap<QString, QString> texts;
    QStringList problems;
    for (const QFileInfo &file : QDir(rulesFolder()).entryInfoList({"*.toml"}, QDir::Files)) {
        try {
            texts[file.filePath()] = readUserText(file.filePath());
        } catch (const Error &error) {
            problems.append(file.filePath() + ":1: " + error.message());
        }
    }
    for (const QString &path : moreFiles)
        texts[path] = readUserText(path);
    return std::make_shared<RuleBook>(texts, problems);
}

} // namespace tfb
