#include "app/gui/main_window.h"
#include "core/history/history.h"
#include "core/recipe/profile.h"
#include "tests/support/gui.h"
#include "tests/support/sources.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace tfb;
using namespace tfb::test;

class HistoryTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    void store(const QString &id) const
    {
        QDir().mkpath(m_sandbox->path("home/runs"));
        execute({"cp", "-r", TESTS_FOLDER "/formats/build-1", m_sandbox->path("home/runs/" + id)});
    }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void twoRunsAreCompared()
    {
        store("old");
        store("new");
        const RunFolder later = findRun("new");
        m_sandbox->write(later.profile(), "jobs = 7\n" + readAll(later.profile()).toUtf8());
        const QString commit = readRun(later).source["commit"];
        m_sandbox->write(later.journal(), readAll(later.journal())
                                              .replace(commit, "abc")
                                              .replace(R"("glibc":"2.36")", R"("glibc":"2.41")")
                                              .toUtf8());
        QStringList found;
        for (const auto &one : tfbuild({"compare", "old", "new", "--json"}).json()["differences"].toArray())
            found << one.toObject()["name"].toString() + '=' + one.toObject()["second"].toString();
        QCOMPARE(found, QStringList({"jobs=7", "glibc=2.41", "Commit=abc"}));
        VERIFY_CONTAINS(tfbuild({"compare", "old", "old"}).out, "Nothing differs");
        VERIFY_CONTAINS(tfbuild({"compare", "old"}).err, "RUN is missing");
    }

    void earlierBuildsOfTheSameKindGiveAnEstimate()
    {
        store("old");
        Answers answers = loadProfile(findRun("old").profile());
        VERIFY_CONTAINS(earlierTimesText(answers), "The last build like this took");
        store("older");
        VERIFY_CONTAINS(earlierTimesText(answers), "The last 2 builds");
        answers.practice = false;
        QCOMPARE(earlierTimesText(answers), QString());
    }

    void aLiveRunIsNotDeleted()
    {
        tfbuild({"verify", m_sandbox->profile({}), "--python", m_sandbox->fakePython("hold"), "--detach"});
        VERIFY_CONTAINS(tfbuild({"delete", "last"}).err, "Cancel the run first");
        tfbuild({"cancel", "last"});
        QVERIFY(tfbuild({"delete", "last", "--json"}).json()["freed"].toInteger() > 1000);
        QVERIFY(listRuns().isEmpty());
    }

    void theNewestRunIsLastAlsoAfterTheClockGoesBack()
    {
        m_sandbox->verify("prove", {}, {{"TZ", "EAST-12"}});
        const QString second = m_sandbox->verify("prove", {}, {{"TZ", "WEST+12"}});
        QCOMPARE(readRun(findRun("last")).id, second);
    }

    void theWindowComparesRepeatsReopensAndDeletes()
    {
        m_sandbox->verify("prove");
        m_sandbox->verify("exit 1", "jobs = 3");
        MainWindow window;
        window.show();
        QStringList firstRow;
        QVERIFY(clickAndAnswer(window, "compareRun", [&](QWidget &dialog) {
            const QAbstractItemModel *model = shown<QTableView>(dialog)->model();
            new QAbstractItemModelTester(shown<QTableView>(dialog)->model(), &dialog);
            QTRY_VERIFY(model->rowCount() > 0);
            for (int column = 0; column < 4; ++column)
                firstRow << model->index(0, column).data().toString();
            dialog.close();
        }));
        QCOMPARE(firstRow, QStringList({"Settings", "Parallel jobs", "automatic", "3"}));

        m_sandbox->fakePython("prove");
        QVERIFY(click(window, "repeatRun"));
        QVERIFY(bannerSays(window, "verdict", "zentf is active"));
        QCOMPARE(listRuns().size(), 3);
        QCOMPARE(loadProfile(findRun("last").profile()).jobs, 3);

        QVERIFY(click(window, "allRuns"));
        QVERIFY(clickAndAnswer(window, "deleteRun", [](QWidget &dialog) { click(dialog, "confirm"); }));
        QVERIFY(waitUntil([&] { return shown<QTreeView>(window, "runs")->model()->rowCount() == 2; }));
        QVERIFY(click(window, "reopenRun"));
        QTRY_VERIFY(shown<QWizard>(window) != nullptr);
        QCOMPARE(window.findChild<QSpinBox *>("jobs")->value(), 3);
    }

    void theWindowPreviewsAndSavesEachFormat()
    {
        store("old");
        MainWindow window;
        window.show();
        QVERIFY(click(window, "openRun"));
        bool wasPreviewed = false;
        QVERIFY(clickAndAnswer(window, "exportReport", [&](QWidget &dialog) {
            wasPreviewed = waitUntil(
                [&] { return shown<QTextBrowser>(dialog)->toPlainText().contains("Machine and tools"); });
            dialog.close();
        }));
        QVERIFY(wasPreviewed);

        const QList<std::pair<QString, QByteArray>> formats{{"html", "<!DOCTYPE"}, {"pdf", "%PDF"},
                                                            {"md", "# "},          {"json", "{"},
                                                            {"xml", "<?xml"},      {"zip", "PK"}};
        for (int index = 0; index < formats.size(); ++index) {
            const QString file = m_sandbox->path("report." + formats[index].first);
            QVERIFY(exportReport(window, index, file));
            QVERIFY(readAll(file).startsWith(formats[index].second));
        }
        const QString pages = execute({"pdftotext", m_sandbox->path("report.pdf"), "-"}).out.simplified();
        VERIFY_CONTAINS(pages, "has been deleted or moved");
        VERIFY_CONTAINS(pages, "Results match NumPy");
        VERIFY_CONTAINS(pages, "to repeat the build");
        VERIFY_CONTAINS(execute({"pdfimages", "-list", m_sandbox->path("report.pdf")}).out, " image ");
    }
};

QTEST_MAIN(HistoryTest)
#include "tst_history.moc"
