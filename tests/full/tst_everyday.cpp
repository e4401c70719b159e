#include "tests/support/cases.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

// AMD's published zentf, used as a researcher would use it.
class EverydayTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    RunState m_run; // the latest that was built

    QString makeVenv(const QString &name, const QStringList &packages) const
    {
        QString python = m_sandbox.path(name + "/bin/python");
        if (execute({"python3", "-m", "venv", m_sandbox.path(name)}).status != 0
            || execute(QStringList{python, "-m", "pip", "install", "--quiet"} + packages).status != 0)
            qFatal("Cannot make the venv %s", qPrintable(name));
        return python;
    }

    static QStringList activated(const QString &script)
    {
        return {"bash", "-c", R"(source "$0" && exec python "$@")", script};
    }

    QStringList delivered() const { return activated(m_run.artifacts.first().path); }

    // What to show unless both cases pass in the result, in a notebook and in the venv.
    QByteArray faultAnywhere(const QString &venv) const
    {
        const Finished notebook =
            execute(QStringList{m_sandbox.path("jupyter/bin/python"), TESTS_FOLDER "/support/run_notebook.py",
                                "tfbuild-" + m_run.id}
                    + casePrograms());
        return casesFault(delivered()) + casesFault({venv}) + statusFault(notebook, 0)
               + caseOutputFault(notebook.out) + textFault(notebook.out, "_ZenFusedMatMul", true);
    }

    static QString frozen(const QString &python) { return execute({python, "-m", "pip", "freeze"}).out; }

private slots:
    void initTestCase()
    {
        const QJsonObject machine = tfbuild({"probe", "--json"}).json();
        if (machine["arch"] != "x86_64" || !machine["cpu"]["features"].toArray().contains("avx2"))
            QSKIP("zentf needs an x86-64 processor with AVX2.");
        qputenv("JUPYTER_DATA_DIR", m_sandbox.path("jupyter-data").toUtf8());
        qputenv("IPYTHONDIR", m_sandbox.path("ipython").toUtf8());
        makeVenv("jupyter", {"nbclient"});
    }

    void bothCasesPassEverywhereAndGoOnPassing_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QStringList>("ownPackages");
        QTest::newRow("with the benchmark")
            << "benchmark = true\nbenchmark_repeats = 3" << QStringList{"numpy<2"};
        QTest::newRow("without") << "" << QStringList{"numpy>=2"};
    }

    void bothCasesPassEverywhereAndGoOnPassing()
    {
        QFETCH(QString, lines);
        QFETCH(QStringList, ownPackages);
        const QString venv = makeVenv("mine " + QString::number(lines.size()), ownPackages);
        VERIFY_STATUS(tfbuild({"run", m_sandbox.profile("route = 'prebuilt'\n[zentf]\n" + lines)}), 0);
        m_run = readRun(findRun("last"));
        VERIFY_STATUS(tfbuild({"use", m_run.id, "--kernel"}), 0);
        VERIFY_STATUS(tfbuild({"use", m_run.id, "--python", venv}), 0);
        VERIFY_NO_FAULT(faultAnywhere(venv));

        const QStringList addition{"-m", "pip", "install", "pandas", "scikit-learn"};
        VERIFY_STATUS(execute(delivered() + addition), 0);
        VERIFY_STATUS(execute(QStringList{venv} + addition), 0);
        const QString packages = frozen(m_run.plan.python);
        VERIFY_STATUS(tfbuild({"repeat", m_run.id}), 0);
        QCOMPARE(frozen(m_run.plan.python), packages);
        VERIFY_STATUS(execute(delivered() << "-c"
                                          << "import pandas, sklearn, tensorflow"),
                      0);
        VERIFY_NO_FAULT(faultAnywhere(venv));
        VERIFY_NO_FAULT(casesFault(activated(readRun(findRun("last")).artifacts.first().path)));
        QVERIFY(QDir(venv.section('/', 0, -3)).removeRecursively());
    }

    void anUnsafeSettingStopsTheProofEveryTime_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::newRow("filters") << QByteArray("export ZENDNNL_CONV_WEIGHT_CACHE=1");
        QTest::newRow("weights") << QByteArray(
            "export USE_ZENDNN_MATMUL_DIRECT=1 ZENDNNL_MATMUL_WEIGHT_CACHE=1");
    }

    void anUnsafeSettingStopsTheProofEveryTime()
    {
        QFETCH(QByteArray, line);
        const QString script = m_run.artifacts.first().path;
        const QByteArray safe = readAll(script).toUtf8();
        m_sandbox.write(script, safe + line + '\n');
        QCOMPARE(tfbuild({"prove", m_run.id, "--json"}).json()["cause"], "settings");
        QCOMPARE(readRun({m_run.folder}).resultState, ResultState::Refuted);

        // The numbers alone must give it away too, since the next such setting will be one that we do not
        // know.
        const QList<Step> steps = readRun(findRun("last")).plan.stages.last().steps;
        const auto everyday = std::ranges::find(steps, "everyday-python", &Step::id);
        QVERIFY(everyday != steps.end());
        for (int turn = 0; turn < 10; ++turn) {
            const Finished done = perform(*everyday);
            VERIFY_STATUS(done, 3);
            VERIFY_CONTAINS(done.out,
                            QRegularExpression("FAIL weights: In the .* model, the largest difference"));
        }
        m_sandbox.write(script, safe);
        VERIFY_STATUS(tfbuild({"prove", m_run.id}), 0);
        QVERIFY(readRun({m_run.folder}).isVerified());
    }

    void anEnvironmentWhoseProofFailsIsPutBack()
    {
        const QString venv = makeVenv("spoilt", {"numpy<2", "protobuf<5"});
        const QString packages =
            execute({venv, "-c", "import site; print(site.getsitepackages()[0], end='')"}).out;
        m_sandbox.write(packages + "/zz.pth", "import os; os.environ['ZENDNNL_CONV_WEIGHT_CACHE'] = '1'\n");
        const QString before = frozen(venv);
        const Finished done = tfbuild({"use", m_run.id, "--python", venv});
        VERIFY_STATUS(done, 3);
        VERIFY_CONTAINS(done.out.section("==>", 0, 0), "Upgrade protobuf from 4.");
        QCOMPARE(frozen(venv), before);
        VERIFY_STATUS(execute({venv, "-c", "import numpy, google.protobuf"}), 0);
    }

    void aResultOfTheFirstReleaseIsMended()
    {
        const QString id = storeFirstReleaseZentf(m_sandbox);
        VERIFY_STATUS(tfbuild({"mend", id}), 0);
        QCOMPARE(readRun(findRun(id)).resultState, ResultState::Mended);
        VERIFY_NO_FAULT(casesFault(activated(findRun(id).artifacts() + "/activate.sh")));
    }

    void anArchiveProvesItselfWithoutTheAppOrItsFolders()
    {
        VERIFY_STATUS(tfbuild({"use", m_run.id, "--archive", m_sandbox.path("packed.tar.gz")}), 0);
        QVERIFY(QDir().rename(m_sandbox.path("home"), m_sandbox.path("away")));
        const Finished done = execute({"env", "-i", "-C", m_sandbox.path(), "PATH=/usr/bin:/bin", "bash",
                                       "-c", "tar xf packed.tar.gz && packed/install.sh"});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "PASS training");
        VERIFY_NO_FAULT(casesFault(activated(m_sandbox.path("packed/activate.sh"))));
    }
};

QTEST_GUILESS_MAIN(EverydayTest)
#include "tst_everyday.moc"
