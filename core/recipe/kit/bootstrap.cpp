#include "core/recipe/kit/bootstrap.h"

#include "core/base/tr.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/tool_tables.h"

namespace tfb {

static Check bootstrapJdkCheck(const Inputs &inputs, const Setup &setup)
{
    const int needed = toolTables().bootstrapJdk;
    Tool jdk = inputs.host.tool(setup.bazel.jdk);
    if (jdk.state == Tool::State::Unknown)
        jdk = inputs.host.tool("java");
    const QString title = Tr::tr("Java for Bazel");
    const int found = jdk.version.majorVersion();
    if (jdk.state == Tool::State::Unknown || (jdk.present() && found == 0))
        return {"bazel-jdk", Level::Unknown, title, Tr::tr("Building Bazel needs JDK %1.").arg(needed)};
    if (found == needed)
        return {"bazel-jdk", Level::Ok, title, Tr::tr("JDK %1.").arg(jdk.version.toString())};
    const QString has = jdk.absent() ? Tr::tr("No JDK was found.")
                                     : Tr::tr("This machine has JDK %1.").arg(jdk.version.toString());
    return {"bazel-jdk",
            found > needed ? Level::Warn : Level::Stop,
            title,
            Tr::tr("Building Bazel needs JDK %1.").arg(needed) + ' ' + has,
            Tr::tr("Install it. Without an administrator, install openjdk=%1 from conda-forge, and set "
                   "JAVA_HOME to that environment's lib/jvm.")
                .arg(needed),
            installCommand(setup.osFamily, QString("openjdk-%1-jdk-headless").arg(needed),
                           QString("java-%1-openjdk-devel").arg(needed))};
}

Checks bootstrapChecks(const Inputs &inputs, const Setup &setup)
{
    if (setup.bazel.from != BazelChoice::From::Source)
        return {};
    Check programs = programsCheck(inputs, setup, {{"zip", {}}, {"unzip", {}}, {"g++", {}}});
    programs.id = "bazel-tools";
    programs.title = Tr::tr("Tools for Bazel");
    return {bootstrapJdkCheck(inputs, setup), programs};
}

QString bootstrapJavaHome(const Inputs &inputs, const Setup &setup)
{
    const QString javac = inputs.host.tool(setup.bazel.jdk).path;
    return javac.isEmpty() ? QString("/usr/lib/jvm/java-%1-openjdk").arg(toolTables().bootstrapJdk)
                           : prefixOf(javac);
}

QList<Step> bootstrapSteps(const Inputs &inputs, const Setup &setup)
{
    constexpr double memoryShare = 0.6;
    const BazelChoice &bazel = setup.bazel;
    const QString version = bazel.version.toString();
    const QString folder = setup.inWorkspace("bootstrap");
    const QString archive = folder + "/dist.zip";
    const QString checksum = toolTables().bazelSourceChecksums.value(version);

    Step fetch = helperStep(inputs, setup, {"fetch_checked.py"},
                            QStringList{bazel.location, "--to", archive}
                                + (checksum.isEmpty() ? QStringList() : QStringList{"--sha256", checksum}));
    fetch.command.downloads = true;
    fetch.id = "fetch-bazel-source";
    fetch.title = Tr::tr("Get Bazel's source and check its SHA-256");
    fetch.alarms = {{"checksum-mismatch", "^STOP: (.*)"}};

    const Step unpack = basicStep(inputs, setup, "unpack-bazel-source", Tr::tr("Unpack Bazel's source"),
                                  inlineScript("unzip_afresh", {archive, folder + "/src"}));

    // A number, since Bazel would count all of the machine's memory inside a container or job.
    const QString memory = inputs.host.memoryGib
                               ? QString::number(qRound(*inputs.host.memoryGib * 1024 * memoryShare))
                               : "HOST_RAM*.6";
    Step compile = basicStep(inputs, setup, "compile-bazel", Tr::tr("Build Bazel from source"),
                             {"bash", "./compile.sh"});
    compile.isHeavy = true;
    compile.command.downloads = true;
    compile.command.cwd = folder + "/src";
    compile.command.env.insert(
        {{"JAVA_HOME", bootstrapJavaHome(inputs, setup)},
         {"EMBED_LABEL", version},
         {"EXTRA_BAZEL_ARGS", QString("--tool_java_runtime_version=local_jdk --local_ram_resources=%1 "
                                      "--jobs=%2 --color=no --curses=no")
                                  .arg(memory)
                                  .arg(setup.jobs)}});
    compile.milestones = {"Building Bazel from scratch", "Building Bazel with Bazel", "Build successful!"};

    Step check = basicStep(inputs, setup, "check-new-bazel", Tr::tr("Check the new Bazel"),
                           {folder + "/src/output/bazel", "--version"});
    check.evidence = {{"bazel-built", Tr::tr("Bazel version"),
                       "^bazel (" + versionPattern(bazel.version) + ")([^0-9]|$)", "^bazel (.*)",
                       Tr::tr("What was built is not Bazel %1.").arg(version),
                       Tr::tr("Use the -dist.zip of that release.")}};

    Step keep = basicStep(inputs, setup, "keep-bazel", Tr::tr("Keep Bazel for later runs"),
                          inlineScript("keep_bazel", {folder, bazel.program}));
    keep.writesStamp = true;
    QList<Step> steps{fetch, unpack, compile, check, keep};
    for (Step &step : steps)
        step.stamp = {prefixOf(bazel.program) + "/.tfbuild-stamp", "Bazel " + version};
    return steps;
}

} // namespace tfb
