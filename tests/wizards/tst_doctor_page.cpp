#include "app/gui/main_window.h"
#include "tests/support/gui.h"
#include "tests/support/installations.h"

#include <QClipboard>
#include <QComboBox>

using namespace tfb;
using namespace tfb::test;

class DoctorPageTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    const EmptyVenv m_venv{m_sandbox, "thesis"};

private slots:
    void initTestCase()
    {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("Only x86-64 can lack AVX.");
        // Nothing here runs it.
        m_sandbox.write("bin/micromamba", "#!/bin/sh\necho 2.0.0\n");
        qputenv("VIRTUAL_ENV", m_venv.folder().toUtf8());
        qputenv("PATH", (m_venv.folder() + "/bin:" + m_sandbox.path("bin") + ':').toUtf8() + qgetenv("PATH"));
    }

    void fromCheckMyInstallationToTheCure()
    {
        m_venv.add("tensorflow", "2.21.0", "tensorflow", "import keras", "Requires-Dist: keras>=3.12.0\n");
        MainWindow window;
        window.show();
        QVERIFY(click(window, "doctor"));
        QTRY_VERIFY(shown<QComboBox>(window, "doctorPython") != nullptr);
        QTRY_VERIFY(shown<QComboBox>(window, "doctorPython")
                        ->currentText()
                        .startsWith("The active environment, thesis, with TensorFlow 2.21.0"));
        QVERIFY(click(window, "examine"));
        QVERIFY(bannerSays(window, "doctorVerdict", "Keras is missing"));

        QVERIFY(click(window, "copy"));
        VERIFY_CONTAINS(QApplication::clipboard()->text(),
                        m_venv.python() + " -m pip install 'keras>=3.12.0'");
        QVERIFY(click(window, "copyReport"));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "No module named 'keras'");
        QVERIFY(clickAndSave(window, "saveReport", m_sandbox.path("check.md")));
        QCOMPARE(readAll(m_sandbox.path("check.md")), QApplication::clipboard()->text());

        QVERIFY(type(window, "doctorFolder", m_sandbox.path("nowhere")));
        QCOMPARE(shown<QWidget>(window, "doctorVerdict"), nullptr);
        QVERIFY(click(window, "examine"));
        QVERIFY(bannerSays(window, "doctorVerdict", "There is no folder"));
    }

    void fromAnIllegalInstructionToAPlan()
    {
        m_venv.actAsWithoutAvx();
        MainWindow window;
        window.show();
        QVERIFY(click(window, "doctor"));
        QVERIFY(click(window, "examine"));
        QVERIFY(bannerSays(window, "doctorVerdict", "This processor has no AVX"));
        QVERIFY(click(window, "nextStep"));
        QVERIFY(goToReview(window));
        QVERIFY(bannerSays(window, "reviewVerdict",
                           "Ready-made TensorFlow 2.19.1, for the processor \"no-avx\""));
        VERIFY_CONTAINS(reviewedCommands(window, 0), "tensorflow-cpu=2.19.1");
    }

    void fromChoosingAProcessorWithoutAvxToAPlan()
    {
        MainWindow window;
        window.show();
        QVERIFY(click(window, "newBuild"));
        QVERIFY(chooseBuild(window, "cpu", "source"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QCOMPARE(shown<QWidget>(window, "cmake_flags"), nullptr);
        QVERIFY(choose(window, "processor",
                       shown<QComboBox>(window, "processor")->findText("Without AVX", Qt::MatchStartsWith)));
        QTRY_VERIFY_WITH_TIMEOUT(shown<QWidget>(window, "fix-ready-made") != nullptr, 60'000);
        QVERIFY(click(window, "fix-ready-made"));
        QTRY_COMPARE(shown<QWidget>(window, "fix-ready-made"), nullptr);
        QVERIFY(goToReview(window));
        QVERIFY(bannerSays(window, "reviewVerdict", "Ready-made TensorFlow 2.19.1"));
        VERIFY_CONTAINS(reviewedCommands(window, 0), "CONDA_OVERRIDE_ARCHSPEC=x86_64");
    }
};

QTEST_MAIN(DoctorPageTest)
#include "tst_doctor_page.moc"
