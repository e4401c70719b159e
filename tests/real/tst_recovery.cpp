#include "tests/support/gate.h"
#include "tests/support/memory_limit.h"
#include "tests/support/sources.h"

#include <QDir>
#include <QProcess>

using namespace tfb;
using namespace tfb::test;

// Faults in the middle of real Bazel builds.
class RecoveryTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    GatedSource m_gate{m_sandbox, "it's my \"checkout\" $(touch injected)"};
    QString m_source = m_gate.path();

    static RunState last() { return readRun(listRuns().first()); }

    QString profile(const QString &lines = {}) const
    {
        return m_sandbox.profile("practice = true\nsource = '''" + m_source + "'''\n" + lines);
    }

    bool startAndReachGate()
    {
        m_gate.close();
        return tfbuild({"run", profile(), "--detach"}).status == 0 && m_gate.isReached();
    }

    Finished openGateAnd(const QString &command) const
    {
        m_gate.open();
        return tfbuild({command, "last", "--json"});
    }

    QStringList leftovers() const { return processesUnder(m_sandbox.path("home/workspaces")); }
    static qint64 serverPid()
    {
        return readIfThere(last().plan.bazelOutputBase + "/server/server.pid.txt").toLongLong();
    }
    static qsizetype timesLogged(const QString &text)
    {
        return readIfThere(listRuns().first().log()).count(text);
    }

private slots:
    void initTestCase() { QVERIFY2(hasConda(), needsConda); }

    void killingTheWindowHarmsNothing()
    {
        QVERIFY(startAndReachGate());
        const QString before = snapshotOf(m_source);
        QProcess window;
        window.start(PROGRAM_FOLDER "/tfbuild-gui", {"--run", "last"});
        QTest::qWait(2000);
        QVERIFY(killProcess(window.processId()));
        QVERIFY(last().isRunning());
        const Finished done = openGateAnd("follow");
        VERIFY_STATUS(done, 0);
        QCOMPARE(snapshotOf(m_source), before);
        QCOMPARE(execute({"find", m_sandbox.path(), "-maxdepth", "5", "-name", "injected"}).out, "");
    }

    void aKilledRunnerIsResumedWithoutRestartingBazel()
    {
        QVERIFY(startAndReachGate());
        const qint64 server = serverPid();
        QVERIFY(killProcess(last().runnerPid));
        QCOMPARE(last().state(), State::Interrupted);
        QCOMPARE(tfbuild({"resume", "last", "--detach"}).status, 0);
        QVERIFY(isAlive(server));
        const Finished done = openGateAnd("follow");
        VERIFY_STATUS(done, 0);
        QCOMPARE(timesLogged("==> Compile with Bazel"), 1);
        QCOMPARE(leftovers(), QStringList());
    }

    void aKilledServerFailsCleanlyAndResumes()
    {
        QVERIFY(startAndReachGate());
        QVERIFY(killProcess(serverPid()));
        const Finished failed = tfbuild({"follow", "last", "--json"});
        VERIFY_STATUS(failed, 1);
        QCOMPARE(failed.json()["cause"], "bazel-server-died");
        QCOMPARE(leftovers(), QStringList());
        const Finished done = openGateAnd("resume");
        VERIFY_STATUS(done, 0);
        QCOMPARE(timesLogged("==> Install TensorFlow"), 1);
        QCOMPARE(timesLogged("--expunge"), 0);
    }

    void cancelLeavesNoProcessAndNoSecondRunGetsIn()
    {
        QVERIFY(startAndReachGate());
        const QString id = last().id;
        const qint64 server = serverPid();
        QCOMPARE(tfbuild({"run", profile(), "--json"}).json()["cause"], "workspace-busy");
        QVERIFY(isAlive(server));
        QCOMPARE(tfbuild({"cancel", id, "--json"}).json()["state"], "cancelled");
        QVERIFY(!isAlive(server));
        QCOMPARE(leftovers(), QStringList());
        m_gate.open();
        const Finished done = tfbuild({"resume", id});
        VERIFY_STATUS(done, 0);
    }

    void runningOutOfMemoryIsExplainedAndItsCureFinishesTheBuild()
    {
        const MemoryLimit limit(2LL << 30);
        if (!limit.exists())
            QSKIP("This needs the right to make a memory control group.");
        // Compiling one of these takes some 0.7 GiB. Four at once cannot fit.
        runGit(m_source, {"checkout", "-qb", "hungry"});
        m_sandbox.write(m_source + "/gate/round", "hungry");
        m_gate.open();
        for (const char *name : {"a", "b", "c", "d"}) {
            m_sandbox.write(m_source + "/hungry/" + name + ".cc",
                            "#define TEN(x) x, x, x, x, x, x, x, x, x, x\n#define MILLION "
                            "TEN(TEN(TEN(TEN(TEN(TEN(1))))))\n"
                            "extern const char table[] = {MILLION, MILLION, MILLION, MILLION, MILLION};\n");
        }
        m_sandbox.write(m_source + "/hungry/BUILD",
                        "cc_library(name = 'hungry', srcs = glob(['*.cc']), "
                        "linkstatic = True, visibility = ['//visibility:public'])");
        m_gate.commit("tensorflow_plugin/BUILD", "deps = [", "deps = ['//hungry', ");
        runGit(m_source, {"checkout", "-q", "main"});

        const Finished failed =
            limit.tfbuild({"run",
                           profile("ref = 'hungry'\njobs = 4\nbazel_flags = ['--local_resources=cpu=4', "
                                   "'--local_resources=memory=9000']"),
                           "--json"});
        VERIFY_STATUS(failed, 1);
        QCOMPARE(failed.json()["cause"], "out-of-memory");
        QCOMPARE(failed.json()["cause_title"],
                 "Out of memory"); // not "probably": the kernel's count proves it
        VERIFY_CONTAINS(failed.json()["fix"].toString(), "1 instead of 4");
        VERIFY_CONTAINS(tfbuild({"status", "last"}).out, "jobs = 1 (was 4)");

        const Finished done = limit.tfbuild({"resume", "last", "--apply", "--json"});
        VERIFY_STATUS(done, 0);
        QCOMPARE(timesLogged("==> Install TensorFlow"), 1);
        QCOMPARE(timesLogged("==> Rehearse: compile"), 2);
        for (const Finding &finding : last().findings)
            QVERIFY2(finding.severity == Severity::Harmless, qPrintable(finding.message));
    }

    void aWrongConfigIsAStop()
    {
        runGit(m_source, {"checkout", "-qb", "wrong-config"});
        m_gate.commit("configure.py", "max(minor, 19)", "19");
        runGit(m_source, {"checkout", "-q", "main"});
        const Finished done = tfbuild({"run", profile("ref = 'wrong-config'"), "--json"});
        VERIFY_STATUS(done, 3);
        VERIFY_CONTAINS(done.json()["message"].toString(), "The output showed: 2.21 (config: tf_2.19)");
        QCOMPARE(timesLogged("--expunge"), 1);
    }

    void aCompileErrorIsShownAndAPluginThatReturnsZerosIsAStop()
    {
        const QString kernel = "tensorflow_plugin/src/kernel.cc";
        m_gate.commit(kernel, "= sum;", "= sum * typo;");
        const Finished failed = tfbuild({"run", profile(), "--json"});
        VERIFY_STATUS(failed, 1);
        VERIFY_CONTAINS(failed.json()["message"].toString(), "typo");

        // The wheel has the same version as the good one that is installed.
        m_gate.commit(kernel, "typo", "0");
        const Finished stopped = tfbuild({"resume", "last", "--json"});
        VERIFY_STATUS(stopped, 3);
        QCOMPARE(stopped.json()["cause"], "numbers");
        QCOMPARE(checkNamed(last().evidence(), "activation").level, Level::Ok);
        QVERIFY(last().artifacts.isEmpty());
    }
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "tst_recovery.moc"
