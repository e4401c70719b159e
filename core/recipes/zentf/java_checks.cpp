#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/system_packages.h"
#include "core/recipes/zentf/checks.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

bool isOlder(const Tool &tool, const Version &minimum)
{
    return !tool.version.isNull() && padded(tool.version) < padded(minimum);
}

Check jdkCheck(const Inputs &inputs, const Choices &choices)
{
    const JavaChoice &java = choices.java;
    const Version minimum = tables().minimumJdk;
    Check check{"jdk", Level::Stop, Tr::tr("JDK"), {}};
    if (java.jdk.absent() && java.isFromVariable) {
        check.id = "java-home";
        check.message =
            Tr::tr("JAVA_HOME is %1, which is not a JDK: it has no working bin/javac.").arg(java.home);
    } else if (java.jdk.absent()) {
        check.message = Tr::tr(
            "No JDK (Java Development Kit) is installed. A Java runtime alone cannot compile programs.");
    } else if (isOlder(java.jdk, minimum)) {
        check.message = Tr::tr("JDK %1 is too old. TensorFlow-Java needs JDK %2 or newer.")
                            .arg(java.jdk.version.toString(), minimum.toString());
    } else if (java.jdk.version.isNull()) {
        return {check.id, Level::Unknown, check.title, Tr::tr("The app could not detect this.")};
    } else {
        const QString sentence =
            java.isFromVariable ? Tr::tr("JAVA_HOME is %1.") : Tr::tr("JAVA_HOME will be set to %1.");
        const QString where = java.home.isEmpty() ? QString() : sentence.arg(java.home);
        return {check.id, Level::Ok, check.title,
                Tr::tr("JDK %1 will be used. %2").arg(java.jdk.version.toString(), where).trimmed()};
    }

    const Tool onPath = inputs.host.tool("javac");
    if (java.isFromVariable && !onPath.path.isEmpty() && !isOlder(onPath, minimum)) {
        check.advice = Tr::tr("Use the JDK %1 that is on PATH (java_from = \"path\"), or correct JAVA_HOME "
                              "and start the app again.")
                           .arg(onPath.version.toString());
        check.command = "export JAVA_HOME=" + shellQuote(prefixOf(onPath.path));
    } else {
        check.advice = Tr::tr("Install JDK %1 or newer, then check again.").arg(minimum.toString());
        check.command = installJdkCommand(inputs, {21, 17});
    }
    return check;
}

Check mavenCheck(const Inputs &inputs)
{
    const Tool maven = inputs.host.tool("mvn");
    const QString minimum = tables().minimumMaven.toString();
    Check check{"maven", Level::Ok, Tr::tr("Maven"),
                Tr::tr("Maven %1 will be used.").arg(maven.version.toString())};
    if (maven.absent() || isOlder(maven, tables().minimumMaven)) {
        check.level = Level::Stop;
        check.message = maven.absent() ? Tr::tr("Maven is not installed, or does not start.")
                                       : Tr::tr("Maven %1 is too old.").arg(maven.version.toString());
        check.advice = Tr::tr("Put Maven %1 or newer on PATH, then check again.").arg(minimum);
        check.command = installCommand(inputs, {{"mvn", tables().minimumMaven}});
    } else if (maven.version.isNull()) {
        return {check.id, Level::Unknown, check.title, Tr::tr("The app could not detect this.")};
    } else if (inputs.offline.isUsed() && !inputs.offline.folders.contains("maven")) {
        check.level = Level::Warn;
        check.message += ' '
                         + Tr::tr("The offline sources have no \"maven\" folder, so Maven will download from "
                                  "the repositories in its own settings.");
    }
    return check;
}

Checks javaGlibcChecks(const Inputs &inputs)
{
    const Version &glibc = inputs.host.glibc;
    if (glibc.isNull() || glibc >= tables().javaGlibc)
        return {};
    return {{"java-glibc", Level::Stop, Tr::tr("C library"),
             Tr::tr("glibc %1 is too old. The Java interface needs glibc %2 or newer.")
                 .arg(glibc.toString(), tables().javaGlibc.toString()),
             Tr::tr("Leave Java out, or use a newer system or container, such as Ubuntu 22.04 or RHEL 9.")}};
}

Check releaseCheck(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    const JavaSource &source = factsOf(inputs).java;
    const QString tensorflow = choices.tensorflow.toString();
    const auto result = [](Level level, const QString &message, const QString &advice = {},
                           const QString &command = {}) {
        return Check{"tensorflow-java", level, Tr::tr("TensorFlow-Java"), message, advice, command};
    };
    const QString clone = "git clone " + tables().javaUpstream + " tensorflow-java";
    const QString nameClone = Tr::tr(
        "Clone tensorflow/java, and choose that folder as the source of TensorFlow-Java (java_source).");
    if (source.lacksFiles)
        return missingFilesStop("tensorflow-java", Tr::tr("TensorFlow-Java"), source);
    if (source.kind == Checkout::Kind::Unreadable)
        return result(
            Level::Stop, source.problem,
            Tr::tr("Correct the source of TensorFlow-Java, or its branch or tag (java_source, java_ref)."));
    if (isGitUrl(optionsOf(answers).javaSource)
        || (!optionsOf(answers).javaRef.isEmpty() && !source.isRead()))
        return result(Level::Stop,
                      Tr::tr("To use your own source, branch, tag or commit of TensorFlow-Java, the app "
                             "needs a clone in a local folder."),
                      nameClone, clone);
    if (source.isRead() && source.releases.isEmpty() && source.atRef.tensorflow.isNull()) {
        return result(Level::Stop, Tr::tr("%1 is not tensorflow/java 1.0 or later.").arg(source.location),
                      nameClone, clone);
    }

    const std::optional<JavaRelease> &release = choices.java.release;
    if (!release && !optionsOf(answers).javaRef.isEmpty()) {
        const Version &actual = source.atRef.tensorflow;
        return result(
            Level::Stop,
            Tr::tr("tensorflow/java at %1 is built on TensorFlow %2, not %3, so it would not load the "
                   "plug-in.")
                .arg(optionsOf(answers).javaRef, actual.isNull() ? "?" : actual.toString(), tensorflow),
            Tr::tr("Leave the branch or tag of TensorFlow-Java empty, and the app will look for a matching "
                   "version. Matching versions exist for TensorFlow %1.")
                .arg(toStrings(versionsWithJava(inputs)).join(", ")));
    }
    if (!release) {
        const QList<Version> versions = versionsWithJava(inputs);
        Check check = result(Level::Stop,
                             Tr::tr("No version of TensorFlow-Java is built on TensorFlow %1. Matching "
                                    "versions exist for TensorFlow %2.")
                                 .arg(tensorflow, toStrings(versions).join(", ")),
                             Tr::tr("Choose one of those TensorFlow versions, or leave Java out."));
        if (choices.tensorflow > versions.last())
            check.advice += ' ' + Tr::tr("The latest source of tensorflow/java may have a matching version.")
                            + ' ' + nameClone;
        return check;
    }
    if (release->isPublished) {
        return result(
            Level::Ok,
            Tr::tr("TensorFlow-Java %1 will be taken from Maven Central. It is built on TensorFlow %2.")
                .arg(release->version, tensorflow));
    }
    if (inputs.offline.isUsed() && !source.isRead()) {
        return result(Level::Stop,
                      Tr::tr("TensorFlow-Java %1 may have to be compiled, but this offline build cannot "
                             "download its source.")
                          .arg(release->version),
                      Tr::tr("Put a git mirror of tensorflow/java in the offline sources."),
                      "git clone --mirror " + tables().javaUpstream);
    }
    constexpr int commitIdSize = 40;
    const QString ref = release->ref.size() == commitIdSize ? release->ref.left(10) : release->ref;
    const QString from = ref.isEmpty() ? source.location : ref;
    return result(Level::Ok,
                  (choices.java.asksMaven
                       ? Tr::tr("TensorFlow-Java %1 will be used, which is built on TensorFlow %2. If Maven "
                                "does not have it, it will be compiled from %3, which takes a few minutes.")
                       : Tr::tr("TensorFlow-Java %1 will be used, which is built on TensorFlow %2. It will "
                                "be compiled from %3, which takes a few minutes."))
                      .arg(release->version, tensorflow, from));
}

} // namespace

Checks javaChecks(const Inputs &inputs, const Choices &choices)
{
    if (inputs.onlyVerifies())
        return {jdkCheck(inputs, choices)};
    Checks checks{jdkCheck(inputs, choices), mavenCheck(inputs)};
    if (!choices.tensorflow.isNull())
        checks << releaseCheck(inputs, choices);
    return checks + javaGlibcChecks(inputs);
}

} // namespace tfb::zentf
