#include "core/recipe/profile.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/base/tr.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/profile_values.h"

#include <QFileInfo>

namespace tfb {
namespace {

enum class Origin { User, RunFolder };

// "TensorFlow" and "opt-flags" can mean only one key each.
QString keyName(const toml::key &typed)
{
    return QString::fromStdString(std::string(typed.str())).toLower().replace('-', '_');
}

const toml::node *entryNamed(const toml::table &table, const QString &name)
{
    for (const auto &entry : table) {
        if (keyName(entry.first) == name)
            return &entry.second;
    }
    return nullptr;
}

bool appliesTo(const Key &key, const Answers &answers)
{
    return key.table() == answers.recipe || !recipeNames().contains(key.table());
}

class ProfileReader
{
public:
    ProfileReader(const QString &text, Answers answers, Origin origin)
        : m_syntax(text)
        , m_answers(std::move(answers))
        , m_origin(origin)
    {}

    Answers read()
    {
        if (m_syntax.table()["format"].value_or(profileFormat) > profileFormat)
            throw Error(
                Tr::tr("this file was saved by a newer release of the app. Update TF Build Assistant."));
        // It decides which tables count.
        if (const toml::node *recipe = entryNamed(m_syntax.table(), "recipe"))
            readValue(m_syntax, *keyNamed("recipe"), *recipe, m_answers);
        for (const auto &entry : m_syntax.table())
            readTopEntry(keyName(entry.first), entry.second);
        return m_answers;
    }

    bool hasRead(const QString &name) const { return m_read.contains(name); }

private:
    const Key *keyNamed(const QString &name) const
    {
        const auto key = std::ranges::find(m_keys, name, &Key::name);
        return key == m_keys.end() ? nullptr : &*key;
    }

    void readTopEntry(const QString &name, const toml::node &node)
    {
        const bool isRecipe = recipeNames().contains(name);
        const bool isTable =
            node.is_table() && (isRecipe || std::ranges::count(m_keys, name, &Key::table) > 0);
        if (isTable && isRecipe && name != m_answers.recipe)
            readOtherRecipesTable(name, *node.as_table());
        else if (isTable)
            readTable(name, *node.as_table());
        else if (name != "format")
            readKey(name, node);
    }

    void readTable(const QString &name, const toml::table &table)
    {
        for (const auto &entry : table)
            readKey(name + '.' + keyName(entry.first), entry.second);
    }

    void readKey(const QString &name, const toml::node &node)
    {
        const Key *key = keyNamed(name);
        if (key == nullptr)
            rejectUnknown(name, node);
        if (hasRead(name))
            rejectAt(node, Tr::tr("%1 is given twice. Remove one of the two entries.").arg(name));
        m_read << name;
        readValue(m_syntax, *key, node, m_answers);
        requireStorableValue(*key, m_answers);
    }

    // A mistake in the table of a recipe that is not in use does not bar the build, unless it is a key of
    // this build's that has landed there.
    void readOtherRecipesTable(const QString &name, const toml::table &table)
    {
        const Answers before = m_answers;
        const QString problem = failureOf([&] { readTable(name, table); });
        if (problem.isEmpty())
            return;
        const QString text = '\n' + tomlText(toml::table{{name.toStdString(), table}}) + '\n';
        if (m_origin == Origin::User) {
            rejectStrayKeys(name, table);
            if (containsSecret(text))
                throw Error(problem);
        }
        m_answers = before;
        m_answers.otherTables[name] = text;
    }

    void rejectStrayKeys(const QString &tableName, const toml::table &table) const
    {
        for (const auto &entry : table) {
            const QString name = tableName + '.' + keyName(entry.first);
            const Key *meant = keyMeantBy(name);
            if (keyNamed(name) == nullptr && meant != nullptr && appliesTo(*meant, m_answers))
                rejectUnknown(name, entry.second);
        }
    }

    // One of that name in another table; this build's before another recipe's.
    const Key *keyMeantBy(const QString &name) const
    {
        const QString bareName = name.mid(name.lastIndexOf('.') + 1);
        const Key *meant = nullptr;
        for (const Key &key : m_keys) {
            if (key.bareName() == bareName && (meant == nullptr || !appliesTo(*meant, m_answers)))
                meant = &key;
        }
        return meant;
    }

    [[noreturn]] void rejectUnknown(const QString &name, const toml::node &node) const
    {
        const Key *meant = keyMeantBy(name);
        if (meant != nullptr && meant->table().isEmpty())
            rejectAt(node,
                     Tr::tr("unknown key %1. Write %2 above the first [table] line.").arg(name, meant->name));
        if (meant != nullptr)
            rejectAt(node, Tr::tr("unknown key %1. Write %2 below a [%3] line.")
                               .arg(name, meant->bareName(), meant->table()));
        QStringList known;
        for (const Key &key : m_keys) {
            if (appliesTo(key, m_answers))
                known << key.name;
        }
        rejectAt(node, Tr::tr("unknown key %1. The keys are: %2.").arg(name, known.join(", ")));
    }

    const QList<Key> m_keys = allKeys();
    ProfileSyntax m_syntax;
    Answers m_answers;
    Origin m_origin;
    QStringList m_read;
};

Answers parse(const QString &text, const QString &baseFolder, Origin origin)
{
    ProfileReader reader(text, {}, origin);
    Answers answers = reader.read();
    for (const char *needed : {"recipe", "tensorflow"}) {
        if (!reader.hasRead(needed)) {
            const QString start =
                QString("recipe = \"%1\"\ntensorflow = \"2.21.0\"").arg(recipeNames().first());
            throw Error(Tr::tr("the key %1 is missing. A profile starts with:\n%2").arg(needed, start));
        }
    }
    for (const Key &key : allKeys())
        resolveValue(key, answers, baseFolder);
    requireStorable(answers);
    return answers;
}

Answers load(const QString &path, Origin origin)
{
    const QString text = readUserText(path);
    try {
        return parse(text, QFileInfo(path).absolutePath(), origin);
    } catch (const Error &error) {
        throw Error(Tr::tr("Profile %1: %2").arg(path, error.message()));
    }
}

} // namespace

Answers parseProfile(const QString &text, const QString &baseFolder)
{
    return parse(text, baseFolder, Origin::User);
}

Answers loadProfile(const QString &path)
{
    return load(path, Origin::User);
}

Answers loadRunProfile(const QString &path)
{
    return load(path, Origin::RunFolder);
}

QString profileText(const Answers &answers)
{
    const Answers defaults;
    QString text = QString("format = %1\n").arg(profileFormat);
    QString table;
    StringMap otherTables = answers.otherTables;
    otherTables.remove(answers.recipe);
    for (const Key &key : allKeys()) {
        const QString value = writtenValue(key, answers);
        if (value == writtenValue(key, defaults) && key.name != "tensorflow")
            continue;
        if (std::exchange(table, key.table()) != key.table())
            text += "\n[" + table + "]\n";
        otherTables.remove(table);
        text += key.bareName() + " = " + value + '\n';
    }
    return text + otherTables.values().join(QString());
}

QList<ProfileChange> changesBetween(const Answers &before, const Answers &after)
{
    QList<ProfileChange> changes;
    for (const Key &key : allKeys()) {
        const ProfileChange change{key.name, writtenValue(key, before), writtenValue(key, after)};
        if (change.from != change.to)
            changes << change;
    }
    return changes;
}

Answers withChanges(Answers answers, const QList<ProfileChange> &changes)
{
    const QList<Key> keys = allKeys();
    for (const ProfileChange &change : changes) {
        const auto key = std::ranges::find(keys, change.key, &Key::name);
        if (key == keys.end() || writtenValue(*key, answers) != change.from) {
            throw Error(Tr::tr("The setting %1 was edited after this fix was suggested, so the fix cannot be "
                               "applied. Resume the run without the fix.")
                            .arg(change.key));
        }
        const QString line = change.key + " = " + change.to;
        if (!failureOf([&] { answers = ProfileReader(line, answers, Origin::User).read(); }).isEmpty())
            throw Error(
                Tr::tr("The suggested change to the setting %1 is damaged. Edit the run's profile yourself.")
                    .arg(change.key));
    }
    return answers;
}

QStringList valuesOfKeys(const Answers &answers, bool Key::*trait)
{
    QStringList values;
    for (const Key &key : allKeys()) {
        if (key.*trait && appliesTo(key, answers))
            values << writtenValue(key, answers);
    }
    return values;
}

void requireStorable(const Answers &answers)
{
    for (const Key &key : allKeys())
        requireStorableValue(key, answers);
}

} // namespace tfb
