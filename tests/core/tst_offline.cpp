#include "core/host/local_host.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/profile.h"
#include "core/recipes/zentf/checks.h"
#include "core/recipes/zentf/offline.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"
#include "tests/support/web_server.h"

#include <QDir>
#include <QProcess>

using namespace tfb;
using namespace tfb::test;
using namespace tfb::zentf;

// The planned steps run for real, with git and Python, on dependencies made up here.
class OfflineTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    Inputs inputs(const QString &lines = {}) const
    {
        HostFacts machine = goodMachine();
        machine.tools["patch"].path = QStandardPaths::findExecutable("patch");
        return gatherInputs(
            loadProfile(m_sandbox->profile("source = 'source'\noffline_sources = 'my deps'\n" + lines)),
            machine);
    }

    QString inWorkspace(const QString &name) const { return choose(inputs()).inWorkspace(name); }

    void declare(const QString &calls)
    {
        m_sandbox->write("source/version_configs/tf_2.21/workspace.bzl", calls.toUtf8());
        QDir().mkpath(m_sandbox->path("my deps"));
    }

    Finished performFirst() const
    {
        return perform(planOffline(inputs(), choose(inputs())).beforeFetch.first());
    }

    QString makeUpstream(const QString &name, const QString &tag) const
    {
        m_sandbox->write("my deps/" + name + "/file", name.toUtf8());
        const QString folder = m_sandbox->path("my deps/" + name);
        runGit(folder, {"init", "-q"});
        commitAll(folder);
        runGit(folder, {"tag", tag});
        return folder;
    }

    static QString archiveCall(const QString &more = {})
    {
        // The SHA-256 of "abc".
        return "http_archive(name = 'lib', strip_prefix = 'lib-1.0', url = "
               "'https://example.org/o/lib/archive/v1.0.tar.gz',"
               "sha256 = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',"
               + more + ')';
    }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void namesWhatIsMissingAndWhereToGetIt()
    {
        declare(archiveCall() + "\nhttp_archive(name = 'zendnnl_repo', url = 'https://example.org/z.zip')");
        const Check check = checkNamed(offlineChecks(inputs(), choose(inputs())), "offline-sources");
        QCOMPARE(check.level, Level::Stop);
        VERIFY_CONTAINS(check.message, "lib, zendnnl_repo");
        VERIFY_CONTAINS(check.command, "curl -LO https://example.org/o/lib/archive/v1.0.tar.gz");
        VERIFY_CONTAINS(check.command, "git clone --mirror https://github.com/oneapi-src/oneDNN.git");
        QVERIFY(planOffline(inputs(), choose(inputs())).bazelFlags.contains("--repository_disable_download"));
    }

    void takesAnArchiveUnderTheBrowsersNameIfItsHashIsRight()
    {
        declare(archiveCall());
        m_sandbox->write("my deps/lib-1.0.tar.gz", "abd");
        const Finished wrong = performFirst();
        VERIFY_STATUS(wrong, 3);
        VERIFY_CONTAINS(wrong.out, "Download it again from https://example.org/o/lib");
        m_sandbox->write("my deps/lib-1.0.tar.gz", "abc");
        QCOMPARE(performFirst().status, 0);
        QCOMPARE(readAll(inWorkspace("offline/archives/v1.0.tar.gz")), "abc");
    }

    void patchesACopyOfAnUnpackedDependency()
    {
        declare(archiveCall("build_file = '//t:lib.BUILD', patch_file = '//t:fix.patch'"));
        m_sandbox->write("my deps/lib-1.0/a.c", "old\n");
        LocalHost host;
        host.writeFile(inWorkspace("src/t/lib.BUILD"), "rules", false);
        host.writeFile(inWorkspace("src/t/fix.patch"), "--- a/a.c\n+++ b/a.c\n@@ -1 +1 @@\n-old\n+new\n",
                       false);
        const QString before = snapshotOf(m_sandbox->path("my deps"));
        QCOMPARE(performFirst().status, 0);
        QCOMPARE(readAll(inWorkspace("offline/folders/lib/a.c")), "new\n");
        QCOMPARE(readAll(inWorkspace("offline/folders/lib/BUILD.bazel")), "rules");
        QCOMPARE(snapshotOf(m_sandbox->path("my deps")), before);
        QCOMPARE(checkNamed(offlineChecks(inputs(), choose(inputs())), "offline-overrides").level,
                 Level::Warn);
    }

    void takesThePinnedTagFromAMirror()
    {
        declare(archiveCall());
        const QString mirror = makeUpstream("lib.git", "v0.9");
        VERIFY_CONTAINS(performFirst().out, "lacks v1.0");
        runGit(mirror, {"tag", "v1.0"});
        QCOMPARE(performFirst().status, 0);
        QCOMPARE(readAll(inWorkspace("offline/folders/lib/file")), "lib.git");
    }

    void sendsClonesAndNeededSubmodulesToTheMirrors()
    {
        declare("http_archive(name = 'zendnnl_repo', url = 'https://example.org/z.zip')");
        const QString parent = makeUpstream("FBGEMM", "start");
        const QString child = makeUpstream("asmjit", "any");
        for (const QString name : {"asmjit", "cutlass"}) {
            runGit(parent, {"config", "-f", ".gitmodules", "submodule.external/" + name + ".path", name});
            runGit(parent, {"config", "-f", ".gitmodules", "submodule.external/" + name + ".url",
                            "https://example.org/" + name + ".git"});
            runGit(parent, {"update-index", "--add", "--cacheinfo",
                            "160000," + runGit(child, {"rev-parse", "HEAD"}) + ',' + name});
        }
        runGit(parent, {"add", ".gitmodules"});
        runGit(parent, {"commit", "-qm", "Submodules"});
        LocalHost().writeFile(
            inWorkspace("output/external/zendnnl_repo/cmake/ZenDnnlDependenciesInfo.cmake"),
            "set(FBGEMM_GIT_REPO \"https://example.org/FBGEMM.git\")\nset(FBGEMM_GIT_TAG \"v1\")\n", false);
        const Step step = planOffline(inputs(), choose(inputs())).afterFetch.first();
        VERIFY_CONTAINS(perform(step).out, "lacks v1. Update it from https://example.org/FBGEMM.git");
        runGit(parent, {"tag", "v1"});
        QCOMPARE(perform(step).status, 0);

        const Finished clone = execute(
            {"git", "clone", "--recursive", "https://example.org/FBGEMM.git", m_sandbox->path("clone")},
            {{"XDG_CONFIG_HOME", inWorkspace("offline/config")}, {"GIT_ALLOW_PROTOCOL", "file"}});
        VERIFY_STATUS(clone, 0);
        QCOMPARE(readAll(m_sandbox->path("clone/asmjit/file")), "asmjit");
    }

    void keepsABazelReleaseOnlyIfItsChecksumIsRight()
    {
        declare("\n");
        const QString release = "releases/7.7.0/bazel-7.7.0-linux-x86_64";
        m_sandbox->write(release, "abd");
        m_sandbox->write(release + ".sha256",
                         "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  bazel\n");
        const WebServer server(m_sandbox->path("releases"));
        const QString url = server.url();

        const Inputs given = inputs("bazel_from = 'release'\nbazel_mirror = '" + url + '\'');
        const Step fetch = provideBazel(given, choose(given)).first();
        QCOMPARE(perform(fetch).status, 3);
        QVERIFY(!QFile::exists(choose(given).bazel.program));
        m_sandbox->write(release, "abc");
        QCOMPARE(perform(fetch).status, 0);
        QVERIFY(QFileInfo(choose(given).bazel.program).isExecutable());
    }
};

QTEST_GUILESS_MAIN(OfflineTest)
#include "tst_offline.moc"
