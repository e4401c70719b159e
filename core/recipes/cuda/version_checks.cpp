#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipe/profile.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/cuda/choices.h"

#include <QRegularExpression>

namespace tfb::cuda {
namespace {

Check releaseCheck(const Inputs &inputs, const Choices &choices)
{
    const QString version = choices.tensorflow.toString();
    const bool builds = inputs.compiles();
    const Version newest = tables().releases.lastKey();
    const Version oldest = builds ? tables().releases.firstKey() : toolTables().releases.firstKey();
    Check check{
        "tensorflow-version", Level::Ok, Tr::tr("TensorFlow version"),
        builds ? Tr::tr("TensorFlow %1 downloads its own CUDA during the build, so you only need to "
                        "have the NVIDIA driver installed.")
                     .arg(version)
               : Tr::tr("This app supports TensorFlow %1. Whether it works on your GPU is tested at the end.")
                     .arg(version)};
    const bool isToolkit = choices.tensorflow.majorVersion() > 9;
    if (isToolkit || (series(choices.tensorflow) < oldest && !inputs.onlyVerifies())) {
        Answers newer = inputs.answers;
        newer.tensorflow = toolTables().suggestedTensorFlow.toString();
        newer.ref.clear();
        check.level = Level::Stop;
        if (isToolkit)
            check.message = Tr::tr("There is no TensorFlow %1. That looks like a version of CUDA.")
                                .arg(series(choices.tensorflow).toString());
        else if (builds)
            check.message = Tr::tr("TensorFlow %1 is older than %2, the first version that downloads its own "
                                   "CUDA. Older versions need a CUDA toolkit installed by hand, and cannot "
                                   "be built for Blackwell (RTX 50) cards.")
                                .arg(version, oldest.toString());
        else
            check.message = Tr::tr("TensorFlow %1 is older than %2, the oldest version that this app can "
                                   "install together with its CUDA libraries.")
                                .arg(version, oldest.toString());
        check.advice = Tr::tr("Choose a version from %1 to %2.").arg(oldest.toString(), newest.toString());
        check.cure = Cure{Tr::tr("Use %1.").arg("TensorFlow " + newer.tensorflow),
                          changesBetween(inputs.answers, newer)};
    } else if (builds && series(choices.tensorflow) == newest && choices.goal.release.isInferred) {
        check.level = Level::Unknown;
        check.message = Tr::tr("This app has information about the ready-made TensorFlow %1, but not about "
                               "its source, so it will be built in the same way as %2.")
                            .arg(version, series(toolTables().suggestedTensorFlow).toString());
    } else if (series(choices.tensorflow) > newest) {
        check.level = Level::Unknown;
        check.message = Tr::tr("TensorFlow %1 is newer than the versions that this app supports, so it will "
                               "be treated like %2.")
                            .arg(version, newest.toString());
    }
    return check;
}

// The two edits that a forum once advised.
QString harmIn(const TensorFlowSource &source)
{
    static const QRegularExpression list(R"re(^[^#\n]*COMPUTE_CAPABILITIES=(.*))re",
                                         QRegularExpression::MultilineOption);
    if (source.settings["configure.py"].contains("[0-12]"))
        return Tr::tr(
            "configure.py was edited to use the pattern [0-12], which matches only the characters 0, 1 and "
            "2. The edited file rejects 7.5 and 8.9, and the original file already accepts 12.0.");
    for (const QRegularExpressionMatch &match : list.globalMatch(source.settings[".bazelrc"])) {
        for (const Code &code : parseCodes({match.captured(1)}).codes) {
            if (!tables().capabilities.contains(code.capability) && !isNewerThanTables(code.capability))
                return Tr::tr(".bazelrc was edited to list %1, but no GPU has that compute capability.")
                    .arg(code.name());
        }
    }
    return {};
}

Checks editChecks(const Inputs &inputs)
{
    const TensorFlowSource source = sourceAsKnown(inputs);
    const QString harm = harmIn(source);
    const QString tag = releaseTag(inputs.answers);
    const QString needless = Tr::tr("You do not need to edit the source: the app passes the compute "
                                    "capabilities to the build as a flag.");
    Check check{"edited-source", Level::Warn, Tr::tr("Source edited by hand"), {}, needless};
    if (!harm.isEmpty() || !source.editedInHistory.isEmpty()) {
        Answers pristine = inputs.answers;
        pristine.ref.clear();
        if (source.editedInHistory.isEmpty())
            pristine.source.clear();
        check.level = harm.isEmpty() ? Level::Warn : Level::Stop;
        check.message =
            harm.isEmpty()
                ? Tr::tr("The chosen branch, tag or commit differs from the release %2 in these files: %1.")
                      .arg(source.editedInHistory.join(", "), tag)
                : harm;
        check.cure = Cure{pristine.source.isEmpty() ? Tr::tr("Use a clean download of the source.")
                                                    : Tr::tr("Use the tag %1.").arg(tag),
                          changesBetween(inputs.answers, pristine)};
        check.advice += ' ' + check.cure->summary;
        return {check};
    }
    if (source.editedInFolder.isEmpty())
        return {};
    check.message = Tr::tr("Your source folder has uncommitted edits to %1. The app will build from a clean "
                           "copy, without those edits.")
                        .arg(source.editedInFolder.join(", "));
    check.advice += ' ' + Tr::tr("To discard the edits in your own folder too, run:");
    check.command = shellWords(QStringList{"git", "-C", source.location, "checkout", "HEAD", "--"}
                               + source.editedInFolder);
    return {check};
}

} // namespace

Checks versionChecks(const Inputs &inputs, const Choices &choices)
{
    if (choices.tensorflow.isNull())
        return {notAVersion(inputs.answers)};
    const Check release = releaseCheck(inputs, choices);
    if (!inputs.answers.fromSource() || inputs.onlyVerifies() || release.level == Level::Stop)
        return {release};
    return Checks{release} + editChecks(inputs) + tensorFlowSourceChecks(inputs, choices);
}

} // namespace tfb::cuda
