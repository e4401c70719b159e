#include "core/model/host_facts.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tfb {
namespace {

bool isUnknown(const QJsonValue &value)
{
    return value.isNull() || value.isUndefined();
}

QJsonValue valueOfKind(const QJsonObject &json, const QString &key, QJsonValue::Type kind,
                       const QString &example)
{
    QJsonValue value = json[key];
    if (!isUnknown(value) && value.type() != kind)
        throw Error(Tr::tr("\"%1\" should look like %2.").arg(key, example));
    return value;
}

// A bare 2.30 would be read as 2.3, so versions must be text.
QString text(const QJsonObject &json, const QString &key)
{
    return valueOfKind(json, key, QJsonValue::String, Tr::tr("\"text in quotes\"")).toString().trimmed();
}

QJsonObject object(const QJsonObject &json, const QString &key)
{
    return valueOfKind(json, key, QJsonValue::Object, "{…}").toObject();
}

template<typename Number>
std::optional<Number> number(const QJsonObject &json, const QString &key)
{
    if (isUnknown(json[key]))
        return std::nullopt;
    bool isNumber = false;
    const double value = json[key].toVariant().toString().toDouble(&isNumber);
    if (!isNumber || !(value >= 0 && value < 1e9))
        throw Error(Tr::tr("\"%1\" should be a number, such as 16.").arg(key));
    return static_cast<Number>(value);
}

template<typename Value>
void put(QJsonObject &json, const QString &key, const std::optional<Value> &value)
{
    if (value)
        json.insert(key, QJsonValue::fromVariant(*value));
}

void put(QJsonObject &json, const QString &key, const QString &value)
{
    if (!value.isEmpty())
        json.insert(key, value);
}

QString canonicalArch(const QString &arch)
{
    static const StringMap aliases{
        {"amd64", "x86_64"}, {"x86-64", "x86_64"}, {"x64", "x86_64"}, {"arm64", "aarch64"}};
    return aliases.value(arch.toLower(), arch.toLower());
}

// A misspelt key would read as a fact that is not known, and so would pass any check.
void requireKnownKeys(const QJsonObject &json, const QString &prefix, const QStringList &known)
{
    for (const QString &key : json.keys()) {
        if (!known.contains(key))
            throw Error(Tr::tr("unknown key %1. The keys are: %2.").arg(prefix + key, known.join(", ")));
    }
}

void requireKnownFacts(const QJsonObject &json)
{
    requireKnownKeys(json, {},
                     {"name",
                      "home",
                      "default_workspace_root",
                      "os",
                      "arch",
                      "glibc",
                      "virtualisation",
                      "hypervisor",
                      "cpu",
                      "memory_gib",
                      "memory_limited",
                      "disk_free_gib",
                      "quota_file_system",
                      "workspace_writable",
                      "gpus",
                      "gpu_error",
                      "cuda_visible_devices",
                      "hidden_gpus",
                      "gpu_choice_unclear",
                      "jetson_release",
                      "tools",
                      "tool_paths",
                      "tool_gpu_codes",
                      "pythons_without_venv",
                      "java_home",
                      "bazel_install_base"});
    requireKnownKeys(object(json, "os"), "os.", {"id", "version", "family", "kernel"});
    requireKnownKeys(object(json, "cpu"), "cpu.", {"vendor", "model", "cores", "usable", "features"});
    for (const QString &list : QStringList{"gpus", "hidden_gpus"}) {
        for (const auto &gpu : json[list].toArray())
            requireKnownKeys(gpu.toObject(), list + '.',
                             {"name", "compute_capability", "driver", "kernel_module"});
    }
}

} // namespace

QJsonObject Gpu::toJson() const
{
    QJsonObject json{{"name", name},
                     {"compute_capability", nullIfEmpty(computeCapability)},
                     {"driver", nullIfEmpty(driver)}};
    put(json, "kernel_module", kernelModule);
    return json;
}

Gpu Gpu::fromJson(const QJsonObject &json)
{
    // A capability has one decimal, so a bare number loses nothing.
    const QJsonValue capability = json["compute_capability"];
    return {text(json, "name"),
            capability.isDouble() ? QString::number(capability.toDouble(), 'f', 1)
                                  : text(json, "compute_capability"),
            text(json, "driver"), text(json, "kernel_module")};
}

QJsonObject HostFacts::toJson() const
{
    QJsonObject os;
    put(os, "id", osId);
    put(os, "version", osVersion);
    put(os, "family", osFamily);
    put(os, "kernel", kernel);
    QJsonObject cpu;
    put(cpu, "vendor", cpuVendor);
    put(cpu, "model", cpuModel);
    put(cpu, "cores", cores);
    put(cpu, "usable", usableCpus);
    put(cpu, "features", cpuFeatures);
    QJsonObject versions;
    QJsonObject paths;
    QJsonObject codes;
    for (auto tool = tools.begin(); tool != tools.end(); ++tool) {
        versions.insert(tool.key(), tool->present() ? tool->version.toString() : QJsonValue());
        put(paths, tool.key(), tool->path);
        if (!tool->gpuCodes.isEmpty())
            codes.insert(tool.key(), QJsonArray::fromStringList(tool->gpuCodes));
    }

    QJsonObject json{{"os", os},
                     {"cpu", cpu},
                     {"tools", versions},
                     {"tool_paths", paths},
                     {"tool_gpu_codes", codes},
                     {"memory_limited", memoryIsLimited},
                     {"pythons_without_venv", QJsonArray::fromStringList(pythonsWithoutVenv)}};
    put(json, "name", name);
    put(json, "home", home);
    put(json, "default_workspace_root", defaultWorkspaceRoot);
    put(json, "arch", arch);
    put(json, "glibc", glibc.toString());
    put(json, "virtualisation", virtualisation);
    put(json, "hypervisor", hypervisor);
    put(json, "gpu_error", gpuError);
    put(json, "memory_gib", memoryGib);
    put(json, "disk_free_gib", diskFreeGib);
    put(json, "quota_file_system", quotaFileSystem);
    put(json, "workspace_writable", workspaceWritable);
    put(json, "java_home", javaHome);
    put(json, "bazel_install_base", bazelInstallBase);
    if (gpus)
        json.insert("gpus", toJsonArray(*gpus));
    put(json, "cuda_visible_devices", cudaVisibleDevices);
    if (!hiddenGpus.isEmpty())
        json.insert("hidden_gpus", toJsonArray(hiddenGpus));
    if (gpuChoiceIsUnclear)
        json.insert("gpu_choice_unclear", true);
    put(json, "jetson_release", jetsonRelease);
    return json;
}

HostFacts HostFacts::fromJson(const QJsonObject &json)
{
    HostFacts facts;
    const QJsonObject os = object(json, "os");
    facts.name = text(json, "name");
    facts.home = text(json, "home");
    facts.defaultWorkspaceRoot = text(json, "default_workspace_root");
    facts.kernel = text(os, "kernel");
    facts.osId = text(os, "id").toLower();
    facts.osVersion = os["version"].toVariant().toString();
    const QString family = text(os, "family").isEmpty() ? facts.osId : text(os, "family");
    facts.osFamily = family.isEmpty() ? QString() : osFamilyOf(family);
    facts.arch = canonicalArch(text(json, "arch"));
    facts.glibc = findVersion(text(json, "glibc"));
    facts.virtualisation = text(json, "virtualisation");
    facts.hypervisor = text(json, "hypervisor");
    facts.gpuError = text(json, "gpu_error");

    const QJsonObject cpu = object(json, "cpu");
    facts.cpuVendor = text(cpu, "vendor");
    facts.cpuModel = text(cpu, "model");
    facts.cores = number<int>(cpu, "cores");
    facts.usableCpus = number<int>(cpu, "usable");
    if (valueOfKind(cpu, "features", QJsonValue::Array, "[…]").isArray())
        facts.cpuFeatures = stringsFromJson(cpu["features"]);

    facts.memoryGib = number<double>(json, "memory_gib");
    facts.memoryIsLimited = json["memory_limited"].toBool();
    facts.diskFreeGib = number<double>(json, "disk_free_gib");
    facts.quotaFileSystem = text(json, "quota_file_system");
    if (json["workspace_writable"].isBool())
        facts.workspaceWritable = json["workspace_writable"].toBool();
    if (valueOfKind(json, "gpus", QJsonValue::Array, "[…]").isArray())
        facts.gpus = listFromJson<Gpu>(json["gpus"]);
    if (!isUnknown(json["cuda_visible_devices"]))
        facts.cudaVisibleDevices = text(json, "cuda_visible_devices");
    facts.hiddenGpus = listFromJson<Gpu>(valueOfKind(json, "hidden_gpus", QJsonValue::Array, "[…]"));
    facts.gpuChoiceIsUnclear = json["gpu_choice_unclear"].toBool();
    facts.jetsonRelease = text(json, "jetson_release");

    const QJsonObject versions = object(json, "tools");
    const QJsonObject paths = object(json, "tool_paths");
    for (const QString &name : versions.keys()) {
        Tool &tool = facts.tools[name == "maven" ? "mvn" : name];
        tool.state = versions[name].isNull() ? Tool::State::Absent : Tool::State::Present;
        tool.version = findVersion(text(versions, name));
        tool.path = text(paths, name);
        tool.gpuCodes = stringsFromJson(object(json, "tool_gpu_codes").value(name));
    }
    facts.pythonsWithoutVenv = stringsFromJson(json["pythons_without_venv"]);
    facts.javaHome = text(json, "java_home");
    facts.bazelInstallBase = text(json, "bazel_install_base");
    return facts;
}

HostFacts loadHostFacts(const QString &path)
{
    const QByteArray content = readUserText(path).toUtf8();
    QJsonParseError problem{};
    const QJsonDocument document = QJsonDocument::fromJson(content, &problem);
    try {
        if (document.isNull()) {
            throw Error(Tr::tr("line %1 is not valid JSON (%2).")
                            .arg(QString::number(content.left(problem.offset).count('\n') + 1),
                                 problem.errorString()));
        }
        if (!document.isObject())
            throw Error(Tr::tr("the file should contain one JSON object."));
        requireKnownFacts(document.object());
        return HostFacts::fromJson(document.object());
    } catch (const Error &error) {
        throw Error(
            Tr::tr(
                "Facts file %1: %2 To get a valid facts file, save the output of \"tfbuild probe --json\".")
                .arg(path, error.message()));
    }
}

QString osFamilyOf(const QString &ids)
{
    static const QRegularExpression debian(R"(\b(debian|ubuntu)\b)");
    static const QRegularExpression rhel(R"(\b(rhel|fedora|centos|almalinux|rocky|ol|amzn)\b)");
    if (ids.toLower().contains(debian))
        return "debian";
    return ids.toLower().contains(rhel) ? "rhel" : "other";
}

} // namespace tfb
