#include "tests/support/servers.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

// Results of the recipes that build TensorFlow itself, made over ssh and then taken elsewhere.
class ElsewhereTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    SshServer m_server{m_sandbox};

private slots:
    void initTestCase() { QVERIFY2(hasConda(), needsConda); }

    void aResultIsInstalledPackedAndDeleted_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("lines");
        QTest::newRow("cuda") << "cuda"
                              << "[cuda]\ncards = 'RTX 5080'";
        QTest::newRow("power9") << "power9"
                                << "";
    }

    void aResultIsInstalledPackedAndDeleted()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, lines);
        const QString profile = "recipe = '" + recipe
                                + "'\ntensorflow = 2.21\npractice = true\nworkspace_root = '"
                                + m_sandbox.path("there") + "'\n" + m_server.profileLines() + '\n' + lines;
        VERIFY_STATUS(tfbuild({"run", m_sandbox.write("profile.toml", profile.toUtf8())}), 0);
        const RunState run = readRun(findRun("last"));
        const QString program = "import tfbuild_practice_" + recipe;

        const QString venv = m_sandbox.path("venv-" + recipe);
        VERIFY_STATUS(execute({run.plan.python, "-m", "venv", venv}), 0);
        VERIFY_STATUS(tfbuild({"use", run.id, "--python", venv}), 0);
        VERIFY_STATUS(execute({venv + "/bin/python", "-c", program}), 0);

        VERIFY_STATUS(tfbuild({"use", run.id, "--archive", m_sandbox.path(recipe + ".tgz")}), 0);
        VERIFY_STATUS(tfbuild({"delete", run.id}), 0);
        QVERIFY(!QFile::exists(run.plan.result));
        VERIFY_STATUS(
            execute(
                {"env", "-C", m_sandbox.path(), "bash", "-c",
                 R"(tar xf $0.tgz && $0/install.sh && source $0/activate.sh && python -c "$1" && pip list)",
                 recipe, program}),
            0);
    }
};

QTEST_GUILESS_MAIN(ElsewhereTest)
#include "tst_elsewhere.moc"
