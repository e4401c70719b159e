#include "core/base/tr.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/profile.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/zentf/checks.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

Check verdict(Level level, const QString &message, const QString &advice = {})
{
    return {"tensorflow-version", level, Tr::tr("TensorFlow version"), message, advice};
}

QString listed(const QList<Version> &versions)
{
    return toStrings(versions).join(", ");
}

QString refsThatSupport(const SourceContents &source, const Version &version)
{
    constexpr int shown = 6;
    QStringList names;
    for (auto ref = source.refs.begin(); ref != source.refs.end(); ++ref) {
        if (ref->supports(version))
            names.append(ref.key());
    }
    return names.mid(0, shown).join(", ") + (names.size() > shown ? ", …" : "");
}

Check unsupported(const SourceContents &source, const Version &version, const QString &reason)
{
    QList<Version> valid = source.support.configs;
    valid.removeIf([&](const Version &config) { return !source.support.inRange(config); });
    QStringList message{reason};
    QStringList advice;
    if (!valid.isEmpty()) {
        message.append(Tr::tr("The source has build settings for TensorFlow %1.").arg(listed(valid)));
        advice.append(Tr::tr("Choose one of %1.").arg(listed(valid)));
    }
    if (const QString refs = refsThatSupport(source, version); !refs.isEmpty())
        advice.append(Tr::tr("These branches or tags support %1: %2.").arg(version.toString(), refs));
    if (const Version fallback = source.support.fallbackFor(version); !fallback.isNull()) {
        advice.append(Tr::tr("Or allow the build to use another version's build settings, tf_%1, as AMD's "
                             "own build does ([zentf] allow_config_fallback = true).")
                          .arg(fallback.toString()));
    }
    if (advice.isEmpty())
        advice.append(Tr::tr("Choose the top folder of a copy of ZenDNN-tensorflow-plugin, with a newer "
                             "branch, tag or commit."));
    return verdict(Level::Stop, message.join(' '), advice.join(' '));
}

Check againstSource(const Inputs &inputs, const Choices &choices)
{
    const VersionSupport &support = factsOf(inputs).source.support;
    const QString version = choices.tensorflow.toString();
    if (support.configs.isEmpty()) {
        return unsupported(factsOf(inputs).source, choices.tensorflow,
                           Tr::tr("This source has no version_configs folder, so it cannot be "
                                  "configured for TensorFlow %1.")
                               .arg(version));
    }
    if (!support.inRange(choices.tensorflow)) {
        return unsupported(
            factsOf(inputs).source, choices.tensorflow,
            Tr::tr("TensorFlow %1 is outside the range of versions that this source supports, %2 to %3.")
                .arg(version, support.range->first.toString(), support.range->second.toString()));
    }
    if (support.supports(choices.tensorflow)) {
        return verdict(Level::Ok,
                       Tr::tr("This source supports TensorFlow %1. Its build settings tf_%2 will be used.")
                           .arg(version, choices.config.toString()));
    }
    if (!support.configs.contains(choices.config)) {
        return unsupported(
            factsOf(inputs).source, choices.tensorflow,
            Tr::tr(
                "This source does not support TensorFlow %1: that version has no folder in version_configs.")
                .arg(version));
    }
    return verdict(Level::Warn,
                   Tr::tr("TensorFlow %1 has no folder of its own in version_configs. You allowed another "
                          "version's build settings, so the build will use tf_%2.")
                       .arg(version, choices.config.toString()));
}

Check againstTable(const Choices &choices)
{
    return verdict(Level::Unknown,
                   Tr::tr("The source is not downloaded yet, so its support for TensorFlow %1 is not "
                          "confirmed. When this app was made, AMD's source supported TensorFlow %2.")
                       .arg(choices.tensorflow.toString(), listed(tables().support.configs)),
                   Tr::tr("Download the source to find out now. Otherwise the app will download it and check "
                          "the version before the build starts."));
}

Check againstPublished(const Choices &choices)
{
    const QList<Version> &published = tables().publishedFor;
    const QString version = choices.tensorflow.toString();
    if (published.contains(choices.tensorflow))
        return verdict(Level::Ok,
                       Tr::tr("AMD offers a ready-made zentf package for TensorFlow %1.").arg(version));
    const QString known =
        Tr::tr("No ready-made zentf package is known for TensorFlow %1. Packages exist for TensorFlow %2.")
            .arg(version, listed(published));
    if (choices.tensorflow > published.last())
        return verdict(
            Level::Unknown, known,
            Tr::tr("A newer package may exist. If you go ahead, pip will find out within a minute."));
    return verdict(Level::Stop, known, Tr::tr("Choose one of those versions, or build from source."));
}

Check sourceCheck(const Inputs &inputs)
{
    if (factsOf(inputs).source.hasConfigure || factsOf(inputs).source.support.configs.isEmpty())
        return checkoutCheck(inputs);
    return {"source", Level::Warn, Tr::tr("Source"),
            Tr::tr("%1 has no configure script, so the build will fail.").arg(sourceLocation(inputs.answers)),
            Tr::tr("Choose the top folder of a complete copy of the source.")};
}

// A TensorFlow that is newer than zentf's tables may take a Python that zentf does not.
Checks pythonChecks(const Inputs &inputs, const Choices &choices)
{
    const Version last = supportedPythons(tables().support.configs.last()).last();
    const bool suitsTensorFlow = supportedPythons(choices.tensorflow).contains(choices.python);
    if (choices.python <= last || !suitsTensorFlow || inputs.answers.practice || inputs.onlyVerifies())
        return {};
    Answers older = inputs.answers;
    older.python = last.toString();
    const QString advice = Tr::tr("Choose Python %1.").arg(older.python);
    return {{.id = "zentf-python",
             .level = Level::Stop,
             .title = Tr::tr("Python for zentf"),
             .message = Tr::tr("TensorFlow %1 would be installed with Python %2, but the newest Python that "
                               "zentf supports is %3.")
                            .arg(choices.tensorflow.toString(), choices.python.toString(), older.python),
             .advice = advice,
             .cure = Cure{advice, changesBetween(inputs.answers, older)}}};
}

} // namespace

Checks versionChecks(const Inputs &inputs, const Choices &choices)
{
    const bool usesSource = inputs.compiles();
    Checks checks;
    if (choices.tensorflow.isNull()) {
        checks.append(notAVersion(inputs.answers));
    } else if (inputs.onlyVerifies()) {
        checks.append(verdict(Level::Ok, Tr::tr("The installation to be checked must contain TensorFlow %1.")
                                             .arg(choices.tensorflow.toString())));
    } else if (!usesSource) {
        checks.append(againstPublished(choices));
    } else if (inputs.checkout.isRead()) {
        checks.append(againstSource(inputs, choices));
    } else if (inputs.checkout.kind == Checkout::Kind::NotDownloaded) {
        checks.append(againstTable(choices));
    }

    const Version first = toolTables().releases[series(choices.tensorflow)].first;
    if (choices.tensorflow < first) {
        checks.append({"tensorflow-release", Level::Warn, Tr::tr("TensorFlow release"),
                       Tr::tr("TensorFlow %1 was never published, so pip will probably not find it.")
                           .arg(choices.tensorflow.toString()),
                       Tr::tr("Use %1.").arg(first.toString())});
    }
    if (usesSource)
        checks.append(sourceCheck(inputs));
    return checks + pythonChecks(inputs, choices);
}

} // namespace tfb::zentf
