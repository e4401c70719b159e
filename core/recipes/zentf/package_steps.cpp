#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/zentf/stages.h"

namespace tfb::zentf {
namespace {

const char *const pluginFolder = "lib-tensorflow-plugins";
const QStringList tensorFlowLibraries{"libtensorflow_cc.so", "libtensorflow_framework.so"};

// The plug-in, and the libraries that it needs besides TensorFlow's.
QList<Step> pluginSteps(const Inputs &inputs, const Choices &choices, const QString &interface)
{
    const Plugin &plugin = choices.plugin;
    const QString folder = choices.package(interface) + '/' + pluginFolder;
    const auto step = [&](const QString &id, const QString &title, const QStringList &argv) {
        return basicStep(inputs, choices, interface + '-' + id, interfaceName(interface) + ": " + title,
                         argv);
    };
    // The published wheel has the same library under Python's name for it.
    const bool isBuilt = inputs.answers.fromSource();
    const QString root = isBuilt ? choices.sourceCopy() + "/bazel-bin" : resultSetup(choices).sitePackages();
    const QString library =
        root
        + (isBuilt ? "/tensorflow_plugin/" + plugin.sharedLibrary : "/tensorflow-plugins/" + plugin.library);

    QList<Step> steps{
        step("clear-plugin", Tr::tr("Remove the previous build's plug-in"), {"rm", "-rf", folder}),
        step("plugin", Tr::tr("Copy the plug-in"),
             {"install", "-D", library, folder + '/' + plugin.sharedLibrary}),
        step("openmp", Tr::tr("Copy %1").arg(plugin.threadLibrary),
             inlineScript("copy_linked_library", {root, plugin.threadLibrary, folder})),
        step("openmp-link", Tr::tr("Create the symbolic link %1").arg(plugin.threadLibraryLink),
             {"ln", "-sf", plugin.threadLibrary, folder + '/' + plugin.threadLibraryLink})};
    if (choices.condaGcc) {
        const QString from = choices.environment + "/lib/";
        steps << step(
            "runtime", Tr::tr("Copy the compiler's libraries"),
            {"install", from + "libstdc++.so.6", from + "libgcc_s.so.1", from + "libgomp.so.1", folder});
    }
    return steps;
}

Step compileStep(const Inputs &inputs, const Choices &choices, const QString &id, const QString &title,
                 const QString &source, const QString &program)
{
    const QString tensorflow = tensorFlowInPackage(choices);
    // No path is fixed in the program, so that the package can be moved.
    Step step = basicStep(inputs, choices, id, title,
                          {"g++", "-std=c++17", source, "-o", program, "-isystem", tensorflow + "/include",
                           "-L" + tensorflow, "-ltensorflow_cc", "-ltensorflow_framework",
                           "-Wl,--allow-shlib-undefined"});
    step.command.cwd = choices.package("cpp");
    return step;
}

QList<Step> cppSteps(const Inputs &inputs, const Choices &choices)
{
    const QString package = choices.package("cpp");
    QList<Step> steps = tensorFlowFilesSteps(inputs, choices, package + '/' + tensorFlowInPackage(choices));
    for (const QString &path : QStringList{cppSetupScript, environmentScript, cppExample}) {
        const QString name = lastPartOf(path);
        if (inputs.answers.fromSource() && !factsOf(inputs).source.lacking.contains(path)) {
            steps << basicStep(inputs, choices, "cpp-copy-" + name, Tr::tr("Copy %1").arg(name),
                               {"install", "-D", "-m644", choices.sourceCopy() + '/' + path,
                                package + (path == cppExample ? "/examples/" : "/") + name});
        }
    }
    if (hasCppExample(inputs)) {
        steps << compileStep(inputs, choices, "cpp-compile-example",
                             Tr::tr("Compile the example program from the source"),
                             "examples/sample_inference.cpp", "examples/sample_inference");
    }
    steps << compileStep(inputs, choices, "cpp-compile", Tr::tr("Compile the C++ verification program"),
                         "proof/prove.cc", "proof/prove");
    steps.last().files = {{package + "/proof/prove.cc", resourceText("provers/prove.cc")}};
    return steps;
}

} // namespace

QString tensorFlowInPackage(const Choices &choices)
{
    return "tensorflow_" + choices.tensorflow.toString() + "/tensorflow";
}

bool hasCppExample(const Inputs &inputs)
{
    return inputs.answers.fromSource() && !factsOf(inputs).source.lacking.contains(cppExample);
}

QList<Step> tensorFlowFilesSteps(const Inputs &inputs, const Choices &choices, const QString &folder)
{
    const QString wheel = choices.sitePackages() + "/tensorflow/";
    QStringList paths{wheel + "include", wheel + "THIRD_PARTY_NOTICES.txt"};
    for (const QString &library : tensorFlowLibraries)
        paths << wheel + library + ".2";
    QList<Step> steps{
        basicStep(inputs, choices, "clear-tensorflow",
                  Tr::tr("Remove the previous copy of TensorFlow's files"), {"rm", "-rf", folder}),
        linkOrCopyStep(inputs, choices, "copy-tensorflow",
                       Tr::tr("Add TensorFlow's headers and libraries to the package"), paths, folder)};
    for (const QString &library : tensorFlowLibraries) {
        steps << basicStep(inputs, choices, "link-" + library,
                           Tr::tr("Create the symbolic link %1").arg(library),
                           {"ln", "-sf", library + ".2", folder + '/' + library});
    }
    return steps;
}

QList<Step> packageSteps(const Inputs &inputs, const Choices &choices)
{
    QList<Step> steps;
    for (const QString &interface : packagedInterfaces(inputs.answers)) {
        steps << pluginSteps(inputs, choices, interface);
        if (interface == "cpp")
            steps << cppSteps(inputs, choices);
        Step network = makeCaseStep(inputs, choices, interface + "-network",
                                    interfaceName(interface) + ": " + Tr::tr("Generate a small network"),
                                    {choices.package(interface) + "/proof/network"});
        steps << network << everydayCaseStep(inputs, choices, interface);
    }
    return steps;
}

QStringList packageContents(const Choices &choices, const QString &interface)
{
    const Plugin &plugin = choices.plugin;
    const QString folder = pluginFolder + QString('/');
    QStringList entries{"activate.sh", "proof/network/model.pb", folder + plugin.sharedLibrary,
                        folder + plugin.threadLibrary,
                        folder + plugin.threadLibraryLink + '=' + plugin.threadLibrary};
    if (interface == "java")
        return entries << "proof/target/classes/Prove.class"
                       << "jars/tensorflow-core-api-*.jar"
                       << "jars/tensorflow-core-native-*-linux-x86_64.jar";
    const QString tensorflow = tensorFlowInPackage(choices) + '/';
    for (const QString &library : tensorFlowLibraries)
        entries << tensorflow + library + ".2" << tensorflow + library + '=' + library + ".2";
    return entries << "proof/prove" << tensorflow + "include/tensorflow/c/c_api.h";
}

QString pluginFolderOf(const QString &package)
{
    return package + '/' + pluginFolder;
}

} // namespace tfb::zentf
