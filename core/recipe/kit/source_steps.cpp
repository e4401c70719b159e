#include "core/recipe/kit/source_steps.h"

#include "core/base/tr.h"

namespace tfb {

static QStringList fetchArguments(const QString &copy)
{
    return {"-C", copy, "-c", "protocol.version=2", "fetch", "--depth=1"};
}

static Step fetchFromFolder(const Inputs &inputs, const Setup &setup, const QString &copy)
{
    // It may belong to a colleague.
    return basicStep(inputs, setup, "copy-source", Tr::tr("Copy the source"),
                     QStringList{"git"} << fetchArguments(copy)
                                        << "--upload-pack=git -c safe.directory=\\* upload-pack");
}

static Step fetchFromServer(const Inputs &inputs, const Setup &setup, const QString &copy)
{
    Step step = hostScriptStep(inputs, setup, "copy-source", Tr::tr("Copy the source"), "fetch_with_git.sh",
                               QStringList{programOf(inputs, "git")} << fetchArguments(copy) << "--progress");
    // The user's credential helper may be anywhere on theirs.
    step.command.env.remove("PATH");
    step.alarms = {{"download-failed",
                    "^STOP: (.*)",
                    {},
                    Tr::tr("Check the address, your network and your proxy, then resume.")}};
    return step;
}

QList<Step> copySourceSteps(const Inputs &inputs, const Setup &setup, const Checkout &source,
                            const QString &copy)
{
    const auto step = [&](const QString &id, const QString &title, const QStringList &argv) {
        return basicStep(inputs, setup, id, title, argv);
    };
    Step clear = step("clear-source", Tr::tr("Remove the previous copy of the source"), {"rm", "-rf", copy});

    if (source.kind == Checkout::Kind::Embedded) {
        Step write = step("copy-source", Tr::tr("Create the practice project"), {"ls", "-A", copy});
        for (const PlanFile &file : source.embeddedFiles)
            write.files.append({copy + '/' + file.path, file.content, file.executable});
        return {clear, write};
    }
    if (source.kind == Checkout::Kind::Folder) {
        // A resume then copies it again if a file has changed.
        if (!source.digest.isEmpty())
            clear.command.env["TFBUILD_SOURCE"] = source.digest;
        return {clear,
                step("copy-source", Tr::tr("Copy the source"), {"cp", "-R", source.location + "/.", copy}),
                step("unlock-source", Tr::tr("Make the copy writable"), {"chmod", "-R", "u+w", copy})};
    }
    QString revision = source.commit.isEmpty() ? source.ref : source.commit;
    if (revision.isEmpty())
        revision = "HEAD";
    Step fetchCommit =
        source.isRead() ? fetchFromFolder(inputs, setup, copy) : fetchFromServer(inputs, setup, copy);
    fetchCommit.command.argv << "--" << source.location << revision;
    fetchCommit.command.downloads = true;
    return {step("init-source", Tr::tr("Prepare a copy of the source"), {"git", "init", "--quiet", copy}),
            fetchCommit,
            step("check-out", Tr::tr("Check out the branch, tag or commit"),
                 // A user's autocrlf setting would break the source's scripts.
                 {"git", "-C", copy, "-c", "core.autocrlf=false", "checkout", "--force", "--detach",
                  source.isRead() ? revision : "FETCH_HEAD"}),
            // Such as the files that a patch added, which the profile may no longer name.
            step("clean-source", Tr::tr("Remove files that earlier builds added to the source copy"),
                 {"git", "-C", copy, "clean", "--quiet", "-ffdx"})};
}

} // namespace tfb
