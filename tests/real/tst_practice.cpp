#include "app/gui/main_window.h"
#include "tests/support/gui.h"
#include "tests/support/sources.h"
#include "ui/widgets/check_list.h"

#include <QRegularExpression>

using namespace tfb;
using namespace tfb::test;

// The practice build as a user meets it, with real conda, pip, TensorFlow, Bazel and gcc.
class PracticeTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static bool hasEnded()
    {
        return waitUntil([] { return !readRun(listRuns().first()).isRunning(); }, 1200);
    }

private slots:
    void initTestCase() { QVERIFY2(hasConda(), needsConda); }

    void fromTheFirstQuestionToAReport()
    {
        // Either would spoil the build or its proof, if it got through.
        m_sandbox.write("stray/tensorflow.py", "__version__ = '0.0'\n");
        qputenv("PYTHONPATH", m_sandbox.path("stray").toUtf8());
        qputenv("TF_CPP_MIN_LOG_LEVEL", "3");
        MainWindow window;
        window.show();
        QVERIFY(click(window, "newBuild"));
        QVERIFY(type(window, "tensorflow", "v2.21.0"));
        QVERIFY(chooseBuild(window, "zentf", "practice"));
        for (int page = 0; page < 4; ++page)
            QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::FinishButton));
        QVERIFY(hasEnded());
        qunsetenv("PYTHONPATH");
        QVERIFY(bannerSays(window, "verdict", "practice plug-in was built and verified"));

        const Checks evidence = shown<CheckList>(window, "evidence")->checks();
        QCOMPARE(evidence.size(), 12);
        QCOMPARE(worstLevel(evidence), Level::Ok);
        QCOMPARE(checkNamed(evidence, "ops").message, "_PracticeMatMul");
        QVERIFY(exportReport(window, 0, m_sandbox.path("report.html")));
        const QString report = readAll(m_sandbox.path("report.html"));
        VERIFY_CONTAINS(report, "<h1>Practice build (not zentf)");
        VERIFY_CONTAINS(report, "_PracticeMatMul");
        QCOMPARE(processesUnder(m_sandbox.path("home/workspaces")), QStringList());
    }

    void theArtifactsWork()
    {
        const QList<Artifact> artifacts = readRun(listRuns().first()).artifacts;
        QCOMPARE(artifacts.size(), 2);
        QCOMPARE(findVersion(readRun(listRuns().first()).stepFacts["gcc"]).segmentCount(), 3);
        QCOMPARE(execute({"sha256sum", artifacts.last().path}).out.left(64), artifacts.last().sha256);
        const Finished used = execute(
            {"bash", "-c", R"(source "$0" && python -c 'import tensorflow')", artifacts.first().path});
        VERIFY_CONTAINS(used.err, "Practice plug-in operations are on");
    }

    void pythonHasTheLibraryOfTheCompilerThatWasProvided()
    {
        const QString python = readRun(listRuns().first()).plan.python;
        const QString environment = python.section('/', 0, -3);
        if (!readAll(listRuns().first().log()).contains(" gxx="))
            QSKIP("This machine's own gcc is new enough.");
        const Finished maps =
            execute({python, "-c", "import tensorflow; print(open('/proc/self/maps').read())"});
        VERIFY_CONTAINS(maps.out, environment + "/lib/libstdc++.so");
    }

    void oneClickBuildsAgainFromTheCache()
    {
        MainWindow window;
        window.show();
        QVERIFY(click(window, "practice"));
        QVERIFY(changesHaveEnded());
        QCOMPARE(listRuns().size(), 2);
        QVERIFY(hasEnded());
        QVERIFY(bannerSays(window, "verdict", "built and verified"));
        const QString log = readAll(listRuns().first().log());
        VERIFY_CONTAINS(
            log, QRegularExpression(R"(INFO: \d+ process(es)?: (\d+ (\w+ cache hit|internal)[,.] ?)+\n)"));
        VERIFY_LACKS(log, "--expunge");
        VERIFY_CONTAINS(log, "Successfully installed tfbuild");
    }

    void aRehearsalFromTheReviewPageEndsEarlyAndItsWorkIsKeptForTheBuild()
    {
        MainWindow window;
        window.show();
        window.openProfile(m_sandbox.profile("practice = true\nbazel_flags = ['--copt=-DNOT_CACHED']"));
        QVERIFY(waitUntil([&] { return shown<QWizard>(window) != nullptr; }));
        while (shown<QWizard>(window)->nextId() >= 0)
            QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(click(window, "rehearseOnly"));
        QVERIFY(changesHaveEnded());
        QVERIFY(hasEnded());
        QVERIFY(bannerSays(window, "verdict", "Nothing has been built or verified yet"));
        const Checks shownByIt = shown<CheckList>(window, "rehearsal")->checks();
        VERIFY_CONTAINS(checkNamed(shownByIt, "link").message, "libpractice_plugin.so was linked");
        const RunState rehearsed = readRun(listRuns().first());
        QVERIFY(!rehearsed.isVerified() && rehearsed.artifacts.isEmpty());
        QVERIFY(rehearsed.rehearsal().value_or(Rehearsal()).seconds.has_value());
        VERIFY_LACKS(readAll(listRuns().first().log()), "==> Compile with Bazel");

        QVERIFY(click(window, "resume"));
        QVERIFY(changesHaveEnded());
        QVERIFY(hasEnded());
        const RunState built = readRun(listRuns().first());
        QVERIFY(built.id == rehearsed.id && built.isVerified());
        QCOMPARE(readAll(listRuns().first().log()).count("==> Rehearse: compile"), 1);
        VERIFY_LACKS(built.stepFacts["actions"], "local");
    }

    void aDoomedBuildStopsInTheRehearsal_data()
    {
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing linker") << "--linkopt=-fuse-ld=mold"
                                        << "tool-missing";
        QTest::newRow("a flag for one file") << "--per_file_copt=optimizer@-mno-such-set"
                                             << "compiler-flag-unsupported";
    }

    void aDoomedBuildStopsInTheRehearsal()
    {
        QFETCH(QString, flag);
        QFETCH(QString, cause);
        const Finished failed =
            tfbuild({"run", m_sandbox.profile("practice = true\nbazel_flags = ['" + flag + "']"), "--json"});
        VERIFY_STATUS(failed, 1);
        QCOMPARE(failed.json()["step"], "rehearse-samples");
        QCOMPARE(failed.json()["cause"], cause);
        QCOMPARE(failed.json()["cure"].toObject()["changes"].toArray().first().toObject()["to"], "[]");
    }

    void theExportedScriptProvesItToo()
    {
        const QString script = tfbuild({"plan", m_sandbox.profile("practice = true"), "--script"}).out;
        const Finished done = execute({m_sandbox.write("build.sh", script.toUtf8())});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "PASS numbers");
        QVERIFY(waitUntil([&] { return processesUnder(m_sandbox.path("home/workspaces")).isEmpty(); }));
    }

    void thePracticePluginDoesNotPassForZentf()
    {
        const QString python = readRun(listRuns().last()).plan.python;
        const Finished done = tfbuild({"verify", m_sandbox.profile({}), "--python", python, "--json"});
        VERIFY_STATUS(done, 3);
        QCOMPARE(done.json()["cause"], "loaded");
    }
};

QTEST_MAIN(PracticeTest)
#include "tst_practice.moc"
