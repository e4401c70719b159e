// Real TensorFlow on a processor without AVX, and the C library's stand-in on Arm, both under qemu.

#include "core/journal/run_folder.h"
#include "tests/support/sandbox.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

class OtherProcessorsTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    QString profile(const QByteArray &tensorflow, const QByteArray &lines) const
    {
        return m_sandbox.write("cpu.toml", "recipe = 'cpu'\ntensorflow = '" + tensorflow + "'\n" + lines);
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(hasConda(), needsConda);
        SKIP_WITHOUT("qemu-x86_64");
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("These builds start from x86-64.");
    }

    void theReadyMadeRouteEndsVerified_data()
    {
        QTest::addColumn<QByteArray>("processor");
        QTest::addColumn<QString>("model");
        QTest::newRow("Westmere") << QByteArray("westmere") << "Nehalem";
        QTest::newRow("a plain virtual machine") << QByteArray("x86-64") << "kvm64";
    }

    void theReadyMadeRouteEndsVerified()
    {
        QFETCH(QByteArray, processor);
        QFETCH(QString, model);
        const Finished done =
            tfbuild({"run", "--json",
                     profile("2.19.1", "route = 'prebuilt'\n[cpu]\nprocessor = '" + processor + "'")});
        VERIFY_STATUS(done, 0);
        QCOMPARE(done.json()["verified"], true);
        VERIFY_CONTAINS(checkNamed(readRun(findRun("last")).evidence(), "instructions").message,
                        "qemu's " + model);
    }

    void theStockWheelIsAStopThere()
    {
        const QString stock = profile("2.21.0", "route = 'prebuilt'\n[cpu]\nprocessor = 'westmere'");
        QCOMPARE(tfbuild({"run", "--json", stock}).json().value("cause"), "stock-wheel");
        const Finished tried = tfbuild({"verify", "--json", "--python", stockPython(), stock});
        VERIFY_STATUS(tried, 3);
        QCOMPARE(tried.json()["cause"], "instructions");
    }

    void theStockWheelIsVerifiedOnThisProcessor()
    {
        if (!tfbuild({"probe", "--json"}).json().value("cpu")["features"].toArray().contains("avx"))
            QSKIP("This processor has no AVX.");
        const Finished done = tfbuild({"run", "--json", profile("2.21.0", "route = 'prebuilt'")});
        VERIFY_STATUS(done, 0);
        QCOMPARE(done.json()["verified"], true);
    }

    void theLibraryIsCrossedToArm()
    {
        SKIP_WITHOUT("aarch64-linux-gnu-g++");
        const Finished done =
            tfbuild({"run", "--json",
                     profile("2.21.0", "practice = true\n[cpu]\nproduct = 'lite'\nprocessor = 'arm64'")});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.json()["verdict"].toString(), "qemu emulator, whose cortex-a53 model");

        VERIFY_STATUS(tfbuild({"use", "last", "--archive", m_sandbox.path("arm.tar.gz")}), 0);
        VERIFY_STATUS(execute({"tar", "-xf", m_sandbox.path("arm.tar.gz"), "-C", m_sandbox.path()}), 0);
        VERIFY_CONTAINS(execute({m_sandbox.path("arm/install.sh")}).out,
                        "This result is for aarch64, and this machine is x86_64.");
    }
};

QTEST_GUILESS_MAIN(OtherProcessorsTest)
#include "tst_other_processors.moc"
