#include "core/rules/rule_file.h"

#include "core/base/toml.h"
#include "core/base/tr.h"
#include "core/recipe/catalogue.h"

#include <QRegularExpression>

namespace tfb {
namespace {

struct RuleProblem
{
    qint64 line;
    QString message;
};

// A file, or a part of one.
struct RuleSource
{
    QString name;
    qint64 linesBefore = 0;

    QString at(qint64 line) const { return name + ':' + QString::number(linesBefore + line); }
};

[[noreturn]] void refuse(const toml::node &node, const QString &message)
{
    throw RuleProblem{node.source().begin.line, message};
}

QString ruleText(const QString &key, const toml::node &node)
{
    if (!node.is_string())
        refuse(node, Tr::tr("%1 must be text in quotes.").arg(key));
    return QString::fromStdString(node.value_or(std::string()));
}

// Of a list, or the one value that stands in its place.
QList<const toml::node *> itemsOf(const toml::node &node)
{
    if (!node.is_array())
        return {&node};
    QList<const toml::node *> items;
    for (const toml::node &item : *node.as_array())
        items << &item;
    return items;
}

QStringList ruleTexts(const QString &key, const toml::node &node)
{
    QStringList texts;
    for (const toml::node *item : itemsOf(node))
        texts.append(ruleText(key, *item));
    if (texts.contains(QString()))
        refuse(node, Tr::tr("%1 is empty. Fill it in or leave it out.").arg(key));
    return texts;
}

qsizetype ruleChoice(const QString &key, const toml::node &node, const QString &value,
                     const QStringList &choices)
{
    if (!choices.contains(value))
        refuse(node, Tr::tr("%1 cannot be \"%2\". Use one of: %3.").arg(key, value, choices.join(", ")));
    return choices.indexOf(value);
}

Conditions ruleConditions(const QString &key, const toml::node &node)
{
    const std::optional<Conditions> conditions = Conditions::parse(ruleText(key, node));
    if (!conditions)
        refuse(node, Tr::tr("%1 must read like \"tensorflow < 2.20, system = linux\".").arg(key));
    return *conditions;
}

Remedy ruleRemedy(const toml::node &node)
{
    if (!node.is_table())
        return {ruleText("fix", node).simplified()};
    Remedy remedy;
    for (const auto &[name, value] : *node.as_table()) {
        const QString key = QString::fromStdString(std::string(name.str()));
        ruleChoice("fix", value, key, {"do", "look", "if", "unless"});
        remedy.isOnlyLead = remedy.isOnlyLead || key == "look";
        if (key == "do" || key == "look")
            remedy.text = ruleText(key, value).simplified();
        else
            (key == "if" ? remedy.onlyIf : remedy.unless) = ruleConditions(key, value);
    }
    if (remedy.text.isEmpty())
        refuse(node, Tr::tr("This entry of fix does not say what to do. Add: do = \"WORDS\""));
    return remedy;
}

QList<Remedy> ruleRemedies(const toml::node &node)
{
    QList<Remedy> remedies;
    for (const toml::node *item : itemsOf(node))
        remedies << ruleRemedy(*item);
    remedies.removeIf([](const Remedy &remedy) { return remedy.text.isEmpty(); });
    return remedies;
}

void readRuleKey(const QString &key, const toml::node &node, Rule &rule)
{
    static const QMap<QString, QString Rule::*> texts{{"id", &Rule::id},     {"cause", &Rule::cause},
                                                      {"tool", &Rule::tool}, {"title", &Rule::title},
                                                      {"what", &Rule::what}, {"why", &Rule::why}};
    static const QMap<QString, QStringList Rule::*> lists{
        {"pattern", &Rule::patterns}, {"example", &Rule::examples},
        {"except", &Rule::except},    {"needs", &Rule::needs},
        {"unless", &Rule::unless},    {"details", &Rule::details},
        {"proof", &Rule::proof},      {"cure", &Rule::cures},
        {"source", &Rule::sources},   {"dooming_option", &Rule::doomingOptions},
        {"flags", &Rule::bazelFlags}, {"cmake_flags", &Rule::cmakeFlags}};
    static const QStringList roles{"cause",   "error",    "echo",    "action",
                                   "warning", "harmless", "success", "start"};
    if (texts.contains(key)) {
        rule.*texts[key] = ruleText(key, node).simplified();
    } else if (lists.contains(key)) {
        rule.*lists[key] = ruleTexts(key, node);
        for (const QString &cure : key == "cure" ? rule.cures : QStringList())
            ruleChoice(key, node, cure, cureNames());
    } else if (key == "versions") {
        rule.versions = ruleConditions(key, node);
    } else if (key == "dooms") {
        for (const toml::node *item : itemsOf(node))
            rule.dooms << ruleConditions(key, *item);
    } else if (key == "fix") {
        rule.remedies = ruleRemedies(node);
    } else if (key == "role") {
        rule.role = static_cast<Rule::Role>(ruleChoice(key, node, ruleText(key, node).toLower(), roles));
    } else if (key == "rank") {
        rule.rank = node.is_integer() ? node.value_or(0) : 0;
        if (rule.rank < Rule::weakRank || rule.rank > Rule::highestRank)
            refuse(node, Tr::tr("rank must be 1, 2 or 3."));
    } else if (key == "probable" || key == "in_warnings" || key == "precise" || key == "family") {
        if (!node.is_boolean())
            refuse(node, Tr::tr("%1 must be true or false.").arg(key));
    } else {
        const QStringList others{"fix", "versions", "role", "rank", "probable", "family", "in_warnings"};
        refuse(node, Tr::tr("unknown key %1. The keys are: %2.")
                         .arg(key, (texts.keys() + lists.keys() + others).join(", ")));
    }
}

Rule readRuleKeys(const toml::node &node)
{
    if (!node.is_table())
        refuse(node, Tr::tr("A rule starts with a line that reads [[rule]]."));
    Rule rule;
    for (const auto &entry : *node.as_table())
        readRuleKey(QString::fromStdString(std::string(entry.first.str())), entry.second, rule);

    return rule;
}

Rule readRule(const toml::node &node, const RuleSource &source)
{
    Rule rule = readRuleKeys(node);
    const toml::table &table = *node.as_table();
    rule.origin = source.at(node.source().begin.line);
    rule.probable = table["probable"].value_or(false);
    rule.isAboutFamily = table["family"].value_or(false);
    rule.inWarnings = table["in_warnings"].value_or(false);
    if (rule.id.isEmpty() || rule.patterns.isEmpty() || rule.examples.isEmpty())
        refuse(node, Tr::tr("A rule needs an id, a pattern and an example."));
    if (!table.contains("role") && rule.cause.isEmpty())
        rule.role = table["precise"].value_or(true) ? Rule::Role::Error : Rule::Role::Echo;
    if (rule.cause.isEmpty() == (rule.role == Rule::Role::Cause))
        refuse(node, Tr::tr("A rule whose role is \"cause\" needs a cause, and a rule with any other role "
                            "must not have a cause."));
    if (rule.role != Rule::Role::Cause)
        rule.rank = rule.role == Rule::Role::Error ? Rule::weakRank : 0;
    else if (rule.rank == 0)
        rule.rank = rule.isParticular() ? Rule::highestRank : Rule::weakRank + 1;
    return rule;
}

void readRuleTable(const toml::table &table, const RuleSource &source, RuleFile &file)
{
    const auto attempt = [&](const auto &action) {
        try {
            action();
        } catch (const RuleProblem &problem) {
            file.problems.append(source.at(problem.line) + ": " + problem.message);
        }
    };
    for (const auto &entry : table) {
        const toml::node &node = entry.second;
        if (entry.first == "rule" && node.is_array()) {
            for (const toml::node &rule : *node.as_array())
                attempt([&] { file.rules.append(readRule(rule, source)); });
        } else if (entry.first == "cause" && node.is_table()) {
            for (const auto &cause : *node.as_table())
                attempt([&] {
                    file.causes.insert(QString::fromStdString(std::string(cause.first.str())),
                                       readRuleKeys(cause.second));
                });
        } else if (entry.first != "format") {
            attempt([&] { refuse(node, Tr::tr("A rule starts with a line that reads [[rule]].")); });
        }
    }
}

struct TableText
{
    qsizetype linesBefore = 0;
    QString text = {};
};

// The text cut before each table, so that a slip in one spares the others. It loses what comes
// along from a web page: code fences, and no-break spaces around keys.
QList<TableText> separateTables(const QString &text)
{
    constexpr qsizetype mostTables = 2000;
    static const QRegularExpression header(R"(^\h*\[(\[\h*rule\h*\]|cause\.))");
    QList<TableText> tables(1);
    static const QRegularExpression fence("^```.*", QRegularExpression::MultilineOption);
    static const QRegularExpression key(R"(^\h*+(\w++)\h*+=\h*+)", QRegularExpression::MultilineOption);
    const QStringList lines = QString(text).remove(fence).replace(key, "\\1 = ").split('\n');
    for (qsizetype number = 0; number < lines.size(); ++number) {
        if (lines[number].contains(header) && tables.size() < mostTables)
            tables.append(TableText{number});
        tables.last().text += lines[number] + '\n';
    }
    return tables;
}

} // namespace

RuleFile parseRuleFile(const QString &text, const QString &name)
{
    RuleFile file;
    bool isNewer = false;
    const auto read = [&](const TableText &part) {
        const toml::table table = parseToml(part.text);
        isNewer = isNewer || table["format"].value_or(ruleFormat) > ruleFormat;
        readRuleTable(table, {name, part.linesBefore}, file);
    };
    try {
        read({0, text});
    } catch (const toml::parse_error &) {
        for (const TableText &table : separateTables(text)) {
            try {
                read(table);
            } catch (const toml::parse_error &error) {
                file.problems.append(
                    Tr::tr("%1: This is not valid TOML (%2). Put patterns in single quotes.")
                        .arg(RuleSource{name, table.linesBefore}.at(error.source().begin.line),
                             error.what()));
            }
        }
    }
    if (isNewer)
        return {
            {},
            {},
            {Tr::tr("%1:1: This file was written for a newer release of the app. Update TF Build Assistant.")
                 .arg(name)}};
    return file;
}

QStringList cureNames()
{
    QStringList names{"fewer-jobs",     "other-bazel",    "other-compiler", "no-werror",   "drop-flag",
                      "respell-flag",   "default-linker", "unquote-macros", "clean-cache", "other-folder",
                      "portable-flags", "default-python", "more-time",      "more-memory", "add-flags"};
    for (const Recipe *recipe : recipes())
        names << recipe->cures().keys();
    return names;
}

} // namespace tfb
