#include "core/history/run_details.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/host_facts.h"
#include "core/recipe/profile.h"

namespace tfb {

static Details knownDetails(Details details)
{
    for (auto &detail : details)
        detail.second = detail.second.trimmed();
    details.removeIf([](const auto &detail) { return detail.second.isEmpty(); });
    return details;
}

static HostFacts recordedFacts(const RunState &run)
{
    HostFacts facts;
    failureOf([&] { facts = HostFacts::fromJson(run.hostFacts); });
    return facts;
}

std::optional<Answers> answersOf(const RunState &run)
{
    std::optional<Answers> answers;
    failureOf([&] { answers = loadProfile(RunFolder{run.folder}.profile()); });
    return answers;
}

Details machineDetails(const RunState &run)
{
    const HostFacts facts = recordedFacts(run);
    QStringList gpus;
    for (const Gpu &gpu : facts.gpus.value_or(QList<Gpu>()))
        gpus << Tr::tr("%1, compute capability %2, driver %3")
                    .arg(gpu.name, gpu.computeCapability, gpu.driver);
    return knownDetails({{Tr::tr("Name"), facts.name.isEmpty() ? run.host : facts.name},
                         {Tr::tr("System"), facts.osId + ' ' + facts.osVersion},
                         {Tr::tr("Kernel"), facts.kernel},
                         {"glibc", facts.glibc.toString()},
                         {Tr::tr("Architecture"), facts.arch},
                         {Tr::tr("Processor"), facts.cpuModel},
                         {Tr::tr("Cores"), facts.cores ? QString::number(*facts.cores) : QString()},
                         {Tr::tr("Memory"), facts.memoryGib ? gibText(*facts.memoryGib) : QString()},
                         {"GPU", gpus.join('\n')}});
}

Details toolDetails(const RunState &run)
{
    const StringMap &used = run.stepFacts;
    Details details{{"TensorFlow", used["tensorflow"]},
                    {"TensorFlow-Java", used["tensorflow_java"]},
                    {Tr::tr("gcc, as used"), used["gcc"]},
                    {Tr::tr("Bazel, as used"), used["bazel"]}};
    const HostFacts facts = recordedFacts(run);
    for (auto tool = facts.tools.begin(); tool != facts.tools.end(); ++tool)
        details.append({tool.key(), tool->present() ? tool->version.toString() : QString()});
    return knownDetails(details);
}

bool isImportantPackage(const QString &name)
{
    static const QRegularExpression important(
        "^(python|tensorflow.*|tf-keras|keras|zentf|tfbuild-.*|numpy|ml-dtypes|"
        "protobuf|h5py|libstdcxx|nvidia-(cudnn|cublas|cuda-runtime).*)$");
    return name.contains(important);
}

Details packageDetails(const RunState &run)
{
    Details details;
    for (auto package = run.packages.begin(); package != run.packages.end(); ++package)
        details.append({package.key(), package.value()});
    std::stable_partition(details.begin(), details.end(),
                          [](const auto &detail) { return isImportantPackage(detail.first); });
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
    return knownDetails(
        {{Tr::tr("Source"), run.source["location"]},
         {Tr::tr("Ref"), run.source["ref"]},
         {Tr::tr("Commit"), builtCommit(run)},
         {Tr::tr("Warning"), run.sourceWarning()},
         {Tr::tr("Python"), run.existingPython},
         {Tr::tr("Package"), run.existingPackage},
         {Tr::tr("Patches"), patches.join(", ")},
         {Tr::tr("Overrides"), overrides.replaceInStrings(run.plan.workspace + '/', "…/").join('\n')}});
}

Details outcomeDetails(const RunState &run)
{
    Details details{{Tr::tr("State"), run.stateText()},
                    {Tr::tr("Verdict"), run.verdict()},
                    {Tr::tr("Cause"), run.outcome.title},
                    {Tr::tr("Working time"), durationText(run.elapsedMilliseconds())},
                    {Tr::tr("Caches"), run.cacheText()}};
    for (const StageSummary &stage : run.stages())
        details.append({stageTitle(stage.id), stateName(stage.state)});
    return knownDetails(details);
}

} // namespace tfb
