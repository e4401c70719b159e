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
            {"needs_folder", needsFolder}};
}

std::optional<Cure> Cure::fromJson(const QJsonValue &json)
{
    if (!json.isObject())
        return std::nullopt;
    return Cure{json["summary"].toString(), listFromJson<ProfileChange>(json["changes"]),
                json["redo"].toString(), json["needs_folder"].toBool()};
}

} // namespace tfb
