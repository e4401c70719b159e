#include "core/journal/run_ending.h"
#include "core/journal/run_progress.h"
#include "core/report/report.h"
#include "tests/support/gui.h"
#include "ui/log/explain_page.h"
#include "ui/report/export_dialog.h"
#include "ui/run/run_page.h"
#include "ui/run/steps_bar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/check_list.h"

#include <QtWidgets>

using namespace tfb;
using namespace tfb::test;

// What the run's page makes of journals that are written here, record by record.
class RunScreensTest : public QObject
{
    Q_OBJECT

    using Records = QList<QJsonObject>;
    static constexpr qint64 minute = 60'000;

    Sandbox m_sandbox;

    static QJsonObject recordOf(const QString &type, QJsonObject fields = {})
    {
        fields["type"] = type;
        return fields;
    }

    // The second of its three steps has begun at time 0.
    static Records compiling(const QString &rehearsal = {})
    {
        const Step compile{.id = "compile", .title = "Compiling", .command = {}, .role = Step::Role::Compile};
        const Plan plan{.workspace = {},
                        .bazelOutputBase = {},
                        .stages = {{"build", {{"rehearse", "Rehearsing", {}}, compile}},
                                   {"verify", {{"test", "Testing", {}}}}},
                        .cleanup = {},
                        .artifacts = {},
                        .claim = "It works."};
        return {recordOf("run", {{"format", 1}, {"title", "A build"}}),
                recordOf("attempt"),
                recordOf("plan", plan.toJson()),
                recordOf("step-start", {{"index", 0}, {"stage", "build"}}),
                recordOf("step-end",
                         {{"state", "succeeded"}, {"facts", QJsonObject{{rehearsalFact, rehearsal}}}}),
                recordOf("step-start", {{"index", 1}, {"stage", "build"}, {"title", "Compiling"}})};
    }

    static RunState stateAfter(const Records &records)
    {
        RunState run;
        for (const QJsonObject &record : records)
            run.apply(record);
        return run;
    }

    RunFolder stored(const Records &records) const
    {
        QByteArray journal;
        for (const QJsonObject &record : records)
            journal += QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
        m_sandbox.write("run/journal.jsonl", journal);
        return {m_sandbox.path("run")};
    }

    static Records refusedBy(const Check &check)
    {
        return compiling().mid(0, 2) << recordOf("checks", {{"checks", toJsonArray(Checks{check})}})
                                     << recordOf("end", Outcome::refusedBy(check).toJson());
    }

    static QStringList primaryButtons(const QWidget &page)
    {
        QStringList names;
        for (const QPushButton *button : page.findChildren<QPushButton *>()) {
            if (button->isVisible() && button->font().bold())
                names << button->objectName();
        }
        return names;
    }

private slots:
    void theWaitBeforeAFixIsNoPartOfTheTime()
    {
        const auto at = [](qint64 time, const QString &type, QJsonObject fields = {}) {
            fields["time"] = time;
            return recordOf(type, fields);
        };
        const RunState run =
            stateAfter({at(0, "attempt"), at(minute, "end", {{"state", "failed"}}), at(50 * minute, "cure"),
                        at(50 * minute, "attempt"), at(52 * minute, "end", {{"state", "succeeded"}})});
        QCOMPARE(run.elapsedMilliseconds(), 3 * minute);
    }

    void aReportsFileIsNamedAfterItsRun()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        const RunFolder folder = stored(compiling() << recordOf("end", {{"state", "failed"}}));
        ExportDialog dialog(folder, nullptr, {});
        dialog.show();
        const auto proposed = [&] {
            QString name;
            clickAndAnswer(dialog, "saveReport", [&](QWidget &files) {
                name = shown<QLineEdit>(files, "fileNameEdit")->text();
                files.close();
            });
            return name;
        };
        QCOMPARE(proposed(), "report-run.html");
        nameRun(folder, "../João: 2.21");
        QCOMPARE(proposed(), "report-João-2-21.html");
        QVERIFY(click(dialog, "hideNames"));
        QCOMPARE(proposed(), "report-run.html");
        nameRun(folder, {});
    }

    void aRunSaysItsStepOnlyOnceItIsPlanned()
    {
        QCOMPARE(stateLineOf(stateAfter(compiling().mid(0, 2))), "Preparing the run");
        QCOMPARE(stateLineOf(stateAfter(compiling().mid(0, 4))), "Step 1 of 3: Rehearsing");
        QCOMPARE(stateLineOf(stateAfter(compiling())), "Step 2 of 3: Compiling");
    }

    void theTimeLeftIsGivenOnlyWhileItCanBeBelieved()
    {
        QCOMPARE(timeLeftText(stateAfter(compiling()), 0), "");
        QCOMPARE(timeLeftText(stateAfter(compiling(R"({"seconds":2400,"foreign_builds":["x"]})")), 0), "");

        RunState run = stateAfter(compiling(R"({"seconds":2400})"));
        VERIFY_CONTAINS(timeLeftText(run, 5 * minute), QRegularExpression("^Between 15 min.* and 75 min"));
        VERIFY_CONTAINS(timeLeftText(run, 30 * minute), "Up to 50 min");
        QCOMPARE(timeLeftText(run, 81 * minute), "");

        run.apply(recordOf("progress", {{"time", minute}, {"done", 200}, {"total", 1000}}));
        run.apply(recordOf("progress", {{"time", 3 * minute}, {"done", 400}, {"total", 1000}}));
        VERIFY_CONTAINS(timeLeftText(run, 3 * minute), "About 6 min");
    }

    void theBarIsNotFullDuringTheLastStep()
    {
        StepsBar bar;
        bar.present(StepPosition{.number = 3, .count = 3, .title = {}});
        bar.resize(300, 12);
        const QImage picture = bar.grab().toImage();
        const QColor done = badgeOf(State::Running).colour;
        QCOMPARE(picture.pixelColor(picture.width() / 2, 6), done);
        QVERIFY(picture.pixelColor(picture.width() * 5 / 6, 6) != done);
    }

    void longAdviceStaysWithinTheWindow()
    {
        QString advice = "Try these:";
        for (int number = 1; number <= 9; ++number)
            advice += QString("\n%1. ").arg(number) + QString("Do this and that. ").repeated(20);
        const Outcome outcome{
            .state = State::Failed, .fix = advice, .title = "No luck", .explanation = "Why."};
        RunPage page(stored(compiling() << recordOf("end", outcome.toJson())));
        page.resize(1024, 590);
        page.show();
        QVERIFY(bannerSays(page, "verdict", "No luck"));
        QCOMPARE(page.windowTitle(), "Failed: No luck");
        QCOMPARE(primaryButtons(page), QStringList{"resume"});
        QVERIFY(page.layout()->minimumHeightForWidth(1024) <= 590);
        QCOMPARE(page.height(), 590);
    }

    void aRefusalLeadsToTheSettingsOrToItsCommand()
    {
        Check check{.id = "gcc", .level = Level::Stop, .title = "gcc", .message = "There is none."};
        RunPage withoutCommand(stored(refusedBy(check)));
        withoutCommand.show();
        QVERIFY(bannerSays(withoutCommand, "verdict", "STOP: The check \"gcc\" did not pass"));
        QCOMPARE(primaryButtons(withoutCommand), QStringList{"change"});
        withoutCommand.hide();

        check.command = "sudo apt install gcc";
        RunPage page(stored(refusedBy(check)));
        page.show();
        QVERIFY(click(page, "copy"));
        QCOMPARE(QApplication::clipboard()->text(), check.command);
        QCOMPARE(primaryButtons(page), QStringList{"resume"});
    }

    void aRehearsalLeadsOnToTheBuild()
    {
        RunPage page(stored(compiling(R"({"seconds":2400})").mid(0, 5)
                            << recordOf("rehearse-only") << recordOf("end", {{"state", "succeeded"}})));
        page.show();
        QVERIFY(bannerSays(page, "verdict", "It works."));
        QCOMPARE(page.windowTitle(), "Rehearsed, not built");
        QCOMPARE(primaryButtons(page), QStringList{"resume"});
        QTRY_VERIFY(shown<CheckList>(page, "rehearsal") != nullptr);
    }

    void onlyAFasterBenchmarkIsGreen_data()
    {
        QTest::addColumn<double>("throughput");
        QTest::addColumn<bool>("isGreen");
        QTest::newRow("faster") << 20.0 << true;
        QTest::newRow("unclear") << 10.0 << false;
        QTest::newRow("slower") << 5.0 << false;
    }

    void onlyAFasterBenchmarkIsGreen()
    {
        QFETCH(const double, throughput);
        QFETCH(const bool, isGreen);
        Benchmark benchmark;
        benchmark.stock = {.settings = {}, .throughput = {{9, 11}}, .latency = {{1}}};
        benchmark.plugin = {.settings = {}, .throughput = {{throughput}}, .latency = {{1}}};
        const RunFolder folder = stored(
            compiling() << recordOf("end", {{"state", "succeeded"}, {"benchmark", benchmark.toJson()}}));
        QCOMPARE(reportDocument(folder, false).tone == "succeeded", isGreen);

        RunPage page(folder);
        page.show();
        QVERIFY(bannerSays(page, "verdict", "It works."));
        const QColor tint = shown<Banner>(page, "verdict")->grab().toImage().pixelColor(6, 6);
        QCOMPARE(tint.green() > tint.red(), isGreen);
    }

    void failedEvidenceComesFirst()
    {
        const Checks evidence{{.id = "good", .level = Level::Ok, .title = {}, .message = {}},
                              {.id = "bad", .level = Level::Stop, .title = {}, .message = {}}};
        RunPage page(stored(
            compiling() << recordOf("step-start", {{"index", 2}, {"stage", "verify"}})
                        << recordOf("step-end", {{"state", "stopped"}, {"evidence", toJsonArray(evidence)}})
                        << recordOf("end", {{"state", "stopped"}})));
        page.show();
        QVERIFY(bannerSays(page, "verdict", "STOP"));
        QTRY_VERIFY(shown<CheckList>(page, "evidence") != nullptr);
        QCOMPARE(shown<CheckList>(page, "evidence")->checks().first().id, "bad");
    }

    void anExportSaysWhereTheFileWent()
    {
        RunPage page({TESTS_FOLDER "/formats/build-1"});
        page.show();
        QVERIFY(exportReport(page, 0, m_sandbox.path("mine.html")));
        QTRY_VERIFY(shown<QLabel>(page, "savedReport") != nullptr);
        QCOMPARE(shown<QLabel>(page, "savedReport")->text(),
                 "The report was saved as " + m_sandbox.path("mine.html"));
    }

    void aLongExplanationLeavesRoomForTheLog()
    {
        const std::unique_ptr<ExplainPage> page(ExplainPage::forText("ImportError: No module named numpy"));
        page->resize(1024, 590);
        page->show();
        QVERIFY(bannerSays(*page, "verdict", "A Python package is missing"));
        auto *verdict = shown<Banner>(*page, "verdict");
        QTRY_COMPARE(verdict->visibleRegion().boundingRect().height(), verdict->height());
        verdict->present(badgeOf(Level::Stop), "Long", QString("Advice\n").repeated(80));
        QTRY_VERIFY(verdict->height() > 590);
        QVERIFY(page->layout()->minimumHeightForWidth(1024) <= 590);
    }
};

QTEST_MAIN(RunScreensTest)
#include "tst_run_screens.moc"
