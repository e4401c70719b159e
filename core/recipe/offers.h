#pragma once

#include "core/model/key.h"
#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

#include <QCommandLineOption>

namespace tfb {

// What a recipe may offer besides checks and a plan.

// A failure, for a cure to answer by editing `answers`.
struct CureCase
{
    const Inputs &inputs;
    Setup setup;
    const StringMap &values; // from the diagnosis
    Answers answers;
};

// Says what it did, or says nothing if it does not apply.
using CureEdit = std::function<QString(CureCase &)>;

// For a cure: adds the flags, one to a line, that the list lacks, and says so.
QString addFlagsTo(QStringList &list, const QString &flags);

// It goes before the advice of the rule that found the cause.
struct Advice
{
    QString text;
    QString cure = {};
    StringMap values = {}; // for that cure
};

struct CommandCall
{
    QString operand;
    StringMap options;
    std::function<Inputs()> inputs; // for a command that takes a PROFILE
    std::function<void(const QString &url)> download;
};

struct CommandOutput
{
    QString text;
    QJsonObject json;
};

// A command of tfbuild. It throws Error for bad input.
struct RecipeCommand
{
    QString name;
    QString operand; // PROFILE, which brings --facts, or SOURCE
    QList<QCommandLineOption> options = {};
    QString summary;
    std::function<CommandOutput(const CommandCall &)> run;
};

// An entry of the glossary.
struct Term
{
    QString name;
    QString meaning;
};

// What a recipe would advise on a machine, for a TensorFlow version.
struct Suggestion
{
    // In rising order. The recipe that fits best is the one that the window proposes.
    enum class Fit { None, AnyProcessor, ThisProcessor, ThisGpu, OnlyWay };

    Fit fit = Fit::None;
    QString route = "source";
    QString reason = {}; // whole sentences that say whether a build is needed
};

// A rough estimate for a first run. docs/first-build.md says what each rests on.
struct Cost
{
    struct Minutes
    {
        double least = 0;
        double most = 0;
    };

    Minutes fixed = {};     // that more cores do not shorten
    Minutes compiling = {}; // on one core
    double downloadGib = 0;
    double diskGib = 0;
};

// What the wizard's first page shows of the versions that can be built.
struct VersionGuide
{
    // A way to build a version that the source does not support as it is.
    struct WayOut
    {
        Field<bool> consent;
        QString text;
    };

    Version suggestion = {};
    QString suggestionText = {};
    QList<Version> versions = {}; // to choose from; without any, those of the rows
    QStringList columns = {};
    // Each starts with a TensorFlow version, or for a source with branches of its own with a ref.
    QList<QStringList> rows = {};
    QStringList refs = {};
    std::optional<WayOut> wayOut = {};
};

} // namespace tfb
