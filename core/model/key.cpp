#include "core/model/key.h"

#include "core/base/paths.h"

namespace tfb {

const QList<Key> &sharedKeys()
{
    static const QList<Key> keys{
        {.name = "recipe", .field = &Answers::recipe, .namesInput = true, .changesWork = true},
        {.name = "tensorflow", .field = &Answers::tensorflow},
        {.name = "practice", .field = &Answers::practice, .namesInput = true, .changesWork = true},
        {.name = "source", .field = &Answers::source, .kind = TextKind::PathOrUrl, .namesInput = true},
        {.name = "ref", .field = &Answers::ref, .namesInput = true},
        {.name = "route",
         .field = &Answers::route,
         .choices = {"source", "prebuilt"},
         .namesInput = true,
         .changesWork = true},
        {.name = "host", .field = &Answers::host, .tidy = sshDestination, .changesWork = true},
        {.name = "ssh_config", .field = &Answers::sshConfig, .kind = TextKind::Path},
        {.name = "scheduler", .field = &Answers::scheduler, .choices = {"auto", "none", "slurm"}},
        {.name = "os_family", .field = &Answers::osFamily, .choices = {"debian", "rhel", "other"}},
        {.name = "python", .field = &Answers::python},
        {.name = "jobs", .field = &Answers::jobs},
        {.name = "opt_flags", .field = &Answers::optimisationFlags},
        {.name = "warnings_as_errors", .field = &Answers::warningsAsErrors},
        {.name = "environment", .field = &Answers::environment, .choices = {"auto", "conda", "venv"}},
        {.name = "conda_tool",
         .field = &Answers::condaTool,
         .choices = {"auto", "micromamba", "mamba", "conda", "own"}},
        {.name = "micromamba_mirror", .field = &Answers::micromambaMirror},
        {.name = "compiler_from", .field = &Answers::compilerFrom, .choices = {"auto", "conda"}},
        {.name = "bazel_from",
         .field = &Answers::bazelFrom,
         .choices = {"auto", "path", "conda", "release", "source"}},
        {.name = "bazel_version", .field = &Answers::bazelVersion},
        {.name = "bazel_mirror", .field = &Answers::bazelMirror},
        {.name = "bazel_flags", .field = &Answers::bazelFlags},
        {.name = "offline_sources",
         .field = &Answers::offlineSources,
         .kind = TextKind::Path,
         .namesInput = true},
        {.name = "workspace_root", .field = &Answers::workspaceRoot, .kind = TextKind::BuildMachinePath},
        {.name = "rehearse", .field = &Answers::rehearse},
        {.name = "test_suite", .field = &Answers::testSuite},
        {.name = "pass_env", .field = &Answers::passedVariables, .kind = TextKind::VariableName},
        {.name = "slurm.partition", .field = &Answers::partition},
        {.name = "slurm.account", .field = &Answers::account},
        {.name = "slurm.time", .field = &Answers::timeLimit},
        {.name = "slurm.cores", .field = &Answers::jobCores},
        {.name = "slurm.memory", .field = &Answers::jobMemory},
        {.name = "slurm.gpus", .field = &Answers::jobGpus},
        {.name = "slurm.modules", .field = &Answers::modules},
        {.name = "slurm.qos", .field = &Answers::qos},
        {.name = "slurm.constraint", .field = &Answers::constraint},
        {.name = "slurm.options", .field = &Answers::slurmOptions},
        {.name = "cache.disk", .field = &Answers::diskCache},
        {.name = "cache.disk_limit_gib", .field = &Answers::diskCacheGib},
        {.name = "cache.repository", .field = &Answers::repositoryCache},
        {.name = "cache.remote", .field = &Answers::remoteCache},
        {.name = "cache.executor", .field = &Answers::remoteExecutor},
        {.name = "cache.upload", .field = &Answers::uploadsResults},
        {.name = "cache.token_file", .field = &Answers::tokenFile, .kind = TextKind::BuildMachinePath}};
    return keys;
}

QString resolveAnswer(TextKind kind, const QString &text, const Answers &answers, const QString &baseFolder)
{
    switch (kind) {
    case TextKind::Path:
        return resolvePath(text, baseFolder);
    case TextKind::PathOrUrl:
        return resolveLocation(text, baseFolder);
    case TextKind::BuildMachinePath:
        // Only another machine knows its own home folder.
        return answers.host.isEmpty() ? resolvePath(text, baseFolder) : text;
    default:
        return text;
    }
}

} // namespace tfb
