#include "core/recipe/placement/caches.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/steps.h"

#include <QRegularExpression>
#include <QUrl>

namespace tfb {

static QString credentialHelperPath(const Setup &setup)
{
    return setup.inWorkspace("helpers/credentials.sh");
}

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
        return result(Level::Stop, Tr::tr("\"%1\" is not a cache's address.").arg(answers.remoteCache),
                      Tr::tr("Start it with https://, http://, grpcs:// or grpc://."));
    if (!answers.remoteExecutor.isEmpty()
        && (executor.host().isEmpty() || !executor.scheme().startsWith("grpc")
            || cache.scheme().startsWith("http")))
        return result(Level::Stop,
                      Tr::tr("Bazel speaks only gRPC to an executor, and to the cache that goes with it."),
                      Tr::tr("Start both addresses with grpcs:// or grpc://."));
    if (!answers.remoteExecutor.isEmpty())
        return result(Level::Warn, Tr::tr("We have not tested remote execution. The executor's machines need "
                                          "the same compilers, at the same paths."));
    return result(Level::Ok, Tr::tr("%1. Paths are part of what Bazel looks up, so those who share it should "
                                    "use the same workspace folder.")
                                 .arg(answers.remoteCache));
}

Checks cacheChecks(const Inputs &inputs)
{
    static const QRegularExpression native("-m(arch|cpu)=native");
    static const QRegularExpression sharing("--remote_(cache|executor)");
    const Answers &answers = inputs.answers;
    const QString bazelFlags = answers.bazelFlags.join(' ');
    const bool isRemote = !QString(answers.remoteCache + answers.remoteExecutor).isEmpty();
    Checks checks;
    if (isRemote)
        checks << remoteServicesCheck(answers);
    const bool isNativeByDefault = answers.recipe == "power9" && !answers.practice
                                   && answers.optimisationFlags == Answers().optimisationFlags;
    const QString flag = isNativeByDefault
                             ? "-mcpu=native"
                             : native.match(answers.optimisationFlags + ' ' + bazelFlags).captured();
    // A cluster's nodes share the disk cache.
    if (!flag.isEmpty()
        && (isRemote || bazelFlags.contains(sharing) || (answers.usesSlurm() && answers.diskCache))) {
        checks << Check{"native-code-shared", Level::Warn, Tr::tr("Shared cache"),
                        Tr::tr("Bazel cannot see what %1 stands for. Code made for one processor may be "
                               "served to another, and crash there.")
                            .arg(flag),
                        Tr::tr("Name the processor instead, such as -march=znver4 or -mcpu=power9.")};
    }
    return checks;
}

QStringList cacheFlags(const Inputs &inputs, const Setup &setup)
{
    const Answers &answers = inputs.answers;
    QStringList flags;
    if (answers.diskCache)
        flags << "--disk_cache=" + inputs.workspaceRoot + "/disk-cache";
    if (answers.repositoryCache)
        flags << "--repository_cache=" + inputs.workspaceRoot + "/repository-cache";
    for (const auto &service : {std::pair("--remote_cache=", answers.remoteCache),
                                std::pair("--remote_executor=", answers.remoteExecutor)}) {
        if (service.second.isEmpty())
            continue;
        flags << service.first + service.second;
        // Only for that host, or each download would be sent the token too.
        if (!answers.tokenFile.isEmpty())
            flags << "--experimental_credential_helper=" + QUrl(service.second).host() + '='
                         + credentialHelperPath(setup);
    }
    if (inputs.distrustsCaches && !QString(answers.remoteCache + answers.remoteExecutor).isEmpty())
        flags << "--noremote_accept_cached";
    if (!answers.uploadsResults)
        flags << "--noremote_upload_local_results";
    // Later steps read results that Bazel would otherwise leave in the cache.
    if (!flags.filter("_cache=").isEmpty() || !answers.remoteExecutor.isEmpty())
        flags << "--remote_download_outputs=all";
    flags.removeDuplicates();
    return flags;
}

Step trimCacheStep(const Inputs &inputs, const Setup &setup)
{
    const qint64 bytes = static_cast<qint64>(inputs.answers.diskCacheGib) << 30;
    return hostScriptStep(inputs, setup, "trim-cache",
                          Tr::tr("Keep the cache of compiled files within its limit"), "trim_cache.sh",
                          {inputs.workspaceRoot + "/disk-cache", QString::number(bytes)});
}

QList<PlanFile> credentialHelper(const Inputs &inputs, const Setup &setup)
{
    if (inputs.answers.tokenFile.isEmpty())
        return {};
    const QString file = shellQuote(resolveAtHome(inputs.answers.tokenFile, inputs.host.home));
    return {{credentialHelperPath(setup),
             "#!/usr/bin/env bash\ncat >/dev/null\ntoken=$(tr -cd 'A-Za-z0-9._~+/=-' <" + file
                 + ") || exit\nprintf '{\"headers\": {\"Authorization\": [\"Bearer %s\"]}}' \"$token\"\n",
             true}};
}

QString cacheHitText(const QString &processes)
{
    static const QRegularExpression part(R"((\d+) ([a-z -]+))");
    int hits = 0;
    int needed = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(processes.section(':', 1))) {
        const QString kind = match.captured(2).trimmed();
        // Bazel's own bookkeeping, and what was up to date, never asked a cache.
        if (kind == "internal" || kind == "action cache hit")
            continue;
        needed += match.captured(1).toInt();
        hits += kind.endsWith("cache hit") ? match.captured(1).toInt() : 0;
    }
    if (needed == 0)
        return processes.isEmpty() ? QString() : Tr::tr("Everything was up to date.");
    return Tr::tr("%L1 of %L2 actions came from a cache (%3%).")
        .arg(hits)
        .arg(needed)
        .arg(100LL * hits / needed);
}

} // namespace tfb
