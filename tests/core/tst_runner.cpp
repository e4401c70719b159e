#include "core/host/local_host.h"
#include "core/journal/journal.h"
#include "core/recipe/catalogue.h"
#include "core/report/script.h"
#include "core/runner/launcher.h"
#include "tests/support/faulty_host.h"
#include "tests/support/toy_runs.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

// The runner and the exported script, on plans of small shell commands.
class RunnerTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    Step step(const QString &id, const QString &script) const { return toyStep(*m_sandbox, id, script); }
    Plan planOf(const QList<Step> &steps) const { return toyPlan(*m_sandbox, steps); }

    static RunState attempt(const RunFolder &folder, const MakePlan &plan)
    {
        LocalHost host;
        return attemptRun(host, folder, plan);
    }

    RunState attemptOn(Host &host, const RunFolder &folder, const QList<Step> &steps) const
    {
        return attemptRun(host, folder, [&](const StringMap &) { return planOf(steps); });
    }

    RunState attempt(const RunFolder &folder, const QList<Step> &steps) const
    {
        return attempt(folder, [&](const StringMap &) { return planOf(steps); });
    }

    QString takeTrace() const { return test::takeTrace(*m_sandbox); }

    Finished runAsScript(const QList<Step> &steps) const
    {
        return execute({m_sandbox->write("build.sh", planScript(planOf(steps), "Title").toUtf8())});
    }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void resumesFromTheFailedStep()
    {
        const QList<Step> steps{step("a", {}),
                                step("b", "[[ -e ../mended ]] || { echo 'ERROR: broken'; exit 7; }"),
                                step("c", {})};
        const RunFolder folder = createRun(defaultAnswers());
        RunState run = attempt(folder, steps);
        QCOMPARE(run.state(), State::Failed);
        VERIFY_CONTAINS(run.outcome.message, "exit status 7.\nERROR: broken");
        QCOMPARE(readAll(folder.log()).split('\n').at(run.outcome.line - 1), "ERROR: broken");
        QCOMPARE(takeTrace(), "a b cleanup");

        m_sandbox->write("mended", {});
        run = attempt(folder, steps);
        QCOMPARE(run.state(), State::Succeeded);
        QVERIFY(run.findings.isEmpty());
        QCOMPARE(takeTrace(), "b c cleanup");
    }

    void repeatsWhatChangedOrAnotherRunMayHaveUndone()
    {
        const RunFolder folder = createRun(defaultAnswers());
        attempt(folder, {step("a", {}), step("b", {}), step("c", "false")});
        takeTrace();
        attempt(folder, {step("a", {}), step("b", ": changed"), step("c", "false")});
        QCOMPARE(takeTrace(), "b c cleanup");
        attempt(createRun(defaultAnswers()), {step("other", {})});
        attempt(folder, {step("a", {}), step("b", ": changed"), step("c", {})});
        QCOMPARE(takeTrace(), "other cleanup a b c cleanup");
    }

    void newVersionLimitsRedoAnInstallationButNeverACompile_data()
    {
        QTest::addColumn<QString>("failing");
        QTest::addColumn<QString>("redone");
        QTest::newRow("before the compile") << "import"
                                            << "tools import compile wheel prove cleanup";
        QTest::newRow("in the compile") << "compile"
                                        << "compile wheel prove cleanup";
        QTest::newRow("after the compile") << "prove"
                                           << "wheel prove cleanup";
    }

    void newVersionLimitsRedoAnInstallationButNeverACompile()
    {
        QFETCH(QString, failing);
        QFETCH(QString, redone);
        const auto steps = [&](const QStringList &limits) {
            Step compile = step("compile", "[[ ! -e ../compile-fails ]]");
            compile.role = Step::Role::Compile;
            return QList<Step>{withVersionLimits(step("tools", {}), limits),
                               step("import", "[[ ! -e ../import-fails ]]"), compile,
                               withVersionLimits(step("wheel", {}), limits),
                               step("prove", "[[ ! -e ../prove-fails ]]")};
        };
        const QString fault = m_sandbox->write(failing + "-fails", {});
        const RunFolder folder = createRun(defaultAnswers());
        QCOMPARE(attempt(folder, steps({"numpy<3"})).state(), State::Failed);
        takeTrace();
        attempt(folder, steps({"numpy<3"}));
        QCOMPARE(takeTrace(), failing + " cleanup");

        QVERIFY(QFile::remove(fault));
        QCOMPARE(attempt(folder, steps({"numpy<2.6"})).state(), State::Succeeded);
        QCOMPARE(takeTrace(), redone);
    }

    void plansAgainWithWhatAStepYields()
    {
        const RunState run = attempt(createRun(defaultAnswers()), [&](const StringMap &facts) {
            Step configure = step("configure", "echo pin 8");
            configure.yields = {{"pin", "pin (.*)"}};
            configure.assumptions = {{"pin", facts.value("pin", "7")}};
            return planOf(
                {step("env", {}), step("bazel" + facts.value("pin", "7"), {}), configure, step("build", {})});
        });
        QCOMPARE(takeTrace(), "env bazel7 configure cleanup bazel8 configure build cleanup");
        QCOMPARE(run.plan.stages.first().steps[1].id, "bazel8");
    }

    void scriptAndRunnerAgree_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("state");
        QTest::addColumn<int>("status");
        QTest::newRow("proven") << "echo ERROR: noise; printf PROOF"
                                << "succeeded" << 0;
        QTest::newRow("no evidence") << "true"
                                     << "stopped" << 3;
        QTest::newRow("refuted") << "echo NO; exit 1"
                                 << "stopped" << 3;
        QTest::newRow("refuted late") << "echo PROOF; echo NO"
                                      << "stopped" << 3;
        QTest::newRow("crash") << "echo PROOF; kill -SEGV $$"
                               << "failed" << 1;
        QTest::newRow("no program") << "exec no-such-program"
                                    << "failed" << 1;
        QTest::newRow("stray variables") << "[[ -z $PYTHONPATH$TF_CPP_MIN_LOG_LEVEL && $KEPT ]] && echo PROOF"
                                         << "succeeded" << 0;
        QTest::newRow("empty input") << "cat && echo PROOF"
                                     << "succeeded" << 0;
    }

    void scriptAndRunnerAgree()
    {
        QFETCH(QString, script);
        QFETCH(QString, state);
        QFETCH(int, status);
        qputenv("PYTHONPATH", "/stray");
        qputenv("TF_CPP_MIN_LOG_LEVEL", "3");
        qputenv("KEPT", "1");
        Step proof = step("proof", script);
        proof.command.passedOn << "KEPT";
        proof.evidence = {{"proof", "Proof", "^PROOF", "^(NO|PROOF)", "No proof.", {}}};
        const QList<Step> steps{proof, step("after", {})};
        QCOMPARE(stateId(attempt(createRun(defaultAnswers()), steps).state()), state);
        const QString trace = takeTrace();
        const Finished done = runAsScript(steps);
        VERIFY_STATUS(done, status);
        QCOMPARE(takeTrace(), trace);
    }

    void filesAndStampsWorkInBoth()
    {
        Step once = step("once", "./tool | grep -qF \"it's \\$(x)\"");
        once.files = {{m_sandbox->path("ws/tool"), "#!/bin/cat\nit's $(x)", true}};
        once.stamp = {m_sandbox->path("ws/stamp"), "version 1"};
        once.writesStamp = true;
        QCOMPARE(runAsScript({once}).status, 0);
        QCOMPARE(attempt(createRun(defaultAnswers()), {once}).steps.first().state, State::Skipped);
        once.stamp.content = "version 2";
        QFile::remove(m_sandbox->path("ws/tool"));
        QCOMPARE(attempt(createRun(defaultAnswers()), {once}).steps.first().state, State::Succeeded);
        QCOMPARE(runAsScript({once}).status, 0);
        QCOMPARE(takeTrace(), "once cleanup cleanup once cleanup cleanup");
    }

    void neitherEntersALockedWorkspace()
    {
        const std::unique_ptr<Lock> lock = LocalHost().tryLock(m_sandbox->path("ws/lock"));
        QCOMPARE(attempt(createRun(defaultAnswers()), {step("a", {})}).outcome.cause, "workspace-busy");
        QCOMPARE(runAsScript({step("a", {})}).status, 3);
        QCOMPARE(takeTrace(), "");
    }

    void noSingleFailedQuestionChangesARun_data()
    {
        QTest::addColumn<int>("fault");
        QTest::newRow("cannot start") << int(FaultyHost::Fault::CannotStart);
        QTest::newRow("timed out") << int(FaultyHost::Fault::TimedOut);
        QTest::newRow("killed") << int(FaultyHost::Fault::Killed);
    }

    void noSingleFailedQuestionChangesARun()
    {
        QFETCH(int, fault);
        Step stamped = step("stamped", {});
        stamped.stamp = {m_sandbox->write("stamp", "done"), "done"};
        Step conditional = step("conditional", "echo one; sleep 0.5; echo two");
        conditional.onlyIfExists = m_sandbox->write("there", {});
        // The first try of every question fails.
        bool hasFailed = false;
        FaultyHost host([&](const QString &) { return hasFailed = !hasFailed; }, FaultyHost::Fault(fault));
        const RunFolder folder = createRun(defaultAnswers());
        QCOMPARE(attemptOn(host, folder, {stamped, conditional}).state(), State::Succeeded);
        QCOMPARE(takeTrace(), "conditional cleanup");
        VERIFY_CONTAINS(readAll(folder.log()), "\none\ntwo\n");
        QVERIFY(host.faults() > 10);
    }

    void aJobIsFollowedThroughASpellWithoutAnswers_data()
    {
        QTest::addColumn<QString>("question");
        for (const char *question : {R"(is_driving "$1")", "/log", "/events", "/clean-up"})
            QTest::newRow(question) << question;
    }

    void aJobIsFollowedThroughASpellWithoutAnswers()
    {
        QFETCH(QString, question);
        constexpr int spell = 7;
        int left = spell;
        FaultyHost host([&](const QString &asked) {
            return asked.endsWith(question) && QFile::exists(m_sandbox->path("trace")) && left-- > 0;
        });
        const RunFolder folder = createRun(defaultAnswers());
        QCOMPARE(attemptOn(host, folder, {step("a", "sleep 4; echo late")}).state(), State::Succeeded);
        QCOMPARE(host.faults(), spell);
        QCOMPARE(takeTrace(), "a cleanup");
        VERIFY_CONTAINS(readAll(folder.log()), "\nlate\n");
        VERIFY_CONTAINS(readAll(folder.journal()), "cannot be watched just now");
    }

    void aRunThatGetsNoAnswerIsInterruptedAndSkipsNothing()
    {
        Step conditional = step("conditional", {});
        conditional.onlyIfExists = m_sandbox->write("there", {});
        const QList<Step> steps{step("a", {}), conditional};
        FaultyHost host([](const QString &asked) { return asked == R"(true >"$1")"; });
        const RunFolder folder = createRun(defaultAnswers());
        attemptOn(host, folder, steps);
        QCOMPARE(readRun(folder).state(), State::Interrupted);
        VERIFY_CONTAINS(readRun(folder).outcome.message, "was killed or could not run");
        QCOMPARE(attempt(folder, steps).state(), State::Succeeded);
        QCOMPARE(takeTrace(), "a conditional cleanup");
    }

    void theJournalLoadsWhenCutAtAnyByte()
    {
        const RunFolder folder = createRun(defaultAnswers());
        attempt(folder, {step("a", "echo 'ERROR: é'"), step("b", "false")});
        attempt(folder, {step("a", "echo 'ERROR: é'"), step("b", {})});
        const QByteArray whole = readAll(folder.journal()).toUtf8();
        const RunFolder cut{m_sandbox->path("cut")};
        QDir().mkpath(cut.path);
        QFile file(cut.journal());
        RunReader follower(cut);
        for (qsizetype size = 1; size <= whole.size(); ++size) {
            appendTo(file, whole.mid(size - 1, 1));
            const RunState run = readRun(cut);
            const QByteArray lastWhole = whole.left(whole.lastIndexOf('\n', size - 1)).split('\n').last();
            const bool hasEnded = size > whole.indexOf('\n') && lastWhole.contains("\"type\":\"end\"");
            QCOMPARE(run.state() == State::Interrupted, !hasEnded);
            QCOMPARE(run.state() == State::Succeeded, size == whole.size());
            QCOMPARE(follower.refresh().toJson(), run.toJson());
        }
    }

    void resumesAfterATornRecord()
    {
        const RunFolder folder = createRun(defaultAnswers());
        const QList<Step> steps{step("a", {}), step("b", {})};
        attempt(folder, steps);
        takeTrace();
        QFile::resize(folder.journal(), readAll(folder.journal()).toUtf8().indexOf("\"index\":1"));
        QCOMPARE(attempt(folder, steps).state(), State::Succeeded);
        QCOMPARE(takeTrace(), "");
        QCOMPARE(readAll(folder.log()), logOnHost(folder));
    }
};

QTEST_GUILESS_MAIN(RunnerTest)
#include "tst_runner.moc"
