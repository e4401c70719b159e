#include "core/model/tr.h"
#include "core/recipes/checks.h"

namespace tfb {

Check checkoutCheck(const Inputs &inputs)
{
    const Checkout &source = inputs.checkout();
    const auto result = [](Level level, const QString &message, const QString &advice = {}) {
        return Check{"source", level, Tr::tr("Source"), message, advice};
    };
    const QString location = sourceLocation(inputs.answers);
    if (source.kind == Checkout::Kind::Unreadable)
        return result(Level::Stop, source.problem, Tr::tr("Correct the source or its ref."));
    if (source.kind == Checkout::Kind::NotDownloaded && inputs.offline.isUsed()) {
        return result(
            Level::Stop, Tr::tr("The build is offline, and %1 is not downloaded.").arg(location),
            Tr::tr("Name a folder as the source, or put a git mirror of it in the offline sources."));
    }
    if (source.kind == Checkout::Kind::NotDownloaded)
        return result(Level::Unknown, Tr::tr("%1 is not downloaded yet.").arg(location));
    if (source.kind == Checkout::Kind::Embedded)
        return result(Level::Ok, Tr::tr("The built-in practice workspace. It is not %1.")
                                     .arg(inputs.answers.recipe == "zentf" ? "zentf" : "TensorFlow"));
    if (source.kind == Checkout::Kind::Folder)
        return result(Level::Ok, Tr::tr("%1, a folder with no git history. A copy is built.").arg(location));
    const QString where = Tr::tr("%1 at %2 (%3).").arg(location, source.ref.left(40), source.commit.left(10));
    if (source.hasUncommittedChanges) {
        return result(Level::Warn, where + ' ' + Tr::tr("Its uncommitted changes are not built."),
                      Tr::tr("Commit them if the build should have them."));
    }
    return result(Level::Ok, where);
}

Check notAVersion(const Answers &answers)
{
    return {"tensorflow-version", Level::Stop, Tr::tr("TensorFlow version"),
            answers.tensorflow.trimmed().isEmpty()
                ? Tr::tr("No TensorFlow version is given.")
                : Tr::tr("\"%1\" is not a TensorFlow release number.").arg(answers.tensorflow.left(60)),
            Tr::tr("Write one release, such as 2.21 or 2.21.0.")};
}

} // namespace tfb
