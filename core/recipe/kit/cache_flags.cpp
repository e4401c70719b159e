#include "core/recipe/kit/cache_flags.h"

#include "core/base/paths.h"
#include "core/model/shell.h"

#include <QUrl>

namespace tfb {

static QString credentialHelperPath(const Setup &setup)
{
    return setup.inWorkspace("helpers/credentials.sh");
}

QString bundledDownloadsCache(const Setup &setup)
{
    return setup.inWorkspace("bundled-downloads");
}

QStringList cacheFlags(const Inputs &inputs, const Setup &setup)
{
    const Answers &answers = inputs.answers;
    QStringList flags;
    if (answers.diskCache)
        flags << "--disk_cache=" + inputs.workspaceRoot + "/disk-cache";
    if (inputs.offline.hasBazelDownloads())
        flags << "--repository_cache=" + bundledDownloadsCache(setup);
    else if (answers.repositoryCache)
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

} // namespace tfb
