#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/source_steps.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/zentf/stages.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

// Maven has a repository in the workspace, so that nothing built here shadows a release in ~/.m2.
Step mavenStep(const Inputs &inputs, const Choices &choices, const QString &id, const QString &title,
               const QStringList &arguments)
{
    QStringList argv{
        programOf(inputs, "mvn"), "--batch-mode", "-Dstyle.color=never",
        "-Dorg.slf4j.simpleLogger.log.org.apache.maven.cli.transfer.Slf4jMavenTransferListener=warn",
        "-Dmaven.repo.local=" + choices.mavenRepository()};
    if (inputs.offline.folders.contains("maven")) {
        // In each step, so that a resumed one finds what the user has added.
        argv = inlineScript("with_offline_maven", {inputs.offline.pathOf("maven"), choices.mavenRepository()})
                   + argv
               << "--offline";
    } else {
        argv << "--update-snapshots"; // Otherwise Maven remembers a failed download for a day.
    }
    Step step = basicStep(inputs, choices, id, title, argv + arguments);
    step.command.downloads = true;
    if (!choices.java.home.isEmpty())
        step.command.env["JAVA_HOME"] = choices.java.home;
    return step;
}

Step askMaven(const Inputs &inputs, const Choices &choices, const PlanFile &stamp)
{
    const QString version = choices.java.release->version;
    Step step =
        mavenStep(inputs, choices, "ask-maven", Tr::tr("Ask Maven for TensorFlow-Java %1").arg(version),
                  {"org.apache.maven.plugins:maven-dependency-plugin:3.6.1:get",
                   "-Dartifact=org.tensorflow:tensorflow-core-native:" + version + ":jar:linux-x86_64"});
    // Writing the stamp skips the steps that would build it.
    step.command.argv = inlineScript("ask_maven", {stamp.path, stamp.content}) + step.command.argv;
    return step;
}

QList<Step> buildTensorFlowJava(const Inputs &inputs, const Choices &choices)
{
    const JavaRelease &release = *choices.java.release;
    const QString copy = choices.inWorkspace("java-src");
    const QString libraries = choices.inWorkspace("java-libraries");
    Checkout checkout = static_cast<const Checkout &>(factsOf(inputs).java);
    checkout.ref = release.ref;
    checkout.commit = release.commit;
    if (!checkout.isRead())
        checkout.location = tables().javaUpstream;

    QList<Step> steps = copySourceSteps(inputs, choices, checkout, copy);
    for (Step &step : steps) {
        step.id.prepend("java-");
        step.title = Tr::tr("TensorFlow-Java: %1").arg(step.title);
    }
    const QString archive = "^[^#]*tensorflow/archive/[a-z/]*v";
    Step confirm = basicStep(inputs, choices, "java-confirm-ref",
                             Tr::tr("Check which TensorFlow version the Java source is built on"),
                             {"grep", "-F", "tensorflow/archive/", copy + '/' + javaWorkspaceFile});
    confirm.evidence = {
        {"tensorflow-java", Tr::tr("TensorFlow-Java"),
         archive + '(' + versionPattern(choices.tensorflow) + R"()\.(tar|zip))",
         archive + R"((.*)\.(tar|zip))",
         Tr::tr("This branch, tag or commit of tensorflow/java is not built on TensorFlow %1.")
             .arg(choices.tensorflow.toString()),
         Tr::tr("Clone tensorflow/java, and choose that folder as the source of TensorFlow-Java "
                "(java_source).")}};

    // Given the libraries that the plug-in is compiled against, its build downloads none of its own.
    Step install = mavenStep(
        inputs, choices, "java-build", Tr::tr("Build TensorFlow-Java %1").arg(release.version),
        {"clean", "install", "--projects", "tensorflow-core/tensorflow-core-api", "--also-make",
         "-Ddist.download.skip=true", "-Ddist.download.folder=" + libraries, "-Dtest.download.skip=true",
         "-Dmaven.test.skip=true", "-Dmaven.javadoc.skip=true", "-Dmaven.source.skip=true"});
    install.command.cwd = copy;
    install.writesStamp = true;
    install.isHeavy = true;
    QList<Step> gather = tensorFlowFilesSteps(inputs, choices, libraries + "/tensorflow");
    for (Step &step : gather)
        step.id.prepend("java-");
    steps << confirm << gather << install;

    const PlanFile stamp{choices.inWorkspace("tensorflow-java-installed"),
                         QString("TensorFlow-Java %1 at %2, for TensorFlow %3")
                             .arg(release.version, release.commit.isEmpty() ? release.ref : release.commit,
                                  choices.tensorflow.toString())};
    if (choices.java.asksMaven)
        steps.prepend(askMaven(inputs, choices, stamp));
    for (Step &step : steps)
        step.stamp = stamp;
    // A folder with no history may have been edited since.
    if (checkout.kind == Checkout::Kind::Folder) {
        steps.prepend(basicStep(inputs, choices, "java-forget",
                                Tr::tr("Mark the previous TensorFlow-Java build as out of date"),
                                {"rm", "-f", stamp.path}));
    }
    return steps;
}

} // namespace

QList<Step> tensorFlowJavaSteps(const Inputs &inputs, const Choices &choices)
{
    if (!optionsOf(inputs).wants("java") || !choices.java.release)
        return {};
    QList<Step> steps;
    if (choices.java.mayBuild())
        steps << buildTensorFlowJava(inputs, choices);

    const QString package = choices.package("java");
    steps << basicStep(inputs, choices, "java-clear", Tr::tr("Remove the previous build's jar files"),
                       {"rm", "-rf", package + "/jars", package + "/proof", package + "/repository"});
    Step compile = mavenStep(
        inputs, choices, "java-compile", Tr::tr("Compile the Java verification program with Maven"),
        {"-Dtensorflow.version=" + choices.java.release->version, "compile", "dependency:copy-dependencies"});
    compile.command.cwd = package + "/proof";
    compile.files = {{package + "/proof/pom.xml", resourceText("provers/pom.xml")},
                     {package + "/proof/src/main/java/Prove.java", resourceText("provers/Prove.java")}};
    compile.yields = {{"tensorflow_java", R"(Copying .*tensorflow-core-api-([^/ ]+)\.jar)"}};
    steps << compile;
    if (choices.java.mayBuild()) {
        steps << linkOrCopyStep(inputs, choices, "java-repository",
                                Tr::tr("Add a Maven repository to the package"),
                                {choices.mavenRepository() + "/org/tensorflow"}, package + "/repository/org");
    }
    return steps;
}

} // namespace tfb::zentf
