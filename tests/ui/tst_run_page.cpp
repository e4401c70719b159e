#include "app/gui/main_window.h"
#include "core/model/application.h"
#include "core/model/tr.h"
#include "core/run/launcher.h"
#include "tests/support/gui.h"
#include "ui/check_list.h"
#include "ui/highlighter.h"
#include "ui/log_view.h"

#include <QProgressBar>
#include <QScrollBar>
#include <QTreeWidget>

using namespace tfb;
using namespace tfb::test;

class RunPageTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    RunFolder start(const QByteArray &behaviour) const
    {
        Answers answers;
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
        QVERIFY(bannerSays(window, "verdict", "STOP: The results differ from NumPy's. Seen: <b>all zeros"));
        QVERIFY(readRun(listRuns().first()).isRunning());
        QVERIFY(waitUntil([&] { return shown<QProgressBar>(window)->maximum() == 1200; }));

        auto *log = shown<LogView>(window);
        QVERIFY(waitUntil([&] { return log->lineCount() > 1000; }));
        QCOMPARE(log->verticalScrollBar()->value(), log->verticalScrollBar()->maximum());
        auto *findings = shown<QTreeWidget>(window, "findings");
        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {},
                          findings->visualItemRect(findings->topLevelItem(0)).center());
        QCOMPARE(log->selectedText(), "FAIL numbers: <b>all zeros");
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
        window.showRun(start("hold; prove"));
        QVERIFY(clickAndAnswer(window, "cancel", [](QWidget &dialog) { click(dialog, "confirmCancel"); }));
        QVERIFY(bannerSays(window, "verdict", "You cancelled"));
        m_sandbox->write("fake/go", {});
        QVERIFY(click(window, "resume"));
        QVERIFY(bannerSays(window, "verdict", "zentf is active"));
        QCOMPARE(shown<CheckList>(window, "evidence")->checks().size(), 5);
        QVERIFY(shown<QWidget>(window, "resume") == nullptr);
    }

    void aRefusedRunLeadsBackToItsAnswers()
    {
        Answers answers;
        answers.practice = true;
        answers.tensorflow = "2.30";
        MainWindow window;
        window.show();
        window.showRun(startRun(answers));
        QVERIFY(bannerSays(window, "verdict", "STOP"));
        QVERIFY(click(window, "change"));
        QVERIFY(bannerSays(window, "versionVerdict", "2.30.0 is outside"));
    }

    void theLogStopsFollowingOnceScrolledUp()
    {
        LogView view;
        view.show();
        LogIndex index(m_sandbox->path("log"));
        const auto grow = [&](int lines) {
            m_sandbox->write("log", QByteArray("line\n").repeated(lines));
            index.extend();
            view.setIndex(index);
        };
        grow(1000);
        QTest::keyClick(&view, Qt::Key_PageUp);
        const int position = view.verticalScrollBar()->value();
        grow(2000);
        QCOMPARE(view.verticalScrollBar()->value(), position);
        QTest::keyClick(&view, Qt::Key_End);
        grow(3000);
        QVERIFY(view.verticalScrollBar()->value() > 2900);
    }

    void coloursLandOnTheRightCharacters()
    {
        const QString code = "echo é <in &&\n\n\tcat >out \"日本\" # the end\n";
        const QList<ColouredSpan> light = highlight(code, "Bash", false);
        QVERIFY(!light.isEmpty());
        QCOMPARE(code.mid(light.last().start, light.last().length).trimmed(), "# the end");
        QVERIFY(highlight(code, "Bash", true).last().colour != light.last().colour);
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
