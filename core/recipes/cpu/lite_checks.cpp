#include "core/base/tr.h"
#include "core/recipe/kit/doomed_options.h"
#include "core/recipe/profile.h"
#include "core/recipes/cpu/lite.h"
#include "core/recipes/cpu/lite_sources.h"

#include <QRegularExpression>

namespace tfb::cpu {
namespace {

QMap<QString, Version> toolsOfLite()
{
    return {{"cmake", tables().cmake}, {"ninja", {}}};
}

// Its CMake files choose sources by patterns that see the whole path.
Checks pathTrapChecks(const Choices &choices)
{
    const bool isOld = series(choices.tensorflow) <= tables().lastWithPathTrap;
    const QString word =
        QRegularExpression(isOld ? "sse|neon|test_" : "sse_|neon_").match(choices.sourceCopy()).captured();
    if (word.isEmpty())
        return {};
    return {{"lite-path", Level::Stop, Tr::tr("Workspace"),
             Tr::tr("The path %1 contains \"%2\". With that text in the path, TensorFlow Lite's CMake files "
                    "leave out some of its code, and the build fails at the linking step.")
                 .arg(choices.workspace, word),
             Tr::tr("Choose another workspace folder (workspace_root).")}};
}

Checks cmakeFlagChecks(const Answers &answers)
{
    static const QRegularExpression withoutXnnpack("^-DTFLITE_ENABLE_XNNPACK(:BOOL)?=(OFF|NO|FALSE|0)$",
                                                   QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression oneOption(R"(^-(?!.* -D)\S{2})");
    const QString title = Tr::tr("CMake flags");
    for (const QString &flag : optionsOf(answers).cmakeFlags) {
        if (!flag.contains(oneOption))
            return {{"cmake-flags", Level::Stop, title,
                     Tr::tr("\"%1\" is not a single CMake option.").arg(flag.left(60)),
                     Tr::tr("Give each option as a separate entry, in the form -DNAME=VALUE, starting with a "
                            "plain hyphen.")}};
        if (flag.contains(withoutXnnpack))
            return {{"cmake-flags", Level::Stop, title,
                     Tr::tr("XNNPACK cannot be switched off: the verification needs it, and some releases "
                            "cannot be configured without it."),
                     Tr::tr("Remove %1. Your program will use XNNPACK only if it adds the XNNPACK delegate.")
                         .arg(flag)}};
    }
    return {};
}

Checks releaseFaultChecks(const Choices &choices)
{
    if (!tables().slowConvolutions.contains(series(choices.tensorflow)))
        return {};
    return {{"lite-speed", Level::Warn, Tr::tr("Speed"),
             Tr::tr("People report that convolutions are much slower when CMake builds TensorFlow Lite %1 "
                    "(tensorflow/tensorflow #94944).")
                 .arg(series(choices.tensorflow).toString()),
             Tr::tr("Build 2.20 or later if you can.")}};
}

} // namespace

QStringList liteTools(const Inputs &inputs)
{
    const QMap<QString, Version> needed = toolsOfLite();
    QStringList names = needed.keys();
    names.removeIf([&](const QString &name) {
        const Tool tool = inputs.host.tool(name);
        return !tool.present() || tool.version < needed[name];
    });
    return names;
}

QStringList liteToolPackages(const Inputs &inputs)
{
    const QStringList installed = liteTools(inputs);
    QStringList packages = toolsOfLite().keys();
    packages.removeIf([&](const QString &name) { return installed.contains(name); });
    return packages;
}

Checks liteRouteChecks(const Inputs &inputs)
{
    const QString title = "TensorFlow Lite";
    const Check successor{
        "litert",
        Level::Ok,
        "LiteRT",
        Tr::tr("Building TensorFlow Lite is the right choice if your program already uses its C API."),
        Tr::tr("For Python or for a new project, use LiteRT, the successor of TensorFlow Lite. LiteRT needs "
               "no build:"),
        "python -m pip install ai-edge-litert"};
    if (!inputs.existingPython.isEmpty())
        return {{"lite", Level::Stop, title,
                 Tr::tr("TensorFlow Lite's C library is not part of a Python environment, so it cannot be "
                        "verified there."),
                 Tr::tr("Use \"tfbuild prove RUN\", where RUN is the run that built the library.")}};
    if (inputs.answers.fromSource())
        return {successor};
    Answers built = inputs.answers;
    built.route = "source";
    const Cure cure{Tr::tr("Build the library from source."), changesBetween(inputs.answers, built)};
    return {{"lite",
             Level::Stop,
             title,
             Tr::tr("The TensorFlow project offers no ready-made TensorFlow Lite C library for Linux."),
             cure.summary,
             {},
             cure},
            successor};
}

void addLiteChecks(CheckGroups &groups, const Inputs &inputs, const Choices &choices)
{
    QMap<QString, Version> needed = choices.conda.isEmpty() ? toolsOfLite() : QMap<QString, Version>();
    // CMake clones most of the dependencies.
    if (!inputs.answers.practice)
        needed["git"] = Version(2, 18);
    Check tools = programsCheck(inputs, needed);
    if (const QStringList packages = liteToolPackages(inputs);
        !packages.isEmpty() && !choices.conda.isEmpty())
        tools.message += ' '
                         + Tr::tr("The app will install %1 from conda-forge in the build's environment.")
                               .arg(packages.join(", "));
    groups.tools << tools;
    const auto cmakeFlagsIn = [](Answers &answers) -> QStringList & {
        return answers.own.edit<Options>().cmakeFlags;
    };
    groups.own << cmakeFlagChecks(inputs.answers) << doomedOptionChecks(inputs, "cmake", cmakeFlagsIn);
    if (inputs.answers.practice)
        return;
    groups.own << releaseFaultChecks(choices);
    groups.options << pathTrapChecks(choices) << liteSourceChecks(inputs, choices);
}

} // namespace tfb::cpu
