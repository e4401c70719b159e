#include "core/recipes/cuda/goal.h"
#include "core/rules/foreseen.h"

#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/tensorflow_build.h"

namespace tfb::cuda {

static QList<Target> targetsOf(const HostFacts &host, const QList<Gpu> &gpus)
{
    QList<Target> targets;
    for (const Gpu &gpu : gpus) {
        const int reported = parseCodes({gpu.computeCapability}).codes.value(0).capability;
        // A Jetson's driver is numbered apart from those in the tables.
        const int driver = host.jetsonRelease.isEmpty() ? findVersion(gpu.driver).majorVersion() : 0;
        targets.append({gpu.name, reported > 0 ? reported : capabilityOfCard(gpu.name), driver});
    }
    return targets;
}

QList<Target> localTargets(const HostFacts &host)
{
    return targetsOf(host, host.gpus.value_or(QList<Gpu>()));
}

QList<Target> hiddenTargets(const HostFacts &host)
{
    return targetsOf(host, host.hiddenGpus);
}

QList<Target> namedTargets(const Answers &answers)
{
    QList<Target> targets;
    for (const QString &name : optionsOf(answers).cards)
        targets.append({name.left(60), capabilityOfCard(name)});
    return targets;
}

QString cardsText(const QList<Target> &targets)
{
    QStringList sentences;
    for (const Target &target : targets)
        sentences.append(Tr::tr("%1 has compute capability %2 (%3).")
                             .arg(target.name, dotted(target.capability), Code{target.capability}.name()));
    sentences.removeDuplicates();
    return sentences.join(' ');
}

Goal goalOf(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    const QMap<Version, Tables::Release> &releases = tables().releases;
    const TensorFlowSource source = sourceAsKnown(inputs);
    Goal goal;
    goal.tensorflow = tensorFlowVersion(answers.tensorflow);
    goal.release = *std::prev(releases.upperBound(std::max(series(goal.tensorflow), releases.firstKey())));
    goal.isKnownRelease = releases.contains(series(goal.tensorflow));
    goal.listsBind = (goal.isKnownRelease && !goal.release.isInferred) || !source.toolkits.isEmpty();
    if (!source.toolkits.isEmpty())
        goal.release.toolkits = source.toolkits;
    if (!source.cudnns.isEmpty())
        goal.release.cudnns = source.cudnns;
    // A practice build never runs on the GPU, so this machine's must not stop it.
    goal.targets = optionsOf(answers).cards.isEmpty() && !answers.practice ? localTargets(inputs.host)
                                                                           : namedTargets(answers);
    goal.targets.removeIf([](const Target &target) { return target.capability == 0; });
    goal.asked = parseCodes(optionsOf(answers).computeCapabilities);
    return goal;
}

Inputs withoutCheckout(Inputs inputs)
{
    inputs.checkout = {};
    inputs.own.edit<TensorFlowContents>() = {};
    return inputs;
}

Verdict toolkitVerdict(const Goal &goal, const Version &toolkit)
{
    const Version tensorflow = series(goal.tensorflow);
    if (const Version oldest = tables().releases.firstKey(); tensorflow < oldest) {
        return {Standing::Broken,
                Tr::tr("This TensorFlow is older than %1, the first version that downloads its own CUDA.")
                    .arg(oldest.toString())};
    }
    const bool isListed = goal.release.toolkits.contains(toolkit);
    const StringMap circumstances{{"tensorflow", goal.tensorflow.toString()}, {"cuda", toolkit.toString()}};
    if (const QList<ForeseenFailure> failures = inevitableFailures(circumstances); !failures.isEmpty())
        return {Standing::Broken, failures.first().explanation, failures.first().sources.join(", ")};
    for (const Tables::Report &report : tables().reports) {
        if (report.tensorflow == tensorflow && isListed && toolkit == report.toolkit)
            return {Standing::Reported, translatedData(report.reason), report.source, report.patched};
    }
    if (!isListed && goal.listsBind) {
        return {Standing::Broken,
                Tr::tr("This TensorFlow cannot download this CUDA version. The newest version that it can "
                       "download is %1.")
                    .arg(goal.release.toolkits.last().toString()),
                "cuda_redist_versions.bzl"};
    }
    if (!goal.isKnownRelease)
        return {Standing::Unknown,
                Tr::tr("This TensorFlow is newer than the versions that this app supports.")};
    if (!isListed)
        return {Standing::Unknown,
                Tr::tr("It is not known whether this TensorFlow can download this CUDA version.")};
    if (toolkit == goal.release.defaultToolkit)
        return {Standing::Works, Tr::tr("The ready-made TensorFlow is built with this CUDA version."),
                "tensorflow/docs"};
    return {Standing::Unknown,
            Tr::tr("This TensorFlow can download this CUDA version, but we know of no build that has used "
                   "the two together."),
            "cuda_redist_versions.bzl"};
}

} // namespace tfb::cuda
