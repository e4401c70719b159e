#include "core/recipes/zentf/versions.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/profile.h"
#include "core/recipes/zentf/options.h"
#include "core/recipes/zentf/source_reader.h"
#include "core/recipes/zentf/tables.h"

#include <QDir>

namespace tfb::zentf {
namespace {

QStringList refRow(const QString &name, const VersionSupport &support)
{
    const QString configs =
        support.configs.isEmpty() ? Tr::tr("none") : toStrings(support.configs).join(", ");
    if (!support.range)
        return {name, configs, Tr::tr("not stated")};
    return {name, configs,
            Tr::tr("%1 to %2").arg(support.range->first.toString(), support.range->second.toString())};
}

// Refs that can be built come first.
QList<QStringList> refRows(const Inputs &inputs)
{
    const SourceContents &source = factsOf(inputs).source;
    if (inputs.checkout.isRead() && source.refs.isEmpty())
        return {refRow(Tr::tr("(this source)"), source.support)};
    QList<QStringList> buildable;
    QList<QStringList> others;
    for (auto ref = source.refs.begin(); ref != source.refs.end(); ++ref)
        (ref->configs.isEmpty() ? others : buildable).append(refRow(ref.key(), ref.value()));
    return buildable + others;
}

CommandOutput listVersions(const CommandCall &call)
{
    Answers answers;
    answers.source = resolveLocation(cleanValue(call.operand), QDir::currentPath());
    requireStorable(answers);
    if (isGitUrl(answers.source))
        call.download(answers.source);
    const SourceFacts source = readSource(answers.source, call.options["ref"].trimmed());
    if (!source.isRead())
        throw Error(source.problem);

    const VersionSupport &support = source.support;
    const QStringList configs = toStrings(support.configs);
    const QStringList range =
        support.range ? toStrings({support.range->first, support.range->second}) : QStringList();
    const Version suggestion = support.suggestion();
    const QString newest = suggestion.isNull() ? QString() : series(suggestion).toString();
    QStringList withConfigs = source.refs.keys();
    withConfigs.removeIf([&](const QString &name) { return source.refs[name].configs.isEmpty(); });

    const auto orNone = [](const QString &text) { return text.isEmpty() ? Tr::tr("none") : text; };
    return {.text = Tr::tr("Branch, tag or commit: %1\nSupported TensorFlow versions: %2\nRange in the "
                           "README: %3\nSuggested: %4\nBranches and tags with version_configs: %5")
                        .arg(orNone(source.ref), orNone(configs.join(", ")), orNone(range.join(" – ")),
                             orNone(newest), orNone(withConfigs.join(", "))),
            .json = {{"configs", QJsonArray::fromStringList(configs)},
                     {"range", support.range ? QJsonArray::fromStringList(range) : QJsonValue()},
                     {"default", nullIfEmpty(newest)},
                     {"ref", nullIfEmpty(source.ref)},
                     {"commit", nullIfEmpty(source.commit)},
                     {"refs", QJsonArray::fromStringList(source.refs.keys())},
                     {"refs_with_configs", QJsonArray::fromStringList(withConfigs)}}};
}

} // namespace

VersionGuide guideToVersions(const Inputs &inputs)
{
    const SourceContents &source = factsOf(inputs).source;
    VersionGuide guide{.suggestion =
                           (inputs.checkout.isRead() ? source.support : tables().support).suggestion(),
                       .columns = {Tr::tr("Branch or tag"), Tr::tr("Supported TensorFlow versions"),
                                   Tr::tr("Range stated in the README")},
                       .rows = refRows(inputs),
                       .refs = source.refs.keys()};
    guide.versions = inputs.checkout.isRead() ? source.support.configs : tables().support.configs;
    if (!inputs.answers.fromSource())
        guide.versions = tables().publishedFor;
    std::ranges::sort(guide.versions, std::greater());
    if (!guide.suggestion.isNull())
        guide.suggestionText = (inputs.checkout.isRead()
                                    ? Tr::tr("Not sure? %1 is the newest version that this source supports.")
                                    : Tr::tr("Not sure? %1 is the newest version that zentf supports."))
                                   .arg(guide.suggestion.toString());

    const Version wanted = tensorFlowVersion(inputs.answers.tensorflow);
    const Version fallback = source.support.fallbackFor(wanted);
    if (!source.support.supports(wanted) && !fallback.isNull()) {
        guide.wayOut = {
            .consent = &Options::allowConfigFallback,
            .text =
                Tr::tr(
                    "Use the build settings of TensorFlow %1, as AMD's own build does (noted in the report)")
                    .arg(fallback.toString())};
    }
    return guide;
}

RecipeCommand versionsCommand()
{
    return {.name = "versions",
            .operand = "SOURCE",
            .options = {{"ref", Tr::tr("A branch, tag or commit."), "REF"}},
            .summary = Tr::tr("List the TensorFlow versions that a source supports"),
            .run = listVersions};
}

} // namespace tfb::zentf
