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
        return Tr::tr("You left it out.");
    if (!notNeeded.isEmpty())
        return Tr::tr("Not needed with %1.").arg(notNeeded);
    if (!patch.checkedAgainst.isEmpty())
        return Tr::tr("Checked against the real file: %1.").arg(translatedData(patch.checkedAgainst));
    return Tr::tr("Not checked against TensorFlow 2.21's own file, so it may not match.")
           + (patch.seenIn.isEmpty()
                  ? QString()
                  : ' ' + Tr::tr("It was written from: %1.").arg(translatedData(patch.seenIn)));
}

QList<ChosenPatch> choosePatches(const Inputs &inputs, const Version &gcc, const Version &bazel)
{
    QList<ChosenPatch> chosen;
    for (const Patch &patch : knownPatches()) {
        const QString notNeeded = whyNotNeeded(inputs.answers, patch, gcc, bazel);
        // What an old Bazel cannot load must be mended before anything else can be fetched.
        const Moment moment = patch.repositories.isEmpty() ? Moment::BeforeConfigure
                              : patch.bazelBelow.isNull()  ? Moment::AfterFetch
                                                           : Moment::BeforeLoading;
        chosen.append(
            {{patch.id, translatedData(patch.title), translatedData(patch.reason), statusOf(patch, notNeeded),
              patch.diff(), notNeeded.isEmpty(), !patch.checkedAgainst.isEmpty()},
             moment,
             patch.repositories,
             {{"id", patch.id}, {"edits", patch.edits}, {"not_needed", notNeeded}}});
    }
    int number = 0;
    for (const UserPatch &patch : userPatchesOf(inputs)) {
        const QString id = QString("yours-%1").arg(++number);
        chosen.append(
            {{id,
              patch.path.section('/', -1),
              {},
              patch.problem.isEmpty() ? Tr::tr("Your own, from %1.").arg(patch.path) : patch.problem,
              patch.diff},
             patch.isForBazelRepository() ? Moment::AfterFetch : Moment::BeforeConfigure,
             {},
             {{"id", id}, {"diff", patch.diff}}});
    }
    return chosen;
}

} // namespace tfb::power9
