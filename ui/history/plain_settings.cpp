#include "ui/history/plain_settings.h"

#include "core/base/tr.h"
#include "core/recipe/catalogue.h"

namespace tfb {
namespace {

QString plainLabelOf(const Key &key)
{
    if (!key.label.isEmpty())
        return QString(key.label).remove('&');
    const StringMap shared{{"recipe", Tr::tr("Kind of build")},
                           {"tensorflow", Tr::tr("TensorFlow version")},
                           {"practice", Tr::tr("Practice build")},
                           {"source", Tr::tr("Source")},
                           {"ref", Tr::tr("Branch, tag or commit")},
                           {"route", Tr::tr("How TensorFlow is obtained")},
                           {"host", Tr::tr("Build machine")},
                           {"ssh_config", Tr::tr("ssh settings file")},
                           {"scheduler", Tr::tr("Job scheduler")},
                           {"os_family", Tr::tr("Kind of Linux")},
                           {"python", Tr::tr("Python version")},
                           {"jobs", Tr::tr("Parallel jobs")},
                           {"opt_flags", Tr::tr("Optimisation flags")},
                           {"warnings_as_errors", Tr::tr("Treat warnings as errors")},
                           {"environment", Tr::tr("Python environment")},
                           {"conda_tool", Tr::tr("conda program")},
                           {"micromamba_mirror", Tr::tr("Download address for micromamba")},
                           {"compiler_from", Tr::tr("Where the compiler comes from")},
                           {"bazel_from", Tr::tr("Where Bazel comes from")},
                           {"bazel_version", Tr::tr("Bazel version")},
                           {"bazel_mirror", Tr::tr("Download address for Bazel")},
                           {"bazel_flags", Tr::tr("Extra Bazel flags")},
                           {"offline_sources", Tr::tr("Folder of offline downloads")},
                           {"workspace_root", Tr::tr("Workspace folder")},
                           {"rehearse", Tr::tr("Rehearse before the build")},
                           {"test_suite", Tr::tr("Run the test suite")},
                           {"pass_env", Tr::tr("Environment variables to pass on")},
                           {"slurm.time", Tr::tr("Slurm time limit")},
                           {"cache.disk", Tr::tr("Cache compiled files")},
                           {"cache.disk_limit_gib", Tr::tr("Cache limit in GiB")},
                           {"cache.repository", Tr::tr("Cache downloads")},
                           {"cache.remote", Tr::tr("Remote cache")},
                           {"cache.executor", Tr::tr("Remote executor")},
                           {"cache.upload", Tr::tr("Upload to the remote cache")},
                           {"cache.token_file", Tr::tr("Token file of the remote cache")}};
    const QString words = QString(key.name).replace('.', ": ").replace('_', ' ');
    return shared.value(key.name, words.left(1).toUpper() + words.mid(1));
}

struct PlainValue
{
    const Key &key;

    QString operator()(bool value) const { return value ? Tr::tr("Yes") : Tr::tr("No"); }
    QString operator()(int value) const { return value == 0 ? QString() : QString::number(value); }
    QString operator()(const QStringList &values) const { return values.join(", "); }
    QString operator()(const QString &value) const
    {
        StringMap labels{{"auto", Tr::tr("Automatic")},
                         {"source", Tr::tr("Built from source")},
                         {"prebuilt", Tr::tr("Ready-made package")}};
        labels.insert(key.choiceLabels);
        return key.choices.isEmpty() ? value : labels.value(value, value);
    }
};

QString plainValueOf(const Key &key, const Answers &answers)
{
    const QString text =
        std::visit([&](const auto &field) { return PlainValue{key}(field.in(answers)); }, key.field);
    return text.isEmpty() ? Tr::tr("Not set") : text;
}

} // namespace

QList<Difference> compareRunsPlainly(const RunState &first, const RunState &second)
{
    QList<Difference> differences = compareRuns(first, second);
    const std::optional<Answers> before = answersOf(first);
    const std::optional<Answers> after = answersOf(second);
    if (!before || !after)
        return differences;
    const QList<Key> keys = allKeys();
    for (Difference &difference : differences) {
        const auto key = std::ranges::find(keys, difference.id, &Key::name);
        if (difference.group != "answers" || key == keys.end())
            continue;
        difference.name = plainLabelOf(*key);
        difference.first = plainValueOf(*key, *before);
        difference.second = plainValueOf(*key, *after);
    }
    return differences;
}

} // namespace tfb
