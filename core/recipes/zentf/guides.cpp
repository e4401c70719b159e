#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/activation.h"
#include "core/recipes/zentf/stages.h"

namespace tfb::zentf {
namespace {

QString homeVariable(const Choices &choices, const QString &interface)
{
    return QString(choices.plugin.id + '_' + interface).toUpper();
}

QList<Instruction> pythonInstructions(const Choices &choices)
{
    return {{Tr::tr("Then run your program with \"python\" as usual. It needs no changes, because importing "
                    "TensorFlow loads %1. If your program needs other packages, install them with \"python "
                    "-m pip install\".")
                 .arg(choices.plugin.name),
             "python your_program.py"}};
}

QList<Instruction> cppInstructions(const Choices &choices)
{
    const QString program = R"(#include "tensorflow/c/c_api.h"
#include "tensorflow/c/c_api_experimental.h"
#include <iostream>

int main() {
  TF_Status* status = TF_NewStatus();
  TF_LoadPluggableDeviceLibrary("%1", status);
  if (TF_GetCode(status) != TF_OK) {
    std::cerr << TF_Message(status) << '\n';
    return 1;
  }
  TF_DeleteStatus(status);
  // %2
})";
    return {{Tr::tr("In main.cpp, load the plug-in before your first session. Keep the test of the status: "
                    "without it, a failure leaves you with standard TensorFlow."),
             program.arg(choices.plugin.sharedLibrary,
                         Tr::tr("Your sessions go here. proof/prove.cc runs one."))},
            {Tr::tr("Compile and run it."),
             QString("g++ -std=c++17 main.cpp -o main -I\"$%1/include\" -L\"$%1\" \\\n"
                     "  -ltensorflow_cc -ltensorflow_framework && ./main")
                 .arg(homeVariable(choices, "tensorflow"))}};
}

QList<Instruction> javaInstructions(const Choices &choices)
{
    const QString program = R"(import org.tensorflow.TensorFlow;
import org.tensorflow.internal.c_api.TF_Status;
import static org.tensorflow.internal.c_api.global.tensorflow.TF_LoadPluggableDeviceLibrary;

public class Main {
  public static void main(String[] args) {
    System.out.println("TensorFlow " + TensorFlow.version());
    try (TF_Status status = TF_Status.newStatus()) {
      TF_LoadPluggableDeviceLibrary("%1", status);
      status.throwExceptionIfNotOK();
    }
    // %2
  }
})";
    const QString dependencies = R"(<dependencies>
  <dependency>
    <groupId>org.tensorflow</groupId> <artifactId>tensorflow-core-api</artifactId>
    <version>%1</version>
  </dependency>
  <dependency>
    <groupId>org.tensorflow</groupId> <artifactId>tensorflow-core-native</artifactId>
    <version>%1</version> <classifier>linux-x86_64</classifier>
  </dependency>
</dependencies>)";
    const QString repository = R"(
<repositories>
  <repository> <id>%1</id> <url>file://${env.%2}/repository</url> </repository>
</repositories>)";
    const QString home = homeVariable(choices, "java");
    QList<Instruction> instructions{
        {Tr::tr("In Main.java, load the plug-in before your first session."),
         program.arg(choices.plugin.sharedLibrary,
                     Tr::tr("Your sessions go here. The package's Prove.java runs one."))},
        {Tr::tr("Run it with the package's jars."), QString("java -cp \"$%1/jars/*\" Main.java").arg(home)}};
    if (choices.java.release) {
        instructions.append(
            {Tr::tr("Or, in a Maven project, add this to pom.xml. Keep this version: one that is built on "
                    "another "
                    "TensorFlow cannot load the plug-in."),
             dependencies.arg(choices.java.release->version)
                 + (choices.java.mayBuild() ? repository.arg(choices.plugin.id, home) : QString())});
    }
    return instructions;
}

Guide guideFor(const Inputs &inputs, const Choices &choices, const QString &interface, const QString &script)
{
    Guide guide{interface, interfaceName(interface), {}};
    if (interface == "python") {
        guide.instructions << pythonActivationGuide(inputs, choices) << pythonInstructions(choices);
        return guide;
    }
    QString first = Tr::tr("Run this in each new terminal. It switches %1 on.").arg(choices.plugin.name);
    if (!inputs.answers.practice)
        first += ' '
                 + Tr::tr("Never use upstream's zentf_env_setup.sh instead: with its settings, a model whose "
                          "weights change computes wrong numbers.");
    guide.instructions << Instruction{first, "source " + shellQuote(script)}
                       << (interface == "cpp" ? cppInstructions(choices) : javaInstructions(choices))
                       << Instruction{
                              Tr::tr("The folder of activate.sh holds all that is needed. Copy it with "
                                     "\"cp -a\" as you like. To prove a copy: tfbuild verify PROFILE "
                                     "--package FOLDER")};
    return guide;
}

// It finds its own folder, so that the package can be moved.
PlanFile packageActivation(const Choices &choices, const QString &interface, Activation activation)
{
    const QString home = homeVariable(choices, interface);
    QString libraries = pluginFolderOf('$' + home);
    activation.lines =
        QString(R"sh(export %1="$(dirname -- "$(realpath -- "${BASH_SOURCE[0]:-$0}")")")sh").arg(home) + '\n';
    activation.changed = QStringList{home, "LD_LIBRARY_PATH"};
    // Java must not find these before its own.
    if (interface == "cpp") {
        const QString tensorflow = homeVariable(choices, "tensorflow");
        activation.lines +=
            QString("export %1=\"$%2/%3\"\n").arg(tensorflow, home, tensorFlowInPackage(choices));
        activation.changed << tensorflow;
        libraries += ":$" + tensorflow;
    }
    activation.lines += "export LD_LIBRARY_PATH=\"" + libraries + "${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\"\n";
    return {choices.package(interface) + "/activate.sh",
            "# " + Tr::tr("Use this file with \"source\". \"tfbuild_deactivate\" undoes it.") + '\n'
                + activationText(activation)};
}

} // namespace

QList<PlanFile> activationFiles(const Inputs &inputs, const Choices &choices)
{
    const Activation activation{choices.plugin.id + '-' + choices.tensorflow.toString(),
                                deliveredSettings(inputs, choices)};
    QList<PlanFile> files;
    if (optionsOf(inputs).wants("python"))
        files << pythonActivation(inputs, choices, activation);
    // A package that is only verified is proven with the script that it has.
    if (!inputs.existingPackage.isEmpty() && inputs.reuse.action != Reuse::Action::Mend)
        return files;
    for (const QString &interface : packagedInterfaces(inputs.answers)) {
        files << packageActivation(choices, interface, activation)
              << PlanFile{choices.package(interface) + "/README.txt",
                          guideFor(inputs, choices, interface, "./activate.sh").text() + '\n'};
    }
    return files;
}

QList<Guide> usageGuides(const Inputs &inputs, const Choices &choices)
{
    QList<Guide> guides;
    for (const QString &interface : chosenInterfaces(inputs.answers))
        guides << guideFor(inputs, choices, interface, choices.package(interface) + "/activate.sh");
    return guides;
}

} // namespace tfb::zentf
