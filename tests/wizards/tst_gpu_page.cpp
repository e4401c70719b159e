#include "app/gui/main_window.h"
#include "core/recipe/profile.h"
#include "tests/support/gui.h"
#include "tests/support/sandbox.h"
#include "ui/widgets/check_list.h"

#include <QAbstractItemModelTester>

using namespace tfb;
using namespace tfb::test;

class GpuPageTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::unique_ptr<MainWindow> m_window;

    bool checkSays(const QString &id, const QString &text) const
    {
        return waitUntil([&] {
            return findCheck(shown<CheckList>(*m_window, "gpuChecks")->checks(), id)
                .value_or(Check())
                .message.contains(text);
        });
    }

private slots:
    void initTestCase()
    {
        m_sandbox.write("bin/nvidia-smi", "#!/bin/bash\necho 'NVIDIA GeForce RTX 5080, 575.57.08, 12.0'\n");
        // The test must not depend on this machine's free disk.
        m_sandbox.write("bin/df", "#!/bin/bash\necho 'disk 999999999 1 900000000 1% /'\n");
        qputenv("PATH", m_sandbox.path("bin:").toUtf8() + qgetenv("PATH"));
    }

    void init()
    {
        m_window = std::make_unique<MainWindow>();
        m_window->show();
        QVERIFY(click(*m_window, "newBuild"));
        QVERIFY(chooseBuild(*m_window, "cuda", "source"));
    }

    void cleanup() { m_window.reset(); }

    void fromTheWrongCapabilityToAValidPlan()
    {
        const MainWindow &window = *m_window;
        QVERIFY(type(window, "tensorflow", "2.19"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(type(window, "capabilities", "7.5,8.9,12.5"));
        QVERIFY(type(window, "toolkit", "12.8.0"));
        QVERIFY(choose(window, "gpuCompiler", 2));
        QVERIFY(checkSays("compute-capability", "RTX 5080 has compute capability 12.0 (sm_120)"));
        QVERIFY(!canGoOn(window));

        QVERIFY(click(window, "fix-compute-capability"));
        QVERIFY(checkSays("gpu-code", "will include machine code"));
        QCOMPARE(shown<QLineEdit>(window, "capabilities")->text(), "7.5, 8.9, 12.0");
        QCOMPARE(shown<QComboBox>(window, "gpuCompiler")->currentIndex(), 0);

        QVERIFY(click(window, "showGrid"));
        auto *grid = shown<QTableView>(window, "grid");
        const QAbstractItemModelTester tester(grid->model());
        clickCell(*grid, 1, 2);
        VERIFY_CONTAINS(shown<QLabel>(window, "gridReason")->text(), "#90562");
        clickCell(*grid, 2, 3);
        QVERIFY(click(window, "useCell"));
        QVERIFY(checkSays("cuda-toolkit", "CUDA 12.8.1 with TensorFlow 2.20"));
        clickCell(*grid, 3, 4);
        QVERIFY(click(window, "useCell"));
        QVERIFY(checkSays("cuda-toolkit", "CUDA 12.9.1 with TensorFlow 2.21"));

        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(bannerSays(window, "reviewVerdict", "TensorFlow 2.21.0 for NVIDIA GPUs"));
        QVERIFY(canGoOn(window));
        VERIFY_CONTAINS(reviewedCommands(window, 3), "CAPABILITIES=sm_75,sm_89,sm_120,compute_120");
    }

    void theStockWheelIsOfferedFirst()
    {
        const MainWindow &window = *m_window;
        QVERIFY(type(window, "tensorflow", "12.8"));
        QVERIFY(click(window, "versionCure"));
        QCOMPARE(shown<QLineEdit>(window, "tensorflow")->text(), "2.21.0");
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(click(window, "tryStock"));
        VERIFY_CONTAINS(
            checkNamed(shown<CheckList>(window, "machineChecks")->checks(), "stock-wheel").message,
            "only PTX");
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(bannerSays(window, "reviewVerdict", "Ready-made TensorFlow 2.21.0 on this GPU"));
    }
};

QTEST_MAIN(GpuPageTest)
#include "tst_gpu_page.moc"
