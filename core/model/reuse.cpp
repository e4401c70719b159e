#include "core/model/reuse.h"

namespace tfb {

static const QStringList actionIds{"none", "repeat", "prove", "install", "mend", "unpack", "bundle"};

QJsonObject Reuse::toJson() const
{
    QJsonObject json{{"action", actionIds[static_cast<int>(action)]},
                     {"run", run},
                     {"source_digest", sourceDigest},
                     {"result", result},
                     {"script", script},
                     {"old_environment", oldEnvironment},
                     {"old_packages", toJsonObject(oldPackages)},
                     {"old_scripts", QJsonArray::fromStringList(oldScripts)},
                     {"wheel", wheel},
                     {"benchmarks", benchmarks}};
    if (action == Action::Bundle) {
        json["bundle_folder"] = bundleFolder;
        json["target_facts"] = targetFacts;
    }
    return json;
}

Reuse Reuse::fromJson(const QJsonObject &json)
{
    const qsizetype action = std::max<qsizetype>(0, actionIds.indexOf(json["action"].toString()));
    return {.action = static_cast<Action>(action),
            .run = json["run"].toString(),
            .sourceDigest = json["source_digest"].toString(),
            .result = json["result"].toString(),
            .script = json["script"].toString(),
            .oldEnvironment = json["old_environment"].toString(),
            .oldPackages = mapFromJson(json["old_packages"]),
            .oldScripts = stringsFromJson(json["old_scripts"]),
            .wheel = json["wheel"].toString(),
            .benchmarks = json["benchmarks"].toBool(),
            .bundleFolder = json["bundle_folder"].toString(),
            .targetFacts = json["target_facts"].toObject()};
}

} // namespace tfb
