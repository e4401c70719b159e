#include "core/recipe/placement/caches.h"

#include "core/base/tr.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/tool_tables.h"

#include <QRegularExpression>
#include <QUrl>

namespace tfb {

static Check remoteServicesCheck(const Answers &answers)
{
    const auto result = [](Level level, const QString &message, const QString &advice = {}) {
        return Check{"remote-cache", level, Tr::tr("Remote cache"), message, advice};
    };
    const QUrl cache(answers.remoteCache, QUrl::StrictMode);
    const QUrl executor(answers.remoteExecutor, QUrl::StrictMode);
    if (!answers.remoteCache.isEmpty()
        && (cache.host().isEmpty()
            || !QStringList{"http", "https", "grpc", "grpcs"}.contains(cache.scheme())))
        return result(Level::Stop,
                      Tr::tr("\"%1\" is not a valid address for a remote cache.").arg(answers.remoteCache),
                      Tr::tr("Start the address with https://, http://, grpcs:// or grpc://."));
    if (!answers.remoteExecutor.isEmpty()
        && (executor.host().isEmpty() || !executor.scheme().startsWith("grpc")
            || cache.scheme().startsWith("http")))
        return result(Level::Stop,
                      Tr::tr("Bazel can use only gRPC to connect to a remote executor and to the cache that "
                             "goes with the executor."),
                      Tr::tr("Start both addresses with grpcs:// or grpc://."));
    if (!answers.remoteExecutor.isEmpty())
        return result(Level::Warn, Tr::tr("We have not tested remote execution. The executor's machines need "
                                          "the same compilers as the build machine, at the same paths."));
    return result(Level::Ok,
                  Tr::tr("The build will use the cache at %1. Everyone who shares this cache should use the "
                         "same workspace folder, because Bazel looks up cached files partly by their paths.")
                      .arg(answers.remoteCache));
}

static Check tokenFileCheck(const Inputs &inputs, bool isNeeded)
{
    const QString &file = inputs.answers.tokenFile;
    Check check{.id = "token-file", .level = Level::Ok, .title = Tr::tr("Token file"), .message = file};
    if (!inputs.host.tokenFileIsUsable) {
        check.level = Level::Unknown;
        check.message = Tr::tr("It is not known whether the build machine has %1.").arg(file);
    } else if (!*inputs.host.tokenFileIsUsable) {
        check.level = isNeeded ? Level::Stop : Level::Warn;
        check.message = Tr::tr("On the build machine, %1 is missing, empty or unreadable.").arg(file);
        check.advice = Tr::tr(
            "Put the cache's access token in that file, or correct the path of the token file (token_file).");
    }
    return check;
}

Checks cacheChecks(const Inputs &inputs, const Setup &setup)
{
    static const QRegularExpression native("-m(arch|cpu)=native");
    static const QRegularExpression sharing("--remote_(cache|executor)");
    const Answers &answers = inputs.answers;
    const QString bazelFlags = answers.bazelFlags.join(' ');
    const bool isRemote = !QString(answers.remoteCache + answers.remoteExecutor).isEmpty();
    Checks checks;
    if (isRemote)
        checks << remoteServicesCheck(answers);
    if (!answers.tokenFile.isEmpty())
        checks << tokenFileCheck(inputs, isRemote);

    const QString flag = native.match(setup.optimisationFlags + ' ' + bazelFlags).captured();
    // A cluster's nodes share the disk cache.
    if (!flag.isEmpty()
        && (isRemote || bazelFlags.contains(sharing) || (answers.usesSlurm() && answers.diskCache))) {
        checks << Check{"native-code-shared", Level::Warn, Tr::tr("Shared cache"),
                        Tr::tr("Bazel cannot tell which processor %1 refers to. The shared cache may "
                               "therefore give code compiled for one processor to a machine with a different "
                               "processor, where the code may crash.")
                            .arg(flag),
                        Tr::tr("Use a flag that names the processor instead, such as %1 or %2.")
                            .arg(toolTables().processorFlags.first(), toolTables().processorFlags.last())};
    }
    return checks;
}

Step trimCacheStep(const Inputs &inputs, const Setup &setup)
{
    const qint64 bytes = static_cast<qint64>(inputs.answers.diskCacheGib) << 30;
    return hostScriptStep(inputs, setup, "trim-cache",
                          Tr::tr("Trim the cache of compiled files to its size limit"), "trim_cache.sh",
                          {inputs.workspaceRoot + "/disk-cache", QString::number(bytes)});
}

} // namespace tfb
