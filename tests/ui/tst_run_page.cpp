#include "app/gui/main_window.h"
#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/host/local_host.h"
#include "core/planning/cures.h"
#include "core/planning/planning.h"
#include "core/recipe/profile.h"
#include "core/runner/launcher.h"
#include "core/runner/runner.h"
#include "tests/support/gui.h"
#include "ui/log/log_view.h"
#include "ui/widgets/check_list.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QProgressBar>
#include <QScrollBar>
#include <QTabWidget>
#include <QTreeView>

using namespace tfb;
using namespace tfb::test;

class RunPageTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    RunFolder start(const QByteArray &behaviour) const
    {
        Answers answers = defaultAnswers();
        answers.tensorflow = "2.21";
        return startRun(answers, m_sandbox->fakePython(behaviour));
    }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void flagsAStopWhileTheStepRunsAndLinksToItsLine()
    {
        start("echo '[5 / 1,200] x'; seq 500; echo 'FAIL numbers: <b>all zeros'; seq 500; hold; exit 3");
        MainWindow window;
        window.show();
        QVERIFY(click(window, "openRun"));
        QVERIFY(bannerSays(window, "verdict",
                           "STOP: The results differ from NumPy's. The output showed: <b>all zeros"));
        QVERIFY(readRun(listRuns().first()).isRunning());
        QVERIFY(waitUntil([&] { return window.findChild<QProgressBar *>("progress")->maximum() == 1200; }));

        auto *log = shown<LogView>(window);
        QVERIFY(waitUntil([&] { return log->lineCount() > 1000; }));
        QCOMPARE(log->verticalScrollBar()->value(), log->verticalScrollBar()->maximum());
        auto *findings = shown<QTreeView>(window, "findings");
        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {},
                          findings->visualRect(findings->model()->index(0, 0)).center());
        QTRY_COMPARE(log->selectedText(), "FAIL numbers: <b>all zeros");
        const qint64 row = log->currentLine() - 1 - log->verticalScrollBar()->value();
        const QImage picture = log->viewport()->grab().toImage();
        QCOMPARE(
            picture.pixelColor(picture.width() - 2, static_cast<int>(row) * log->fontMetrics().height() + 2),
            log->palette().highlight().color());
    }

    void cancelsAndResumes()
    {
        MainWindow window;
        window.show();
        window.showRun(start("echo 'write: No space left on device'; hold; prove"));
        const QAbstractItemModelTester stages(window.findChild<QTreeView *>("stages")->model());
        const QAbstractItemModelTester findings(window.findChild<QTreeView *>("findings")->model());
        QVERIFY(waitUntil([&] { return findings.model()->rowCount() == 1; }));
        VERIFY_CONTAINS(stages.model()->index(0, 0).data().toString(), "Verify\nRunning");
        QVERIFY(shown<QWidget>(window, "resumedNote") == nullptr);
        QVERIFY(clickAndAnswer(window, "cancel", [](QWidget &dialog) { click(dialog, "confirmCancel"); }));
        QVERIFY(bannerSays(window, "verdict", "You cancelled"));
        QVERIFY(click(window, "resume"));
        QVERIFY(waitUntil([&] { return shown<QWidget>(window, "resumedNote") != nullptr; }));
        m_sandbox->write("fake/go", {});
        QVERIFY(bannerSays(window, "verdict", "zentf is active"));
        QCOMPARE(shown<CheckList>(window, "evidence")->checks().size(), 13);
        QVERIFY(shown<QWidget>(window, "resume") == nullptr);
    }

    void aRefusedRunLeadsBackToItsAnswers()
    {
        Answers answers = defaultAnswers();
        answers.practice = true;
        answers.tensorflow = "2.30";
        MainWindow window;
        window.show();
        window.showRun(startRun(answers));
        QVERIFY(bannerSays(window, "verdict", "STOP"));
        QVERIFY(click(window, "change"));
        QVERIFY(bannerSays(window, "versionVerdict", "2.30.0 is outside"));
    }

    void showsAChangeBeforeApplyingItAndNeverRetriesUnasked()
    {
        Answers answers = practiceAnswers();
        answers.tensorflow = "2.30"; // so that the resumed run is refused at once
        answers.jobs = 32;
        const Inputs inputs = gatherInputs(answers, HostFacts::fromJson({{"memory_gib", 16}}));
        const auto echo = [](const QString &id, const QString &script) {
            return Step{id, id, {{"bash", "-c", script, "-", "--jobs=32"}, {}, "/"}};
        };
        const Plan plan{m_sandbox->path("workspace"),
                        {},
                        {{"env", {echo("one", "seq 7")}},
                         {"build", {echo("two", "echo virtual memory exhausted; false")}}},
                        {},
                        {}};
        const RunFolder folder = createRun(answers);
        LocalHost host;
        JournalWriter(folder.journal()).append("attempt");
        Runner(folder, host, [&](auto &&...) {
            return Prepared{inputs.host.toJson(),
                            {},
                            [](const StringMap &) { return Checks(); },
                            [&](const StringMap &) { return Plan(plan); },
                            [&](const StringMap &, const QStringList &names, const StringMap &values) {
                                return proposeCure(inputs, names, values);
                            }};
        }).run();

        MainWindow window;
        window.show();
        window.showRun(folder);
        QVERIFY(bannerSays(window, "verdict", "memory"));
        QStringList fix;
        for (const QLabel *label : shown<QWidget>(window, "theFix")->findChildren<QLabel *>())
            fix << label->text();
        QVERIFY2(fix.contains("Parallel jobs: 32 → 6"), qPrintable(fix.join('|')));
        QCOMPARE(readRun(folder).attempts, 1);
        QCOMPARE(loadProfile(folder.profile()), answers);

        auto *tabs = shown<QTabWidget>(window, "runTabs");
        tabs->setCurrentIndex(1);
        QVERIFY(choose(window, "stage", 1));
        QTRY_COMPARE(shown<LogView>(window)->rowCount(), 2 + 7);
        tabs->setCurrentIndex(0);

        QVERIFY(click(window, "applyCure"));
        QVERIFY(bannerSays(window, "verdict", "STOP"));
        QCOMPARE(loadProfile(folder.profile()).jobs, 6);
        QVERIFY(shown<QWidget>(window, "applyCure") == nullptr);
    }

    void explainsAnErrorWhileItsStepStillRuns()
    {
        MainWindow window;
        window.show();
        window.showRun(start("echo 'write: No space left on device'; hold; prove"));
        QVERIFY(waitUntil([&] { return shown<QLabel>(window, "findingExplanation") != nullptr; }));
        VERIFY_CONTAINS(shown<QLabel>(window, "findingExplanation")->text(), "no room left");
        m_sandbox->write("fake/go", {});
        QVERIFY(bannerSays(window, "verdict", "zentf is active"));
        QCOMPARE(readRun(listRuns().first()).findings.value(0).severity, Severity::Earlier);
    }

    void translationsAreLoaded()
    {
        setUpApplication("tests");
        QCOMPARE(Tr::tr("%n physical core(s)", nullptr, 1), "1 physical core");
        QCOMPARE(Tr::tr("%n physical core(s)", nullptr, 8), "8 physical cores");
    }
};

QTEST_MAIN(RunPageTest)
#include "tst_run_page.moc"
