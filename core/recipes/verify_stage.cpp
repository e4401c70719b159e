#include "core/model/shell.h"
#include "core/model/tr.h"
#include "core/recipes/stages.h"
#include "core/recipes/steps.h"

namespace tfb {
namespace {

// A claim that helpers/verify_plugin.py reports on.
Evidence claim(const QString &id, const QString &title, const QString &problem, const QString &advice)
{
    return {id, title, "^PASS " + id + ": (.*)", "^FAIL " + id + ": (.*)", problem, advice};
}

// In the order in which one failure explains those after it.
QList<Evidence> proof(const Choices &choices)
{
    const Plugin &plugin = choices.plugin;
    const QString version = choices.tensorflow.toString();
    QStringList settings;
    for (auto variable = plugin.activation.begin(); variable != plugin.activation.end(); ++variable)
        settings.append(variable.key() + '=' + variable.value());
    return {
        claim(
            "tensorflow", Tr::tr("TensorFlow imports"),
            Tr::tr("The environment does not import TensorFlow %1.").arg(version),
            Tr::tr("Install that version. If the import itself fails, the plug-in or NumPy does not suit it; "
                   "the log has the error.")),
        claim("loaded", Tr::tr("Plug-in loaded"),
              Tr::tr("TensorFlow did not load %1, so this is stock TensorFlow.").arg(plugin.name),
              Tr::tr("Install the wheel into this same environment, then verify again.")),
        {"activation",
         Tr::tr("Activation line"),
         '(' + plugin.activationLine + ')',
         {},
         Tr::tr("The line \"%1\" is missing.").arg(plugin.activationLine),
         Tr::tr(
             "The check sets %1 and TF_CPP_MIN_LOG_LEVEL=0. A wrapper around Python, a sitecustomize.py or "
             "a .pth file may change them or hide standard error, or this TensorFlow may lack the plug-in's "
             "support.")
             .arg(settings.join(", "))},
        claim(
            "ops", Tr::tr("Its operations ran"), Tr::tr("No %1* operation ran.").arg(plugin.opPrefix),
            Tr::tr(
                "The plug-in did not rewrite the graph. Make sure that nothing switches it off, and that it "
                "was built for TensorFlow %1.")
                .arg(version)),
        claim("numbers", Tr::tr("Results match NumPy"), Tr::tr("The results differ from NumPy's."),
              Tr::tr("Do not use this build: it computes wrong numbers. It is probably linked wrongly. Build "
                     "again "
                     "without extra flags or replaced dependencies.")),
    };
}

Step activationStep(const Inputs &inputs, const Choices &choices)
{
    const QString bin = inputs.existingPython.isEmpty() ? choices.environment + "/bin"
                                                        : inputs.existingPython.section('/', 0, -2);
    QString script = "# "
                     + Tr::tr("Switches this shell to %1. Use it with \"source\".").arg(choices.plugin.name)
                     + "\nexport PATH=" + shellQuote(bin) + ":\"$PATH\"\n";
    const StringMap &variables = choices.plugin.activation;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        script += "export " + variable.key() + '=' + shellQuote(variable.value()) + '\n';

    const QString path = activationScriptPath(choices);
    Step step = basicStep(inputs, choices, "activation-script", Tr::tr("Write the activation script"),
                          {"bash", "-n", path});
    step.files = {{path, script}};
    return step;
}

} // namespace

QString activationScriptPath(const Choices &choices)
{
    return choices.inWorkspace("activate.sh");
}

Stage verifyStage(const Inputs &inputs, const Choices &choices)
{
    Step step = helperStep(inputs, choices, "verify_plugin.py",
                           {"--tensorflow", choices.tensorflow.toString(), "--library",
                            choices.plugin.library, "--op-prefix", choices.plugin.opPrefix});
    step.id = "prove";
    step.title = Tr::tr("Prove that %1 works").arg(choices.plugin.name);
    step.command.env.insert(choices.plugin.activation);
    // In some TensorFlow builds, a higher level hides the activation line.
    step.command.env["TF_CPP_MIN_LOG_LEVEL"] = "0";
    step.evidence = proof(choices);
    step.alarms.clear();
    return {"verify", {step, activationStep(inputs, choices)}};
}

} // namespace tfb
