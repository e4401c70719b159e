#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

// Real builds for the older TensorFlow versions, and by the ways that CI does not take.
class VersionsTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

private slots:
    void initTestCase() { QVERIFY2(hasConda(), needsConda); }

    void theFallbackBuildsAndIsReported()
    {
        const Finished done = tfbuild(
            {"run", m_sandbox.profile("practice = true\n[zentf]\nallow_config_fallback = true", "2.16")});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(tfbuild({"report", "last"}).out,
                        "You allowed another version's build settings, so the build will use tf_2.19");
    }

    void aVenvWithBazelOnPathBuildsFromAUrl()
    {
        const QString bazelFolder =
            readRun(listRuns().first()).plan.cleanup.first().command.argv.first().section('/', 0, -2);
        const QString lines =
            "practice = true\nenvironment = 'venv'\nsource = 'file://" + makeRepository(m_sandbox) + '\'';
        const Finished done = tfbuild({"run", m_sandbox.profile(lines, "2.20")},
                                      {{"PATH", qEnvironmentVariable("PATH") + ':' + bazelFolder}});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "--install_base=");
    }

    void thePublishedWheelForTheVersionBefore()
    {
        const Finished done = tfbuild({"run", m_sandbox.profile("route = 'prebuilt'", "2.20")});
        VERIFY_STATUS(done, 0);
    }
};

QTEST_GUILESS_MAIN(VersionsTest)
#include "tst_versions.moc"
