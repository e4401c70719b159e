#pragma once

#include "core/model/answers.h"

#include <functional>
#include <variant>

namespace tfb {

inline constexpr int maximumJobs = 4096;

// Where one answer is kept: in Answers itself, or in a recipe's own struct of options.
template<typename Value>
class Field
{
public:
    template<typename Owner>
    Field(Value Owner::*member)
        : m_read([member](const Answers &answers) { return &(ownerIn<Owner>(answers).*member); })
        , m_edit([member](Answers &answers) { return &(ownerIn<Owner>(answers).*member); })
    {}

    const Value &in(const Answers &answers) const { return *m_read(answers); }
    Value &in(Answers &answers) const { return *m_edit(answers); }

private:
    template<typename Owner>
    static const Owner &ownerIn(const Answers &answers)
    {
        if constexpr (std::same_as<Owner, Answers>)
            return answers;
        else
            return answers.own.get<Owner>();
    }

    template<typename Owner>
    static Owner &ownerIn(Answers &answers)
    {
        if constexpr (std::same_as<Owner, Answers>)
            return answers;
        else
            return answers.own.edit<Owner>();
    }

    std::function<const Value *(const Answers &)> m_read;
    std::function<Value *(Answers &)> m_edit;
};

// What a text, or each item of a list, holds.
enum class TextKind {
    Plain,
    Path,
    PathOrUrl,
    BuildMachinePath,
    Name,        // with no comma, quote or bracket in it, so a list of them may be written in any way
    VariableName // of the environment
};

// One key of a profile.
struct Key
{
    QString name; // with its table, as in slurm.cores
    std::variant<Field<QString>, Field<bool>, Field<int>, Field<QStringList>> field;
    TextKind kind = TextKind::Plain;
    QStringList choices = {};
    int lowest = 1;
    int highest = maximumJobs;
    std::function<QString(const QString &)> tidy = {}; // gives the one spelling of what was typed
    bool namesInput = false;                           // Recipe::readSources() depends on it
    bool changesWork = false;                          // enough that an earlier build's time is no guide
    // For the window. It has its own labels for the shared keys.
    QString label = {};
    QString hint = {};
    QMap<QString, QString> choiceLabels = {};

    QString table() const { return name.contains('.') ? name.left(name.indexOf('.')) : QString(); }
    QString bareName() const { return name.mid(name.indexOf('.') + 1); }
};

// The keys that hold for every recipe. Those with no table come first.
const QList<Key> &sharedKeys();

// The path or URL in full, if the kind is one. Relative paths start from the folder.
QString resolveAnswer(TextKind kind, const QString &text, const Answers &answers, const QString &baseFolder);

} // namespace tfb
