#include "core/planning/cures.h"

#include "core/base/parts.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/planning/planning.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/placement/slurm.h"
#include "core/recipe/profile.h"
#include "core/recipe/tool_tables.h"

#include <QRegularExpression>

namespace tfb {
namespace {

const QRegularExpression &jobsOption()
{
    static const QRegularExpression option(R"((?:^|\n)(?:--jobs[=\n]|-j[=\n]?)([^\n]*))");
    return option;
}

std::optional<int> fewerJobs(const HostFacts &host, const StringMap &known)
{
    const int jobs = known.value("jobs").toInt();
    return jobs > 1 ? std::optional(std::min(jobs / 2, jobsForMemory(host).value_or(jobs))) : std::nullopt;
}

// From the compiler's flags and from those that Bazel passes on or takes itself. Returns what went.
QStringList removeFlags(Answers &answers, const std::function<bool(const QString &)> &isUnwanted)
{
    static const QRegularExpression passedOn(R"(^--(host_)?((c|cxx|conly|link)opt=|per_file_copt=[^@]*@))");
    QStringList removed;
    const auto goes = [&](const QString &flag) {
        const bool unwanted = isUnwanted(QString(flag).remove(passedOn));
        if (unwanted)
            removed.append(flag);
        return unwanted;
    };
    QStringList compilerFlags = answers.optimisationFlags.split(' ', Qt::SkipEmptyParts);
    if (compilerFlags.removeIf(goes) > 0)
        answers.optimisationFlags = compilerFlags.join(' ');

    QStringList kept;
    for (const QString &flag : std::as_const(answers.bazelFlags)) {
        if (!goes(flag))
            kept.append(flag);
        else if (!kept.isEmpty() && QString(kept.last() + '=').remove(passedOn).isEmpty())
            kept.removeLast(); // "--copt" and its value were two words
    }
    answers.bazelFlags = kept;
    return removed;
}

QString useFewerJobs(CureCase &given)
{
    const std::optional<int> jobs = fewerJobs(given.inputs.host, given.values);
    if (!jobs)
        return {};
    given.answers.jobs = *jobs;
    // A flag of the user's would win over the key.
    given.answers.bazelFlags =
        given.answers.bazelFlags.join('\n').remove(jobsOption()).split('\n', Qt::SkipEmptyParts);
    return Tr::tr("Lower the number of parallel jobs from %1 to %2. Finished work is kept.")
        .arg(given.values["jobs"])
        .arg(*jobs);
}

QString useOtherBazel(CureCase &given)
{
    using From = BazelChoice::From;
    const BazelChoice &bazel = given.setup.bazel;
    if (bazel.from != From::Path && bazel.from != From::Conda)
        return {};
    const bool viaConda =
        bazel.from == From::Path && !given.setup.conda.isEmpty() && !given.inputs.offline.isUsed();
    given.answers.bazelFrom = viaConda ? "conda" : "release";
    return (viaConda ? Tr::tr("Use the version closest to Bazel %1 from conda-forge, instead of %2.")
                     : Tr::tr("Use the official Bazel %1 instead of %2."))
        .arg(bazel.wanted.toString(), bazel.program);
}

QString useOtherCompiler(CureCase &given)
{
    const QString conda = toolTables().condaGcc;
    const Tool gcc = given.inputs.host.tool("gcc");
    if (given.setup.conda.isEmpty() || given.setup.condaGcc || given.answers.compilerFrom == "conda"
        || gcc.version.majorVersion() == textBefore(conda, ".").toInt())
        return {};
    given.answers.compilerFrom = "conda";
    return Tr::tr("Try gcc %1 from conda-forge instead of gcc %2. Everything will be compiled again.")
        .arg(conda, gcc.version.toString());
}

QString allowWarnings(CureCase &given)
{
    Answers &answers = given.answers;
    const QString override = "--per_file_copt=.*@-Wno-error";
    removeFlags(answers, [](const QString &flag) { return flag.startsWith("-Werror"); });
    answers.warningsAsErrors = false;
    // If ours was off already, the source's own BUILD files ask for it.
    if (answers == given.inputs.answers && !answers.bazelFlags.contains(override))
        answers.bazelFlags.append(override);
    return Tr::tr(
        "Stop treating compiler warnings as errors. Files that are already compiled will be compiled again.");
}

QString respellFlag(CureCase &given)
{
    const QString option = given.values.value("option");
    const QString meant = given.values.value("meant");
    if (option.isEmpty() || meant.isEmpty())
        return {};
    for (QString &flag : given.answers.bazelFlags) {
        if (flag.section('=', 0, 0) == option)
            flag.replace(0, option.size(), meant);
    }
    return Tr::tr("Write %1 instead of %2.").arg(meant, option);
}

QString dropFlag(CureCase &given)
{
    const QString option = given.values.value("option");
    const QStringList removed = removeFlags(given.answers, [&](const QString &flag) {
        return !option.isEmpty()
               && (flag == option || flag.startsWith(option + '=') || flag.endsWith('=' + option));
    });
    return Tr::tr("Remove %1.").arg(removed.join(' '));
}

QString addBazelFlags(CureCase &given)
{
    return addFlagsTo(given.answers.bazelFlags, given.values["bazel_flags"]);
}

QString useDefaultLinker(CureCase &given)
{
    const QStringList removed =
        removeFlags(given.answers, [](const QString &flag) { return flag.startsWith("-fuse-ld="); });
    return Tr::tr("Remove %1, so that the build uses its usual linker.").arg(removed.join(' '));
}

QString unquoteMacros(CureCase &given)
{
    // One character in quotes is meant as a character.
    static const QRegularExpression quoted(R"((-D\w+=)'([^']{3,})'$)");
    given.answers.bazelFlags.replaceInStrings(quoted, R"(\1\2)");
    return Tr::tr("Remove the single quotes around the macro's value.");
}

QString usePortableFlags(CureCase &given)
{
    static const QRegularExpression demanding(R"(^-(march=|mcpu=|mavx|mfma|mamx|O3|Ofast))");
    const QStringList removed =
        removeFlags(given.answers, [](const QString &flag) { return flag.contains(demanding); });
    return Tr::tr("Try building without %1. Files that are already compiled will be compiled again.")
        .arg(removed.join(' '));
}

QString useDefaultPython(CureCase &given)
{
    Inputs automatic = given.inputs;
    automatic.answers.python.clear();
    const Version python = recipeSetup(automatic).python;
    if (python == given.setup.python)
        return {};
    given.answers.python.clear();
    return Tr::tr("Try Python %1 instead of %2, in a new environment.")
        .arg(python.toString(), given.setup.python.toString());
}

QString askForMoreTime(CureCase &given)
{
    // Where none was asked for, the job had the cluster's default.
    const QString asked = given.answers.timeLimit;
    given.answers.timeLimit = doubledTime(asked.isEmpty() ? given.values["limit"] : asked);
    return Tr::tr("Ask Slurm for twice the time. Finished work is kept.");
}

QString askForMoreMemory(CureCase &given)
{
    given.answers.jobMemory = doubledMemory(given.answers.jobMemory);
    // More jobs would use it up again.
    if (!given.answers.jobMemory.isEmpty())
        given.answers.jobs = given.setup.jobs;
    return Tr::tr("Ask Slurm for twice the memory. Finished work is kept.");
}

std::optional<Cure> cureNamed(const QString &name, const Inputs &inputs, const StringMap &values)
{
    if (name == "other-folder")
        return Cure{.summary = Tr::tr("Start the build again from the beginning, in another folder. The old "
                                      "workspace stays until you delete it."),
                    .needsFolder = true};
    if (!inputs.answers.fromSource() && name != "default-python" && !name.startsWith("more-"))
        return std::nullopt;
    const bool isForBazel =
        name == "clean-cache" || name == "other-bazel" || name == "no-werror" || name == "add-flags";
    if (isForBazel && !recipeSetup(inputs).usesBazel())
        return std::nullopt;
    if (name == "clean-cache")
        return Cure{.summary = Tr::tr("Clear Bazel's cache (bazel clean --expunge) and the shared cache of "
                                      "compiled files. Everything will be compiled again."),
                    .redoStep = expungeStepId,
                    .clearsCaches = true};

    QMap<QString, CureEdit> edits{{"fewer-jobs", useFewerJobs},
                                  {"other-bazel", useOtherBazel},
                                  {"other-compiler", useOtherCompiler},
                                  {"no-werror", allowWarnings},
                                  {"portable-flags", usePortableFlags},
                                  {"default-python", useDefaultPython},
                                  {"drop-flag", dropFlag},
                                  {"respell-flag", respellFlag},
                                  {"add-flags", addBazelFlags},
                                  {"default-linker", useDefaultLinker},
                                  {"unquote-macros", unquoteMacros},
                                  {"more-time", askForMoreTime},
                                  {"more-memory", askForMoreMemory}};
    edits.insert(recipeOf(inputs.answers).cures());
    const Inputs there = onComputeNode(inputs);
    CureCase given{
        .inputs = there, .setup = recipeSetup(inputs), .values = values, .answers = inputs.answers};
    const QString summary = edits.contains(name) ? edits[name](given) : QString();
    if (summary.isEmpty() || given.answers == inputs.answers)
        return std::nullopt;
    return Cure{summary, changesBetween(inputs.answers, given.answers)};
}

} // namespace

StringMap machineValues(const HostFacts &host, const StringMap &known)
{
    const Gpu gpu = host.gpus.value_or(QList<Gpu>()).value(0);
    const StringMap installers{{"debian", "sudo apt install"}, {"rhel", "sudo dnf install"}};
    StringMap values{{"jobs", known.value("jobs")},
                     {"install", installers[host.osFamily]},
                     {"arch", host.arch},
                     {"host_glibc", host.glibc.toString()},
                     {"host_gcc", host.tool("gcc").version.toString()},
                     {"gpu", gpu.name},
                     {"gpu_capability", gpu.computeCapability},
                     {"gpu_driver", gpu.driver}};
    if (host.memoryGib)
        values["memory"] = gibText(*host.memoryGib);
    if (host.diskFreeGib)
        values["disk_free"] = gibText(*host.diskFreeGib);
    if (const std::optional<int> jobs = fewerJobs(host, known))
        values["fewer_jobs"] = QString::number(*jobs);
    if (!known.contains("jobs") && host.memoryGib)
        values["safe_jobs"] =
            QString::number(std::min(jobsForMemory(host).value_or(1), host.usableCpus.value_or(maximumJobs)));
    values.removeIf([](StringMap::iterator entry) { return entry.value().isEmpty(); });
    return values;
}

std::optional<Cure> proposeCure(const Inputs &inputs, const QStringList &names, const StringMap &values)
{
    for (const QString &name : names) {
        // Verifying someone's environment has no answers that could mend it, but for what is asked of Slurm.
        if (inputs.onlyVerifies() && !name.startsWith("more-"))
            continue;
        if (std::optional<Cure> cure = cureNamed(name, inputs, values))
            return cure;
    }
    return std::nullopt;
}

std::optional<int> jobsIn(const QStringList &argv)
{
    std::optional<int> jobs;
    for (const QRegularExpressionMatch &match : jobsOption().globalMatch(argv.join('\n'))) {
        // What "auto" and HOST_CPUS come to is Bazel's secret, so the number before them stands.
        if (const int number = match.captured(1).toInt(); number > 0)
            jobs = number;
    }
    return jobs;
}

} // namespace tfb
