#include "core/recipe/kit/bootstrap.h"
#include "core/recipe/kit/system_packages.h"

#include "core/base/tr.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/tool_tables.h"

namespace tfb {
namespace {

struct JdkNeeds
{
    int version = 0;
    int firstThatFails = 0;
};

JdkNeeds jdkNeeds(const Version &bazel)
{
    // Bazel 6 reaches into classes that JDK 21 keeps closed.
    if (bazel.majorVersion() < 7)
        return {.version = 11, .firstThatFails = 21};
    // From 23 on, javac does not run the annotation processors that write part of Bazel.
    return {.version = toolTables().bootstrapJdk, .firstThatFails = 23};
}

Tool jdkFor(const Inputs &inputs, const Setup &setup)
{
    for (const char *name : {"jdk", "javac"}) {
        if (inputs.host.tool(name).version.majorVersion() == jdkNeeds(setup.bazel.version).version)
            return inputs.host.tool(name);
    }
    return inputs.host.tool(setup.bazel.jdk);
}

Check jdkCheck(const Inputs &inputs, const Setup &setup)
{
    const JdkNeeds needs = jdkNeeds(setup.bazel.version);
    Tool jdk = jdkFor(inputs, setup);
    if (jdk.state == Tool::State::Unknown)
        jdk = inputs.host.tool("java");
    const QString title = Tr::tr("Java for Bazel");
    const QString demand =
        Tr::tr("Building Bazel needs JDK %1 (the Java Development Kit).").arg(needs.version);
    const int found = jdk.version.majorVersion();
    if (jdk.state == Tool::State::Unknown || (jdk.present() && found == 0))
        return {"bazel-jdk", Level::Unknown, title, demand};
    if (found == needs.version)
        return {"bazel-jdk", Level::Ok, title,
                Tr::tr("JDK %1 will be used to build Bazel.").arg(jdk.version.toString())};
    const QString has = jdk.absent() ? Tr::tr("No JDK was found.")
                                     : Tr::tr("This machine has JDK %1.").arg(jdk.version.toString());
    const bool mayWork = found > needs.version && found < needs.firstThatFails;
    return {
        "bazel-jdk",
        mayWork ? Level::Warn : Level::Stop,
        title,
        demand + ' ' + has,
        Tr::tr(
            "Install the JDK version that Bazel needs. If you have no administrator rights, install "
            "openjdk=%1 from conda-forge, and set JAVA_HOME to the lib/jvm folder of that conda environment.")
            .arg(needs.version),
        installJdkCommand(inputs, {needs.version})};
}

StringMap compileVariables(const Inputs &inputs, const Setup &setup, const QString &scratch)
{
    constexpr double memoryShare = 0.6;
    const QString version = setup.bazel.version.toString();
    // A number, since Bazel would count all of the machine's memory inside a container or job.
    const QString memory = inputs.host.memoryGib
                               ? QString::number(qRound(*inputs.host.memoryGib * 1024 * memoryShare))
                               : "HOST_RAM*.6";
    StringMap variables{
        {"JAVA_HOME", bootstrapJavaHome(inputs, setup)},
        {"EMBED_LABEL", version},
        // The Bazel that builds Bazel has no label. Its rules would take it for the newest, and not load.
        {"BAZEL_DEV_VERSION_OVERRIDE", version},
        // Otherwise compile.sh ends with status 0 when javac fails.
        {"VERBOSE", "yes"},
        // All of the work is done there, and only the workspace's disk has been checked for room.
        {"TMPDIR", scratch},
        {"EXTRA_BAZEL_ARGS", QString("--tool_java_runtime_version=local_jdk --local_ram_resources=%1 "
                                     "--jobs=%2 --color=no --curses=no")
                                 .arg(memory)
                                 .arg(setup.jobs)}};
    // The Bazel is kept for longer than the environment that has this compiler's C++ library.
    if (setup.condaGcc)
        variables.insert({{"BAZEL_LINKOPTS", "-static-libgcc"}, {"BAZEL_LINKLIBS", "-l%:libstdc++.a:-lm"}});
    return variables;
}

} // namespace

Checks bootstrapChecks(const Inputs &inputs, const Setup &setup)
{
    if (setup.bazel.from != BazelChoice::From::Source)
        return {};
    QMap<QString, Version> needed{{"zip", {}}, {"unzip", {}}, {"which", {}}};
    if (!setup.condaGcc)
        needed.insert("g++", {});
    Check programs = programsCheck(inputs, needed);
    programs.id = "bazel-tools";
    programs.title = Tr::tr("Tools for Bazel");
    return {jdkCheck(inputs, setup), programs};
}

QString bootstrapJavaHome(const Inputs &inputs, const Setup &setup)
{
    const QString javac = jdkFor(inputs, setup).path;
    return javac.isEmpty()
               ? QString("/usr/lib/jvm/java-%1-openjdk").arg(jdkNeeds(setup.bazel.version).version)
               : prefixOf(javac);
}

QList<Step> bootstrapSteps(const Inputs &inputs, const Setup &setup)
{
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

    // An attempt that was cancelled has left its work there, and compile.sh makes no use of it.
    const QString scratch = folder + "/tmp";
    Step compile = basicStep(inputs, setup, "compile-bazel", Tr::tr("Build Bazel from source"),
                             inEmptyFolder(scratch, {"bash", "./compile.sh"}));
    compile.isHeavy = true;
    compile.command.downloads = true;
    compile.command.cwd = folder + "/src";
    compile.command.env.insert(compileVariables(inputs, setup, scratch));
    compile.milestones = {"Building Bazel from scratch", "Building Bazel with Bazel", "Build successful!"};

    Step check = basicStep(inputs, setup, "check-new-bazel", Tr::tr("Check the new Bazel"),
                           {folder + "/src/output/bazel", "--version"});
    check.evidence = {{"bazel-built", Tr::tr("Bazel version"),
                       "^bazel (" + versionPattern(bazel.version) + ")([^0-9]|$)", "^bazel (.*)",
                       Tr::tr("The program that was built is not Bazel %1.").arg(version),
                       Tr::tr("Use the source archive of that Bazel release. Its name ends in -dist.zip.")}};

    Step keep = basicStep(inputs, setup, "keep-bazel", Tr::tr("Keep Bazel for later runs"),
                          inlineScript("keep_bazel", {folder, bazel.program}));
    keep.writesStamp = true;
    QList<Step> steps{fetch, unpack, compile, check, keep};
    for (Step &step : steps)
        step.stamp = {prefixOf(bazel.program) + "/.tfbuild-stamp", "Bazel " + version};
    return steps;
}

} // namespace tfb
