#include "core/planning/small_fixes.h"

#include "core/base/tr.h"
#include "core/planning/guidance.h"
#include "core/planning/planning.h"
#include "core/recipe/profile.h"

namespace tfb {
namespace {

struct SmallFix
{
    QString summary;
    Answers answers;
    bool isOnlyForStops = false; // it changes what the user gets, which a warning does not justify
};

QList<SmallFix> smallFixesFor(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    const auto with = [&](auto member, const auto &value) {
        Answers changed = answers;
        changed.*member = value;
        return changed;
    };
    const int jobs = recipeSetup(inputs).automaticJobs;
    QList<SmallFix> fixes{
        {Tr::tr("Use %n parallel job(s).", nullptr, jobs),
         with(&Answers::jobs, answers.jobs == 0 ? 0 : jobs)},
        {Tr::tr("Let the app choose the Python version."), with(&Answers::python, "")},
        {Tr::tr("Let the app choose the environment."), with(&Answers::environment, "auto")},
        {Tr::tr("Let the app choose the conda tool."), with(&Answers::condaTool, "auto")},
        {Tr::tr("Let the app choose the compiler."), with(&Answers::compilerFrom, "auto")},
        {Tr::tr("Let the app choose Bazel."), with(&Answers::bazelFrom, "auto")}};
    if (answers.fromSource()) {
        fixes.append(
            {Tr::tr("Take the compiler from conda-forge."), with(&Answers::compilerFrom, "conda"), true});
        fixes.append({Tr::tr("Use the official release of Bazel."), with(&Answers::bazelFrom, "release")});
    }

    // Where the version decides which source is read, another version cannot be judged without reading it.
    const Description about = recipeOf(answers).description();
    const Version version = recipeOf(answers).versionGuide(inputs).suggestion;
    if (!version.isNull() && (about.hasOwnBranches || !inputs.checkout.isRead())) {
        fixes.append({Tr::tr("Use TensorFlow %1.").arg(version.toString()),
                      with(&Answers::tensorflow, version.toString()), true});
    }
    if (about.hasReadyMade && !answers.practice) {
        const QString route = proposalWithinRecipe(answers, inputs.host).answers.route;
        fixes.append({route == "source" ? Tr::tr("Build from source instead.")
                                        : Tr::tr("Install the ready-made package instead."),
                      with(&Answers::route, route), true});
    }
    fixes.removeIf([&](const SmallFix &fix) { return fix.answers == answers; });
    return fixes;
}

bool holds(const Checks &checks, const QString &id, Level level)
{
    return std::ranges::any_of(checks,
                               [&](const Check &check) { return check.id == id && check.level >= level; });
}

Checks checksAfter(const SmallFix &fix, Inputs inputs)
{
    if (fix.answers.route != inputs.answers.route)
        inputs.checkout.kind = Checkout::Kind::NotDownloaded;
    inputs.answers = fix.answers;
    return recipeChecks(inputs);
}

} // namespace

CheckGroups withSmallFixes(CheckGroups groups, const Inputs &inputs)
{
    const Checks before = groups.all();
    QList<Check *> unfixed;
    for (Checks *group : {&groups.version, &groups.machine, &groups.tools, &groups.own, &groups.options}) {
        for (Check &check : *group) {
            if (check.level < Level::Warn || check.cure)
                continue;
            if ((check.id == "disk" || check.id == "workspace") && inputs.answers.host.isEmpty())
                check.cure = Cure{.summary = Tr::tr("Choose another folder…"), .needsFolder = true};
            else
                unfixed << &check;
        }
    }
    for (const SmallFix &fix : unfixed.isEmpty() ? QList<SmallFix>() : smallFixesFor(inputs)) {
        const auto mayHelp = [&](const Check *check) {
            return !check->cure && (check->level == Level::Stop || !fix.isOnlyForStops);
        };
        if (std::ranges::none_of(unfixed, mayHelp))
            continue;
        const Checks after = checksAfter(fix, inputs);
        const auto isNewStop = [&](const Check &check) {
            return check.level == Level::Stop && !holds(before, check.id, Level::Stop);
        };
        if (std::ranges::any_of(after, isNewStop))
            continue;
        for (Check *check : std::as_const(unfixed)) {
            if (mayHelp(check) && !holds(after, check->id, check->level))
                check->cure = Cure{fix.summary, changesBetween(inputs.answers, fix.answers)};
        }
    }
    return groups;
}

} // namespace tfb
