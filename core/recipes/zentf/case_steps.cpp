#include "core/base/tr.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/zentf/stages.h"

namespace tfb::zentf {

Step makeCaseStep(const Inputs &inputs, const Choices &choices, const QString &id, const QString &title,
                  const QStringList &arguments)
{
    Step step = helperStep(
        inputs, choices,
        {"make_case.py", "cases.py", "everyday_case.py", "saved_models.py", "zentf_guard.py"}, arguments);
    step.id = id;
    step.title = title;
    for (const QString &variable : choices.plugin.activation.keys())
        step.command.env[variable] = "0";
    step.command.env["TF_CPP_MIN_LOG_LEVEL"] = "3";
    return step;
}

Step everydayCaseStep(const Inputs &inputs, const Choices &choices, const QString &interface)
{
    return makeCaseStep(inputs, choices, interface + "-everyday",
                        interfaceName(interface) + ": " + Tr::tr("Generate a network whose weights change"),
                        {choices.package(interface) + "/proof/everyday", "--everyday"});
}

QString modelCaseFolder(const Choices &choices)
{
    return choices.inWorkspace("cases/model");
}

QList<Step> modelCaseSteps(const Inputs &inputs, const Choices &choices)
{
    if (optionsOf(inputs).model.isEmpty())
        return {};
    const ModelChoice model = chooseModel(optionsOf(inputs), factsOf(inputs).model);
    QStringList arguments{modelCaseFolder(choices), "--model", optionsOf(inputs).model};
    if (factsOf(inputs).model.needsFreezing)
        arguments << "--batch" << QString::number(model.batch);
    for (const auto &input : model.inputs)
        arguments << "--input" << input.first << shapeText(input.second);
    for (const QString &output : model.outputs)
        arguments << "--output" << output;
    Step step = makeCaseStep(inputs, choices, "model-reference", Tr::tr("Run your model without the plug-in"),
                             arguments);
    step.role = Step::Role::UsersModel;
    step.alarms = {{"model", "^STOP: (.*)", Tr::tr("Your model cannot be used, even without the plug-in."),
                    Tr::tr("Correct the model's input and output nodes, or continue without your model.")}};
    return {step};
}

} // namespace tfb::zentf
