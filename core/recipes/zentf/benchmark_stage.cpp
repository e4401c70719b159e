#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/recipe/kit/steps.h"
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

// On another machine, the thread counts would be wrong.
bool isTuned(const Inputs &inputs)
{
    return optionsOf(inputs).benchmark && inputs.reuse.action != Reuse::Action::Unpack;
}

QString stockEnvironment(const Choices &choices)
{
    return choices.inWorkspace("envs/stock");
}

// The result's very packages, but for the plug-in: an installed zentf turns TensorFlow's own fusion off even
// when it is disabled.
QList<Step> stockEnvironmentSteps(const Inputs &inputs, const Choices &choices)
{
    const QString folder = stockEnvironment(choices);
    const QString python = provenPython(inputs, choices);
    Step create =
        basicStep(inputs, choices, "create-stock-env", Tr::tr("Create an environment without the plug-in"),
                  {python, "-m", "venv", "--clear", "--without-pip", folder});
    create.isUndoneByCleanup = true;
    Step link = helperStep(inputs, choices, {"borrow_packages.py"}, {python, choices.plugin.package});
    link.id = "install-stock";
    link.title = Tr::tr("Add the already installed packages to the new environment");
    link.command.argv.first() = folder + "/bin/python";
    return {create, link};
}

Step measure(const Inputs &inputs, const Choices &choices, const QString &caseFolder,
             const QString &stockPython)
{
    const Answers &answers = inputs.answers;
    const Plugin &plugin = choices.plugin;
    const qint64 batch = optionsOf(answers).model.isEmpty()
                             ? optionsOf(answers).batchSize
                             : chooseModel(optionsOf(inputs), factsOf(inputs).model).batch;
    QStringList arguments{caseFolder, "--to", benchmarkPath(choices), "--name", plugin.name};
    if (!optionsOf(answers).model.isEmpty())
        arguments << "--model=" + lastPartOf(optionsOf(answers).model);
    if (!factsOf(inputs).model.needsFreezing)
        arguments << "--batch" << QString::number(batch);
    arguments << "--repeats" << QString::number(optionsOf(answers).benchmarkRepeats) << "--precision"
              << optionsOf(answers).benchmarkPrecision << "--op-prefix" << plugin.opPrefix;

    StringMap settings = deliveredSettings(inputs, choices);
    if (optionsOf(answers).benchmarkPrecision == "bf16")
        settings.insert(tables().bf16Settings);
    if (optionsOf(answers).wants("python")) {
        arguments << "--library" << plugin.library << "--plugin-python" << provenPython(inputs, choices);
    } else {
        // Without a wheel, the stock Python loads the package's library.
        const QString folder = pluginFolderOf(choices.package(packagedInterfaces(answers).first()));
        settings["LD_LIBRARY_PATH"] = folder;
        arguments << "--library" << plugin.sharedLibrary << "--load" << folder + '/' + plugin.sharedLibrary
                  << "--plugin-python" << stockPython;
    }
    arguments << "--plugin-env" << assignments(settings) << "--stock-python" << stockPython << "--stock-env"
              << assignments(isTuned(inputs) ? threadSettings(choices) : StringMap());

    Step step = helperStep(inputs, choices, {"benchmark.py", "time_case.py", "cases.py"}, arguments);
    step.id = "measure";
    step.isHeavy = true;
    step.title = Tr::tr("Time %1 and standard TensorFlow in turn").arg(plugin.name);
    step.command.env["TF_CPP_MIN_LOG_LEVEL"] = "3";
    step.evidence = {
        claim("timed-plugin", Tr::tr("Timed with the plug-in"),
              Tr::tr("With the benchmark's settings, %1 either was not used or gave wrong results.")
                  .arg(plugin.name),
              optionsOf(answers).benchmarkPrecision == "bf16"
                  ? Tr::tr("BF16 may not be precise enough for this model. Set the precision to FP32.")
                  : Tr::tr("Do not use these settings with this model.")),
        claim("timed-stock", Tr::tr("Timed without the plug-in"),
              Tr::tr("The run to compare against did not use standard TensorFlow."),
              Tr::tr("Another copy of the plug-in is installed. Remove it, then resume."))};
    return step;
}

} // namespace

StringMap deliveredSettings(const Inputs &inputs, const Choices &choices)
{
    StringMap settings = choices.plugin.activation;
    if (isTuned(inputs)) {
        settings.insert(tables().tuning);
        settings.insert(threadSettings(choices));
    }
    settings.insert(choices.plugin.safeSettings);
    return settings;
}

bool runsBenchmark(const Inputs &inputs)
{
    return inputs.reuse.buildsNothing() ? inputs.reuse.benchmarks : optionsOf(inputs).benchmark;
}

QString benchmarkPath(const Choices &choices)
{
    return choices.inWorkspace("benchmark.json");
}

Step removeStockEnvironment(const Inputs &inputs, const Choices &choices)
{
    Step step =
        basicStep(inputs, choices, "remove-stock-env", Tr::tr("Remove the environment without the plug-in"),
                  {"rm", "-rf", stockEnvironment(choices)});
    step.onlyIfExists = stockEnvironment(choices);
    return step;
}

Stage benchmarkStage(const Inputs &inputs, const Choices &given)
{
    // It needs nothing of the build, whose workspace may have been used or cleared before a resume.
    Choices choices = given;
    choices.environment = resultSetup(given).environment;
    QList<Step> steps = stockEnvironmentSteps(inputs, choices);
    QString caseFolder = modelCaseFolder(choices);
    if (optionsOf(inputs).model.isEmpty()) {
        caseFolder = choices.inWorkspace("cases/large");
        steps << makeCaseStep(inputs, choices, "large-network",
                              Tr::tr("Generate a network for the benchmark"),
                              {caseFolder, "--large", QString::number(optionsOf(inputs).batchSize)});
    } else {
        steps << modelCaseSteps(inputs, choices);
        steps.last().id = "model-to-time";
    }
    return {"benchmark",
            steps << measure(inputs, choices, caseFolder, stockEnvironment(choices) + "/bin/python")};
}

} // namespace tfb::zentf
