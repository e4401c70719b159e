#include "app/gui/main_window.h"
#include "tests/support/gui.h"
#include "tests/support/sources.h"

#include <QtWidgets>

using namespace tfb;
using namespace tfb::test;

// What the history says of a result, from its proof to its deletion.
class ResultsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    static QJsonObject status(const QString &id) { return tfbuild({"status", id, "--json"}).json(); }
    static QString resultState(const QString &id) { return status(id).value("result")["state"].toString(); }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void packagesAreRecordedReportedAndCompared()
    {
        const QString first = m_sandbox->verify("prove");
        m_sandbox->write("fake/numpy", "1.26.4");
        const QString second = m_sandbox->verify("prove");
        QCOMPARE(status(first).value("packages")["numpy"], "2.0.0");
        VERIFY_CONTAINS(tfbuild({"report", second, "--format", "md"}).out,
                        QRegularExpression(R"(numpy\W+1\.26\.4)"));
        VERIFY_CONTAINS(tfbuild({"compare", first, second}).out,
                        QRegularExpression(R"(numpy\W+2\.0\.0\W+1\.26\.4)"));
    }

    void aResultThatIsGoneIsNotGreenAndItsScriptSaysSo()
    {
        const QString id = m_sandbox->verify("prove");
        const QString script = readRun(findRun(id)).artifacts.value(0).path;
        QCOMPARE(resultState(id), "ready");
        VERIFY_STATUS(execute({"bash", "-c", R"(source "$0")", script}), 0);

        QVERIFY(QFile::remove(m_sandbox->path("fake/python")));
        QCOMPARE(resultState(id), "gone");
        QCOMPARE(status(id)["verified"], false);
        VERIFY_CONTAINS(tfbuild({"runs"}).out, "Result is gone");
        const Finished sourced = execute({"bash", "-c", R"(source "$0")", script});
        VERIFY_STATUS(sourced, 1);
        VERIFY_CONTAINS(sourced.err, "This result is gone");
    }

    void theLatestProofDecides()
    {
        const QString id = m_sandbox->verify("prove");
        m_sandbox->fakePython("echo 'FAIL numbers: 4.8'; exit 3");
        VERIFY_STATUS(tfbuild({"prove", id}), 3);
        QCOMPARE(resultState(id), "refuted");
        QCOMPARE(status(id)["verified"], false);

        m_sandbox->fakePython("prove");
        VERIFY_STATUS(tfbuild({"prove", id}), 0);
        QCOMPARE(status(id)["verified"], true);
    }

    void deletingSparesWhatTheUserSavedThere()
    {
        const QString id = m_sandbox->verify("prove");
        const QString result = readRun(findRun(id)).plan.result;
        const QString notebook = m_sandbox->write(result + "/thesis.ipynb", "{}");
        VERIFY_CONTAINS(tfbuild({"delete", id}).out,
                        result + " is not removed, because it holds files of yours");
        QCOMPARE(QDir(result).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {"thesis.ipynb"});
        QCOMPARE(readAll(notebook), "{}");
        QVERIFY(QFile::exists(m_sandbox->path("fake/python")));
    }

    void aResultOfTheFirstReleaseIsCalledUnsafeAndOutlivesItsWorkspace()
    {
        const QString id = storeFirstReleaseZentf(*m_sandbox);
        QCOMPARE(status(id)["state"], "succeeded");
        QCOMPARE(status(id)["verified"], false);
        VERIFY_CONTAINS(tfbuild({"runs"}).out, "Unsafe settings");
        VERIFY_CONTAINS(tfbuild({"status", id}).out, "tfbuild mend " + id);
        VERIFY_CONTAINS(tfbuild({"use", id, "--kernel"}).err, "Repair the result first");

        const QString workspace = "home/workspaces/zentf-published/";
        m_sandbox->write(workspace + "envs/tf2.21.0-py3.12/bin/python", "#!/bin/sh\necho the old Python");
        const QString cached = m_sandbox->write(workspace + "cases/large/graph.pb", {});
        VERIFY_STATUS(tfbuild({"clear", "zentf-published"}), 0);
        QVERIFY(!QFile::exists(cached));
        QCOMPARE(
            execute({"bash", "-c", R"(source "$0" && python)", findRun(id).artifacts() + "/activate.sh"}).out,
            "the old Python\n");

        MainWindow window;
        window.show();
        QVERIFY(click(window, "openRun"));
        QVERIFY(bannerSays(window, "verdict", "unsafe settings"));
        QVERIFY(shown<QPushButton>(window, "mend") != nullptr);
        QVERIFY(shown<QPushButton>(window, "openTerminal") == nullptr);
    }

    void aWrongUseNamesItsCause()
    {
        const QString failed = m_sandbox->verify("exit 1");
        const QString proven = m_sandbox->verify("prove");
        const QString taken = m_sandbox->write("taken.tar.gz", "mine");
        const QList<std::pair<QStringList, QString>> uses{
            {{"use", proven}, "Choose one way"},
            {{"use", proven, "--kernel", "--archive", "a.tgz"}, "Choose one way"},
            {{"use", proven, "--archive", m_sandbox->path("a.zip")}, "must end in .tar.gz"},
            {{"use", proven, "--archive", taken}, "exists already"},
            {{"use", proven, "--python", m_sandbox->path("nowhere")}, "not a Python"},
            {{"use", proven, "--kernel"}, "Choose the run that built"},
            {{"use", failed, "--kernel"}, "has not passed verification"},
            {{"mend", proven}, "nothing to repair"}};
        for (const auto &use : uses) {
            const Finished done = tfbuild(use.first);
            VERIFY_STATUS(done, 2);
            VERIFY_CONTAINS(done.err, use.second);
        }
        QCOMPARE(readAll(taken), "mine");
    }

    void thePageOpensATerminalAndProvesAgain()
    {
        m_sandbox->verify("prove");
        // It types one command into the shell that it is asked to run.
        const QString terminal = m_sandbox->write(
            "terminal",
            "#!/bin/bash\nHOME=${0%/*} \"${@:2}\" <<<'echo \"$PS1$TF_ENABLE_ZENDNN_OPTS\"' >\"$0.out\" 2>&1");
        qputenv("TERMINAL", terminal.toUtf8());
        MainWindow window;
        window.show();
        QVERIFY(click(window, "openRun"));
        QVERIFY(click(window, "openTerminal"));
        QVERIFY(waitUntil([&] {
            return readIfThere(terminal + ".out").contains(QRegularExpression(R"(\(zentf-2.21.0\).*1\n)"));
        }));

        QVERIFY(clickAndAnswer(window, "proveAgain", [](QWidget &dialog) { click(dialog, "confirm"); }));
        QVERIFY(waitUntil([] { return listRuns().size() == 2 && readRun(findRun("last")).isVerified(); }));
        VERIFY_CONTAINS(readRun(findRun("last")).title, "New verification");
    }
};

QTEST_MAIN(ResultsTest)
#include "tst_results.moc"
