#include "core/recipe/profile_values.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace tfb {
namespace {

class ValueReader
{
public:
    ValueReader(const ProfileSyntax &syntax, const Key &key)
        : m_syntax(syntax)
        , m_key(key)
    {}

    void read(const toml::node &node, QString &value) const { value = checked(node, singleText(node)); }

    void read(const toml::node &node, bool &value) const
    {
        const QString word = m_syntax.textOf(node).toLower();
        if (word != "true" && word != "false")
            rejectAt(node, Tr::tr("%1 must be true or false.").arg(m_key.name));
        value = word == "true";
    }

    void read(const toml::node &node, int &value) const
    {
        const double number = node.value_or(m_syntax.textOf(node).toDouble());
        if (!(number >= m_key.lowest && number <= m_key.highest) || number != std::floor(number)) {
            rejectAt(node,
                     Tr::tr("%1 must be a whole number from %2 to %3. Leave it out for the default.")
                         .arg(m_key.name, QString::number(m_key.lowest), QString::number(m_key.highest)));
        }
        value = static_cast<int>(number);
    }

    void read(const toml::node &node, QStringList &values) const
    {
        values.clear();
        for (const QString &item : m_key.kind == TextKind::Name ? names(node) : items(node))
            values << checked(node, item);
        values.removeAll(QString());
    }

private:
    QString singleText(const toml::node &node) const
    {
        if (!node.is_value())
            rejectAt(node, Tr::tr("%1 must be text in quotes.").arg(m_key.name));
        return m_syntax.textOf(node);
    }

    QStringList items(const toml::node &node) const
    {
        if (!node.is_array())
            rejectAt(node, Tr::tr("%1 must be a list, such as [\"one\", \"two\"].").arg(m_key.name));
        QStringList texts;
        for (const toml::node &item : *node.as_array())
            texts << singleText(item);
        return texts;
    }

    QStringList names(const toml::node &node) const
    {
        static const QRegularExpression separator(R"([\[\],;"'“”‘’]+)");
        // A list is taken as it was typed where it can be, since [12,0] has a decimal comma.
        QString typed = m_syntax.textOf(node);
        if (node.is_table() || (node.is_array() && (typed.isEmpty() || typed.contains('\\'))))
            typed = items(node).join(';');
        QStringList found;
        for (const QString &name : withDecimalPoints(typed).split(separator)) {
            if (!cleanValue(name).isEmpty())
                found << cleanValue(name);
        }
        return found;
    }

    QString checked(const toml::node &node, const QString &typed) const
    {
        static const QRegularExpression variableName(R"(^[A-Za-z_]\w*$)");
        if (m_key.kind == TextKind::VariableName && !typed.contains(variableName))
            rejectAt(node, Tr::tr("pass_env takes only the names of variables, such as [\"LAB_SITE\", "
                                  "\"CC\"]. Set the variables' values in your shell."));
        QString text = m_key.choices.isEmpty() ? typed : typed.toLower();
        if (m_key.tidy)
            text = m_key.tidy(text);
        if (!m_key.choices.isEmpty() && !m_key.choices.contains(text))
            rejectAt(node, Tr::tr("%1 cannot be \"%2\". Use one of: %3.")
                               .arg(m_key.name, typed, m_key.choices.join(", ")));
        return text;
    }

    const ProfileSyntax &m_syntax;
    const Key &m_key;
};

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

} // namespace

void readValue(const ProfileSyntax &syntax, const Key &key, const toml::node &node, Answers &answers)
{
    std::visit([&](const auto &field) { ValueReader(syntax, key).read(node, field.in(answers)); }, key.field);
}

QString writtenValue(const Key &key, const Answers &answers)
{
    return std::visit([&](const auto &field) { return written(field.in(answers)); }, key.field);
}

void requireStorableValue(const Key &key, const Answers &answers)
{
    static const QRegularExpression control(R"([\x00-\x1f\x7f])");
    QString text;
    if (const auto *field = std::get_if<Field<QString>>(&key.field))
        text = field->in(answers);
    if (const auto *field = std::get_if<Field<QStringList>>(&key.field))
        text = field->in(answers).join(' ');
    if (text.contains(control))
        throw Error(
            Tr::tr("%1 contains a line break or control character. Remove that character.").arg(key.name));
    if (containsSecret(text)) {
        throw Error(Tr::tr("%1 contains a password or token, which would end up in scripts and reports. For "
                           "a private repository, clone the repository yourself and choose its folder as the "
                           "source. For a remote cache, put the token in a token file ([cache] token_file).")
                        .arg(key.name));
    }
}

void resolveValue(const Key &key, Answers &answers, const QString &baseFolder)
{
    const auto resolve = [&](QString &text) {
        const QString resolved = resolveAnswer(key.kind, text, answers, baseFolder);
        if (const QString variable = unsetVariableAtStart(text); resolved != text && !variable.isEmpty()) {
            throw Error(Tr::tr("%1 starts with $%2, but that variable is not set. Set the variable, or write "
                               "the path in full.")
                            .arg(key.name, variable));
        }
        text = resolved;
    };
    if (const auto *field = std::get_if<Field<QString>>(&key.field))
        resolve(field->in(answers));
    if (const auto *field = std::get_if<Field<QStringList>>(&key.field))
        std::ranges::for_each(field->in(answers), resolve);
}

void rejectAt(const toml::node &node, const QString &problem)
{
    throw Error(Tr::tr("line %1: %2").arg(QString::number(node.source().begin.line), problem));
}

} // namespace tfb
