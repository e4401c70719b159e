#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/recipe/kit/bootstrap.h"
#include "core/recipe/kit/checks.h"
#include "core/recipe/kit/choose_bazel.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/system_packages.h"

namespace tfb {

QString condaAdvice()
{
    return Tr::tr("If you install micromamba or Miniforge, the app can install what the build needs, without "
                  "administrator rights.");
}

QString nameAndVersion(const QString &name, const Tool &tool)
{
    return QString(name + ' ' + tool.version.toString()).trimmed();
}

Check environmentCheck(const Inputs &inputs, const Setup &setup)
{
    const Answers &answers = inputs.answers;
    const QString python = setup.python.toString();
    const QList<Version> supported = supportedPythons(setup.tensorflow);
    Check check{"python", Level::Stop, Tr::tr("Python"), {}};
    if (!supported.contains(setup.python)
        || (!answers.python.isEmpty() && findVersion(answers.python).isNull())) {
        check.message = Tr::tr("Python %1 cannot be used for this build of TensorFlow %2.")
                            .arg(answers.python, setup.tensorflow.toString());
        check.advice = Tr::tr("Choose one of %1.").arg(toStrings(supported).join(", "));
    } else if (setup.conda.isEmpty() && answers.condaTool != "auto" && answers.environment != "venv") {
        check.message = Tr::tr("The environment is set to be created with %1, which is not installed.")
                            .arg(answers.condaTool);
        check.advice = Tr::tr("Install that program, or let the app choose the conda tool.");
    } else if (setup.conda.isEmpty() && answers.environment == "conda") {
        check.message = Tr::tr("The settings ask for a conda environment, but none of micromamba, mamba and "
                               "conda is installed.");
        check.advice = Tr::tr("Install one of those programs, or let the app create a Python virtual "
                              "environment (venv) instead.");
    } else if (setup.conda.isEmpty() && setup.basePython.isEmpty()) {
        check.message = Tr::tr("No Python %1 with the venv module was found.")
                            .arg(answers.python.isEmpty() ? toStrings(supported).join(", ") : python);
        check.advice =
            Tr::tr("Install a matching Python version with its venv module.") + ' ' + condaAdvice();
        check.command =
            installPythonCommand(inputs, answers.python.isEmpty() ? supported : QList<Version>{setup.python});
    } else if (!setup.conda.isEmpty() && answers.condaTool == "own") {
        check.level = Level::Ok;
        check.message =
            Tr::tr("Python %1 will be installed in a new environment by the app's own micromamba.")
                .arg(python);
    } else {
        const QString maker = setup.conda.isEmpty() ? setup.basePython : setup.conda;
        const Tool tool = inputs.host.tool(maker);
        check.level = tool.present() ? Level::Ok : Level::Unknown;
        check.message =
            setup.conda.isEmpty()
                ? Tr::tr("Python %1 will be used, in a new virtual environment (venv).").arg(python)
                : Tr::tr("Python %1 will be installed in a new environment by %2.")
                      .arg(python, nameAndVersion(maker, tool));
        if (!tool.present())
            check.message += ' ' + Tr::tr("It is not known whether %1 is installed.").arg(maker);
    }
    return check;
}

static Check bazelCheck(const Inputs &inputs, const Setup &setup)
{
    using From = BazelChoice::From;
    const BazelChoice &bazel = setup.bazel;
    const QString wanted = bazel.wanted.toString();
    const QString version = bazel.version.toString();
    const Tool onPath = inputs.host.tool("bazel");
    const auto stop = [](const QString &message, const QString &advice) {
        return Check{"bazel", Level::Stop, Tr::tr("Bazel"), message, advice};
    };
    const QString letAppChoose = Tr::tr("Let the app provide Bazel (bazel_from = \"auto\").");

    Check check{"bazel", Level::Ok, Tr::tr("Bazel"), {}};
    const QString asked = inputs.answers.bazelVersion;
    if (!asked.isEmpty() && asked != "pinned" && findVersion(asked).isNull())
        return stop(
            Tr::tr("\"%1\" is not a Bazel version.").arg(asked.left(30)),
            Tr::tr("Enter a version such as 7.1.0, or \"pinned\" for the version that the source asks for."));
    switch (bazel.from) {
    case From::Source:
        if (inputs.offline.isUsed() && inputs.answers.bazelMirror.isEmpty()
            && !bazel.location.startsWith('/'))
            return stop(
                Tr::tr("The build is offline, and Bazel %1 is not in the offline sources.").arg(wanted),
                Tr::tr("Put %1 and its .sha256 file in the offline sources folder.").arg(bazel.location));
        check.message = Tr::tr("Bazel %1 will be built from source, which takes an hour or two. Later runs "
                               "will reuse this Bazel.")
                            .arg(version);
        break;
    case From::Path:
        if (onPath.absent())
            return stop(Tr::tr("No installed Bazel was found on PATH."), letAppChoose);
        if (bazel.version.isNull())
            return {
                check.id, Level::Unknown, check.title,
                Tr::tr("The app could not tell the version of the Bazel on PATH. This source needs Bazel %1.")
                    .arg(wanted)};
        if (bazel.version.majorVersion() != bazel.wanted.majorVersion())
            return stop(Tr::tr("Bazel %1 is on PATH, but this source needs %2.").arg(version, wanted),
                        letAppChoose);
        check.message = Tr::tr("Bazel %1 is already installed (on PATH) and will be used.").arg(version);
        break;
    case From::Conda:
        if (setup.conda.isEmpty())
            return stop(
                Tr::tr("Bazel can be installed from conda-forge only if the build uses a conda environment."),
                letAppChoose);
        check.message = Tr::tr("Bazel %1 will be installed from conda-forge.").arg(version);
        break;
    case From::Release:
        if (!inputs.host.arch.isEmpty() && !hasOfficialBazel(inputs.host.arch))
            return stop(Tr::tr("There is no official Bazel for %1 processors.").arg(inputs.host.arch),
                        letAppChoose);
        if (inputs.offline.isUsed() && inputs.answers.bazelMirror.isEmpty()) {
            return stop(
                Tr::tr("The build is offline, and Bazel %1 is not in the offline sources.").arg(wanted),
                Tr::tr("Put %1 and its .sha256 file in the offline sources folder.").arg(bazel.location));
        }
        check.message =
            Tr::tr("The official Bazel %1 will be downloaded, and its SHA-256 checksum will be checked.")
                .arg(version);
        break;
    case From::OfflineFile:
        if (!inputs.offline.files.contains(lastPartOf(bazel.location) + ".sha256")) {
            return stop(
                Tr::tr("%1 cannot be checked, because its checksum file was not found.").arg(bazel.location),
                Tr::tr("Put the .sha256 file of that Bazel release in the same folder."));
        }
        check.message = Tr::tr("Bazel %1 will be taken from the offline sources.").arg(version);
        break;
    }
    if (bazel.from != From::Path && onPath.present())
        check.message +=
            ' ' + Tr::tr("The Bazel %1 on PATH will not be used.").arg(onPath.version.toString());
    if (bazel.version != bazel.wanted) {
        check.level = Level::Warn;
        check.message +=
            ' ' + Tr::tr("The source asks for Bazel %1, but a close version usually works.").arg(wanted);
        check.advice = Tr::tr(
            "To get the exact version, take Bazel from the official release (bazel_from = \"release\").");
    }
    return check;
}

Checks bazelChecks(const Inputs &inputs, const Setup &setup)
{
    return Checks{bazelCheck(inputs, setup)} + bootstrapChecks(inputs, setup);
}

Check programsCheck(const Inputs &inputs, const QMap<QString, Version> &needed)
{
    QStringList found;
    QStringList lacking;
    QMap<QString, Version> toInstall;
    Level level = Level::Ok;
    for (auto entry = needed.begin(); entry != needed.end(); ++entry) {
        const Tool tool = inputs.host.tool(entry.key());
        if (tool.absent() || (!tool.version.isNull() && tool.version < entry.value())) {
            lacking.append(entry->isNull() ? entry.key()
                                           : Tr::tr("%1 %2 or newer").arg(entry.key(), entry->toString()));
            toInstall.insert(entry.key(), entry.value());
        } else if (tool.present()) {
            found.append(nameAndVersion(entry.key(), tool));
        } else {
            found.append(Tr::tr("%1 not detected").arg(entry.key()));
            level = Level::Unknown;
        }
    }
    const QString title = Tr::tr("Other tools");
    if (lacking.isEmpty())
        return {"tools", level, title,
                found.isEmpty() ? Tr::tr("No other tools are needed.") : found.join(", ") + '.'};
    return {"tools",
            Level::Stop,
            title,
            Tr::tr("Missing: %1.").arg(lacking.join(", ")),
            Tr::tr("Install what is missing, then check again."),
            installCommand(inputs, toInstall)};
}

} // namespace tfb
