#include "core/host/job.h"
#include "core/host/local_host.h"
#include "core/journal/journal.h"
#include "core/journal/timeline.h"
#include "core/recipe/catalogue.h"
#include "core/runner/launcher.h"
#include "tests/support/random.h"
#include "tests/support/toy_runs.h"

#include <QJsonDocument>
#include <QThread>

using namespace tfb;
using namespace tfb::test;

// A runner that comes back to a job which has gone on without it.
class CatchingUpTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    Step step(const QString &id, const QString &script = {}) const { return toyStep(*m_sandbox, id, script); }

    RunState attempt(const RunFolder &folder, const QList<Step> &steps) const
    {
        LocalHost host;
        Plan plan = toyPlan(*m_sandbox, steps);
        plan.artifacts["benchmark"] = m_sandbox->path("ws/figures");
        return attemptRun(host, folder, [&](const StringMap &) { return plan; });
    }

    // Leaves the run as a runner would that was killed as it started its job.
    void forgetAllButTheStart(const RunFolder &folder) const
    {
        const QByteArray journal = readAll(folder.journal()).toUtf8();
        QFile::resize(folder.journal(), journal.indexOf('\n', journal.indexOf(R"("type":"job-start")")) + 1);
        QFile::remove(folder.log());
        QFile::remove(lastJobFolder(folder) + "/read");
        takeTrace(*m_sandbox);
    }

    static QJsonObject essenceOf(const RunState &run)
    {
        QJsonObject json = run.toJson();
        json.remove("seconds");
        return json;
    }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void fromAnyPointTheLogAndTheEndAreTheSame_data()
    {
        QTest::addColumn<QString>("last");
        QTest::addColumn<QString>("state");
        QTest::newRow("success") << "echo PROOF"
                                 << "succeeded";
        QTest::newRow("failure") << "printf 'ERROR: broken'; exit 7"
                                 << "failed";
        QTest::newRow("STOP") << "true"
                              << "stopped";
    }

    void fromAnyPointTheLogAndTheEndAreTheSame()
    {
        QFETCH(QString, last);
        QFETCH(QString, state);
        Step skipped = step("skipped");
        skipped.onlyIfExists = m_sandbox->path("absent");
        Step proof = step("proof", last);
        proof.evidence = {{"proof", "Proof", "^PROOF", {}, "No proof.", {}}};
        const QList<Step> steps{step("a", "echo {} >figures; seq 300; printf 'no end'"), skipped, proof};
        const RunFolder folder = createRun(defaultAnswers());
        const RunState whole = attempt(folder, steps);
        QCOMPARE(stateId(whole.state()), state);
        const QByteArray log = readAll(folder.log()).toUtf8();
        const QByteArray journal = readAll(folder.journal()).toUtf8();
        takeTrace(*m_sandbox);

        Random random(17);
        int cuts = 0;
        const qsizetype lastCut = journal.lastIndexOf('\n', journal.indexOf(R"("type":"job-end")"));
        for (qsizetype cut = journal.indexOf('\n', journal.indexOf(R"("type":"job-start")")); cut <= lastCut;
             cut = journal.indexOf('\n', cut + 1), ++cuts) {
            m_sandbox->write(folder.journal(), journal.left(cut + 1 + random.below(9)));
            // The log is written first, so it has at least what the journal counts.
            const qint64 counted = readRun(folder).job.value_or(OpenJob()).bookmark.log;
            m_sandbox->write(folder.log(), log.left(counted + random.below(log.size() - counted + 1)));
            const RunState run = attempt(folder, steps);
            QCOMPARE(readAll(folder.log()).toUtf8(), log);
            QCOMPARE(essenceOf(run), essenceOf(whole));
            QCOMPARE(takeTrace(*m_sandbox), "");
        }
        QVERIFY(cuts > 6);
    }

    void theTimesAreThoseOfTheBuildNotOfTheReturn()
    {
        const QList<Step> steps{step("a", "echo {} >figures; sleep 1")};
        const RunFolder folder = createRun(defaultAnswers());
        const qint64 took = attempt(folder, steps).steps.first().endedAt - readRun(folder).createdAt;
        forgetAllButTheStart(folder);
        const qint64 ended = QDateTime::currentMSecsSinceEpoch();
        QThread::sleep(2);
        const RunState run = attempt(folder, steps);
        QVERIFY(run.steps.first().endedAt <= ended);
        QVERIFY(run.stages().first().milliseconds >= 1000);
        const qint64 away = 2000;
        for (const qint64 length : {run.elapsedMilliseconds(), readTimeline(folder).length}) {
            QVERIFY2(length >= took, qPrintable(QString::number(length)));
            QVERIFY(length <= QDateTime::currentMSecsSinceEpoch() - run.createdAt - away);
        }
    }

    void anotherRunInTheWorkspaceTakesNothingFromOneThatHasEndedUnseen()
    {
        const QList<Step> steps{step("mine", "echo '{\"of\": 1}' >figures; echo output")};
        const RunFolder folder = createRun(defaultAnswers());
        attempt(folder, steps);
        forgetAllButTheStart(folder);
        const RunFolder other = createRun(defaultAnswers());
        QCOMPARE(attempt(other, {step("other", "echo '{\"of\": 2}' >figures")}).state(), State::Succeeded);

        const RunState run = attempt(folder, steps);
        QCOMPARE(run.state(), State::Succeeded);
        QCOMPARE(takeTrace(*m_sandbox), "other cleanup");
        QCOMPARE(readAll(folder.log()), logOnHost(folder));
        QCOMPARE(readAll(run.artifacts.value(0).path), "{\"of\": 1}\n");

        attempt(createRun(defaultAnswers()), steps);
        QVERIFY(!QFile::exists(lastJobFolder(folder)) && !QFile::exists(lastJobFolder(other)));
    }

    void aKilledDriverFailsTheRunAndLeavesNothing()
    {
        const QList<Step> steps{
            step("a", "echo {} >figures"),
            step("b", "[[ -e killed ]] && exit; touch killed; printf half; kill -KILL $PPID; sleep 600")};
        const RunFolder folder = createRun(defaultAnswers());
        const RunState run = attempt(folder, steps);
        QCOMPARE(run.state(), State::Failed);
        VERIFY_CONTAINS(run.outcome.message, "killed from outside");
        VERIFY_CONTAINS(readAll(folder.log()), "\nhalf\n");
        QCOMPARE(processesUnder(m_sandbox->path("ws")), QStringList());
        QCOMPARE(attempt(folder, steps).state(), State::Succeeded);
        QCOMPARE(takeTrace(*m_sandbox), "a b cleanup b cleanup");
    }

    void afterARestartOfTheMachineAResumeGoesOn()
    {
        const QList<Step> steps{step("a", "echo {} >figures"), step("b")};
        const RunFolder folder = createRun(defaultAnswers());
        attempt(folder, steps);
        forgetAllButTheStart(folder);
        const QString events = lastJobFolder(folder) + "/events";
        QFile::resize(events, readAll(events).lastIndexOf("end "));
        QCOMPARE(attempt(folder, steps).state(), State::Succeeded);
        QCOMPARE(takeTrace(*m_sandbox), "cleanup b cleanup");
    }

    void eventsAreReadWholeOrNotAtAll()
    {
        const QString line = "end 1798723083836 24 48610 failed 137";
        const JobEvent event = JobEvent::fromLine(line.toUtf8()).value_or(JobEvent());
        QCOMPARE(event.kind, JobEvent::Kind::End);
        QCOMPARE(event.time, 1798723083836);
        QCOMPARE(event.step, 24);
        QCOMPARE(event.logSize, 48610);
        QCOMPARE(event.exitStatus, 137);
        // As a full disk tears it, with the next event on the same line.
        for (qsizetype size = 1; size < line.size(); ++size)
            QVERIFY(!JobEvent::fromLine(line.left(size).toUtf8() + "over 1798723098010"));
        Random random(5);
        for (int round = 0; round < 3000; ++round) {
            const JobEvent damaged = JobEvent::fromLine(random.damaged(line).toUtf8()).value_or(event);
            QVERIFY(damaged.step >= 0 && damaged.logSize >= 0
                    && damaged.verdict == JobEvent::Verdict::Failed);
        }
    }
};

QTEST_GUILESS_MAIN(CatchingUpTest)
#include "tst_catching_up.moc"
