#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/kit/checks.h"

namespace tfb {

namespace {

// A way in which what is built may not be what the user has in mind.
struct Surprise
{
    QString message;
    QString advice;
};

QList<Surprise> surprisesIn(const Inputs &inputs)
{
    const Checkout &source = inputs.checkout;
    const bool repeats = inputs.reuse.action == Reuse::Action::Repeat;
    const bool userNamedRef = !inputs.answers.ref.isEmpty() && !inputs.keepsEarlierRef && !repeats;
    QList<Surprise> surprises;
    if (source.hasUncommittedChanges) {
        surprises.append({Tr::tr("The folder has uncommitted changes, which will not be built."),
                          Tr::tr("To include those changes in the build, commit them with git.")});
    }
    if (!userNamedRef && !source.headCommit.isEmpty() && source.headCommit != source.commit) {
        surprises.append({Tr::tr("The folder has %1 (%2) checked out, but a different commit will be built.")
                              .arg(source.headName.left(40), source.headCommit.left(10)),
                          Tr::tr("To build what is checked out, start a new build and enter HEAD as the "
                                 "branch, tag or commit.")});
    }
    const bool isPinned = repeats || source.ref == source.commit || source.ref.startsWith("v2.");
    if (inputs.resuming && !isPinned && isGitUrl(sourceLocation(inputs.answers))) {
        surprises.append(
            {Tr::tr("A resumed run builds the source that it already downloaded, without any newer commits."),
             Tr::tr("To get the newer commits, start a new build.")});
    }
    if (repeats && !inputs.reuse.sourceDigest.isEmpty() && inputs.reuse.sourceDigest != inputs.digest()) {
        surprises.append(
            {Tr::tr("The source files or your patches have changed since the run that you are repeating. The "
                    "build will use them as they are now."),
             Tr::tr("A build can be repeated exactly only if all its files are committed to git.")});
    }
    return surprises;
}

} // namespace

Check missingFilesStop(const QString &id, const QString &title, const Checkout &source)
{
    // To compare a commit with the empty tree, git downloads all of its files in one go.
    const QString emptyTree = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
    return {.id = id,
            .level = Level::Stop,
            .title = title,
            .message = source.problem,
            .advice = Tr::tr(
                "The app never writes to your source folder, so run this command yourself to download the "
                "missing files, then check again. The command does not change any checked-out file."),
            .command =
                shellWords({"git", "-C", source.location, "diff", "--shortstat", emptyTree, source.commit})};
}

Check checkoutCheck(const Inputs &inputs)
{
    const Checkout &source = inputs.checkout;
    const auto result = [](Level level, const QString &message, const QString &advice = {}) {
        return Check{"source", level, Tr::tr("Source"), message, advice};
    };
    const QString location = sourceLocation(inputs.answers);
    if (source.lacksFiles)
        return missingFilesStop("source", Tr::tr("Source"), source);
    if (source.kind == Checkout::Kind::Unreadable)
        return result(Level::Stop, source.problem,
                      Tr::tr("Correct the source folder or git URL, or the branch, tag or commit."));
    if (source.kind == Checkout::Kind::NotDownloaded && inputs.offline.isUsed()) {
        return result(Level::Stop, Tr::tr("The build is offline, and %1 is not downloaded.").arg(location),
                      Tr::tr("Choose a folder as the source, or put a git mirror of the source in the "
                             "offline sources folder."));
    }
    if (source.kind == Checkout::Kind::Embedded)
        return result(Level::Ok, Tr::tr("The app's built-in practice project will be built, not %1.")
                                     .arg(recipeOf(inputs.answers).description().product));
    Check check = result(Level::Unknown, Tr::tr("%1 is not downloaded yet.").arg(location));
    if (source.kind == Checkout::Kind::Folder)
        check = result(Level::Ok,
                       Tr::tr("%1 is a folder with no git history. The app will build a copy of the folder.")
                           .arg(location));
    if (source.kind == Checkout::Kind::Git)
        check = result(Level::Ok, Tr::tr("The build will use %1 at %2 (commit %3).")
                                      .arg(location, source.ref.left(40), source.commit.left(10)));
    for (const Surprise &surprise : surprisesIn(inputs)) {
        check.level = Level::Warn;
        check.message += ' ' + surprise.message;
        check.advice = QString(check.advice + ' ' + surprise.advice).trimmed();
    }
    return check;
}

Check notAVersion(const Answers &answers)
{
    return {"tensorflow-version", Level::Stop, Tr::tr("TensorFlow version"),
            answers.tensorflow.trimmed().isEmpty()
                ? Tr::tr("No TensorFlow version is given.")
                : Tr::tr("\"%1\" is not a TensorFlow release number.").arg(answers.tensorflow.left(60)),
            Tr::tr("Enter one version number, such as 2.21 or 2.21.0.")};
}

} // namespace tfb
