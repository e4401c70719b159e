#include "core/planning/typing_checks.h"

#include "core/base/tr.h"
#include "core/recipe/profile.h"

#include <QRegularExpression>

namespace tfb {
namespace {

// A page shows "--" as one long dash, and some show "-" as one too.
const QString longDashes = "[\u2010-\u2015\u2212\uff0d]+";

QString withCompilersDashes(QString flags)
{
    static const QRegularExpression dash("(?<=^|[\\s=])" + longDashes);
    return flags.replace(dash, "-");
}

QString withBazelsDashes(QString flag)
{
    static const QRegularExpression beforeLongName('^' + longDashes + "-?(?=\\w\\w)");
    return withCompilersDashes(flag.replace(beforeLongName, "--"));
}

// Bazel gets each entry as one word. The value of an option may have spaces, and options of its own.
QStringList separateFlagsIn(const QString &entry)
{
    static const QRegularExpression nameAndValue(R"(^(?<name>--?[\w-]+)\s+(?<value>.*))");
    static const QRegularExpression hasFreeValue(
        R"(^--\w+_env=|^--(define|run_under|workspace_status_command)=|-X\w+\s)");
    static const QRegularExpression beforeBazelsFlag(
        R"(\s+(?=--\w)(?!--(param|sysroot|coverage|std|target|gcc-|cuda-|offload-|no-|rtlib|ld-path|expt-)))");
    if (!entry.startsWith('-') || entry.contains(hasFreeValue))
        return {entry};
    QStringList flags;
    for (const QString &flag : entry.split(beforeBazelsFlag)) {
        const QRegularExpressionMatch match = nameAndValue.match(flag);
        if (match.hasMatch())
            flags << match.captured("name") << match.captured("value");
        else
            flags << flag;
    }
    return flags;
}

} // namespace

Checks pastedFlagChecks(const Answers &answers)
{
    Answers mended = answers;
    mended.optimisationFlags = withCompilersDashes(answers.optimisationFlags);
    mended.bazelFlags.clear();
    QStringList problems;
    const auto longDashIn = [](const QString &flags) {
        return Tr::tr("\"%1\" has a long dash where a flag needs a plain hyphen. This often happens with "
                      "text copied from a web page.")
            .arg(flags);
    };
    if (mended.optimisationFlags != answers.optimisationFlags)
        problems << longDashIn(answers.optimisationFlags);
    for (const QString &entry : answers.bazelFlags) {
        static const QRegularExpression takesNextWord(R"(^--\w*(opt|_env)$)");
        const bool isValue = !mended.bazelFlags.isEmpty() && mended.bazelFlags.last().contains(takesNextWord);
        const QString withHyphens = isValue ? withCompilersDashes(entry) : withBazelsDashes(entry);
        const QStringList flags = isValue ? QStringList{withHyphens} : separateFlagsIn(withHyphens);
        if (withHyphens != entry)
            problems << longDashIn(entry);
        if (flags.size() > 1)
            problems << Tr::tr("\"%1\" is one entry in the list of Bazel flags (bazel_flags), so Bazel would "
                               "read it as a single flag.")
                            .arg(entry);
        mended.bazelFlags << flags;
    }
    if (problems.isEmpty())
        return {};

    const Cure cure{.summary = Tr::tr("Correct the flags."), .changes = changesBetween(answers, mended)};
    QStringList lines;
    for (const ProfileChange &change : cure.changes)
        lines << change.key + " = " + change.to;
    return {{.id = "pasted-flags",
             .level = Level::Stop,
             .title = Tr::tr("Flags"),
             .message = problems.join(' '),
             .advice = Tr::tr("You probably meant:"),
             .command = lines.join('\n'),
             .cure = cure}};
}

Checks unreadTableChecks(const Answers &answers)
{
    QStringList names = answers.otherTables.keys();
    names.removeAll(answers.recipe);
    if (names.isEmpty())
        return {};
    return {{.id = "unread-table",
             .level = Level::Warn,
             .title = Tr::tr("Profile"),
             .message = Tr::tr("The table [%1] in the profile is for another recipe and contains a mistake. "
                               "The settings in that table are not used.")
                            .arg(names.join("], [")),
             .advice = Tr::tr("If this build needs any of those settings, move them above the first [table] "
                              "line of the profile.")}};
}

} // namespace tfb
