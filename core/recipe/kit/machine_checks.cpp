#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/details.h"
#include "core/model/shell.h"
#include "core/recipe/kit/checks.h"

#include <QRegularExpression>

#include <cmath>

namespace tfb {

Check notDetected(const QString &id, const QString &title)
{
    return {id, Level::Unknown, title, Tr::tr("The app could not detect this.")};
}

bool lacksAvx(const HostFacts &host)
{
    const bool mayBeX86 = host.arch.isEmpty() || host.arch == "x86_64";
    // Whatever has a later set, such as avx2, has AVX too.
    return mayBeX86 && host.cpuFeatures && host.cpuFeatures->filter("avx").isEmpty();
}

static QString howToGetMemory(const HostFacts &host)
{
    if (host.virtualisation == "wsl")
        return Tr::tr("Give WSL more memory: in Windows, raise the memory= value in the .wslconfig file.");
    if (host.memoryIsLimited)
        return Tr::tr("Ask for more memory for the container or job.");
    // The wheel for Arm has no CUDA, so it is no substitute for a build there.
    if (lacksAvx(host) || host.arch == "aarch64")
        return Tr::tr("Add more memory or swap space.");
    return Tr::tr(
        "Add more memory or swap space, or install the ready-made TensorFlow instead of building it.");
}

Check memoryCheck(const HostFacts &host, const MemoryNeeds &needs)
{
    if (!host.memoryGib)
        return notDetected("memory", Tr::tr("Memory"));
    Check check{"memory", Level::Ok, Tr::tr("Memory"),
                host.memoryIsLimited
                    ? Tr::tr("A container or job limits the memory to %1.").arg(gibText(*host.memoryGib))
                    : Tr::tr("The machine has %1 of memory.").arg(gibText(*host.memoryGib))};
    if (*host.memoryGib < needs.leastGib) {
        check.level = Level::Stop;
        check.message += ' ' + Tr::tr("At least %1 is needed.").arg(gibText(needs.leastGib));
    } else if (*host.memoryGib < needs.comfortableGib) {
        check.level = Level::Warn;
        check.message += ' ' + needs.warning;
    }
    if (check.level != Level::Ok)
        check.advice = howToGetMemory(host);
    return check;
}

static Check withUnknownQuota(Check check, const Inputs &inputs, double neededGib)
{
    const QString &kind = inputs.host.quotaFileSystem;
    const StringMap commands{{"lustre", R"(lfs quota -h -u "$USER" )" + shellQuote(inputs.workspaceRoot)},
                             {"gpfs", "mmlsquota --block-size auto"}};
    check.level = Level::Warn;
    check.message += ' '
                     + Tr::tr("That is the free space of the whole file system (%1). Your disk quota may "
                              "allow you less, and the app cannot see your quota.")
                           .arg(kind);
    check.advice = Tr::tr("Check that your quota has room for about %1, or choose another workspace folder "
                          "(workspace_root).")
                       .arg(gibText(neededGib));
    check.command = commands.value(kind, "quota -s");
    return check;
}

Check diskCheck(const Inputs &inputs, const Setup &setup, double neededGib)
{
    constexpr double leastToGoOnGib = 0.5;
    const std::optional<double> free = inputs.host.diskFreeGib;
    if (!free)
        return notDetected("disk", Tr::tr("Free disk space"));
    Check check{"disk", Level::Ok, Tr::tr("Free disk space"),
                Tr::tr("%1 is free in %2.").arg(gibText(*free), inputs.workspaceRoot)};
    const std::optional<double> held = inputs.host.workspaceGib.value(setup.workspace, 0.0);
    const double room = *free + held.value_or(0);
    const double safeGib = 1.5 * neededGib;
    if (room >= safeGib && *free >= leastToGoOnGib)
        return inputs.host.quotaFileSystem.isEmpty() ? check : withUnknownQuota(check, inputs, neededGib);

    // A resumed run holds some of the space that it needs outside its workspace too.
    const bool mayFit = room >= neededGib || inputs.resuming || !held;
    check.level = mayFit && *free >= leastToGoOnGib ? Level::Warn : Level::Stop;
    const bool looksEnough = room < neededGib && gibText(room) == gibText(neededGib);
    check.message += ' '
                     + (looksEnough ? Tr::tr("That is just short of the %1 that a first run needs.")
                                    : Tr::tr("A first run needs about %1."))
                           .arg(gibText(neededGib));
    if (room >= neededGib && check.level == Level::Warn)
        check.message += ' ' + Tr::tr("That is only an estimate, and the run may need more.");
    if (held.value_or(0) >= 0.1)
        check.message +=
            ' ' + Tr::tr("Files already in the workspace make up %1 of that.").arg(gibText(held.value_or(0)));
    const double lackingGib = std::ceil(std::max(neededGib - room, leastToGoOnGib));
    check.advice =
        check.level == Level::Stop
            ? Tr::tr("Free at least %1 more, or choose a workspace folder on another disk (workspace_root).")
                  .arg(gibText(lackingGib))
            : Tr::tr("To be safe, free some space until %1 is free, or choose a workspace folder on another "
                     "disk (workspace_root).")
                  .arg(gibText(safeGib - held.value_or(0)));
    return check;
}

Check glibcCheck(const Inputs &inputs, const Setup &setup, const Version &needed)
{
    const Version &glibc = inputs.host.glibc;
    const QString title = Tr::tr("C library");
    if (glibc.isNull())
        return notDetected("glibc", title);
    if (glibc >= needed)
        return {"glibc", Level::Ok, title, Tr::tr("glibc %1 is new enough.").arg(glibc.toString())};
    return {"glibc", Level::Stop, title,
            Tr::tr("glibc %1 is older than the %2 that the packages for TensorFlow %3 need.")
                .arg(glibc.toString(), needed.toString(), setup.tensorflow.toString()),
            Tr::tr("Use a newer Linux system, or a container that has a newer system. glibc cannot be "
                   "upgraded on its own.")};
}

Check virtualisationCheck(const HostFacts &host)
{
    const QString kind = virtualisationText(host);
    if (kind.isEmpty())
        return notDetected("virtualisation", Tr::tr("Kind of machine"));
    return {"virtualisation", Level::Ok, Tr::tr("Kind of machine"), kind};
}

Check workspaceCheck(const Inputs &inputs, const Setup &setup)
{
    // Upstream's scripts leave paths unquoted, and Bazel 7 garbles non-ASCII ones.
    static const QRegularExpression troublesome("[^A-Za-z0-9_./+@-]");
    Check check{"workspace",
                Level::Stop,
                Tr::tr("Workspace"),
                {},
                Tr::tr("Choose another workspace folder (workspace_root).")};
    const QString character = troublesome.match(setup.workspace).captured();
    if (character == "$") {
        check.message =
            Tr::tr("The path %1 contains a variable that is not set, or that only the build machine knows.")
                .arg(inputs.workspaceRoot);
        check.advice =
            Tr::tr("Write the full path of the workspace folder, without variables (workspace_root).");
    } else if (!character.isEmpty()) {
        check.message =
            Tr::tr("The path %1 contains %2, which the build tools cannot handle. Use only unaccented "
                   "(ASCII) letters, digits and these characters: _ . + @ -")
                .arg(inputs.workspaceRoot, character == " " ? Tr::tr("a space") : '"' + character + '"');
    } else if (inputs.answers.host.isEmpty() && inputs.checkout.isRead()
               && !inputs.checkout.location.isEmpty()
               && setup.workspace.startsWith(inputs.checkout.location + '/')) {
        check.message =
            Tr::tr("%1 is inside the source folder, and the app never writes to the source folder.")
                .arg(inputs.workspaceRoot);
    } else if (inputs.host.workspaceWritable == false) {
        check.message = Tr::tr("You cannot write to %1.").arg(inputs.workspaceRoot);
    } else {
        return {check.id, Level::Ok, check.title, setup.workspace};
    }
    return check;
}

Check jobsCheck(const Inputs &inputs, const Setup &setup)
{
    const QString title = Tr::tr("Parallel jobs");
    if (setup.jobs <= setup.jobsThatFit.value_or(setup.jobs))
        return {"jobs", Level::Ok, title,
                Tr::tr("%n file(s) will be compiled at a time.", nullptr, setup.jobs)};
    return {"jobs", Level::Warn, title,
            Tr::tr("With %1 parallel jobs and %2 of memory, the build may run out of memory.")
                .arg(QString::number(setup.jobs), gibText(inputs.host.memoryGib.value_or(0))),
            Tr::tr("Set the number of parallel jobs to %1.").arg(setup.automaticJobs)};
}

Checks rcFlagChecks(const Answers &answers)
{
    // configure writes the flags into an rc file, where these would change their meaning.
    static const QRegularExpression rcSyntax(R"(["'\\#])");
    if (!answers.optimisationFlags.contains(rcSyntax))
        return {};
    return {{"opt-flags", Level::Stop, Tr::tr("Optimisation flags"),
             Tr::tr("The optimisation flags cannot contain quotes, backslashes or #, because the source's "
                    "configure script cannot pass those characters on."),
             Tr::tr("Move any flag with those characters to the Bazel flags (bazel_flags), in this form: "
                    "--copt=…")}};
}

} // namespace tfb
