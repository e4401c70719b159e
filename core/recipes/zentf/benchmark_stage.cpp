#include "core/model/tr.h"
#include "core/recipes/steps.h"
#include "core/recipes/zentf/stages.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

StringMap threadSettings(const Choices &choices)
{
    const QString threads = QString::number(choices.threads);
    return {
        {"OMP_NUM_THREADS", threads}, {"TF_NUM_INTRAOP_THREADS", threads}, {"TF_NUM_INTEROP_THREADS", "1"}};
}

QStringList assignments(const StringMap &variables)
{
    QStringList words;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        words << variable.key() + '=' + variable.value();
    return words;
}

// An installed zentf turns TensorFlow's own fusion off even when it is disabled.
QList<Step> stockEnvironment(const Inputs &inputs, const Choices &choices, const QString &folder)
{
    Step create =
        basicStep(inputs, choices, "create-stock-env", Tr::tr("Create an environment without the plug-in"),
                  {choices.pythonProgram(), "-m", "venv", "--clear", folder});
    create.stamp = {folder + "/.tfbuild-stamp", "venv " + choices.pythonProgram()};
    create.writesStamp = true;
    QStringList install = pipInstall(inputs, choices) << "tensorflow==" + choices.tensorflow.toString();
    install.first() = folder + "/bin/python";
    return {create, basicStep(inputs, choices, "install-stock", Tr::tr("Install stock TensorFlow"), install)};
}

Step measure(const Inputs &inputs, const Choices &choices, const QString &caseFolder,
             const QString &stockPython)
{
    const Answers &answers = inputs.answers;
    const Plugin &plugin = choices.plugin;
    const qint64 batch =
        answers.model.isEmpty() ? answers.batchSize : chooseModel(answers, inputs.model).batch;
    QStringList arguments{caseFolder, "--to", benchmarkPath(choices), "--name", plugin.name};
    if (!answers.model.isEmpty())
        arguments << "--model=" + answers.model.section('/', -1);
    arguments << "--batch" << QString::number(batch) << "--repeats"
              << QString::number(answers.benchmarkRepeats) << "--precision" << answers.benchmarkPrecision
              << "--op-prefix" << plugin.opPrefix;

    StringMap settings = plugin.activation;
    settings.insert(tunedSettings(inputs, choices));
    if (answers.wants("python")) {
        arguments << "--library" << plugin.library << "--plugin-python" << choices.pythonProgram();
    } else {
        // Without a wheel, the stock Python loads the package's library.
        const QString folder = pluginFolderOf(choices.package(packagedInterfaces(answers).first()));
        settings["LD_LIBRARY_PATH"] = folder;
        arguments << "--library" << plugin.sharedLibrary << "--load" << folder + '/' + plugin.sharedLibrary
                  << "--plugin-python" << stockPython;
    }
    arguments << "--plugin-env" << assignments(settings) << "--stock-python" << stockPython << "--stock-env"
              << assignments(threadSettings(choices));

    Step step = helperStep(inputs, choices, {"benchmark.py", "time_case.py", "cases.py"}, arguments);
    step.id = "measure";
    step.title = Tr::tr("Time %1 and stock TensorFlow in turn").arg(plugin.name);
    step.command.env["TF_CPP_MIN_LOG_LEVEL"] = "3";
    step.evidence = {
        claim(
            "timed-plugin", Tr::tr("Timed with the plug-in"),
            Tr::tr("With the benchmark's settings, %1 did not do the work or got it wrong.").arg(plugin.name),
            answers.benchmarkPrecision == "bf16" ? Tr::tr("This model may not stand BF16. Use FP32.")
                                                 : Tr::tr("Do not use these settings with this model.")),
        claim("timed-stock", Tr::tr("Timed without it"), Tr::tr("The baseline is not stock TensorFlow."),
              Tr::tr("Delete %1 and start again.").arg(prefixOf(stockPython)))};
    return step;
}

} // namespace

StringMap tunedSettings(const Inputs &inputs, const Choices &choices)
{
    StringMap settings = tables().tuning["always"];
    settings.insert(tables().tuning[inputs.answers.benchmarkPrecision]);
    settings.insert(threadSettings(choices));
    return settings;
}

QString benchmarkPath(const Choices &choices)
{
    return choices.inWorkspace("benchmark.json");
}

Stage benchmarkStage(const Inputs &inputs, const Choices &choices)
{
    const QString stock = choices.environment + "-stock";
    QList<Step> steps = stockEnvironment(inputs, choices, stock);
    QString caseFolder = modelCaseFolder(choices);
    if (inputs.answers.model.isEmpty()) {
        caseFolder = choices.inWorkspace("cases/large");
        steps << makeCaseStep(inputs, choices, "large-network", Tr::tr("Generate a network to time"),
                              {caseFolder, "--large", QString::number(inputs.answers.batchSize)});
    }
    steps << measure(inputs, choices, caseFolder, stock + "/bin/python");

    // Only now, as the settings have just been shown to give right results.
    Step keep = basicStep(inputs, choices, "keep-settings",
                          Tr::tr("Put the settings into the activation script"), {"grep", "-H", "^export"});
    for (const QString &interface : chosenInterfaces(inputs.answers)) {
        keep.files << activationScript(inputs, choices, interface, tunedSettings(inputs, choices));
        keep.command.argv << keep.files.last().path;
    }
    return {"benchmark", steps << keep};
}

} // namespace tfb::zentf
