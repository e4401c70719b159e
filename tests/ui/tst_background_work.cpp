#include "app/gui/main_window.h"
#include "core/journal/runner_lock.h"
#include "tests/support/gui.h"
#include "ui/widgets/latest_job.h"
#include "ui/widgets/pending_changes.h"

#include <QtWidgets>

#include <future>

using namespace tfb;
using namespace tfb::test;

// Slow work leaves the window usable. What only reads is stopped, and what changes things is finished.
class BackgroundWorkTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<MainWindow> m_window;
    RunFolder m_run;
    // Delete and Resume wait for this, as they do for a runner that is still ending.
    std::unique_ptr<RunnerLock> m_lock;

    bool makeFailedRunAndHoldItsLock()
    {
        m_run = findRun(m_sandbox->verify("exit 1"));
        m_sandbox->fakePython("prove");
        m_lock = std::make_unique<RunnerLock>(m_run.runnerLock());
        return waitUntil([this] { return m_lock->tryLock(); });
    }

    bool clickAndConfirm(const QString &button) const
    {
        return clickAndAnswer(*m_window, button, [](QWidget &dialog) { click(dialog, "confirm"); });
    }

    QString statusText() const { return shown<QLabel>(*m_window, "pendingChanges")->text(); }

    bool isDisabled(const QString &button) const
    {
        return waitUntil([&] { return shown<QPushButton>(*m_window, button) != nullptr; })
               && !shown<QPushButton>(*m_window, button)->isEnabled();
    }

    QString problemText() const
    {
        if (!waitUntil([this] { return shown<QMessageBox>(*m_window, "problem") != nullptr; }))
            return {};
        return shown<QMessageBox>(*m_window, "problem")->text();
    }

    // Returns whether the window has closed.
    bool closeAndAnswer(const std::function<void(QWidget &)> &answer) const
    {
        QTimer::singleShot(0, m_window.get(), [answer] { answer(*QApplication::activeModalWidget()); });
        return m_window->close();
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_window = std::make_unique<MainWindow>();
        m_window->show();
    }

    void cleanup()
    {
        m_lock.reset();
        QVERIFY(changesHaveEnded());
        m_window.reset();
        m_sandbox.reset();
    }

    void aJobIsStoppedWhenNobodyWaitsForIt_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char *ending : {"replaced", "abandoned", "destroyed"})
            QTest::newRow(ending) << ending;
    }

    void aJobIsStoppedWhenNobodyWaitsForIt()
    {
        QFETCH(QString, ending);
        const auto isWorking = std::make_shared<std::atomic_bool>(false);
        const auto workUntilStopped = [isWorking]() -> QString {
            *isWorking = true;
            while (!isStopRequested())
                QThread::msleep(5);
            *isWorking = false;
            throw WorkStopped();
        };
        QStringList delivered;
        const auto deliver = [&](const QString &answer) { delivered << answer; };
        auto job = std::make_unique<LatestJob>();
        job->start(workUntilStopped, deliver);
        QVERIFY(waitUntil([&] { return isWorking->load(); }));

        QStringList expected;
        if (ending == "replaced") {
            job->start([] { return QString("newer"); }, deliver);
            expected << "newer";
        } else if (ending == "abandoned") {
            job->abandon();
        } else {
            job.reset();
        }
        QVERIFY(waitUntil([&] { return !*isWorking && jobPool().activeThreadCount() == 0; }));
        QCoreApplication::processEvents();
        QCOMPARE(delivered, expected);
    }

    void aSlowDeleteIsShownAndOutlivesItsPage()
    {
        QVERIFY(makeFailedRunAndHoldItsLock());
        QVERIFY(clickAndConfirm("deleteRun"));
        QCOMPARE(statusText(), "Deleting the run…");
        QCOMPARE(shown<QTreeView>(*m_window, "runs")->model()->index(0, 1).data(), "Deleting the run…");
        QVERIFY(isDisabled("deleteRun"));

        QVERIFY(click(*m_window, "openRun"));
        QVERIFY(isDisabled("resume"));
        QCOMPARE(statusText(), "Deleting the run…");
        QVERIFY(QFile::exists(m_run.path));

        m_lock.reset();
        QVERIFY(changesHaveEnded());
        QVERIFY(!QFile::exists(m_run.path));
        QCOMPARE(statusText(), "The run has been deleted.");
    }

    void aSlowResumeIsShownAndHappensOnce()
    {
        QVERIFY(makeFailedRunAndHoldItsLock());
        m_window->showRun(m_run);
        QVERIFY(click(*m_window, "resume"));
        QCOMPARE(statusText(), "Resuming the run…");
        QVERIFY(isDisabled("resume"));

        QVERIFY(click(*m_window, "allRuns"));
        QVERIFY(click(*m_window, "openRun"));
        QVERIFY(isDisabled("resume"));
        QCOMPARE(readRun(m_run).attempts, 1);

        m_lock.reset();
        QVERIFY(bannerSays(*m_window, "verdict", "zentf is active"));
        QCOMPARE(readRun(m_run).attempts, 2);
        QCOMPARE(statusText(), "");
    }

    void aFailureReachesTheUserOnAnotherPage()
    {
        QVERIFY(makeFailedRunAndHoldItsLock());
        m_window->showRun(m_run);
        QVERIFY(click(*m_window, "resume"));
        QVERIFY(click(*m_window, "allRuns"));
        VERIFY_CONTAINS(problemText(), "This run is still going");
    }

    void aProfileThatCannotBeReadIsReported()
    {
        m_window->openProfile(m_sandbox->path("missing.toml"));
        VERIFY_CONTAINS(problemText(), "missing.toml");
    }

    void aStartedRunIsShownOnlyOnceTheOpenDialogHasClosed()
    {
        m_sandbox->verify("prove");
        m_sandbox->verify("prove");
        QVERIFY(click(*m_window, "repeatRun"));
        bool keptThePage = false;
        QVERIFY(clickAndAnswer(*m_window, "compareRun", [&](QWidget &dialog) {
            keptThePage = changesHaveEnded() && shown<QTreeView>(*m_window, "runs") != nullptr;
            dialog.close();
        }));
        QVERIFY(keptThePage);
        QVERIFY(bannerSays(*m_window, "verdict", "zentf is active"));
        QCOMPARE(listRuns().size(), 3);
    }

    void theLastWindowClosesOnlyOnceADeleteIsDone()
    {
        QVERIFY(makeFailedRunAndHoldItsLock());
        QVERIFY(clickAndConfirm("deleteRun"));
        QVERIFY(!closeAndAnswer([](QWidget &dialog) { click(dialog, "stayOpen"); }));
        QVERIFY(QFile::exists(m_run.path));
        QVERIFY(closeAndAnswer([this](QWidget &) { m_lock.reset(); }));
        QVERIFY(!QFile::exists(m_run.path));
    }

    void aFailureKeepsAClosingWindowOpen()
    {
        std::promise<void> gate;
        const auto failLater = [opened = gate.get_future().share()] {
            opened.wait();
            throw Error("The disk is full.");
        };
        PendingChanges::instance().start(m_window.get(), {.subject = "file", .activity = "Saving…"},
                                         failLater);
        QVERIFY(!closeAndAnswer([&](QWidget &) { gate.set_value(); }));
        QCOMPARE(problemText(), "The disk is full.");
    }
};

QTEST_MAIN(BackgroundWorkTest)
#include "tst_background_work.moc"
