// The doctor in real Pythons, with packages of the tests' own. tst_real_doctor and tst_broken_environments
// have the real TensorFlow.

#include "tests/support/installations.h"
#include "tests/support/servers.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

class DoctorTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    const EmptyVenv m_venv{m_sandbox, "my env's"};
    // The doctor only imports such a one.
    const QByteArray m_importable = "__version__ = '1.15.0'\nexecuting_eagerly = lambda: False\n"
                                    "class test:\n  is_built_with_cuda = lambda: False\n";

    Finished doctor(const QStringList &arguments = {}, const StringMap &env = {}) const
    {
        return tfbuild(
            QStringList{"doctor", "--python", m_venv.folder(), "--in", m_sandbox.path("work"), "--json"}
                + arguments,
            env);
    }

    void installTensorFlow(const QByteArray &code, const QByteArray &metadata = {}) const
    {
        m_venv.add("tensorflow", "2.21.0", "tensorflow", code, metadata);
    }

    static Check stopIn(const Finished &done)
    {
        const Checks checks = listFromJson<Check>(done.json()["checks"]);
        return firstStop(checks) == nullptr ? Check() : *firstStop(checks);
    }

private slots:
    void initTestCase() { m_sandbox.write("work/notes.txt", {}); }

    void anEmptyEnvironmentIsAStop()
    {
        const Finished done = doctor();
        VERIFY_STATUS(done, 3);
        QVERIFY(QStringList({"not-installed", "python-version"}).contains(done.json()["cause"].toString()));
        QCOMPARE(done.json()["python"], m_venv.python());
    }

    void aCrashAnExitAndAHangAreFindings()
    {
        installTensorFlow("import ctypes\nctypes.string_at(0)");
        VERIFY_CONTAINS(stopIn(doctor()).message, "signal 11");
        installTensorFlow("import os\nos._exit(0)");
        VERIFY_CONTAINS(stopIn(doctor()).message, "ended with no error message");

        installTensorFlow("import time\ndef wait_for_ever():\n  time.sleep(999)\nwait_for_ever()");
        const Finished hung = doctor({"--seconds", "1", "-o", "-"});
        VERIFY_STATUS(hung, 3);
        QCOMPARE(hung.json()["cause"], "hang");
        VERIFY_CONTAINS(hung.json()["report"].toString(), "wait_for_ever");
        QVERIFY(waitUntil([&] { return processesUnder(m_sandbox.path("work")).isEmpty(); }));
    }

    void aFileThatHidesAModuleIsNamedButNeverRunAndTheCommandMendsIt()
    {
        installTensorFlow("import fractions\n" + m_importable);
        for (const char *name : {"tensorflow.py", "fractions.py", "json.py", "unrelated.py", "os.py"})
            m_sandbox.write(QString("work/") + name, "open('ran', 'w')");
        const QString before = snapshotOf(m_sandbox.path("work")) + snapshotOf(m_venv.folder());
        const Finished done = doctor();
        QCOMPARE(snapshotOf(m_sandbox.path("work")) + snapshotOf(m_venv.folder()), before);
        QCOMPARE(done.json()["cause"], "shadowed-package");
        VERIFY_CONTAINS(stopIn(done).message, m_sandbox.path("work/fractions.py"));
        VERIFY_LACKS(stopIn(done).message, QRegularExpression(R"(unrelated|/os\.py)"));

        VERIFY_STATUS(execute({"bash", "-c", done.json()["command"].toString()}), 0);
        VERIFY_STATUS(doctor(), 0);
    }

    void aSourceCheckoutIsLeftAndNotRenamed()
    {
        m_sandbox.write("checkout/tensorflow/__init__.py", {});
        m_sandbox.write("checkout/configure.py", {});
        QCOMPARE(doctor({"--in", m_sandbox.path("checkout")}).json().value("command"), "cd ~");
        QCOMPARE(
            doctor({}, {{"PYTHONPATH", m_sandbox.path("checkout") + ":/opt/lab"}}).json().value("command"),
            "export PYTHONPATH=/opt/lab");
    }

    void theVersionsComeFromThePackagesOwnMetadata()
    {
        m_venv.add("protobuf", "3.20.3", "proto",
                   "raise TypeError('Descriptors cannot be created directly.')");
        m_venv.add("keras", "3.12.0", "keras", {}, "Requires-Dist: protobuf>=6.1,<9\n");
        const QByteArray needs =
            "Requires-Dist: protobuf<8,>=5\nRequires-Dist: keras\nRequires-Dist: cuda; extra == 'and-cuda'\n";
        installTensorFlow("import proto", needs);
        const Finished broken = doctor();
        QCOMPARE(broken.json()["cause"], "protobuf-version");
        VERIFY_CONTAINS(stopIn(broken).command, R"(env'\''s/bin/python' -m pip install 'protobuf>=6.1,<8')");
        VERIFY_LACKS(stopIn(broken).command, "cuda");

        installTensorFlow(m_importable, needs);
        QCOMPARE(doctor().json().value("level"), "warn");
    }

    void aCompanionIsReplacedWithoutBringingInASecondTensorFlow()
    {
        const EmptyVenv venv(m_sandbox, "companions");
        venv.add("tensorflow-cpu", "2.21.0", "tensorflow",
                 QByteArray(m_importable).replace("1.15.0", "2.21.0"));
        venv.add("tf-keras", "2.16.0", "tf_keras", {}, "Requires-Dist: tensorflow<2.17,>=2.16\n");
        const Finished done = doctor({"--python", venv.folder()});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.json()["command"].toString(), "install --no-deps 'tf-keras==2.21.*'");
    }

    void theEnvironmentIsActivatedAndTheReportHoldsNoSecretOrName()
    {
        m_sandbox.write("my env's/bin/activate",
                        "export TF_LAB=from-the-script TF_API_TOKEN=abcdef0123456789abcd");
        installTensorFlow("import os\nraise OSError(os.environ['TF_LAB'] + ' "
                          "https://ann:hunter22@lab.example /home/annika/x')");
        const Finished done = doctor({"-o", m_sandbox.path("report.md")});
        const QString report = readAll(m_sandbox.path("report.md"));
        VERIFY_CONTAINS(report, "OSError: from-the-script");
        VERIFY_CONTAINS(report, "tensorflow==2.21.0");
        VERIFY_LACKS(report, QRegularExpression("hunter22|abcdef0123456789abcd|annika"));
        VERIFY_LACKS(done.out, "hunter22");
    }

    void itFindsTheActiveOneAndThoseOfCondaAndJupyter()
    {
        for (const char *name : {"active", "miniforge3/envs/lab", "elsewhere", "notebook"}) {
            m_sandbox.write(QString("user/%1/bin/python").arg(name), "#!/bin/sh\n");
            m_sandbox.write(QString("user/%1/conda-meta/history").arg(name), {});
        }
        const QString home = m_sandbox.path("user");
        m_sandbox.write("user/.conda/environments.txt", (home + "/elsewhere\n" + home + "/gone\n").toUtf8());
        m_sandbox.write("user/notebook/lib/python3.12/site-packages/tensorflow_cpu-2.20.0.dist-info/METADATA",
                        {});
        m_sandbox.write("user/jupyter/kernels/thesis/kernel.json",
                        R"({"argv": [")" + home.toUtf8() + R"(/notebook/bin/python", "-m"]})");
        const Finished listed =
            tfbuild({"doctor", "--list"}, {{"HOME", home},
                                           {"CONDA_PREFIX", home + "/active"},
                                           {"JUPYTER_DATA_DIR", home + "/jupyter"},
                                           {"MAMBA_ROOT_PREFIX", {}},
                                           {"CONDA_EXE", {}},
                                           {"PATH", home + "/active/bin:" + qEnvironmentVariable("PATH")}});
        VERIFY_CONTAINS(listed.out, QRegularExpression("^ +The active environment, active: .*\n +Jupyter's "
                                                       "kernel thesis, with TensorFlow 2.20.0: "));
        VERIFY_CONTAINS(listed.out, "The conda environment lab: ");
        VERIFY_CONTAINS(listed.out, "The conda environment elsewhere: ");
        VERIFY_LACKS(listed.out, "gone");
    }

    void badInputIsNamed()
    {
        VERIFY_CONTAINS(doctor({"--seconds", "soon"}).err, "--seconds must be a whole number");
        VERIFY_CONTAINS(doctor({"--in", m_sandbox.path("nowhere")}).err, "There is no folder");
        VERIFY_STATUS(tfbuild({"doctor", "--python", m_sandbox.path("nowhere")}), 2);
        QCOMPARE(doctor({}, {{"PYTHONHOME", m_sandbox.path("work")}}).json().value("cause"), "python-broken");
    }

    void overSshTheNextProfileNamesTheHost()
    {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("Only x86-64 can lack AVX.");
        const SshServer server(m_sandbox);
        m_venv.actAsWithoutAvx();
        const Finished done = doctor({"--host", "server", "--ssh-config", server.config()});
        VERIFY_STATUS(done, 3);
        QCOMPARE(done.json()["cause"], "illegal-instruction");
        const QString profile = done.json()["next"].toObject()["profile"].toString();
        VERIFY_CONTAINS(profile, "host = \"server\"");
        VERIFY_CONTAINS(profile, "processor = \"no-avx\"");
        QVERIFY(server.logins() > 0);
    }
};

QTEST_GUILESS_MAIN(DoctorTest)
#include "tst_doctor.moc"
