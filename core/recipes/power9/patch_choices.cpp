#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/recipes/power9/choices.h"

namespace tfb::power9 {

// Empty if it is needed. With an unknown compiler it is, since an edit does less harm than its lack.
static QString whyNotNeeded(const Answers &answers, const Patch &patch, const Version &gcc,
                            const Version &bazel)
{
    if (optionsOf(answers).skipPatches.contains(patch.id, Qt::CaseInsensitive))
        return "skip_patches";
    if (optionsOf(answers).forcePatches.contains(patch.id, Qt::CaseInsensitive))
        return {};
    if (patch.gccBelow > 0 && gcc.majorVersion() >= patch.gccBelow)
        return "gcc " + gcc.toString();
    return !patch.bazelBelow.isNull() && bazel >= patch.bazelBelow ? "Bazel " + bazel.toString() : QString();
}

static QString statusOf(const Patch &patch, const QString &notNeeded)
{
    if (notNeeded == "skip_patches")
        return Tr::tr("You left this patch out.");
    if (!notNeeded.isEmpty())
        return Tr::tr("This patch is not needed with %1.").arg(notNeeded);
    if (!patch.checkedAgainst.isEmpty())
        return Tr::tr("This patch has been tried on the real file, taken from: %1.")
            .arg(translatedData(patch.checkedAgainst));
    return Tr::tr("This patch has not been tried on the real file of TensorFlow 2.21, so it may not match.")
           + (patch.seenIn.isEmpty() ? QString()
                                     : ' ' + Tr::tr("It does match %1.").arg(translatedData(patch.seenIn)));
}

static Moment momentFor(const Patch &patch)
{
    if (patch.repositories.isEmpty())
        return Moment::BeforeConfigure;
    // What an old Bazel cannot load must be mended before anything else can be fetched.
    return patch.bazelBelow.isNull() ? Moment::AfterFetch : Moment::BeforeLoading;
}

static ChosenPatch chosenKnownPatch(const Patch &patch, const QString &notNeeded)
{
    ChosenPatch chosen;
    chosen.id = patch.id;
    chosen.title = translatedData(patch.title);
    chosen.reason = translatedData(patch.reason);
    chosen.status = statusOf(patch, notNeeded);
    chosen.diff = patch.diff();
    chosen.applies = notNeeded.isEmpty();
    chosen.isChecked = !patch.checkedAgainst.isEmpty();
    chosen.moment = momentFor(patch);
    chosen.repositories = patch.repositories;
    chosen.instructions = {{"id", patch.id}, {"edits", patch.edits}, {"not_needed", notNeeded}};
    return chosen;
}

static ChosenPatch chosenUserPatch(const UserPatch &patch, int number)
{
    ChosenPatch chosen;
    chosen.id = QString("yours-%1").arg(number);
    chosen.title = lastPartOf(patch.path);
    chosen.status =
        patch.problem.isEmpty() ? Tr::tr("This is your own patch, from %1.").arg(patch.path) : patch.problem;
    chosen.diff = patch.diff;
    chosen.moment = patch.isForBazelRepository() ? Moment::AfterFetch : Moment::BeforeConfigure;
    chosen.instructions = {{"id", chosen.id}, {"diff", patch.diff}};
    return chosen;
}

QList<ChosenPatch> choosePatches(const Inputs &inputs, const Version &gcc, const Version &bazel)
{
    QList<ChosenPatch> chosen;
    for (const Patch &patch : knownPatches())
        chosen << chosenKnownPatch(patch, whyNotNeeded(inputs.answers, patch, gcc, bazel));
    int number = 0;
    for (const UserPatch &patch : userPatchesOf(inputs))
        chosen << chosenUserPatch(patch, ++number);
    return chosen;
}

} // namespace tfb::power9
