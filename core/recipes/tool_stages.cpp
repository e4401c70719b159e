#include "core/model/tr.h"
#include "core/recipes/offline.h"
#include "core/recipes/stages.h"
#include "core/recipes/steps.h"
#include "core/recipes/tables.h"

namespace tfb {
namespace {

QList<Step> createEnvironment(const Inputs &inputs, const Choices &choices)
{
    const QString title = Tr::tr("Create the Python environment");
    if (choices.conda.isEmpty()) {
        const QString python = programOf(inputs, choices.basePython);
        Step step = basicStep(inputs, choices, "create-env", title,
                              {python, "-m", "venv", "--clear", choices.environment});
        step.stamp = {choices.environment + "/.tfbuild-stamp", "venv " + python};
        step.writesStamp = true;
        return {step};
    }
    QStringList packages{"python=" + choices.python.toString(), "pip"};
    if (choices.condaGcc)
        packages << "gcc=" + zentfTables().condaGcc << "gxx=" + zentfTables().condaGcc;
    // CMake 4 refuses the old projects among ZenDNN's dependencies.
    if (buildsBackendOffline(inputs, choices))
        packages << "cmake>=" + zentfTables().minimumCmake.toString() + ",<4"
                 << "ninja"
                 << "make"
                 << "pkg-config";
    return condaSteps(inputs, choices, "create-env", title, choices.environment, packages);
}

Step confirmTensorFlow(const Inputs &inputs, const Choices &choices)
{
    // A broken plug-in from an earlier run breaks the import. A working one stays until it is replaced.
    const QString script = R"sh("$1" -c "$2" || { "$1" -m pip uninstall --yes "$3" && "$1" -c "$2"; })sh";
    const QString show = "import tensorflow as tf; print(\"TensorFlow\", tf.__version__)";
    Step step = basicStep(inputs, choices, "confirm-tensorflow", Tr::tr("Confirm the TensorFlow version"),
                          {"bash", "-c", script, "-", choices.pythonProgram(), show, choices.plugin.package});
    step.evidence = {
        {"tensorflow-installed", Tr::tr("TensorFlow version"),
         "^TensorFlow (" + versionPattern(choices.tensorflow) + ")$", "^TensorFlow ([0-9].*)",
         Tr::tr("The environment does not hold TensorFlow %1.").arg(choices.tensorflow.toString()),
         Tr::tr("Delete %1 and start the build again.").arg(choices.environment)}};
    if (choices.condaGcc) {
        // TensorFlow's wheel would load the system's older C++ library, and the plug-in could then not
        // have the one that it was compiled for. Unlike LD_LIBRARY_PATH, this affects only this Python.
        step.files = {{choices.sitePackages() + "/tfbuild-libstdcxx.pth",
                       "import ctypes, sys; ctypes.CDLL(sys.prefix + '/lib/libstdc++.so.6')\n"}};
    }
    step.yields = {{"tensorflow", "^TensorFlow ([0-9].*)"}};
    return step;
}

} // namespace

Stage environmentStage(const Inputs &inputs, const Choices &choices)
{
    QList<Step> steps = createEnvironment(inputs, choices);
    steps << basicStep(inputs, choices, "install-tensorflow", Tr::tr("Install TensorFlow"),
                       pipInstall(inputs, choices)
                           << "tensorflow==" + choices.tensorflow.toString() << "setuptools"
                           << "wheel")
          << confirmTensorFlow(inputs, choices);
    if (inputs.answers.fromSource()) {
        steps << basicStep(inputs, choices, "show-compiler", Tr::tr("Note the compiler"),
                           {"g++", "--version"});
        steps.last().yields = {{"gcc", R"(^\S*g\+\+\S* \(.*\) ([0-9.]+))"}};
    }
    // So that a model which cannot run is known before the long build.
    return {"env", steps << modelCaseSteps(inputs, choices)};
}

Stage bootstrapStage(const Inputs &inputs, const Choices &choices)
{
    const BazelChoice &bazel = choices.bazel;
    QList<Step> steps;
    if (bazel.from == BazelChoice::From::Conda) {
        steps = condaSteps(inputs, choices, "install-bazel", Tr::tr("Install Bazel from conda-forge"),
                           prefixOf(bazel.program), {"bazel=" + bazel.version.toString()});
        // Bazel calls its files corrupt unless they are dated nine years ahead, which a package stops being.
        steps << basicStep(inputs, choices, "date-bazel", Tr::tr("Date Bazel's files as it expects"),
                           {"bash", "-O", "globstar", "-O", "dotglob", "-c",
                            "touch -c -d '+10 years' \"$1\"/**", "-",
                            prefixOf(bazel.program) + "/share/bazel/install"});
    } else if (bazel.from != BazelChoice::From::Path) {
        Step fetch =
            helperStep(inputs, choices, {"fetch_checked.py"}, {bazel.location, "--to", bazel.program});
        fetch.alarms = {{"checksum-mismatch", "^STOP: (.*)"}};
        fetch.id = "install-bazel";
        fetch.title = Tr::tr("Get the official Bazel and check its SHA-256");
        fetch.stamp = {prefixOf(bazel.program) + "/.tfbuild-stamp", bazel.version.toString()};
        fetch.writesStamp = true;
        steps << fetch;
    }

    Step confirm = basicStep(inputs, choices, "confirm-bazel", Tr::tr("Confirm the Bazel version"),
                             {bazel.program, "--version"});
    confirm.evidence = {
        {"bazel-version", Tr::tr("Bazel version"),
         QString(R"(^bazel (%1\.[0-9.]+))").arg(bazel.wanted.majorVersion()), "^bazel (.*)",
         Tr::tr("This Bazel is too far from the %1 that the source needs.").arg(bazel.wanted.toString()),
         Tr::tr("Take Bazel from the official release (bazel_from = \"release\").")}};
    confirm.yields = {{"bazel", "^bazel ([0-9.]+)"}};
    return {"bootstrap", steps << confirm};
}

} // namespace tfb
