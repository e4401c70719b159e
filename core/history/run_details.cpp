#include "core/history/run_details.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/host_facts.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/profile.h"

namespace tfb {

static HostFacts recordedFacts(const RunState &run)
{
    HostFacts facts;
    failureOf([&] { facts = HostFacts::fromJson(run.hostFacts); });
    return facts;
}

std::optional<Answers> answersOf(const RunState &run)
{
    std::optional<Answers> answers;
    failureOf([&] { answers = loadRunProfile(RunFolder{run.folder}.profile()); });
    return answers;
}

Details machineDetails(const RunState &run)
{
    HostFacts facts = recordedFacts(run);
    if (facts.name.isEmpty())
        facts.name = run.host;
    return describeMachine(facts);
}

Details toolDetails(const RunState &run)
{
    const StringMap &used = run.stepFacts;
    Details details{{"used-tensorflow", "TensorFlow", used["tensorflow"]},
                    {"used-tensorflow-java", "TensorFlow-Java", used["tensorflow_java"]},
                    {"used-gcc", Tr::tr("gcc used by the build"), used["gcc"]},
                    {"used-bazel", Tr::tr("Bazel used by the build"), used["bazel"]}};
    const HostFacts facts = recordedFacts(run);
    for (auto tool = facts.tools.begin(); tool != facts.tools.end(); ++tool)
        details.append({tool.key(), tool.key(), tool->present() ? tool->version.toString() : QString()});
    return knownDetails(details);
}

bool isImportantPackage(const QString &name)
{
    static const QRegularExpression important = [] {
        QStringList patterns{"python", "tensorflow.*", "tf-keras", "keras", "tfbuild-.*",
                             "numpy",  "ml-dtypes",    "protobuf", "h5py",  "libstdcxx"};
        for (const Recipe *recipe : recipes())
            patterns << recipe->description().importantPackages;
        return QRegularExpression(QRegularExpression::anchoredPattern(patterns.join('|')));
    }();
    return name.contains(important);
}

Details packageDetails(const RunState &run)
{
    Details details;
    for (auto package = run.packages.begin(); package != run.packages.end(); ++package)
        details.append({package.key(), package.key(), package.value()});
    std::stable_partition(details.begin(), details.end(),
                          [](const auto &detail) { return isImportantPackage(detail.id); });
    return details;
}

QString builtCommit(const RunState &run)
{
    // Of a URL that only the build machine fetches, a step finds the commit.
    const bool stepsKnow = run.source["commit"].isEmpty() && run.stepFacts["source_ref"] == run.source["ref"];
    return stepsKnow ? run.stepFacts["commit"] : run.source["commit"];
}

Details sourceDetails(const RunState &run)
{
    static const QRegularExpression overriding("^--(override_repository|override_module|distdir)=");
    QStringList overrides;
    for (const Stage &stage : run.plan.stages) {
        for (const Step &step : stage.steps)
            overrides += step.command.argv.filter(overriding);
    }
    overrides.removeDuplicates();
    QStringList patches;
    for (const PlannedPatch &patch : run.plan.patches)
        patches += patch.applies ? QStringList{patch.id} : QStringList();
    return knownDetails({{"location", Tr::tr("Source"), run.source["location"]},
                         {"ref", Tr::tr("Branch, tag or commit"), run.source["ref"]},
                         {"commit", Tr::tr("Commit"), builtCommit(run)},
                         {"warning", Tr::tr("Warning"), run.sourceWarning(), "warned"},
                         {"python", Tr::tr("Python"), run.existingPython},
                         {"package", Tr::tr("Package"), run.existingPackage},
                         {"patches", Tr::tr("Patches"), patches.join(", ")},
                         {"overrides", Tr::tr("Overrides"),
                          overrides.replaceInStrings(run.plan.workspace + '/', "…/").join('\n')}});
}

// A run's verdict is stored in the language that it ran in.
static QString verdictKey(const RunState &run)
{
    QStringList parts{stateId(run.state()), QString::number(static_cast<int>(run.resultState)),
                      run.outcome.cause};
    if (!run.steps.isEmpty())
        parts << run.steps.last().id;
    for (const Check &piece : run.evidence())
        parts << piece.id + '=' + levelId(piece.level);
    if (run.benchmark)
        parts << run.benchmark->summary();
    return parts.join(' ');
}

Details outcomeDetails(const RunState &run)
{
    Details details{{"state", Tr::tr("State"), run.stateText()},
                    {"verdict", Tr::tr("Verdict"), run.verdict(), verdictKey(run)},
                    {"cause", Tr::tr("Cause"), run.outcome.title, run.outcome.cause},
                    {"time", Tr::tr("Working time"), durationText(run.elapsedMilliseconds())},
                    {"caches", Tr::tr("Caches"), run.cacheText()}};
    for (const StageSummary &stage : run.stages())
        details.append({"stage-" + stage.id, run.titleOfStage(stage.id), stateName(stage.state)});
    return knownDetails(details);
}

} // namespace tfb
