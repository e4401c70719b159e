// The doctor on the stock TensorFlow. tst_broken_environments has many more.

#include "tests/support/installations.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

class RealDoctorTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    Finished doctor(StringMap env) const
    {
        env["HOME"] = m_sandbox.path("user");
        return tfbuild({"doctor", "--python", stockPython(), "--in", m_sandbox.path("user"), "--json"}, env);
    }

private slots:
    void initTestCase() { m_sandbox.write("user/train.py", {}); }

    void aSoundOneGetsNoWarningAndNothingIsWritten()
    {
        if (!tfbuild({"probe", "--json"}).json().value("gpus").toArray().isEmpty())
            QSKIP("This TensorFlow has no CUDA libraries for the machine's GPU.");
        const QString before = snapshotOf(m_sandbox.path("user"));
        const Finished done = doctor({});
        VERIFY_STATUS(done, 0);
        QCOMPARE(done.json()["level"], "ok");
        QVERIFY(done.json()["cause"].isNull() && done.json()["next"].isNull());
        QCOMPARE(snapshotOf(m_sandbox.path("user")), before);
    }

    void aFaultThatOnlyComputingShowsIsFound()
    {
        QCOMPARE(doctor({{"TF_USE_LEGACY_KERAS", "1"}}).json().value("cause"), "keras-version");
    }

    void onAGpuMachineItLacksCudasLibraries()
    {
        const Finished done = doctor(pretendedGpu(m_sandbox));
        VERIFY_STATUS(done, 3);
        QCOMPARE(done.json()["cause"], "cuda-not-found");
        VERIFY_CONTAINS(done.json()["command"].toString(),
                        "'tensorflow[and-cuda]' 'numpy<2.6' tensorflow==2.21.0");
    }
};

QTEST_GUILESS_MAIN(RealDoctorTest)
#include "tst_real_doctor.moc"
