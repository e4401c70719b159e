#include "core/planning/bundle_supplies.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/planning/own_micromamba.h"
#include "core/planning/planning.h"
#include "core/recipe/kit/choose_bazel.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"

namespace tfb {
namespace {

std::optional<CondaSupply> condaSupplyOf(const QStringList &argv, const QString &program)
{
    const qsizetype start = argv.indexOf(program);
    if (program.isEmpty() || start < 0 || argv.value(start + 1) != "create")
        return std::nullopt;
    CondaSupply supply;
    for (QStringList words = argv.mid(start + 2); !words.isEmpty();) {
        const QString word = words.takeFirst();
        if (word == "--prefix")
            supply.prefix = words.takeFirst();
        else if (word == "--channel")
            supply.channels << words.takeFirst();
        else if (!word.startsWith('-'))
            supply.packages << word;
    }
    return supply;
}

std::optional<WheelSupply> wheelSupplyOf(const QStringList &argv)
{
    const qsizetype pip = argv.indexOf("pip");
    if (pip < 2 || argv[pip - 1] != "-m")
        return std::nullopt;
    WheelSupply supply{.prefix = prefixOf(argv[pip - 2]), .requirements = {}};
    for (QStringList words = argv.mid(pip + 2); !words.isEmpty();) {
        const QString word = words.takeFirst();
        if (word == "--target" || word == "--dest")
            words.removeFirst();
        else if (!word.startsWith('-'))
            supply.requirements << word;
    }
    // It installs only the wheel that was built.
    if (supply.requirements.isEmpty())
        return std::nullopt;
    if (argv.contains("--no-deps"))
        supply.requirements.prepend("--no-deps");
    return supply;
}

Supplies packagesIn(const Plan &plan, const Setup &setup)
{
    Supplies supplies;
    for (const Stage &stage : plan.stages) {
        for (const Step &step : stage.steps) {
            if (!step.command.downloads)
                continue;
            if (const auto conda = condaSupplyOf(step.command.argv, setup.condaProgram))
                supplies.conda << *conda;
            else if (const auto wheels = wheelSupplyOf(step.command.argv))
                supplies.wheels << *wheels;
        }
    }
    return supplies;
}

QStringList sharedGapsOf(const Bundling &bundling)
{
    const Inputs &target = bundling.target;
    QStringList gaps;
    if (target.checkout.kind == Checkout::Kind::Folder)
        gaps << Tr::tr("The source is a folder with no git history, so the bundle does not include it. Copy "
                       "%1 to the build machine too.")
                    .arg(target.checkout.location);
    if (target.host.glibc.isNull())
        gaps << Tr::tr("The build machine's facts do not give the version of its C library (glibc), so the "
                       "bundle's packages are for glibc %1 or later.")
                    .arg(glibcOrAssumed(target.host).toString());
    if (bundling.asksBazel && target.host.arch != bundling.here.host.arch)
        gaps << Tr::tr("Bazel chose its downloads on %1, so it may need different files on %2. To be sure, "
                       "make the bundle on a machine with the same architecture as the build machine.")
                    .arg(bundling.here.host.arch, target.host.arch);
    return gaps;
}

// Each release of Bazel has downloads of its own, so this machine must run the same.
void takeSameBazel(Answers &answers, const BazelChoice &bazel, const HostFacts &thisMachine)
{
    const bool isFromConda = bazel.from == BazelChoice::From::Conda;
    answers.bazelVersion = (isFromConda || bazel.version.isNull() ? bazel.wanted : bazel.version).toString();
    if (isFromConda)
        answers.bazelFrom = "conda";
    else if (thisMachine.tool("bazel").version == findVersion(answers.bazelVersion))
        answers.bazelFrom = "path";
    else
        answers.bazelFrom = hasOfficialBazel(thisMachine.arch) ? "release" : "source";
}

bool lacksToolsHere(const Inputs &here)
{
    return worstLevel(groupedChecks(here).tools) == Level::Stop;
}

} // namespace

Version glibcOrAssumed(const HostFacts &host)
{
    return host.glibc.segmentCount() < 2 ? Version(2, 28) : host.glibc;
}

QList<RepositorySupply> sourceSupplies(const Inputs &target)
{
    const QString location = sourceLocation(target.answers);
    const Checkout &checkout = target.checkout;
    if (!target.answers.fromSource())
        return {};
    if (needsMirror(target.answers))
        return {{.location = location}};
    if (isGitUrl(location))
        return {{.location = location,
                 .ref = target.answers.ref.isEmpty() ? releaseTag(target.answers) : target.answers.ref}};
    if (checkout.kind == Checkout::Kind::Git)
        return {{.location = location, .ref = checkout.ref, .commit = checkout.commit}};
    return {};
}

Supplies suppliesFor(const Bundling &bundling)
{
    const Inputs &target = bundling.target;
    const Supplies planned = packagesIn(recipePlan(target), recipeSetup(target));
    Supplies all = recipeOf(target.answers).supplies(bundling);
    all.repositories = sourceSupplies(target) + all.repositories;
    all.conda = planned.conda + all.conda;
    all.wheels = planned.wheels + all.wheels;
    all.gaps = sharedGapsOf(bundling) + all.gaps;
    return all;
}

Bundling bundlingOf(const Inputs &target, const HostFacts &thisMachine, const QString &workspaceRoot)
{
    const Setup setup = recipeSetup(target);
    Inputs here = target;
    here.offline = {};
    here.host = thisMachine;
    here.host.gpus = target.host.gpus;
    here.workspaceRoot = workspaceRoot;

    const Recipe &recipe = recipeOf(target.answers);
    Answers &answers = here.answers = recipe.withModel(recipe.withChoicesFixed(target), {}, {});
    answers.python = setup.python.toString();
    answers.condaTool = "auto";
    answers.jobs = 0;
    answers.rehearse = answers.diskCache = false;
    answers.repositoryCache = true;
    if (setup.usesBazel())
        takeSameBazel(answers, setup.bazel, thisMachine);
    if (lacksToolsHere(here))
        answers.environment = "auto";
    if (lacksToolsHere(here) && couldUseOwnMicromamba(here))
        answers.condaTool = "own";

    // The stand-ins download nothing.
    const bool asksBazel =
        target.compiles() && setup.usesBazel() && !sourceLocation(target.answers).isEmpty();
    return {.target = target, .here = here, .asksBazel = asksBazel};
}

} // namespace tfb
