#include "core/base/tr.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipe/profile.h"
#include "core/recipe/tool_tables.h"

namespace tfb {

static QList<Version> versionsIn(const QString &words)
{
    QList<Version> versions;
    for (const QString &word : words.split(' ', Qt::SkipEmptyParts))
        versions.append(Version::fromString(word));
    std::ranges::sort(versions, std::less<>());
    return versions;
}

void readTensorFlowSources(Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    if (!answers.fromSource())
        return;
    const QString location = inputs.offline.nearestCopyOf(sourceLocation(answers));
    const TensorFlowSource source = location.isEmpty()
                                        ? readStandIn(answers.recipe)
                                        : readTensorFlowSource(location, answers.ref, releaseTag(answers));
    inputs.checkout = source;
    inputs.own.edit<TensorFlowContents>() = source;
}

VersionGuide newestReleaseGuide()
{
    const Version &suggested = toolTables().suggestedTensorFlow;
    return {.suggestion = suggested,
            .suggestionText =
                Tr::tr("Not sure? %1 is the newest version that somebody has reported building successfully.")
                    .arg(suggested.toString())};
}

TensorFlowSource sourceAsKnown(const Inputs &inputs)
{
    TensorFlowSource source{inputs.checkout, inputs.own.get<TensorFlowContents>()};
    const StringMap &facts = inputs.stepFacts;
    // They may be of a ref that the profile no longer names.
    if (source.isRead() || source.ref.isEmpty() || facts["source_ref"] != source.ref)
        return source;
    source.commit = facts["commit"];
    source.version = Version::fromString(facts["source_version"]);
    source.bazel = findVersion(facts["source_bazel"]);
    source.toolkits = versionsIn(facts["source_cuda"]);
    source.cudnns = versionsIn(facts["source_cudnn"]);
    return source;
}

Version pinnedBazel(const Inputs &inputs)
{
    const Version pin = sourceAsKnown(inputs).bazel;
    const QMap<Version, ToolTables::Release> &known = toolTables().releases;
    const Version tensorflow = series(tensorFlowVersion(inputs.answers.tensorflow));
    return !pin.isNull() ? pin : std::prev(known.upperBound(std::max(tensorflow, known.firstKey())))->bazel;
}

Checks tensorFlowSourceChecks(const Inputs &inputs, const Setup &setup)
{
    const TensorFlowSource source = sourceAsKnown(inputs);
    const QString location = sourceLocation(inputs.answers);
    Check check = checkoutCheck(inputs);
    if (source.isRead() && !source.hasConfigure) {
        return {{check.id, Level::Stop, check.title,
                 Tr::tr("%1 has no configure.py, so it is not TensorFlow's source.").arg(location),
                 Tr::tr("Choose the top folder of a copy of the tensorflow/tensorflow repository, or leave "
                        "the source empty.")}};
    }
    if (!source.version.isNull() && series(source.version) != series(setup.tensorflow)) {
        Answers matching = inputs.answers;
        matching.tensorflow = source.version.toString();
        return {{.id = check.id,
                 .level = Level::Stop,
                 .title = check.title,
                 .message = Tr::tr("This source is TensorFlow %1, not %2.")
                                .arg(matching.tensorflow, setup.tensorflow.toString()),
                 .advice = Tr::tr("Choose the TensorFlow version that the source has. Or fetch the tag %1 "
                                  "with git, and leave the branch, tag or commit empty.")
                               .arg(releaseTag(inputs.answers)),
                 .command = {},
                 .cure = Cure{Tr::tr("Build TensorFlow %1.").arg(matching.tensorflow),
                              changesBetween(inputs.answers, matching)}}};
    }
    if (check.level == Level::Unknown && !source.commit.isEmpty()) {
        check.level = Level::Ok;
        check.message = Tr::tr("The build will use %1 at %2 (commit %3).")
                            .arg(location, source.ref.left(40), source.commit.left(10));
    } else if (check.level == Level::Unknown) {
        check.message =
            Tr::tr("The source has not been read yet, so these checks use the app's built-in information "
                   "about this version. The run will fetch %1 from %2 and check again.")
                .arg(source.ref.left(40), location);
    }
    return {check};
}

Checks offlineBuildChecks(const Inputs &inputs)
{
    const QString title = Tr::tr("Offline sources");
    // A bundle has checks of its own.
    if (!inputs.offline.isUsed() || inputs.offline.bundle)
        return {};
    if (!inputs.offline.exists)
        return {{"offline", Level::Stop, title, Tr::tr("There is no folder %1.").arg(inputs.offline.path),
                 Tr::tr("Correct the path of the offline sources folder, or leave that setting empty "
                        "(offline_sources).")}};
    return {{"offline", Level::Unknown, title,
             Tr::tr("Bazel will take its archives from %1 and download nothing. TensorFlow needs many "
                    "archives, and the app cannot tell whether any are missing until Bazel runs.")
                 .arg(inputs.answers.offlineSources)}};
}

Check architectureCheck(const Inputs &inputs, const QStringList &architectures, const QString &problem,
                        const QString &advice)
{
    const QString &arch = inputs.host.arch;
    const QString title = Tr::tr("Architecture");
    if (arch.isEmpty())
        return notDetected("arch", title);
    if (architectures.contains(arch))
        return {"arch", Level::Ok, title, arch};
    if (inputs.answers.practice)
        return {
            "arch", Level::Ok, title,
            Tr::tr("This machine's architecture is %1. This does not affect the practice build.").arg(arch)};
    return {"arch", Level::Stop, title,
            Tr::tr("This machine's architecture is %1.").arg(arch) + ' ' + problem, advice};
}

Check plainSystemCheck(const HostFacts &host)
{
    const QString name = QString(host.osId + ' ' + host.osVersion).trimmed();
    return name.isEmpty() ? notDetected("os", Tr::tr("System"))
                          : Check{"os", Level::Ok, Tr::tr("System"), name + '.'};
}

} // namespace tfb
