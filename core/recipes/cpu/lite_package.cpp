#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/delivery.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/cpu/compiler.h"
#include "core/recipes/cpu/lite.h"

namespace tfb::cpu {
namespace {

QString litePackage(const Choices &choices)
{
    return choices.result + "/tensorflow-lite";
}

QList<Step> packagingSteps(const Inputs &inputs, const Choices &choices)
{
    const QString package = litePackage(choices);
    Step collect = helperStep(inputs, choices, {"lite_package.py", "claims.py"},
                              {"--source", choices.sourceCopy(), "--build", liteBuildFolder(choices),
                               "--package", package, "--compiler", cxxCompilerPath(inputs, choices),
                               "--version", choices.tensorflow.toString()});
    collect.id = "collect-library";
    collect.title = Tr::tr("Collect the library and its headers");
    collect.evidence = {claim("library", Tr::tr("Library and headers"),
                              Tr::tr("The build did not produce a shared library."),
                              Tr::tr("Remove any CMake flag that asks for a static library."))};

    Step model = helperStep(inputs, choices, {"lite_model.py", "flat_buffer.py"}, {package + "/proof"});
    if (inputs.answers.practice)
        model.command.argv << "--stand-in";
    model.id = "make-model";
    model.title = Tr::tr("Generate a small network and its expected results");
    return {collect, model};
}

// The proof is built as a user's program would be, from nothing but the package.
QList<Step> proverSteps(const Inputs &inputs, const Choices &choices)
{
    const QString package = litePackage(choices);
    const QString proof = package + "/proof";
    const QString build = choices.inWorkspace("lite-proof");
    Step configure = cmakeStep(
        inputs, choices, proof, build,
        {"-Dtensorflowlite_c_DIR=" + package + "/lib/cmake/tensorflowlite_c", "--no-warn-unused-cli"});
    configure.id = "configure-proof";
    configure.title = Tr::tr("Check that a CMake project finds the library");
    configure.command.argv = inEmptyFolder(build, configure.command.argv);
    for (const char *name : {"CMakeLists.txt", "prove.c"})
        configure.files.append({proof + '/' + name, resourceText(QString("provers/lite/") + name)});
    QList<Step> steps{configure,
                      basicStep(inputs, choices, "compile-proof", Tr::tr("Compile the verification program"),
                                {"ninja", "-C", build})};
    if (inputs.host.tool("pkg-config").present()) {
        Step other = basicStep(
            inputs, choices, "compile-with-pkg-config",
            Tr::tr("Compile the verification program with pkg-config's flags"),
            inlineScript("with_lite_flags", {programOf(inputs, "pkg-config"), compilerPath(inputs, choices),
                                             proof + "/prove.c", "-o", build + "/prove", "-lm"}));
        other.command.env["PKG_CONFIG_PATH"] = package + "/lib/pkgconfig";
        steps << other;
    }
    return steps;
}

Step runModelStep(const Inputs &inputs, const Choices &choices)
{
    const Target &target = choices.target;
    QStringList arguments{litePackage(choices)};
    if (target.trial == Target::Trial::Emulated)
        arguments << programOf(inputs, target.emulator) << target.processor.emulatedModel;
    if (target.trial == Target::Trial::Emulated && target.isCrossed)
        arguments << programOf(inputs, crossGcc);
    Step step = hostScriptStep(inputs, choices, "prove", Tr::tr("Run a model, with and without XNNPACK"),
                               "prove_lite.sh", arguments);
    const bool isStandIn = inputs.answers.practice;
    const QString advice = Tr::tr("Do not use this library. Build it again without your extra flags.");
    step.evidence = {
        claim("lite-loads", Tr::tr("The library loads"), Tr::tr("The library cannot load a model."), advice),
        claim("lite-builtin",
              isStandIn ? Tr::tr("The practice project's results are correct")
                        : Tr::tr("Results without XNNPACK are correct"),
              Tr::tr("Without XNNPACK, the model fails or gives wrong numbers."), advice),
        claim("lite-xnnpack",
              isStandIn ? Tr::tr("The practice project accepts a delegate")
                        : Tr::tr("Results with XNNPACK are correct"),
              Tr::tr("With XNNPACK, the model fails or gives wrong numbers."), advice),
        claim("instructions", Tr::tr("The processor has every instruction used"),
              Tr::tr("The program used an instruction that the processor lacks."), advice)};
    step.yields = {{"tensorflow", "^PASS lite-loads: version ([0-9.]+)"}};
    return step;
}

// The user's own folders stay in the variable.
QString putFirstIn(const QString &variable, const QString &folder)
{
    return variable + '=' + shellQuote(folder) + QString(R"("${%1:+:$%1}")").arg(variable);
}

Guide liteGuide(const Inputs &inputs, const Choices &choices)
{
    const QString package = litePackage(choices);
    const QString compiler = choices.target.isCrossed ? crossGcc : "cc";
    Guide guide{"c",
                "C",
                {{Tr::tr("Run this in each new terminal, so that pkg-config and CMake find the library."),
                  "export " + putFirstIn("PKG_CONFIG_PATH", package + "/lib/pkgconfig") + ' '
                      + putFirstIn("CMAKE_PREFIX_PATH", package)},
                 {Tr::tr("Include tensorflow/lite/c/c_api.h in your program, and compile it like this."),
                  compiler + " main.c $(pkg-config --cflags --libs tensorflowlite_c)"},
                 {Tr::tr("Or put these lines in your CMakeLists.txt."),
                  "find_package(tensorflowlite_c REQUIRED)\ntarget_link_libraries(your_program PRIVATE "
                  "tensorflowlite_c::tensorflowlite_c)"},
                 {Tr::tr("XNNPACK is usually faster, but it is used only if your program adds the XNNPACK "
                         "delegate. See %1 for an example.")
                      .arg(package + "/proof/prove.c")}}};
    guide.instructions << packingGuide(inputs, choices.target, "tensorflow-lite.tar.gz");
    return guide;
}

} // namespace

Plan litePlan(const Inputs &inputs, const Choices &choices)
{
    Plan plan;
    plan.claim = claimAbout(inputs.answers.practice ? Tr::tr("The practice project")
                                                    : "TensorFlow Lite " + choices.tensorflow.toString(),
                            choices.target);
    plan.guides = {liteGuide(inputs, choices)};
    plan.artifacts["c-library"] = litePackage(choices) + '/';
    Delivery delivery{.isForPython = false,
                      .packageList = litePackage(choices) + "/versions.txt",
                      .architecture = choices.target.processor.arch};
    if (inputs.compiles()) {
        plan.stages = liteBuildStages(inputs, choices);
        delivery.preparation = packagingSteps(inputs, choices) + proverSteps(inputs, choices);
    }
    if (choices.target.trial != Target::Trial::None)
        delivery.proofs = {runModelStep(inputs, choices)};
    addDelivery(plan, inputs, choices, delivery);
    return plan;
}

} // namespace tfb::cpu
