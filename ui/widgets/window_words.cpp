#include "ui/widgets/window_words.h"

#include "core/base/tr.h"
#include "core/recipe/catalogue.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tfb {

static QRegularExpression profileHintPattern()
{
    QStringList names;
    QStringList unmistakable; // "(python)" alone may be an ordinary word
    for (const Key &key : allKeys()) {
        names << key.bareName();
        if (key.bareName().contains('_'))
            unmistakable << key.bareName();
    }
    const QString anyName = "(?:" + names.join('|') + ')';
    const QString setting =
        R"((?:\[\w+\] )" + anyName + '|' + anyName + "(?= = )|" + unmistakable.join('|') + ')';
    return QRegularExpression(R"( \()" + setting + R"((?:(?: = |, )[^()]*)?\))");
}

QString forWindow(const QString &message)
{
    static const QRegularExpression profileHint = profileHintPattern();
    return QString(message).remove(profileHint);
}

static StringMap sharedLabels()
{
    return {{"recipe", Tr::tr("Hardware")},
            {"tensorflow", Tr::tr("TensorFlow version")},
            {"practice", Tr::tr("Practice build")},
            {"source", Tr::tr("Source folder or git URL")},
            {"ref", Tr::tr("Branch, tag or commit")},
            {"route", Tr::tr("How to get it")},
            {"host", Tr::tr("Build machine")},
            {"ssh_config", Tr::tr("Settings file of ssh")},
            {"scheduler", Tr::tr("Job scheduler")},
            {"os_family", Tr::tr("Kind of Linux")},
            {"python", Tr::tr("Python version")},
            {"jobs", Tr::tr("Parallel jobs")},
            {"opt_flags", Tr::tr("Optimisation flags")},
            {"warnings_as_errors", Tr::tr("Treat compiler warnings as errors")},
            {"environment", Tr::tr("Environment")},
            {"conda_tool", Tr::tr("Conda tool")},
            {"micromamba_mirror", Tr::tr("Download address of micromamba")},
            {"compiler_from", Tr::tr("gcc from")},
            {"bazel_from", Tr::tr("Bazel from")},
            {"bazel_version", Tr::tr("Bazel version")},
            {"bazel_mirror", Tr::tr("Download address of Bazel")},
            {"bazel_flags", Tr::tr("Extra Bazel flags")},
            {"offline_sources", Tr::tr("Offline sources")},
            {"workspace_root", Tr::tr("Workspace folder")},
            {"rehearse", Tr::tr("Rehearse before compiling")},
            {"test_suite", Tr::tr("Run the test suite")},
            {"pass_env", Tr::tr("Variables passed to the build")},
            {"slurm.partition", Tr::tr("Slurm partition")},
            {"slurm.account", Tr::tr("Slurm account")},
            {"slurm.time", Tr::tr("Slurm time limit")},
            {"slurm.cores", Tr::tr("Cores of the Slurm job")},
            {"slurm.memory", Tr::tr("Memory of the Slurm job")},
            {"slurm.gpus", Tr::tr("GPUs of the Slurm job")},
            {"slurm.modules", Tr::tr("Modules to load")},
            {"slurm.qos", Tr::tr("Slurm QOS")},
            {"slurm.constraint", Tr::tr("Slurm constraint")},
            {"slurm.options", Tr::tr("More options for sbatch")},
            {"cache.disk", Tr::tr("Share compiled files between runs")},
            {"cache.disk_limit_gib", Tr::tr("Size limit of the cache, in GiB")},
            {"cache.repository", Tr::tr("Share downloads between runs")},
            {"cache.remote", Tr::tr("Remote cache")},
            {"cache.executor", Tr::tr("Remote executor")},
            {"cache.upload", Tr::tr("Upload to the remote cache")},
            {"cache.token_file", Tr::tr("Token file")}};
}

static StringMap sharedChoiceLabels(const QString &key)
{
    if (key == "route")
        return {{"source", Tr::tr("Build from source")},
                {"prebuilt", Tr::tr("Install a ready-made package")}};
    if (key == "conda_tool")
        return {{"own", Tr::tr("The app's own micromamba")}};
    if (key == "compiler_from" || key == "bazel_from") {
        return {{"path", Tr::tr("The installed one")},
                {"conda", "conda-forge"},
                {"release", Tr::tr("The official release")},
                {"source", Tr::tr("Its source, built here")}};
    }
    return {};
}

static std::optional<Key> keyNamed(const QString &name)
{
    const QList<Key> keys = allKeys();
    const auto key = std::ranges::find(keys, name, &Key::name);
    return key == keys.end() ? std::nullopt : std::optional(*key);
}

QString settingLabel(const QString &key)
{
    const std::optional<Key> known = keyNamed(key);
    const QString own = known ? QString(known->label).remove('&') : QString();
    return own.isEmpty() ? sharedLabels().value(key, key) : own;
}

QString valueInWords(const QString &key, const QString &written)
{
    // The app writes each value in the part of TOML that is JSON too.
    const QJsonValue value = QJsonDocument::fromJson('[' + written.toUtf8() + ']').array().at(0);
    if (value.isBool())
        return value.toBool() ? Tr::tr("yes") : Tr::tr("no");
    if (value.isArray())
        return value.toArray().isEmpty() ? Tr::tr("none") : stringsFromJson(value).join(", ");
    if (written == "0" || value == "" || value == "auto")
        return Tr::tr("automatic");
    const std::optional<Key> known = keyNamed(key);
    const StringMap labels =
        known && !known->choiceLabels.isEmpty() ? known->choiceLabels : sharedChoiceLabels(key);
    return labels.value(value.toString(), value.toString(written));
}

QString changeInWords(const ProfileChange &change)
{
    return Tr::tr("%1: %2 → %3")
        .arg(settingLabel(change.key), valueInWords(change.key, change.from),
             valueInWords(change.key, change.to));
}

} // namespace tfb
