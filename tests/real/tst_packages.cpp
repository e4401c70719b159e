#include "app/gui/main_window.h"
#include "core/report/report.h"
#include "tests/support/gui.h"
#include "tests/support/sources.h"

#include <QTabBar>
#include <QTabWidget>

using namespace tfb;
using namespace tfb::test;

// The practice plug-in for C++ and Java, with a benchmark. TensorFlow 2.18 has a published TensorFlow-Java.
class PackagesTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    RunState m_run;
    QString m_python;

    QString package(const QString &interface) const
    {
        return std::ranges::find(m_run.artifacts, interface + "-package", &Artifact::kind)->path;
    }

    QString moved(const QString &interface) const { return m_sandbox.path("it's moved/" + interface); }

    QJsonObject verified(const QString &interface) const
    {
        return tfbuild({"verify", m_sandbox.profile("practice = true", "2.18"), "--package", moved(interface),
                        "--json"})
            .json();
    }

    // The result of verifying the package without one of its files.
    QJsonObject verifiedWithout(const QString &interface, const QString &name) const
    {
        const QString path = moved(interface) + '/' + name;
        execute({"mv", path, m_sandbox.path("aside")});
        QJsonObject run = verified(interface);
        execute({"mv", m_sandbox.path("aside"), path});
        return run;
    }

    // Does what an end page says: saves its program, and runs its commands.
    Finished follow(const QString &interface, const QString &fileName) const
    {
        const QList<Guide> guides = m_run.guides();
        const QList<Instruction> steps = std::ranges::find(guides, interface, &Guide::id)->instructions;
        m_sandbox.write("mine/" + fileName, steps[1].code.toUtf8());
        return execute(
            {"bash", "-c", "cd \"$0\" && " + steps[0].code + '\n' + steps[2].code, m_sandbox.path("mine")},
            {{"JAVA_TOOL_OPTIONS", "-Dorg.bytedeco.javacpp.cachedir=" + m_run.plan.workspace + "/javacpp"}});
    }

    // Saves the graph that the Python lines make from x.
    QString frozenModel(const QString &lines) const
    {
        const QString program =
            "import sys, numpy as np, tensorflow.compat.v1 as tf\n"
            "tf.disable_eager_execution()\n"
            "x = tf.placeholder(tf.float32, [None, 6], name='features')\n"
            + lines + "\nopen(sys.argv[1], 'wb').write(x.graph.as_graph_def().SerializeToString())";
        execute({m_python, "-c", program, m_sandbox.path("my model.pb")});
        return "practice = true\n[zentf]\nallow_config_fallback = true\nmodel = 'my model.pb'\n";
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(hasConda(), needsConda);
        MainWindow window;
        window.show();
        QVERIFY(click(window, "newBuild"));
        QVERIFY(chooseBuild(window, "zentf", "practice"));
        QVERIFY(type(window, "tensorflow", "2.18"));
        QVERIFY(bannerSays(window, "versionVerdict", "no folder in version_configs"));
        QVERIFY(click(window, "fallback"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        for (const char *box : {"cppInterface", "javaInterface", "benchmark"})
            QVERIFY(click(window, box));
        QVERIFY(choose(window, "javaFrom", 1));
        QVERIFY(type(window, "repeats", "3"));
        QVERIFY(type(window, "batchSize", "8"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::FinishButton));
        QVERIFY(waitUntil([] { return !readRun(listRuns().first()).isRunning(); }, 1400));
        m_run = readRun(listRuns().first());
        QVERIFY2(m_run.state() == State::Succeeded, qPrintable(readAll(listRuns().first().log()).right(900)));
        m_python = m_run.plan.python;

        QVERIFY(bannerSays(window, "verdict", "verified in Python, C++ and Java"));
        QTabBar *tabs = shown<QTabWidget>(window, "runTabs")->tabBar();
        const QStringList pages{"cppGuide", "javaGuide", "benchmarkSummary"};
        for (int page = 0; page < pages.size(); ++page) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(page + 1).center());
            QVERIFY2(shown<QWidget>(window, pages[page]) != nullptr, qPrintable(pages[page]));
        }
        QCOMPARE(window.findChildren<QWidget *>("bar").size(), 4);
    }

    void eachLanguageHasAllTheEvidence()
    {
        for (const QString &interface : QStringList{"cpp", "java"}) {
            for (const char *id : {"files", "links", "tensorflow", "loaded", "activation", "ops", "numbers",
                                   "everyday-ops", "everyday-numbers"})
                QCOMPARE(checkNamed(m_run.evidence(), interface + '-' + id).level, Level::Ok);
            QCOMPARE(checkNamed(m_run.evidence(), interface + "-loaded").message,
                     package(interface) + "/lib-tensorflow-plugins/libpractice_plugin_cc.so");
            QCOMPARE(checkNamed(m_run.evidence(), interface + "-ops").message, "_PracticeMatMul");
        }
        QCOMPARE(m_run.stepFacts["tensorflow_java"], "1.1.0");
        for (const char *name :
             {"zentf_cc_api_setup.sh", "zentf_env_setup.sh", "examples/sample_inference.cpp"})
            QVERIFY(QFile::exists(package("cpp") + '/' + name));
    }

    void theBenchmarkAlternatesAndKeepsItsSettings()
    {
        QVERIFY(m_run.benchmark);
        QCOMPARE(m_run.benchmark->stock.throughput.values.size(), 3);
        VERIFY_CONTAINS(checkNamed(m_run.evidence(), "timed-stock").message, "no plug-in loaded");
        const QString log = readAll(RunFolder{m_run.folder}.log());
        VERIFY_CONTAINS(log, QRegularExpression("Repeat 1, plugin.*\nRepeat 1, stock.*\nRepeat 2, stock"));
        const QString report = runReport({m_run.folder}, "html");
        VERIFY_CONTAINS(report, m_run.benchmark->summary());
        QCOMPARE(report.count("<circle"), 12);
        for (const Guide &guide : m_run.guides()) {
            QCOMPARE(execute({"bash", "-c", guide.instructions.first().code + "; printenv OMP_NUM_THREADS"})
                         .out.trimmed(),
                     m_run.benchmark->plugin.settings["OMP_NUM_THREADS"]);
        }
    }

    void theEndPagesInstructionsWork()
    {
        for (const Finished &done : {follow("cpp", "main.cpp"), follow("java", "Main.java")}) {
            VERIFY_STATUS(done, 0);
            VERIFY_CONTAINS(done.err, "Practice plug-in operations are on");
        }
    }

    void aModelOfTheUsersIsProvenInEachLanguage()
    {
        const QString lines = frozenModel("ids = tf.placeholder(tf.int64, [None], name='ids')\n"
                                          "table = np.arange(12, dtype=np.float32).reshape(2, 6)\n"
                                          "y = tf.matmul(x + tf.gather(table, ids), table.T)\n"
                                          "tf.argmax(y, 1, name='best'); tf.tanh(y / 500, name='scores')");
        const Finished done = tfbuild(
            {"run", m_sandbox.profile(lines + "interfaces = ['cpp', 'java']\njava_from = 'path'", "2.18"),
             "--json"});
        VERIFY_STATUS(done, 0);
        const Checks evidence = listFromJson<Check>(done.json()["evidence"]);
        for (const char *id : {"cpp-model-numbers", "java-model-numbers"})
            VERIFY_CONTAINS(checkNamed(evidence, id).message, "from standard TensorFlow");
    }

    void aKerasFileAndASavedModelAreProvenOnTheResult()
    {
        const QString program =
            "import keras, sys\n"
            "model = keras.Sequential([keras.Input((6,)), keras.layers.Dense(4, use_bias=False)])\n"
            "model.save(sys.argv[1] + '.keras'); model.export(sys.argv[1])";
        VERIFY_STATUS(execute({m_python, "-c", program, m_sandbox.path("my net")}), 0);
        for (const char *model : {"my net.keras", "my net"}) {
            const Finished done = tfbuild(
                {"verify",
                 m_sandbox.profile(QString("practice = true\n[zentf]\nmodel = '%1'").arg(model), "2.18"),
                 "--python", m_python, "--json"});
            VERIFY_STATUS(done, 0);
            QCOMPARE(checkNamed(listFromJson<Check>(done.json()["evidence"]), "model-numbers").level,
                     Level::Ok);
        }
    }

    void aModelThatShowsNothingIsAStop()
    {
        const auto cause = [&](const QString &graph) {
            return tfbuild({"verify", m_sandbox.profile(frozenModel(graph), "2.18"), "--python", m_python,
                            "--json"})
                .json()["cause"]
                .toString();
        };
        QCOMPARE(cause("tf.tanh(x)"), "model-ops");
        QCOMPARE(cause("x * tf.random.uniform([6])"), "model");
    }

    void thePackagesWorkAfterAMoveWithoutTheWorkspace()
    {
        QVERIFY(QDir().mkpath(moved({})));
        QVERIFY(QDir().rename(package("cpp"), moved("cpp")) && QDir().rename(package("java"), moved("java")));
        QVERIFY(QDir().rename(m_run.plan.workspace, m_sandbox.path("gone")));
        qunsetenv("JAVA_HOME");
        for (const QString &interface : QStringList{"cpp", "java"}) {
            const QJsonObject run = verified(interface);
            QVERIFY2(run["state"] == "succeeded", qPrintable(run["message"].toString()));
        }
    }

    void aMissingLibraryOrSymlinkIsAStop()
    {
        const QString tensorflow = "tensorflow_2.18.0/tensorflow/";
        const QList<QStringList> faults{
            {"cpp", "lib-tensorflow-plugins/libpractice_plugin_cc.so", "cpp-files"},
            {"cpp", "lib-tensorflow-plugins/libpractice_runtime.so", "cpp-files"},
            {"cpp", tensorflow + "libtensorflow_cc.so.2", "cpp-files"},
            {"cpp", tensorflow + "libtensorflow_cc.so", "cpp-links"},
            {"cpp", tensorflow + "libtensorflow_framework.so", "cpp-links"},
            {"cpp", "lib-tensorflow-plugins/libpractice_runtime.so.1", "cpp-links"},
            {"java", "lib-tensorflow-plugins/libpractice_plugin_cc.so", "java-files"},
            {"java", "lib-tensorflow-plugins/libpractice_runtime.so.1", "java-links"}};
        for (const QStringList &fault : faults) {
            const QJsonObject run = verifiedWithout(fault[0], fault[1]);
            QCOMPARE(run["state"].toString() + ' ' + run["cause"].toString(), "stopped " + fault[2]);
            VERIFY_CONTAINS(run["message"].toString(), fault[1].section('/', -1));
        }
    }

    void aPluginThatDoesNotLoadIsAStop()
    {
        for (const QString &interface : QStringList{"cpp", "java"}) {
            m_sandbox.write(moved(interface) + "/lib-tensorflow-plugins/libpractice_runtime.so",
                            "not a library");
            const QJsonObject run = verified(interface);
            QCOMPARE(run["cause"], interface + "-loaded");
            VERIFY_CONTAINS(run["message"].toString(), "libpractice_runtime.so");
        }
    }
};

QTEST_MAIN(PackagesTest)
#include "tst_packages.moc"
