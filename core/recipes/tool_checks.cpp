#include "core/model/tr.h"
#include "core/recipes/checks.h"
#include "core/recipes/offline.h"
#include "core/recipes/steps.h"
#include "core/recipes/tables.h"

namespace tfb {
namespace {

QString condaAdvice()
{
    return Tr::tr(
        "With micromamba or Miniforge installed (no administrator needed), the app provides it itself.");
}

QString nameAndVersion(const QString &name, const Tool &tool)
{
    return QString(name + ' ' + tool.version.toString()).trimmed();
}

Check environmentCheck(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    const QString python = choices.python.toString();
    const QList<Version> supported = supportedPythons(choices.tensorflow);
    Check check{"python", Level::Stop, Tr::tr("Python"), {}};
    if (!supported.contains(choices.python)
        || (!answers.python.isEmpty() && findVersion(answers.python).isNull())) {
        check.message = Tr::tr("Python %1 does not suit zentf with TensorFlow %2.")
                            .arg(answers.python, choices.tensorflow.toString());
        check.advice = Tr::tr("Choose one of %1.").arg(toStrings(supported).join(", "));
    } else if (choices.conda.isEmpty() && answers.environment == "conda") {
        check.message =
            Tr::tr("A conda environment was asked for, but micromamba, mamba and conda are absent.");
        check.advice = Tr::tr("Install one of them, or let the app make a venv.");
    } else if (choices.conda.isEmpty() && choices.basePython.isEmpty()) {
        check.message = Tr::tr("No Python %1 with the venv module was found.")
                            .arg(answers.python.isEmpty() ? toStrings(supported).join(", ") : python);
        check.advice = Tr::tr("Install it.") + ' ' + condaAdvice();
        check.command = installCommand(
            choices.osFamily, answers.python.isEmpty() ? "python3-venv" : "python" + python + "-venv",
            "python" + python);
    } else {
        const QString maker = choices.conda.isEmpty() ? choices.basePython : choices.conda;
        const Tool tool = inputs.host.tool(maker);
        check.level = tool.present() ? Level::Ok : Level::Unknown;
        check.message = choices.conda.isEmpty() ? Tr::tr("Python %1, in a new venv.").arg(python)
                                                : Tr::tr("Python %1, in a new environment made by %2.")
                                                      .arg(python, nameAndVersion(maker, tool));
        if (!tool.present())
            check.message += ' ' + Tr::tr("It is not known whether %1 is installed.").arg(maker);
        if (!answers.practice && choices.python > zentfTables().lastPythonWithNumpyWheel) {
            check.level = Level::Warn;
            check.message += ' '
                             + Tr::tr("zentf pins NumPy 1.26.4, which has no wheel for this Python, "
                                      "so installing it will probably fail.");
            check.advice = Tr::tr("Choose Python %1.").arg(zentfTables().lastPythonWithNumpyWheel.toString());
        }
    }
    return check;
}

Check compilerCheck(const Inputs &inputs, const Choices &choices)
{
    const QString name =
        isGccTooOld(inputs.host.tool("gcc")) || !isGccTooOld(inputs.host.tool("g++")) ? "gcc" : "g++";
    const Tool tool = inputs.host.tool(name);
    Check check{"gcc", Level::Ok, Tr::tr("Compiler"), nameAndVersion(name, tool) + '.'};
    if (inputs.answers.compilerFrom == "conda") {
        if (choices.condaGcc)
            return {check.id, Level::Ok, check.title,
                    Tr::tr("The environment gets gcc %1 from conda-forge.").arg(zentfTables().condaGcc)};
        return {check.id, Level::Stop, check.title,
                Tr::tr("gcc from conda-forge needs a conda environment, and this build gets a venv."),
                Tr::tr("Let the app choose the compiler (compiler_from = \"auto\").") + ' ' + condaAdvice()};
    }
    if (!isGccTooOld(tool)) {
        if (tool.version.isNull())
            return {check.id, Level::Unknown, check.title, Tr::tr("Not detected.")};
        return check;
    }

    const QString minimum = zentfTables().minimumGcc.toString();
    check.message =
        tool.absent()
            ? Tr::tr("%1 is not installed.").arg(name)
            : Tr::tr("%1 is older than the %2 that zentf needs.").arg(nameAndVersion(name, tool), minimum);
    if (choices.condaGcc && inputs.host.tool(choices.conda).present()) {
        check.message +=
            ' ' + Tr::tr("The environment gets gcc %1 from conda-forge.").arg(zentfTables().condaGcc);
        return check;
    }
    const bool canPractise =
        inputs.answers.practice && !inputs.host.tool("gcc").absent() && !inputs.host.tool("g++").absent();
    check.level = choices.condaGcc || canPractise ? Level::Warn : Level::Stop;
    check.advice = Tr::tr("Put gcc and g++ %1 or newer first on PATH.").arg(minimum) + ' ' + condaAdvice();
    check.command = installCommand(
        choices.osFamily,
        "gcc-13 g++-13 && mkdir -p ~/gcc13 && ln -sf /usr/bin/gcc-13 ~/gcc13/gcc && "
        "ln -sf /usr/bin/g++-13 ~/gcc13/g++ && export PATH=~/gcc13:$PATH",
        inputs.host.osId == "fedora" ? "gcc gcc-c++"
                                     : "gcc-toolset-13 && source /opt/rh/gcc-toolset-13/enable");
    // Debian 12 has no gcc 13 package.
    if (inputs.host.osId == "debian" && tool.present())
        check.command.clear();
    return check;
}

Check bazelCheck(const Inputs &inputs, const Choices &choices)
{
    using From = BazelChoice::From;
    const BazelChoice &bazel = choices.bazel;
    const QString wanted = bazel.wanted.toString();
    const QString version = bazel.version.toString();
    const Tool onPath = inputs.host.tool("bazel");
    const auto stop = [](const QString &message, const QString &advice) {
        return Check{"bazel", Level::Stop, Tr::tr("Bazel"), message, advice};
    };
    const QString letAppChoose = Tr::tr("Let the app provide Bazel (bazel_from = \"auto\").");

    Check check{"bazel", Level::Ok, Tr::tr("Bazel"), {}};
    switch (bazel.from) {
    case From::Path:
        if (onPath.absent())
            return stop(Tr::tr("There is no Bazel on PATH."), letAppChoose);
        if (bazel.version.isNull())
            return {check.id, Level::Unknown, check.title,
                    Tr::tr("The Bazel on PATH must be %1.").arg(wanted)};
        if (bazel.version.majorVersion() != bazel.wanted.majorVersion())
            return stop(Tr::tr("Bazel %1 is on PATH, but this source needs %2.").arg(version, wanted),
                        letAppChoose);
        check.message = Tr::tr("Bazel %1, from PATH.").arg(version);
        break;
    case From::Conda:
        if (choices.conda.isEmpty())
            return stop(Tr::tr("Bazel from conda-forge needs a conda environment."), letAppChoose);
        check.message = Tr::tr("Bazel %1 will be installed from conda-forge.").arg(version);
        break;
    case From::Release:
        if (inputs.offline.isUsed() && inputs.answers.bazelMirror.isEmpty()) {
            return stop(Tr::tr("The build is offline, and Bazel %1 is not at hand.").arg(wanted),
                        Tr::tr("Put %1 and its .sha256 file in the offline sources.").arg(bazel.location));
        }
        check.message =
            Tr::tr("The official Bazel %1 will be downloaded and its SHA-256 checked.").arg(version);
        break;
    case From::OfflineFile:
        if (!inputs.offline.files.contains(bazel.location.section('/', -1) + ".sha256")) {
            return stop(Tr::tr("%1 cannot be checked without its checksum.").arg(bazel.location),
                        Tr::tr("Put the release's .sha256 file beside it."));
        }
        check.message = Tr::tr("Bazel %1, from the offline sources.").arg(version);
        break;
    }
    if (bazel.from != From::Path && onPath.present())
        check.message += ' ' + Tr::tr("The %1 on PATH is not used.").arg(onPath.version.toString());
    if (bazel.version != bazel.wanted) {
        check.level = Level::Warn;
        check.message += ' ' + Tr::tr("The source pins %1; a near version usually works.").arg(wanted);
        check.advice =
            Tr::tr("For the exact one, take Bazel from the official release (bazel_from = \"release\").");
    }
    return check;
}

Check smallToolsCheck(const Inputs &inputs, const Choices &choices)
{
    QMap<QString, Version> needed;
    // Fetching one commit by its id needs version 2 of git's protocol.
    if (!inputs.answers.practice || inputs.source.kind == SourceFacts::Kind::Git)
        needed["git"] = Version(2, 18);
    if (!inputs.answers.practice)
        needed.insert({{"patch", {}}, {"perl", {}}});
    if (buildsBackendOffline(inputs, choices) && choices.conda.isEmpty())
        needed.insert(
            {{"cmake", zentfTables().minimumCmake}, {"ninja", {}}, {"make", {}}, {"pkg-config", {}}});

    QStringList found;
    QStringList lacking;
    QStringList packages;
    Level level = Level::Ok;
    for (auto entry = needed.begin(); entry != needed.end(); ++entry) {
        const Tool tool = inputs.host.tool(entry.key());
        if (tool.absent() || (!tool.version.isNull() && tool.version < entry.value())) {
            lacking.append(entry->isNull() ? entry.key()
                                           : Tr::tr("%1 %2 or newer").arg(entry.key(), entry->toString()));
            packages.append(entry.key() == "ninja" ? "ninja-build" : entry.key());
        } else if (tool.present()) {
            found.append(nameAndVersion(entry.key(), tool));
        } else {
            found.append(Tr::tr("%1 not detected").arg(entry.key()));
            level = Level::Unknown;
        }
    }
    const QString title = Tr::tr("Other tools");
    if (lacking.isEmpty())
        return {"tools", level, title, found.isEmpty() ? Tr::tr("None needed.") : found.join(", ") + '.'};
    return {"tools",
            Level::Stop,
            title,
            Tr::tr("Missing: %1.").arg(lacking.join(", ")),
            Tr::tr("Install what is missing, then check again."),
            installCommand(choices.osFamily, packages.join(' '), packages.join(' '))};
}

} // namespace

Checks toolChecks(const Inputs &inputs, const Choices &choices)
{
    if (!inputs.answers.fromSource())
        return {environmentCheck(inputs, choices)};
    return {environmentCheck(inputs, choices), compilerCheck(inputs, choices), bazelCheck(inputs, choices),
            smallToolsCheck(inputs, choices)};
}

} // namespace tfb
