#include "core/base/parts.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/tool_tables.h"
#include "core/recipe/setup.h"
#include "core/recipes/cuda/toolchain.h"

#include <QRegularExpression>

namespace tfb::cuda {
namespace {

using From = Compiler::From;

// "12.9" is the newest 12.9 that is permitted, and "12.8 Update 1" is 12.8.1.
Version permittedVersion(const QString &typed, const QList<Version> &permitted)
{
    static const QRegularExpression form(
        R"(^(?:cuda|cudnn)?[ -]?v?(\d{1,3}(?:[.,]\d{1,3}){0,3})(?: ?u(?:pdate)? ?(\d))?$)");
    const QRegularExpressionMatch match = form.match(typed.simplified().toLower());
    const Version version = Version::fromString(
        match.captured(1).replace(',', '.') + (match.hasCaptured(2) ? '.' + match.captured(2) : QString()));
    const auto newest = std::find_if(permitted.rbegin(), permitted.rend(), [&](const Version &one) {
        return version.isPrefixOf(one) || padded(one) == version;
    });
    return version.isNull() || newest == permitted.rend() ? version : *newest;
}

int majorIn(const QString &typed)
{
    static const QRegularExpression number(R"(\d{1,3})");
    return number.match(typed).captured().toInt();
}

// The plain name first, then the newest.
QList<Compiler> installed(const Inputs &inputs, const QString &kind)
{
    QList<Compiler> found;
    for (auto tool = inputs.host.tools.begin(); tool != inputs.host.tools.end(); ++tool) {
        if (tool->present() && textBefore(tool.key(), "-") == kind
            && !(tool.key() == "gcc" && inputs.host.tool("g++").absent()))
            found.append({kind, tool->version.majorVersion(), From::Installed, tool.key()});
    }
    std::ranges::stable_sort(found, std::greater(),
                             [&](const Compiler &one) { return one.tool == kind ? INT_MAX : one.version; });
    return found;
}

Compiler provide(const Inputs &inputs, const Goal &goal, const QString &kind, int version)
{
    for (const Compiler &compiler : installed(inputs, kind)) {
        if (version == 0 || compiler.version == version)
            return compiler;
    }
    if (version == 0 && inputs.host.tool(kind).state == Tool::State::Unknown)
        return {kind, 0, From::Installed, kind};
    if (version == 0)
        version = kind == "gcc" ? toolTables().condaGcc.toInt() : 18;
    if (!chooseConda(inputs).isEmpty())
        return {kind, version, From::Conda, {}};
    const bool bazelHasIt = kind == "clang" && goal.release.llvmVersions.contains(QString::number(version));
    return {kind, version, bazelHasIt ? From::Bazel : From::Nowhere, {}};
}

QList<Compiler> deviceClangs(const Inputs &inputs, const Goal &goal)
{
    constexpr int oldestUseful = 18;
    if (!optionsOf(inputs).clangVersion.isEmpty())
        return {provide(inputs, goal, "clang", majorIn(optionsOf(inputs).clangVersion))};
    QList<Compiler> candidates = installed(inputs, "clang");
    for (int version = oldestUseful; version <= tables().newestClang; ++version)
        candidates.append(provide(inputs, goal, "clang", version));
    return candidates;
}

QList<Compiler> hostCompilers(const Inputs &inputs, const Goal &goal)
{
    const Answers &answers = inputs.answers;
    const QString asked = optionsOf(answers).hostCompiler.toLower();
    const Compiler conda{"gcc",
                         toolTables().condaGcc.toInt(),
                         chooseConda(inputs).isEmpty() ? From::Nowhere : From::Conda,
                         {}};
    if (!asked.isEmpty() && asked != "auto")
        return {provide(inputs, goal, asked.contains("clang") ? "clang" : "gcc", majorIn(asked))};
    if (!optionsOf(answers).clangVersion.isEmpty())
        return {provide(inputs, goal, "clang", majorIn(optionsOf(answers).clangVersion))};
    if (answers.compilerFrom == "conda")
        return {conda};
    QList<Compiler> candidates = installed(inputs, "gcc");
    if (inputs.host.tool("gcc").state == Tool::State::Unknown)
        candidates.append(Compiler());
    // Where it is not known whether there is a conda, the gcc that is there must be judged.
    if (candidates.isEmpty() || inputs.host.tool(chooseConda(inputs)).present())
        candidates.append(conda);
    return candidates + installed(inputs, "clang");
}

Codes codesWith(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    if (!goal.asked.codes.isEmpty())
        return goal.asked.codes;
    QList<int> capabilities;
    std::ranges::transform(goal.targets, std::back_inserter(capabilities), &Target::capability);
    if (!capabilities.isEmpty())
        return codesFor(capabilities);
    std::ranges::copy_if(tables().broadCapabilities, std::back_inserter(capabilities), [&](int capability) {
        return toolkitAccepts(inputs, toolchain.toolkit, {capability}).value_or(true)
               && capability <= goal.release.highestCapability
               && (toolchain.usesNvcc
                   || clangAccepts(inputs, toolchain.compiler, {capability}).value_or(true));
    });
    // One is enough to practise on, and much quicker.
    return codesFor(inputs.answers.practice ? capabilities.mid(capabilities.size() - 1) : capabilities);
}

Version cudnnWith(const Inputs &inputs, const Goal &goal, const Version &toolkit)
{
    const QList<Version> &permitted = goal.release.cudnns;
    if (!optionsOf(inputs).cudnn.isEmpty())
        return permittedVersion(optionsOf(inputs).cudnn, permitted);
    const Version wanted = tables().toolkits.value(series(toolkit), tables().toolkits.last()).cudnn;
    const auto newer = std::ranges::upper_bound(permitted, wanted, std::less<>());
    return newer == permitted.begin() ? permitted.first() : *std::prev(newer);
}

// Newest first. CUDA 11 only on request: the libraries that pip adds to the wheel are CUDA 12's.
QList<Version> toolkitCandidates(const Inputs &inputs, const Goal &goal)
{
    if (!optionsOf(inputs).toolkit.isEmpty())
        return {permittedVersion(optionsOf(inputs).toolkit, goal.release.toolkits)};
    QList<Version> candidates(goal.release.toolkits.rbegin(), goal.release.toolkits.rend());
    while (candidates.size() > 1 && candidates.last().majorVersion() < 12)
        candidates.removeLast();
    return candidates;
}

// What speaks against a toolchain, the gravest first. Lower is better.
struct Rank
{
    bool failsToCompile = false;
    qsizetype stops = 0;
    bool isUntrusted = false;
    int minusNewestCapability = 0;
    Standing standing = Standing::Unknown;
    qsizetype warnings = 0;
    bool leavesDefaultCuda = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparisons that this generates
    auto operator<=>(const Rank &) const = default;
};

Rank rank(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    const Checks checks = toolchainChecks(inputs, goal, toolchain);
    const auto count = [&](Level level) { return std::ranges::count(checks, level, &Check::level); };
    const Verdict verdict = toolkitVerdict(goal, toolchain.toolkit);
    // Of two that fail, the one that fails for the driver says the more useful thing.
    const bool compilesAll = std::ranges::all_of(toolchain.codes, [&](const Code &code) {
        return toolkitAccepts(inputs, toolchain.toolkit, code).value_or(true);
    });
    const bool isForNewCard =
        !toolchain.codes.isEmpty() && isNewerThanTables(toolchain.codes.last().capability);
    const bool isTrusted = verdict.standing <= Standing::Reported && !verdict.needsPatches;
    Rank result{.failsToCompile = !compilesAll, .stops = count(Level::Stop), .warnings = count(Level::Warn)};
    // The tables say nothing of a card that is newer than they are.
    if (isForNewCard)
        return result;
    result.isUntrusted = !isTrusted;
    result.standing = verdict.standing;
    result.leavesDefaultCuda = toolchain.toolkit.majorVersion() != goal.release.defaultToolkit.majorVersion();
    if (isTrusted && !toolchain.codes.isEmpty())
        result.minusNewestCapability = -toolchain.codes.last().capability;
    return result;
}

} // namespace

Toolchain resolve(const Inputs &inputs, const Goal &goal)
{
    const Answers &answers = inputs.answers;
    const bool usesNvcc =
        optionsOf(answers).compiler == "nvcc"
        || (optionsOf(answers).compiler == "auto" && optionsOf(answers).clangVersion.isEmpty());
    const QList<Compiler> compilers = usesNvcc ? hostCompilers(inputs, goal) : deviceClangs(inputs, goal);
    std::optional<decltype(rank(inputs, goal, {}))> bestRank;
    Toolchain best;
    for (const Version &toolkit : toolkitCandidates(inputs, goal)) {
        for (const Compiler &compiler : compilers) {
            Toolchain candidate{{}, toolkit, cudnnWith(inputs, goal, toolkit), usesNvcc, compiler};
            candidate.codes = codesWith(inputs, goal, candidate);
            if (const auto ranked = rank(inputs, goal, candidate); !bestRank || ranked < *bestRank) {
                bestRank = ranked;
                best = candidate;
            }
        }
    }
    return best;
}

} // namespace tfb::cuda
