#include "core/base/tr.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/suite.h"
#include "core/recipes/zentf/checks.h"
#include "core/recipes/zentf/stages.h"

namespace tfb::zentf {
namespace {

Evidence rightTensorFlow(const Choices &choices, const QString &interface)
{
    const QString version = choices.tensorflow.toString();
    if (interface == "python") {
        return claim("tensorflow", Tr::tr("TensorFlow can be imported"),
                     Tr::tr("TensorFlow %1 could not be imported in this environment.").arg(version),
                     Tr::tr("Install that TensorFlow version. If the import itself fails, the plug-in or "
                            "NumPy is not compatible with that version. The error is in the log."));
    }
    return claim(
        "tensorflow", Tr::tr("TensorFlow version"),
        Tr::tr("The %1 program is not running with TensorFlow %2.").arg(interfaceName(interface), version),
        Tr::tr("Choose the TensorFlow version that the package was built for, or build the package again."));
}

Evidence pluginLoaded(const Plugin &plugin, bool isPython)
{
    const QString advice =
        isPython ? Tr::tr("Install the plug-in's wheel in this same environment, then verify again.")
                 : Tr::tr("A library that the plug-in needs is missing or has the wrong version. Copy the "
                          "whole package, or build it on this machine.");
    return claim(
        "loaded", Tr::tr("Plug-in loaded"),
        Tr::tr("TensorFlow did not load %1, so it is running as standard TensorFlow.").arg(plugin.name),
        advice);
}

Evidence activationLine(const Plugin &plugin, bool isPython)
{
    const QString advice =
        isPython ? Tr::tr("The verification sets %1 and TF_CPP_MIN_LOG_LEVEL=0. Check whether a wrapper "
                          "script around Python, a sitecustomize.py or a .pth file changes these variables "
                          "or hides the error output. If not, this TensorFlow may not support the plug-in.")
                 : Tr::tr("Check that the package's activate.sh sets %1. If it already does, this TensorFlow "
                          "does not support the plug-in.");
    return {.id = "activation",
            .title = Tr::tr("The plug-in says that it is on"),
            .pattern = '(' + plugin.activationLine + ')',
            .contrary = {},
            .problem =
                Tr::tr("The line \"%1\" is missing from TensorFlow's output.").arg(plugin.activationLine),
            .advice = advice.arg(assignments(plugin.activation).join(", "))};
}

// In the order in which one failure explains those after it.
QList<Evidence> proof(const Choices &choices, const QString &interface)
{
    const Plugin &plugin = choices.plugin;
    const bool isPython = interface == "python";
    return {rightTensorFlow(choices, interface), pluginLoaded(plugin, isPython),
            activationLine(plugin, isPython),
            claim("ops", Tr::tr("The plug-in's operations ran"),
                  Tr::tr("None of the plug-in's operations (%1*) ran.").arg(plugin.opPrefix),
                  Tr::tr("The plug-in did not replace any of TensorFlow's operations. Make sure that nothing "
                         "switches the plug-in off, and that it was built for TensorFlow %1.")
                      .arg(choices.tensorflow.toString())),
            claim("numbers", Tr::tr("Results match NumPy"), Tr::tr("The results differ from NumPy's."),
                  Tr::tr("Do not use this build: it computes wrong numbers. Its libraries were probably "
                         "linked incorrectly. Build again without extra flags or replaced dependencies."))};
}

Evidence safeSettings(const Plugin &plugin)
{
    return claim(
        "settings", Tr::tr("Settings that prevent wrong numbers"),
        Tr::tr("A setting makes %1 compute wrong numbers after a model's weights change.").arg(plugin.name),
        Tr::tr("The activation script must set %1, and nothing may change these variables afterwards.")
            .arg(assignments(plugin.safeSettings).join(", ")));
}

QList<Evidence> everydayProof(const Inputs &inputs, const Plugin &plugin)
{
    const QString advice =
        inputs.existingPython.isEmpty() || inputs.reuse.action == Reuse::Action::Install
            ? Tr::tr("Do not use this result. The log has the details.")
            : Tr::tr("Do not use this environment as it is. Get the plug-in with this app, then install the "
                     "result into this environment. The app's package has the safe settings, and uses a "
                     "NumPy version that works with Keras.");
    const auto task = [&](const QString &id, const QString &title) {
        return claim(id, title, Tr::tr("With %1, this everyday task goes wrong: %2.").arg(plugin.name, title),
                     advice);
    };
    return {claim("everyday-ops", Tr::tr("Its operations in everyday tasks"),
                  Tr::tr("The results of everyday tasks with and without %1 could not be compared.")
                      .arg(plugin.name),
                  advice),
            task("weights", Tr::tr("Changing weights")),
            task("shapes", Tr::tr("Changing shapes")),
            task("training", Tr::tr("Training")),
            task("checkpoints", Tr::tr("Loading checkpoints")),
            task("saving", Tr::tr("Saving and loading models"))};
}

// The provers in C++ and Java run one graph, which trains and changes its weights and shapes by itself.
QList<Evidence> everydayCaseProof(const Plugin &plugin)
{
    return {claim("ops", Tr::tr("Its operations in everyday tasks"),
                  Tr::tr("None of the plug-in's operations (%1*) ran.").arg(plugin.opPrefix),
                  Tr::tr("Do not use this result. The log has the details.")),
            claim("numbers", Tr::tr("Changing weights"),
                  Tr::tr("With %1, this everyday task goes wrong: %2.")
                      .arg(plugin.name, Tr::tr("Changing weights")),
                  Tr::tr("Do not use this result. The log has the details."))};
}

// What the small network has not shown already.
QList<Evidence> modelProof(const Plugin &plugin)
{
    return {claim("ops", Tr::tr("Plug-in used in your model"),
                  Tr::tr("None of the plug-in's operations (%1*) ran in your model.").arg(plugin.opPrefix),
                  Tr::tr("The build works, but this model has no operations that %1 replaces. Choose another "
                         "model, or continue without a model.")
                      .arg(plugin.name)),
            claim("numbers", Tr::tr("Your model's results"),
                  Tr::tr("With %1, your model's results differ from standard TensorFlow's.").arg(plugin.name),
                  Tr::tr("Do not use this build for this model."))};
}

// Python's keep the plain ids.
QList<Evidence> labelled(QList<Evidence> evidence, const Inputs &inputs, const QString &interface,
                         const QString &kind = {})
{
    for (Evidence &piece : evidence) {
        piece.id.prepend((interface == "python" ? QString() : interface + '-') + kind);
        if (optionsOf(inputs).wantsSharedLibrary())
            piece.title.prepend(interfaceName(interface) + ": ");
    }
    return evidence;
}

// Runs a program as its user would: after the package's activate.sh, and with nothing else on the library
// path.
Step packageStep(const Inputs &inputs, const Choices &choices, const QString &interface,
                 const QStringList &argv)
{
    Step step = basicStep(inputs, choices, {}, {}, inlineScript("in_package", argv));
    step.command.cwd = choices.package(interface);
    return step;
}

QStringList javaCommand(const Choices &choices, const QString &program)
{
    return {choices.java.program("java"),
            "-Dorg.bytedeco.javacpp.cachedir=" + choices.inWorkspace("javacpp"),
            "-XX:ErrorFile=" + choices.inWorkspace("java-crash.log"),
            "-cp",
            "proof/target/classes:jars/*",
            program};
}

// With no case, it runs the small network.
Step proverStep(const Inputs &inputs, const Choices &choices, const QString &interface,
                const QString &caseFolder)
{
    const Plugin &plugin = choices.plugin;
    const QString version = choices.tensorflow.toString();
    Step step;
    if (interface == "python") {
        step =
            proofStep(inputs, choices, {}, {}, {"verify_plugin.py", "cases.py", "claims.py"},
                      {"--tensorflow", version, "--library", plugin.library, "--op-prefix", plugin.opPrefix});
        if (!caseFolder.isEmpty())
            step.command.argv << "--case" << caseFolder;
        else
            step.command.argv << "--demand" << assignments(plugin.safeSettings);
    } else {
        QStringList argv = interface == "cpp" ? QStringList{"proof/prove"} : javaCommand(choices, "Prove");
        argv << "." << plugin.sharedLibrary << plugin.opPrefix << version
             << (caseFolder.isEmpty() ? "proof/network" : caseFolder);
        step = packageStep(inputs, choices, interface, argv);
    }
    // In some TensorFlow builds, a higher level hides the activation line.
    step.command.env["TF_CPP_MIN_LOG_LEVEL"] = "0";
    step.id = interface == "python" ? "prove" : "prove-" + interface;
    return step;
}

Step checkPackage(const Inputs &inputs, const Choices &choices, const QString &interface)
{
    Step step = hostScriptStep(inputs, choices, "check-" + interface,
                               Tr::tr("Check the %1 package's files").arg(interfaceName(interface)),
                               "check_package.sh",
                               QStringList{choices.package(interface)} + packageContents(choices, interface));
    step.evidence =
        labelled({claim("files", Tr::tr("Libraries"), Tr::tr("A file is missing from the package."),
                        Tr::tr("Copy the whole package again, or build it again. The package's TensorFlow "
                               "version must be %1.")
                            .arg(choices.tensorflow.toString())),
                  claim("links", Tr::tr("Symbolic links"),
                        Tr::tr("A symbolic link in the package is missing or broken."),
                        Tr::tr("Run the ln command shown in the log, then resume. When you copy a package, "
                               "use \"cp -a\" or tar, because they keep symbolic links."))},
                 inputs, interface);
    return step;
}

Step checkPackageSettings(const Inputs &inputs, const Choices &choices, const QString &interface)
{
    Step step = packageStep(inputs, choices, interface,
                            inlineScript("demand_settings", assignments(choices.plugin.safeSettings)));
    step.id = "settings-" + interface;
    step.title = Tr::tr("Check the %1 package's settings").arg(interfaceName(interface));
    step.evidence = labelled({safeSettings(choices.plugin)}, inputs, interface);
    return step;
}

Step everydayStep(const Inputs &inputs, const Choices &choices, const QString &interface)
{
    const Plugin &plugin = choices.plugin;
    Step step;
    if (interface == "python") {
        step = proofStep(
            inputs, choices, {}, {},
            {"prove_everyday.py", "everyday_work.py", "everyday_models.py", "claims.py"},
            QStringList{"--op-prefix", plugin.opPrefix, "--switch", plugin.switchVariable, "--kinds"}
                + plugin.everydayModels);
        step.evidence = labelled(everydayProof(inputs, plugin), inputs, interface);
    } else {
        step = proverStep(inputs, choices, interface, "proof/everyday");
        step.evidence = labelled(everydayCaseProof(plugin), inputs, interface, "everyday-");
        // A package of the first release has no such case.
        if (!inputs.existingPackage.isEmpty())
            step.onlyIfExists = inputs.existingPackage + "/proof/everyday";
    }
    step.id = "everyday-" + interface;
    step.title = Tr::tr("Test everyday tasks in %1").arg(interfaceName(interface));
    return step;
}

// They prove nothing, as they run without the plug-in too, but they should work as they are shipped.
QList<Step> upstreamExamples(const Inputs &inputs, const Choices &choices, const QString &interface)
{
    Step step;
    if (interface == "cpp" && hasCppExample(inputs)) {
        step = packageStep(inputs, choices, interface,
                           {"examples/sample_inference", "proof/network/model.pb", "input", "output", "32",
                            "4", "8", "3", "10"});
    } else if (interface == "java" && runsWideDeepExample(inputs)
               && chooseModel(optionsOf(inputs), factsOf(inputs).model).isWideDeep) {
        step = packageStep(inputs, choices, interface,
                           javaCommand(choices, choices.sourceCopy() + '/' + wideDeepExample)
                               << optionsOf(inputs).model << QString::number(optionsOf(inputs).batchSize));
    } else {
        return {};
    }
    step.id = "example-" + interface;
    step.title = Tr::tr("Run the %1 example from the source").arg(interfaceName(interface));
    return {step};
}

} // namespace

Delivery delivery(const Inputs &inputs, const Choices &choices)
{
    const Plugin &plugin = choices.plugin;
    QList<Step> steps;
    for (const QString &interface : chosenInterfaces(inputs.answers)) {
        const QString name = interfaceName(interface);
        if (interface != "python")
            steps << checkPackage(inputs, choices, interface);
        Step prove = proverStep(inputs, choices, interface, {});
        prove.title = Tr::tr("Verify that %1 works in %2").arg(plugin.name, name);
        prove.evidence = labelled(proof(choices, interface), inputs, interface);
        if (interface == "python" && !plugin.safeSettings.isEmpty())
            prove.evidence << labelled({safeSettings(plugin)}, inputs, interface);
        steps << prove;
        if (interface != "python" && !plugin.safeSettings.isEmpty())
            steps << checkPackageSettings(inputs, choices, interface);
        steps << everydayStep(inputs, choices, interface);

        if (!optionsOf(inputs).model.isEmpty()) {
            Step model = proverStep(inputs, choices, interface, modelCaseFolder(choices));
            model.id += "-model";
            model.role = Step::Role::UsersModel;
            model.title = Tr::tr("Run your model in %1").arg(name);
            model.evidence = labelled(modelProof(plugin), inputs, interface, "model-");
            steps << model;
        }
        if (!inputs.onlyVerifies())
            steps << upstreamExamples(inputs, choices, interface);
    }
    if (optionsOf(inputs).wants("python") && inputs.answers.testSuite)
        steps << suiteStep(inputs, choices);
    if (inputs.reuse.action == Reuse::Action::Mend)
        steps << replaceOldScripts(inputs, choices);

    Delivery delivery{.scripts = activationFiles(inputs, choices),
                      .proofs = steps,
                      .isForPython = optionsOf(inputs).wants("python")};
    if (inputs.onlyVerifies())
        delivery.preparation = modelCaseSteps(inputs, choices);
    if (delivery.isForPython)
        delivery.installArguments << "--plugin"
                                  << "--require=tensorflow==" + choices.tensorflow.toString();
    return delivery;
}

} // namespace tfb::zentf
