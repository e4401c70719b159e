// The cpu recipe's stand-ins, with real Bazel, CMake, Ninja and qemu.

#include "core/journal/run_folder.h"
#include "core/source/tensorflow_source.h"
#include "tests/support/sandbox.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

class CpuBuildTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    Finished run(const QByteArray &lines) const
    {
        return tfbuild(
            {"run", "--json",
             m_sandbox.write("cpu.toml", "recipe = 'cpu'\ntensorflow = 2.21\npractice = true\n" + lines)});
    }

    // The line for a profile.
    QByteArray editedStandIn(const QString &from, const QString &to) const
    {
        for (const PlanFile &file : readStandIn("cpu").embeddedFiles + readStandInFiles("bazel-rules"))
            m_sandbox.write("edited/" + file.path, QString(file.content).replace(from, to).toUtf8());
        return "source = 'edited'\n";
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(hasConda(), needsConda);
        SKIP_WITHOUT("qemu-x86_64");
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("These builds are for x86-64.");
    }

    void aWheelWithoutAvxIsProvenUnderQemuAndAvxInItIsAStop()
    {
        const QByteArray target = "[cpu]\nprocessor = 'westmere'";
        const Finished done = run(editedStandIn("", "") + target);
        VERIFY_STATUS(done, 0);
        QCOMPARE(done.json()["stages"].toArray().size(), 5);
        QCOMPARE(done.json()["verified"], true);
        VERIFY_CONTAINS(done.json()["verdict"].toString(), "qemu emulator, whose Nehalem model");

        const Finished withAvx = run(editedStandIn("build:avx_linux", "build") + target);
        VERIFY_STATUS(withAvx, 3);
        QCOMPARE(withAvx.json()["cause"], "instructions");
    }

    void aRulesFlagsCureARealLinkError()
    {
        const Finished failed =
            run(editedStandIn("double total = 0;",
                              "int omp_get_thread_num(void); double total = omp_get_thread_num();")
                + "bazel_flags = ['--linkopt=-Wl,-z,defs']");
        VERIFY_STATUS(failed, 1);
        QCOMPARE(failed.json()["cause"], "link-error");
        VERIFY_CONTAINS(tfbuild({"status", "last"}).out, "Add --linkopt=-fopenmp");
        const Finished cured = tfbuild({"resume", "last", "--apply", "--json"});
        VERIFY_STATUS(cured, 0);
        QCOMPARE(cured.json()["verified"], true);
    }

    void theLibraryIsProvenAndTravelsInAnArchive()
    {
        const Finished done = run("[cpu]\nproduct = 'lite'\nprocessor = 'no-avx'");
        VERIFY_STATUS(done, 0);
        QCOMPARE(done.json()["verified"], true);
        VERIFY_CONTAINS(done.json()["rehearsal"].toObject()["checks"][0]["message"].toString(),
                        "CMake configured");
        const RunState built = readRun(findRun("last"));
        QVERIFY(QFile::exists(built.plan.result + "/tensorflow-lite/include/tensorflow/compiler/types.h"));
        QCOMPARE(built.packages["tensorflow-lite"], "2.21.0");
        const QString setUp = built.guides().first().instructions.first().code;
        QCOMPARE(execute({"bash", "-c", setUp + " && printenv CMAKE_PREFIX_PATH"},
                         {{"CMAKE_PREFIX_PATH", "/mine"}})
                     .out,
                 built.plan.result + "/tensorflow-lite:/mine\n");
        VERIFY_STATUS(tfbuild({"prove", built.id}), 0);
        VERIFY_CONTAINS(tfbuild({"use", built.id, "--kernel"}).err, "not built for Python");

        VERIFY_STATUS(tfbuild({"use", built.id, "--archive", m_sandbox.path("lite.tar.gz")}), 0);
        VERIFY_STATUS(tfbuild({"delete", built.id}), 0);
        QVERIFY(!QFile::exists(built.plan.result));
        VERIFY_STATUS(execute({"tar", "-xf", m_sandbox.path("lite.tar.gz"), "-C", m_sandbox.path()}), 0);
        const Finished installed = execute({m_sandbox.path("lite/install.sh")});
        VERIFY_STATUS(installed, 0);
        VERIFY_CONTAINS(installed.out, "ran to its end on this machine's processor");
    }

    void aFaultInTheLibraryIsFound_data()
    {
        for (const char *column : {"from", "to", "cause"})
            QTest::addColumn<QString>(column);
        QTest::newRow("wrong numbers") << "value *= value"
                                       << "value += value"
                                       << "lite-builtin";
        QTest::newRow("an idle delegate") << "options->hasDelegate = true"
                                          << "(void)options"
                                          << "lite-xnnpack";
    }

    void aFaultInTheLibraryIsFound()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        const Finished done = run(editedStandIn(from, to) + "[cpu]\nproduct = 'lite'");
        VERIFY_STATUS(done, 3);
        QCOMPARE(done.json()["cause"], cause);
    }

    void aBadFlagFailsInTheRehearsal()
    {
        const Finished done =
            run(editedStandIn("target_compile_features(tensorflowlite_c PRIVATE cxx_std_20)",
                              "target_compile_options(tensorflowlite_c PRIVATE -mnonsense)")
                + "[cpu]\nproduct = 'lite'");
        VERIFY_STATUS(done, 1);
        QCOMPARE(done.json()["cause"], "compiler-flag-unsupported");
        QCOMPARE(readRun(findRun("last")).steps.last().id, "rehearse-samples");
    }

    void theRealTensorFlowLiteAgreesWithTheProofsModel()
    {
        const QString folder = m_sandbox.path("model");
        VERIFY_STATUS(execute({"python3", "-B",
                               TESTS_FOLDER "/../core/recipes/cpu/resources/helpers/lite_model.py", folder}),
                      0);
        VERIFY_STATUS(execute({stockPython(), "-B", "-c", R"py(
import os, sys, numpy as np, tensorflow as tf
os.chdir(sys.argv[1])
lite = tf.lite.Interpreter("model.tflite")
lite.allocate_tensors()
lite.set_tensor(0, np.fromfile("input.bin", "f").reshape(1, 12, 12, 3))
lite.invoke()
results = lite.get_tensor(lite.get_output_details()[0]["index"])[0]
np.testing.assert_allclose(results, np.fromfile("expected.bin", "f"), atol=1e-5)
assert results.std() > 0.1)py",
                               folder}),
                      0);
    }
};

QTEST_GUILESS_MAIN(CpuBuildTest)
#include "tst_cpu_build.moc"
