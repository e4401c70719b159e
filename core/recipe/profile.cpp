#include "core/recipe/profile.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/base/toml.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <sstream>
#include <variant>

namespace tfb {
namespace {

using Text = QString Answers::*;
using Flag = bool Answers::*;
using Count = int Answers::*;
using List = QStringList Answers::*;

struct Key
{
    QString name;
    std::variant<Text, Flag, Count, List> member;
    QStringList choices = {};
    std::pair<int, int> range = {1, maximumJobs};

    QString table() const { return name.contains('.') ? name.section('.', 0, 0) : QString(); }
    QString bareName() const { return name.section('.', -1); }
};

// In the order in which they are written; a table's keys must come last.
const QList<Key> keys{
    {"recipe", &Answers::recipe, {"zentf", "cuda", "power9"}},
    {"tensorflow", &Answers::tensorflow},
    {"practice", &Answers::practice},
    {"source", &Answers::source},
    {"ref", &Answers::ref},
    {"route", &Answers::route, {"source", "prebuilt"}},
    {"host", &Answers::host},
    {"ssh_config", &Answers::sshConfig},
    {"scheduler", &Answers::scheduler, {"auto", "none", "slurm"}},
    {"os_family", &Answers::osFamily, {"debian", "rhel", "other"}},
    {"python", &Answers::python},
    {"jobs", &Answers::jobs},
    {"opt_flags", &Answers::optimisationFlags},
    {"warnings_as_errors", &Answers::warningsAsErrors},
    {"environment", &Answers::environment, {"auto", "conda", "venv"}},
    {"compiler_from", &Answers::compilerFrom, {"auto", "conda"}},
    {"bazel_from", &Answers::bazelFrom, {"auto", "path", "conda", "release", "source"}},
    {"bazel_version", &Answers::bazelVersion},
    {"bazel_mirror", &Answers::bazelMirror},
    {"bazel_flags", &Answers::bazelFlags},
    {"offline_sources", &Answers::offlineSources},
    {"workspace_root", &Answers::workspaceRoot},
    {"test_suite", &Answers::testSuite},
    {"pass_env", &Answers::passedVariables},
    {"zentf.interfaces", &Answers::interfaces, {"python", "cpp", "java"}},
    {"zentf.allow_config_fallback", &Answers::allowConfigFallback},
    {"zentf.java_from", &Answers::javaFrom, {"auto", "path"}},
    {"zentf.java_source", &Answers::javaSource},
    {"zentf.java_ref", &Answers::javaRef},
    {"zentf.model", &Answers::model},
    {"zentf.model_inputs", &Answers::modelInputs},
    {"zentf.model_outputs", &Answers::modelOutputs},
    {"zentf.batch_size", &Answers::batchSize, {}, {1, maximumBatchSize}},
    {"zentf.benchmark", &Answers::benchmark},
    {"zentf.benchmark_precision", &Answers::benchmarkPrecision, {"fp32", "bf16"}},
    {"zentf.benchmark_threads", &Answers::benchmarkThreads},
    {"zentf.benchmark_repeats", &Answers::benchmarkRepeats, {}, {fewestRepeats, mostRepeats}},
    {"cuda.cards", &Answers::cards},
    {"cuda.compute_capabilities", &Answers::computeCapabilities},
    {"cuda.toolkit", &Answers::toolkit},
    {"cuda.cudnn", &Answers::cudnn},
    {"cuda.compiler", &Answers::cudaCompiler, {"auto", "nvcc", "clang"}},
    {"cuda.clang_version", &Answers::clangVersion},
    {"cuda.host_compiler", &Answers::hostCompiler},
    {"power9.patches", &Answers::patches},
    {"power9.skip_patches", &Answers::skipPatches},
    {"power9.force_patches", &Answers::forcePatches},
    {"power9.stub_targets", &Answers::stubTargets},
    {"power9.conda_package", &Answers::condaPackage},
    {"slurm.partition", &Answers::partition},
    {"slurm.account", &Answers::account},
    {"slurm.time", &Answers::timeLimit},
    {"slurm.cores", &Answers::jobCores},
    {"slurm.memory", &Answers::jobMemory},
    {"slurm.gpus", &Answers::jobGpus},
    {"slurm.modules", &Answers::modules},
    {"cache.disk", &Answers::diskCache},
    {"cache.disk_limit_gib", &Answers::diskCacheGib},
    {"cache.repository", &Answers::repositoryCache},
    {"cache.remote", &Answers::remoteCache},
    {"cache.executor", &Answers::remoteExecutor},
    {"cache.upload", &Answers::uploadsResults},
    {"cache.token_file", &Answers::tokenFile},
};

std::string printed(const toml::node &node)
{
    std::ostringstream stream;
    stream << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return stream.str();
}

QString inQuotes(const QString &text)
{
    return QString::fromStdString(printed(toml::value(text.toStdString())));
}

bool holdsText(const QString &name)
{
    const auto key = std::ranges::find(keys, name, &Key::bareName);
    return key != keys.end() && std::holds_alternative<Text>(key->member);
}

// Their items never hold a comma or a quote, so any way of writing one or several has one meaning.
QString asStrictList(QString value)
{
    static const QRegularExpression comment(R"(\h#.*)");
    static const QRegularExpression separator(R"([\[\],;"'“”‘’]+)");
    value.remove(comment);
    QStringList items;
    for (const QString &item : withDecimalPoints(value).split(separator)) {
        if (!item.trimmed().isEmpty())
            items.append(inQuotes(item.trimmed()));
    }
    return '[' + items.join(", ") + ']';
}

// TOML would read a bare 2.20 as the number 2.2, and reject a bare 2.21.0 or what comes along from a
// web page: curly quotes, no-break spaces, code fences. Line numbers stay the same.
QString asStrictToml(const QString &text)
{
    static const QRegularExpression assignment(R"(^["']?(\w++)["']?\h*+=\h*+(.+))");
    static const QRegularExpression bare(R"(^[^"'\[{#])");
    static const QRegularExpression comment(R"(\h#)");
    QStringList lines = text.split('\n');
    for (QString &line : lines) {
        line = line.startsWith("```") ? QString() : line.remove(QChar(0x200b)).trimmed();
        const QRegularExpressionMatch match = assignment.match(line);
        if (!match.hasMatch())
            continue;
        QString value = match.captured(2);
        if (holdsText(match.captured(1)) && value.contains(bare))
            value = inQuotes(cleanValue(value.section(comment, 0, 0)));
        if ((match.captured(1) == "compute_capabilities" || match.captured(1) == "cards")
            && value.count('[') == value.count(']') && !value.contains('\\'))
            value = asStrictList(value);
        line = match.captured(1) + " = " + value;
    }
    return lines.join('\n');
}

[[noreturn]] void reject(const toml::node &node, const QString &problem)
{
    throw Error(Tr::tr("line %1: %2").arg(QString::number(node.source().begin.line), problem));
}

QString textFrom(const Key &key, const toml::node &node)
{
    if (!node.is_string())
        reject(node, Tr::tr("%1 must be text in quotes.").arg(key.name));
    const QString text = QString::fromStdString(node.value_or(std::string())).trimmed();
    if (key.choices.isEmpty())
        return text;
    QString choice = text.toLower().replace("c++", "cpp");
    if (!key.choices.contains(choice)) {
        reject(node,
               Tr::tr("%1 cannot be \"%2\". Use one of: %3.").arg(key.name, text, key.choices.join(", ")));
    }
    return choice;
}

// A number or truth value, with or without quotes.
QString wordFrom(const toml::node &node)
{
    return cleanValue(QString::fromStdString(printed(node))).toLower();
}

void read(const Key &key, const toml::node &node, QString &value)
{
    value = textFrom(key, node);
}

void read(const Key &key, const toml::node &node, bool &value)
{
    if (wordFrom(node) != "true" && wordFrom(node) != "false")
        reject(node, Tr::tr("%1 must be true or false.").arg(key.name));
    value = wordFrom(node) == "true";
}

void read(const Key &key, const toml::node &node, int &value)
{
    const double number = wordFrom(node).toDouble();
    if (!(number >= key.range.first && number <= key.range.second) || number != std::floor(number)) {
        reject(node, Tr::tr("%1 must be a whole number from %2 to %3. Leave it out for the default.")
                         .arg(key.name, QString::number(key.range.first), QString::number(key.range.second)));
    }
    value = static_cast<int>(number);
}

void read(const Key &key, const toml::node &node, QStringList &value)
{
    static const QRegularExpression variableName(R"(^[A-Za-z_]\w*$)");
    if (!node.is_array())
        reject(node, Tr::tr("%1 must be a list, such as [\"one\", \"two\"].").arg(key.name));
    value.clear();
    for (const toml::node &item : *node.as_array()) {
        const bool isCapability = item.is_number() && key.name == "cuda.compute_capabilities";
        value.append(isCapability ? QString::number(item.value_or(0.0), 'f', item.is_integer() ? 0 : 1)
                                  : textFrom(key, item));
        if (key.name == "pass_env" && !value.last().contains(variableName))
            reject(item, Tr::tr("pass_env takes only the names of variables, such as [\"LAB_SITE\", \"CC\"]. "
                                "Give them their values in your shell."));
    }
    value.removeAll(QString());
}

[[noreturn]] void rejectUnknown(const QString &name, const toml::node &node)
{
    const QString bareName = name.section('.', -1).toLower().replace('-', '_');
    QStringList known;
    for (const Key &key : keys) {
        known.append(key.name);
        if (key.bareName() != bareName)
            continue;
        reject(node,
               key.name.contains('.')
                   ? Tr::tr("unknown key %1. Write %2 below a [%3] line.").arg(name, bareName, key.table())
                   : Tr::tr("unknown key %1. Write %2 above the first [table] line.").arg(name, bareName));
    }
    reject(node, Tr::tr("unknown key %1. The keys are: %2.").arg(name, known.join(", ")));
}

void readTable(const toml::table &table, const QString &prefix, Answers &answers);

// A mistake in the table of a recipe that is not in use must not bar the build.
void readOtherTable(const toml::table &table, const QString &name, Answers &answers)
{
    try {
        Answers extended = answers;
        readTable(table, name + '.', extended);
        requireStorable(extended);
        answers = extended;
    } catch (const Error &) {
        answers.otherTables[name] =
            '\n' + QString::fromStdString(printed(toml::table{{name.toStdString(), table}})) + '\n';
    }
}

void readTable(const toml::table &table, const QString &prefix, Answers &answers)
{
    const QString recipe = textOf(table["recipe"]).trimmed().toLower();
    for (const auto &entry : table) {
        const QString name = prefix + QString::fromStdString(std::string(entry.first.str()));
        const toml::node &node = entry.second;
        const auto key = std::ranges::find(keys, name, &Key::name);
        if (key != keys.end()) {
            std::visit([&](auto member) { read(*key, node, answers.*member); }, key->member);
        } else if ((name == "cuda" || name == "power9") && node.is_table() && !recipe.isEmpty()
                   && name != recipe) {
            readOtherTable(*node.as_table(), name, answers);
        } else if (node.is_table() && prefix.isEmpty() && std::ranges::count(keys, name, &Key::table) > 0) {
            readTable(*node.as_table(), name + '.', answers);
        } else if (name != "format") {
            rejectUnknown(name, node);
        }
    }
}

QString written(const QString &value)
{
    return inQuotes(value);
}

QString written(bool value)
{
    return value ? "true" : "false";
}

QString written(int value)
{
    return QString::number(value);
}

QString written(QStringList values)
{
    std::ranges::transform(values, values.begin(), inQuotes);
    return '[' + values.join(", ") + ']';
}

QString written(const Key &key, const Answers &answers)
{
    return std::visit([&](auto member) { return written(answers.*member); }, key.member);
}

} // namespace

Answers parseProfile(const QString &text, const QString &baseFolder)
{
    toml::table table;
    try {
        table = parseToml(asStrictToml(text));
    } catch (const toml::parse_error &error) {
        throw Error(Tr::tr("line %1 is not valid TOML (%2). Each line should read: key = \"value\"")
                        .arg(QString::number(error.source().begin.line), error.what()));
    }
    if (table["format"].value_or(profileFormat) > profileFormat)
        throw Error(Tr::tr("it was saved by a newer release. Update TF Build Assistant."));

    Answers answers;
    readTable(table, {}, answers);
    for (const char *needed : {"recipe", "tensorflow"}) {
        if (!table.contains(needed)) {
            throw Error(Tr::tr("the key %1 is missing. A profile starts with:\n%2")
                            .arg(needed, "recipe = \"zentf\"\ntensorflow = \"2.21.0\""));
        }
    }
    answers.source = resolveLocation(answers.source, baseFolder);
    answers.offlineSources = resolvePath(answers.offlineSources, baseFolder);
    answers.host = sshDestination(answers.host);
    answers.sshConfig = resolvePath(answers.sshConfig, baseFolder);
    // These two are on the build machine, and only that knows its home folder.
    if (answers.host.isEmpty()) {
        answers.workspaceRoot = resolvePath(answers.workspaceRoot, baseFolder);
        answers.tokenFile = resolvePath(answers.tokenFile, baseFolder);
    }
    answers.javaSource = resolveLocation(answers.javaSource, baseFolder);
    answers.model = modelPath(resolvePath(answers.model, baseFolder));
    for (QString &patch : answers.patches)
        patch = resolvePath(patch, baseFolder);
    requireStorable(answers);
    return answers;
}

Answers loadProfile(const QString &path)
{
    const QString text = readUserText(path);
    try {
        return parseProfile(text, QFileInfo(path).absolutePath());
    } catch (const Error &error) {
        throw Error(Tr::tr("Profile %1: %2").arg(path, error.message()));
    }
}

QString profileText(const Answers &answers)
{
    const Answers defaults;
    QString text = QString("format = %1\n").arg(profileFormat);
    QString table;
    StringMap otherTables = answers.otherTables;
    otherTables.remove(answers.recipe);
    for (const Key &key : keys) {
        if (written(key, answers) == written(key, defaults) && key.name != "recipe"
            && key.name != "tensorflow")
            continue;
        if (std::exchange(table, key.table()) != key.table())
            text += "\n[" + table + "]\n";
        otherTables.remove(table);
        text += key.bareName() + " = " + written(key, answers) + '\n';
    }
    return text + otherTables.values().join(QString());
}

QList<ProfileChange> changesBetween(const Answers &before, const Answers &after)
{
    QList<ProfileChange> changes;
    for (const Key &key : keys) {
        if (written(key, before) != written(key, after))
            changes.append({key.name, written(key, before), written(key, after)});
    }
    return changes;
}

Answers withChanges(Answers answers, const QList<ProfileChange> &changes)
{
    for (const ProfileChange &change : changes) {
        const auto key = std::ranges::find(keys, change.key, &Key::name);
        if (key == keys.end() || written(*key, answers) != change.from) {
            throw Error(Tr::tr("%1 was edited after this change was offered. Resume the run as it is.")
                            .arg(change.key));
        }
        try {
            readTable(parseToml(change.key + " = " + change.to), {}, answers);
        } catch (const toml::parse_error &) {
            throw Error(
                Tr::tr("The change to %1 is damaged. Edit the run's profile yourself.").arg(change.key));
        }
    }
    requireStorable(answers);
    return answers;
}

void requireStorable(const Answers &answers)
{
    static const QRegularExpression control(R"([\x00-\x1f\x7f])");
    for (const Key &key : keys) {
        QStringList values;
        if (const auto *text = std::get_if<Text>(&key.member))
            values = {answers.**text};
        else if (const auto *list = std::get_if<List>(&key.member))
            values = answers.**list;
        if (values.join(' ').contains(control))
            throw Error(Tr::tr("%1 holds a line break or control character. Remove it.").arg(key.name));
        if (containsSecret(values.join(' '))) {
            throw Error(Tr::tr("%1 holds a password or token, which would end up in scripts and "
                               "reports. Clone a private repository yourself and name its folder. For a "
                               "remote cache, use token_file under [cache].")
                            .arg(key.name));
        }
    }
}

} // namespace tfb
