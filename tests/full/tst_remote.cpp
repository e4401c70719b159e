#include "core/journal/run_folder.h"
#include "tests/support/gate.h"
#include "tests/support/servers.h"
#include "tests/support/sources.h"
#include "tests/support/toy_runs.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

// Practice builds through a real sshd, a real Slurm and a real HTTP cache. They share one workspace folder.
class RemoteTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    GatedSource m_gate{m_sandbox, "my source"};
    SshServer m_server{m_sandbox};
    std::optional<SlurmCluster> m_cluster;
    const QString m_root = m_sandbox.path("there");
    const QString m_slurmLines = "[slurm]\npartition = 'small'\ncores = 2\nmemory = '8G'\ntime = '20 min'";

    static RunState last() { return readRun(findRun("last")); }

    QString profile(const QString &lines) const
    {
        return m_sandbox.profile("practice = true\nsource = 'my source'\nworkspace_root = '" + m_root + "'\n"
                                 + lines);
    }

    bool startAndReachGate(const QString &lines)
    {
        m_gate.close();
        const Finished started = tfbuild({"run", profile(lines), "--detach"});
        if (started.status != 0)
            qWarning().noquote() << started.all();
        return started.status == 0 && m_gate.isReached();
    }

    // The run starts, its runner is killed at once, and nothing but the host works until the build is over.
    void finishesAlone(const QString &lines)
    {
        m_gate.open();
        holdEveryStep();
        VERIFY_STATUS(tfbuild({"run", profile(lines), "--detach"}), 0);
        QVERIFY(killProcess(last().runnerPid));
        QCOMPARE(last().steps.size(), 1);
        m_server.cut();
        QFile::remove(m_sandbox.path("hold/on"));
        QVERIFY(waitUntil([] { return isOverOnHost(); }, 900));
        VERIFY_CONTAINS(logOnHost(findRun("last")), "The result is in");
        QVERIFY(waitUntil([&] { return processesUnder(m_root).isEmpty(); }));

        m_server.start();
        const Finished done = tfbuild({"resume", "last", "--json"});
        VERIFY_STATUS(done, 0);
        QVERIFY(done.json()["verified"].toBool());
        QCOMPARE(readAll(findRun("last").log()), logOnHost(findRun("last")));
    }

    static bool isOverOnHost()
    {
        return readAll(lastJobFolder(findRun("last")) + "/events").contains("\nover ");
    }

    // Each step asks df about TMPDIR as it starts. This one then waits until its file "held" is deleted.
    void holdEveryStep() const { m_sandbox.write("hold/on", {}); }
    bool isStepHeld() const { return QFile::exists(m_sandbox.path("hold/held")); }

private slots:
    void initTestCase()
    {
        QVERIFY2(hasConda(), needsConda);
        m_sandbox.write("hold/df", R"sh(#!/bin/bash
here=$(dirname "$0")
if [[ $2 == --output=avail && -e $here/on ]]; then
  touch "$here/held"
  while [[ -e $here/on && -e $here/held ]]; do sleep 0.05; done
  rm -f "$here/held"
fi
exec /bin/df "$@"
)sh");
        m_cluster.emplace(m_sandbox);
        const QString variables = QString("SLURM_CONF=%1 PATH=%2:$PATH exec ")
                                      .arg(qEnvironmentVariable("SLURM_CONF"), m_sandbox.path("hold"));
        m_sandbox.write("ssh/login",
                        readAll(m_sandbox.path("ssh/login")).replace("exec ", variables).toUtf8());
    }

    void cleanup()
    {
        QFile::remove(m_sandbox.path("hold/on"));
        // A test that fails may leave the server down.
        m_server.cut();
        m_server.start();
        tfbuild({"cancel", "last"});
    }

    void theHostFinishesAlone() { finishesAlone(m_server.profileLines()); }

    void theConnectionIsCutInEachStep()
    {
        m_gate.open();
        holdEveryStep();
        VERIFY_STATUS(tfbuild({"run", profile(m_server.profileLines()), "--detach"}), 0);
        const RunFolder run = findRun("last");
        int cuts = 0;
        for (; waitUntil([&] { return isStepHeld() || isOverOnHost(); }) && !isOverOnHost(); ++cuts) {
            QVERIFY(waitUntil([&] { return readAll(run.log()) == readAll(lastJobFolder(run) + "/log"); }));
            m_server.cut();
            QVERIFY(waitUntil([] { return last().isCutOff; }));
            QFile::remove(m_sandbox.path("hold/held"));
            QVERIFY(waitUntil([&] { return isStepHeld() || isOverOnHost(); }, 600));
            m_server.start();
            QVERIFY(waitUntil([] { return !last().isCutOff; }, 60));
        }
        VERIFY_STATUS(tfbuild({"follow", "last"}), 0);
        QCOMPARE(readAll(run.log()), logOnHost(run));
        QCOMPARE(cuts, readAll(run.log()).count("\n$ "));

        VERIFY_STATUS(tfbuild({"fetch", "last", "-o", m_sandbox.path("fetched")}), 0);
        const Artifact wheel = last().artifacts.last();
        QCOMPARE(
            execute({"sha256sum", m_sandbox.path("fetched/" + wheel.path.section('/', -1))}).out.left(64),
            wheel.sha256);
    }

    void cancelLeavesNoRemoteProcess()
    {
        QVERIFY(startAndReachGate(m_server.profileLines()));
        QVERIFY(processesUnder(m_root).size() > 3);
        QCOMPARE(tfbuild({"cancel", "last", "--json"}).json()["state"], "cancelled");
        QCOMPARE(processesUnder(m_root), QStringList());
    }

    void theClusterFinishesAloneAfterOneWaitInTheQueue()
    {
        finishesAlone(m_server.profileLines() + m_slurmLines);
        QCOMPARE(readAll(findRun("last").log()).count("==> Wait for a compute node"), 1);
        QCOMPARE(SlurmCluster::jobs(), QStringList());
    }

    void theQueueIsShownAndCancelLeavesNoJob()
    {
        VERIFY_STATUS(execute({"scontrol", "update", "PartitionName=small", "State=DOWN"}), 0);
        m_gate.close();
        VERIFY_STATUS(tfbuild({"run", profile(m_slurmLines), "--detach"}), 0);
        QVERIFY(waitUntil([] { return last().activity.contains("PartitionDown"); }, 600));
        VERIFY_STATUS(execute({"scontrol", "update", "PartitionName=small", "State=UP"}), 0);
        QVERIFY(m_gate.isReached());
        QCOMPARE(SlurmCluster::jobs().size(), 1);

        QCOMPARE(tfbuild({"cancel", "last", "--json"}).json()["state"], "cancelled");
        QCOMPARE(SlurmCluster::jobs(), QStringList());
        QCOMPARE(processesUnder(m_root), QStringList());
    }

    void aTimeLimitIsExplainedAndTheRunEndsInANewJob()
    {
        QFile::remove(m_sandbox.path("waiting"));
        VERIFY_STATUS(tfbuild({"resume", "last", "--detach"}), 0);
        QVERIFY(m_gate.isReached());
        VERIFY_STATUS(
            execute({"scontrol", "update", "JobId=" + SlurmCluster::jobs().value(0), "EndTime=now+2"}), 0);
        const Finished killed = tfbuild({"follow", "last", "--json"});
        VERIFY_STATUS(killed, 1);
        QCOMPARE(killed.json()["cause"], "job-time-limit");
        QCOMPARE(processesUnder(m_root), QStringList());

        m_gate.open();
        const Finished done = tfbuild({"resume", "last", "--apply"});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "--time=0:40:00");
        QCOMPARE(readAll(findRun("last").log()).count("==> Run the configure script"), 1);
        QVERIFY(last().isProven());
    }

    void aNewWorkspaceHitsTheHttpCacheAndItsTokenIsKeptNowhere()
    {
        const QByteArray token = "planted-0f3a9c-token";
        const HttpCache cache(m_sandbox, token);
        m_sandbox.write("token", token + "\r\n");
        const QString answers = profile("[cache]\ndisk = false\nremote = '" + cache.url()
                                        + "'\ntoken_file = '" + m_sandbox.path("token") + '\'');
        const StringMap planted{{"CACHE_TOKEN", token}};
        m_gate.open();
        VERIFY_STATUS(tfbuild({"run", answers}, planted), 0);
        VERIFY_CONTAINS(last().cacheText(), "(0%)");
        const QString first = last().plan.workspace;

        QVERIFY(QDir().rename(m_gate.path(), m_sandbox.path("moved")));
        m_sandbox.write(answers, readAll(answers).replace("my source", "moved").toUtf8());
        const Finished second = tfbuild({"run", answers}, planted);
        VERIFY_STATUS(second, 0);
        QVERIFY(last().plan.workspace != first);
        VERIFY_CONTAINS(second.out, "remote cache hit");
        VERIFY_LACKS(last().cacheText(), "(0%)");

        QString shared = second.out + tfbuild({"plan", answers, "--script"}, planted).out;
        for (const char *format : {"html", "md", "json", "junit"})
            shared += tfbuild({"report", "last", "--format", format}, planted).out;
        VERIFY_CONTAINS(shared, "credentials.sh");
        VERIFY_LACKS(shared, token);
        QCOMPARE(execute({"grep", "-rlF", token, m_sandbox.path("home")}).out, "");
    }
};

QTEST_GUILESS_MAIN(RemoteTest)
#include "tst_remote.moc"
