#include "core/run/build_machine.h"

#include "core/host/local_host.h"
#include "core/host/ssh_host.h"
#include "core/model/paths.h"
#include "core/probe/probe.h"
#include "core/recipes/inputs.h"
#include "core/source/export.h"

#include <QDir>
#include <QTemporaryDir>

namespace tfb {

std::unique_ptr<Host> openHost(const Answers &answers)
{
    if (answers.host.isEmpty())
        return std::make_unique<LocalHost>();
    return std::make_unique<SshHost>(answers.host, answers.sshConfig);
}

HostFacts probeBuildMachine(Host &host, const Answers &answers)
{
    return probeHost(host, answers.host.isEmpty() ? workspaceRootFor(answers, {}) : answers.workspaceRoot);
}

HostFacts probeOrExplain(const Answers &answers)
{
    try {
        return probeBuildMachine(*openHost(answers), answers);
    } catch (const Error &error) {
        HostFacts facts;
        facts.problem = error.message();
        return facts;
    }
}

void sendUpload(Host &host, const Upload &upload, const TransferProgress &progress)
{
    if (upload.commit.isEmpty()) {
        sendToHost(host, upload.from, upload.to, progress);
        return;
    }
    const QString mark = upload.to + ".commit";
    if (host.run(R"([[ -d $1 && $(<"$2") == "$3" ]] || ! rm -f "$2")", {upload.to, mark, upload.commit},
                 std::chrono::seconds(30))
            .succeeded)
        return;
    QDir().mkpath(scratchFolder());
    const QTemporaryDir files(scratchFolder() + "/export");
    exportCommit(upload.from, upload.commit, files.path());
    bool isWhole = true;
    sendToHost(host, files.path(), upload.to,
               [&](qint64 done, qint64 total) { return isWhole = progress(done, total); });
    if (isWhole)
        host.writeFile(mark, upload.commit.toUtf8(), false);
}

} // namespace tfb
