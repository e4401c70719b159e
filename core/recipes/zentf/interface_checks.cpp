#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/system_packages.h"
#include "core/recipes/zentf/checks.h"
#include "core/recipes/zentf/stages.h"

namespace tfb::zentf {
namespace {

// A source build has a check of its compiler and git already.
Checks packageToolChecks(const Inputs &inputs, const Choices &choices)
{
    const bool buildsJava = optionsOf(inputs).wants("java") && choices.java.mayBuild();
    QStringList lacking;
    if (!inputs.answers.fromSource() && (optionsOf(inputs).wants("cpp") || buildsJava)) {
        const Tool compiler = inputs.host.tool("g++");
        // TensorFlow's headers are C++17, with its filesystem library.
        if (compiler.absent() || (!compiler.version.isNull() && compiler.version.majorVersion() < 9))
            lacking << "g++";
    }
    if (buildsJava && factsOf(inputs).java.kind != Checkout::Kind::Folder && inputs.host.tool("git").absent())
        lacking << "git";
    if (lacking.isEmpty())
        return {};
    QMap<QString, Version> toInstall;
    for (const QString &program : std::as_const(lacking))
        toInstall[program] = program == "g++" ? Version(9) : Version();
    return {{"interface-tools", Level::Stop, Tr::tr("Tools"),
             Tr::tr("Missing: %1.").arg(lacking.join(", ").replace("g++", Tr::tr("g++ 9 or newer"))),
             Tr::tr("Install what is missing, then check again."), installCommand(inputs, toInstall)}};
}

Check packageCheck(const Inputs &inputs, const Choices &choices)
{
    Check check{"cpp", Level::Ok, Tr::tr("C++ package"),
                Tr::tr("The C++ package will be the folder %1, which you can move elsewhere.")
                    .arg(lastPartOf(choices.package("cpp")))};
    QStringList lacking = factsOf(inputs).source.lacking;
    lacking.removeAll(wideDeepExample);
    if (!lacking.isEmpty()) {
        check.level = Level::Warn;
        check.message +=
            ' '
            + Tr::tr("These files are missing from the source, so the package will not include them: %1.")
                  .arg(lacking.join(", "));
    }
    return check;
}

Check modelCheck(const Inputs &inputs, const Choices &choices)
{
    const ModelChoice model = chooseModel(optionsOf(inputs), factsOf(inputs).model);
    const QString name = lastPartOf(optionsOf(inputs).model);
    if (!model.problem.isEmpty()) {
        return {"model", Level::Stop, Tr::tr("Your model"),
                Tr::tr("%1 cannot be used. %2").arg(optionsOf(inputs).model, model.problem), model.advice};
    }
    if (factsOf(inputs).model.needsFreezing) {
        return {"model", Level::Ok, Tr::tr("Your model"),
                Tr::tr("%1 will be run with random input values, and all of its outputs will be compared.")
                    .arg(name)};
    }
    QStringList fed;
    for (const auto &input : model.inputs)
        fed << QString("%1 (%2)").arg(input.first, input.second.isEmpty() ? "1" : shapeText(input.second));
    QString message = Tr::tr("%1 will be run with random values in %2, and its results will be read from %3.")
                          .arg(name, fed.join(", "), model.outputs.join(", "));
    if (model.isWideDeep && runsWideDeepExample(inputs))
        message += ' '
                   + Tr::tr("This is a Wide & Deep model, so the Java example of %1 will run it too.")
                         .arg(choices.plugin.name);
    return {"model", Level::Ok, Tr::tr("Your model"), message};
}

Check benchmarkCheck(const Inputs &inputs, const Choices &choices)
{
    const HostFacts &host = inputs.host;
    const QString precision = optionsOf(inputs).benchmarkPrecision.toUpper();
    Check check{"benchmark", Level::Ok, Tr::tr("Benchmark"),
                Tr::tr("The benchmark will run in %1 on %n thread(s), against standard TensorFlow in a "
                       "separate environment.",
                       nullptr, choices.threads)
                    .arg(precision)};
    if (precision == "BF16" && hasBf16(host) == false) {
        return {
            check.id, Level::Stop, check.title,
            Tr::tr("This processor has no BF16 instructions (AVX512_BF16)."),
            Tr::tr(
                "Set the precision to FP32. AMD processors have BF16 instructions only from Zen 4 onwards.")};
    }
    if (!usableCores(host) && optionsOf(inputs).benchmarkThreads == 0) {
        check.level = Level::Unknown;
        check.message += ' ' + Tr::tr("The number of cores is not known.");
    } else if (choices.threads > usableCores(host).value_or(choices.threads)) {
        check.level = Level::Warn;
        check.message +=
            ' '
            + Tr::tr("Using more threads than there are physical cores usually makes the benchmark slower.");
        check.advice = Tr::tr("Use %1.").arg(usableCores(host).value_or(1));
    }
    return check;
}

} // namespace

bool runsWideDeepExample(const Inputs &inputs)
{
    return optionsOf(inputs).wants("java") && inputs.answers.fromSource()
           && !factsOf(inputs).source.lacking.contains(wideDeepExample);
}

Checks interfaceChecks(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    if (optionsOf(answers).interfaces.isEmpty()) {
        return {{"interfaces", Level::Stop, Tr::tr("Languages"), Tr::tr("No language is chosen."),
                 Tr::tr("Choose at least one of Python, C++ and Java (interfaces = [\"python\"]).")}};
    }
    Checks checks;
    if (!inputs.onlyVerifies())
        checks << packageToolChecks(inputs, choices);
    if (optionsOf(answers).wants("python") && !inputs.onlyVerifies()) {
        checks << Check{
            "wheel", Level::Ok, Tr::tr("Python package"),
            Tr::tr(
                "The Python package (a wheel) will be installed in a new environment and verified there.")};
    }
    if (optionsOf(answers).wants("cpp") && !inputs.onlyVerifies())
        checks << packageCheck(inputs, choices);
    if (optionsOf(answers).wants("java"))
        checks << javaChecks(inputs, choices);
    if (!optionsOf(answers).model.isEmpty())
        checks << modelCheck(inputs, choices);
    if (runsBenchmark(inputs))
        checks << benchmarkCheck(inputs, choices);
    return checks;
}

} // namespace tfb::zentf
