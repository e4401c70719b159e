#include "core/model/cure.h"

#include "core/base/tr.h"

namespace tfb {

QString Cure::text() const
{
    QStringList lines{summary};
    for (const ProfileChange &change : changes) {
        const bool wasUnset = change.from == "0" || change.from == "\"\"";
        lines << Tr::tr("%1 = %2 (was %3)")
                     .arg(change.key, change.to, wasUnset ? Tr::tr("automatic") : change.from);
    }
    return lines.join('\n');
}

QJsonObject Cure::toJson() const
{
    return {{"summary", summary},
            {"changes", toJsonArray(changes)},
            {"redo", nullIfEmpty(redoStep)},
            {"needs_folder", needsFolder},
            {"clears_caches", clearsCaches}};
}

std::optional<Cure> Cure::fromJson(const QJsonValue &json)
{
    if (!json.isObject())
        return std::nullopt;
    const QString redoStep = json["redo"].toString();
    // In the first release's journals, no other cure has a step to redo.
    const bool clearsCaches = json["clears_caches"].toBool(!redoStep.isEmpty());
    return Cure{.summary = json["summary"].toString(),
                .changes = listFromJson<ProfileChange>(json["changes"]),
                .redoStep = redoStep,
                .needsFolder = json["needs_folder"].toBool(),
                .clearsCaches = clearsCaches};
}

} // namespace tfb
