#include "core/recipe/catalogue.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/cuda/stock_tables.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"

#include <QStandardPaths>

using namespace tfb;
using namespace tfb::test;

static const char *const stock = "route = 'prebuilt' |";
static const char *const oldCudnn = "nvidia-cudnn-cu12<9.11";
static const char *const noAvx = ", 'cpu': {'features': []}";

static QString card(const QString &name, const QString &driver = "575.57.08")
{
    return QString("{'name': '%1', 'driver': '%2'}").arg(name, driver);
}

static QString with(const QString &name, const QString &driver = "575.57.08")
{
    return "'gpus': [" + card(name, driver) + ']';
}

// The stock wheel, the releases that the app knows, and the GPU checks' own programs.
class StockWheelTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    Inputs inputs(const QString &tensorflow, const QString &lines, const QString &machine) const
    {
        return inputsFor(m_sandbox, "cuda", tensorflow, lines, machine);
    }

    // With the packages that a test has written into that folder of the sandbox.
    QString runHelper(const QString &site, const QString &name, const QStringList &arguments) const
    {
        const QString helper = TESTS_FOLDER "/../core/recipes/cuda/resources/helpers/" + name;
        return execute(QStringList{"python3", "-B", "-S", helper} + arguments,
                       {{"PYTHONPATH", TESTS_FOLDER "/../resources/helpers:" + m_sandbox.path(site)},
                        {"CUDA_VISIBLE_DEVICES", "-1"}})
            .out;
    }

private slots:
    void checks_data()
    {
        addCheckColumns();
        const auto row = addCheckRow;
        const QString rtx = with("RTX 3050");
        const QString mixed = "'gpus': [" + card("RTX 5080") + ", " + card("RTX 3090") + ']';
        const QString hidden = "'cuda_visible_devices': '-1', 'hidden_gpus': [" + card("A100") + ']';
        const QString jetson = with("NVIDIA Jetson AGX Orin Developer Kit", "540.4.0")
                               + ", 'arch': 'aarch64', 'jetson_release': '36.4.3'";
        row("2.21", stock, rtx + noAvx, "stock-wheel stop no AVX");
        row("2.21", stock, "'gpus': null" + QString(noAvx), "stock-wheel stop illegal instruction");
        row("2.21", stock, rtx + ", 'cpu': {'features': null}", "stock-wheel ok machine code");
        row("2.22.1", stock, with("GH200") + ", 'arch': 'aarch64'",
            "stock-wheel stop this machine is aarch64");
        row("2.22.1", stock, rtx, "stock-wheel ok probably not needed");
        row("2.22.1", stock, with("RTX 5080"), "stock-wheel warn only PTX");
        row("2.23", stock, rtx, "stock-wheel unknown not known");
        row("2.15", stock, rtx, "stock-wheel unknown The verification after the installation will show");
        row("2.16.1", stock, with("RTX 3050", "550.54"), "driver ok new enough for CUDA 12.3");
        row("2.17", stock, with("RTX 3050", "545.23"), "driver ok Driver 545");
        row("2.18", stock, with("RTX 3050", "550.54"), "driver warn CUDA 12.5");
        row("2.16.1", stock, with("GTX 980"), "stock-wheel ok TensorFlow has machine code");
        row("2.17", stock, with("GTX 980"), "stock-wheel stop GPU code only for sm_60");
        row("2.20", stock, mixed, "stock-wheel warn RTX 5080 has compute capability 12.0");
        row("2.15", "", rtx, "cuda-toolkit stop older than 2.18");
        row("2.22.1", "python = '3.14'; route = 'prebuilt' |", rtx, "python ok Python 3.14");
        row("2.21", "python = '3.14'; route = 'prebuilt' |", rtx, "python stop 3.10, 3.11, 3.12, 3.13.");
        row("2.22.1", stock, rtx + ", 'glibc': '2.17'", "glibc stop 2.27");
        row("2.21", stock, hidden, "gpu stop CUDA_VISIBLE_DEVICES=\"-1\" hides A100");
        row("2.21", "", hidden, "gpu warn Unset that environment variable");
        row("2.21", "", rtx + ", " + hidden, "gpu ok hides A100");
        row("2.21", "", mixed + ", 'cuda_visible_devices': '0', 'gpu_choice_unclear': true",
            "gpu warn PCI_BUS_ID");
        row("2.21", "", jetson, "gpu warn compute capability 8.7");
        row("2.21", "", jetson, "driver unknown the machine that runs the result");
        row("2.21", "", rtx + ", 'memory_gib': 4", "memory stop ready-made TensorFlow");
    }

    void checks() { verifyCheckRow(m_sandbox, "cuda"); }

    void whereTheStockWheelCannotRunTheCureIsABuild()
    {
        for (const QString &machine : {with("RTX 3050") + noAvx, with("GH200") + ", 'arch': 'aarch64'"}) {
            const Inputs build = cured(inputs("2.21", stock, machine), "stock-wheel");
            QCOMPARE(build.answers.route, "source");
            QCOMPARE(firstProblem(build), QString());
            const QString memory = verdictOf(inputs("2.21", {}, machine + ", 'memory_gib': 4"), "memory");
            QVERIFY2(memory.startsWith("stop") && !memory.contains("wheel"), qPrintable(memory));
        }
    }

    void zentfsPracticeNeedsAvxToo()
    {
        const auto verdict = [this](const QString &features) {
            return verdictOf(inputsFor(m_sandbox, "zentf", "2.21", "practice = true |",
                                       "'cpu': {'features': [" + features + "]}"),
                             "cpu-features");
        };
        VERIFY_CONTAINS(verdict({}), "stop: This processor has no AVX");
        VERIFY_CONTAINS(verdict("'avx'"), "ok: This does not affect the practice build");
    }

    void python314IsOnlyForWhatSupportsIt()
    {
        QCOMPARE(supportedPythons({2, 15, 0}).last(), Version(3, 12));
        const QString lines = "python = '3.14'; route = 'prebuilt' |";
        const Inputs zentf = inputsFor(m_sandbox, "zentf", "2.22", lines, {});
        VERIFY_CONTAINS(
            verdictOf(zentf, "zentf-python"),
            "stop: TensorFlow 2.22.0 would be installed with Python 3.14, but the newest Python that zentf");
        QCOMPARE(cured(zentf, "zentf-python").answers.python, "3.13");

        const QString only314 = with("L4") + ", 'tools': {'python3': '3.14.0', 'micromamba': null}";
        QCOMPARE(recipeSetup(inputs("2.22.1", stock, only314)).python, Version(3, 14));
        VERIFY_CONTAINS(verdictOf(inputs("2.21", stock, only314), "python"), "stop: No Python");
    }

    void eachRecipeSuggestsAReleaseThatItCanBuild()
    {
        for (const char *recipe : {"cuda", "power9", "zentf"}) {
            const Inputs asked = inputsFor(m_sandbox, recipe, "2.22", {}, {});
            QCOMPARE(recipeOf(asked.answers).versionGuide(asked).suggestion, Version(2, 21, 0));
        }
    }

    void everyKnownReleaseHasItsStockWheel()
    {
        QCOMPARE(cuda::stockTables().wheels.keys(), toolTables().releases.keys());
    }

    void aCardBelow75GetsACudnnThatKnowsIt_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("machine");
        QTest::addColumn<bool>("isLimited");
        QTest::newRow("stock, V100") << stock << with("V100") << true;
        QTest::newRow("stock, a hidden GTX 1080")
            << stock << with("L4") + ", 'hidden_gpus': [" + card("GTX 1080") + ']' << true;
        QTest::newRow("stock, T4") << stock << with("T4") << false;
        QTest::newRow("stock, a card that is not known") << stock << with("X1") << false;
        QTest::newRow("built, V100") << "" << with("V100") << true;
        QTest::newRow("built for a P100 elsewhere") << "cards = 'P100'" << with("L4") << true;
        QTest::newRow("built for 7.0 as well") << "compute_capabilities = [7.0, 8.9]" << with("L4") << true;
        QTest::newRow("built for an A100 elsewhere") << "cards = 'A100'" << with("V100") << false;
        QTest::newRow("practice") << "practice = true | cards = 'V100'" << with("V100") << false;
    }

    void aCardBelow75GetsACudnnThatKnowsIt()
    {
        QFETCH(QString, lines);
        QFETCH(QString, machine);
        QFETCH(bool, isLimited);
        const Inputs asked = inputs("2.21", lines, machine);
        QCOMPARE(stepOf(asked, "install-wheel").command.argv.contains(oldCudnn), isLimited);
        QCOMPARE(recipePlan(asked).installArguments.contains(QString("--require=") + oldCudnn), isLimited);
    }

    void theCudnnLimitJoinsTheOthersOutsideTheFingerprint()
    {
        const Step volta = stepOf(inputs("2.21", stock, with("V100")), "install-wheel");
        QCOMPARE(volta.versionLimits, QStringList({"numpy<2.6", oldCudnn}));
        QCOMPARE(volta.fingerprint(),
                 stepOf(inputs("2.21", stock, with("T4")), "install-wheel").fingerprint());
    }

    void theProofRefusesACudnnThatHasDroppedTheCard()
    {
        QVERIFY(!stepIds(inputs("2.21", stock, with("T4"))).contains("gpu-cudnn"));
        const QStringList argv = stepOf(inputs("2.21", stock, with("V100")), "gpu-cudnn").command.argv;
        const auto judge = [&](const QByteArray &version) {
            m_sandbox.write("cudnn/nvidia_cudnn_cu12-9.dist-info/METADATA",
                            "Name: nvidia-cudnn-cu12\nVersion: " + version + '\n');
            return runHelper("cudnn", "gpu_cudnn.py", argv.mid(argv.indexOf("--package")));
        };
        VERIFY_CONTAINS(judge("9.3.0.75"), "PASS gpu-cudnn");
        VERIFY_CONTAINS(judge("9.10.2.21"), "PASS gpu-cudnn");
        VERIFY_CONTAINS(judge("9.11.0.98"), "FAIL gpu-cudnn: nvidia-cudnn-cu12 9.11.0.98");
    }

    void theProofLeavesOutCardsThatAreHiddenOrHopeless()
    {
        const QString both = "'gpus': [" + card("RTX 5080") + ", " + card("RTX 3090") + ']';
        const auto cardsOf = [](const Inputs &asked) {
            return wordsOf(asked, "gpu-kernels").section("--cards ", 1);
        };
        QCOMPARE(cardsOf(inputs("2.21", stock, both)), "120 86");
        QCOMPARE(cardsOf(inputs("2.20", stock, both)), "86");
        const QString hidden = "'hidden_gpus': [" + card("V100") + ']';
        QCOMPARE(cardsOf(inputs("2.21", {}, with("L4") + ", " + hidden)), "89");
        QVERIFY(!recipePlan(inputs("2.21", {}, hidden)).verifies);
    }

    void theProofSaysWhatHidesTheGpus()
    {
        m_sandbox.write("blind/tensorflow.py",
                        "class config:\n    list_physical_devices = lambda kind: []\n");
        VERIFY_CONTAINS(runHelper("blind", "gpu_kernels.py", {}),
                        "FAIL gpu-visible: the list of GPUs is empty, with CUDA_VISIBLE_DEVICES=\"-1\"");
    }

    void aBuildRecordIsHeldToWhatItSays()
    {
        const auto judge = [this](const QByteArray &record) {
            m_sandbox.write("record/tensorflow/__init__.py",
                            "__version__ = '2.22.1'\nclass sysconfig:\n    get_build_info = lambda: dict("
                                + record + ")\n");
            return runHelper("record", "gpu_build_info.py",
                             {"--tensorflow", "2.22.1", "--cuda", "12.9", "--codes", "sm_120,compute_120"});
        };
        VERIFY_CONTAINS(judge("is_cuda_build=True"),
                        "PASS build-info: built with CUDA, but its record names no toolkit");
        VERIFY_CONTAINS(judge("is_cuda_build=False"), "FAIL build-info: it was built without CUDA");
        VERIFY_CONTAINS(judge("is_cuda_build=True, cuda_version='12.5.1'"), "FAIL build-info: CUDA 12.5.1");
        VERIFY_CONTAINS(judge("is_cuda_build=True, cuda_compute_capabilities=['sm_100']"), "FAIL build-info");

        const auto writeHeader = [this](const QByteArray &capabilities) {
            m_sandbox.write("record/tensorflow/include/third_party/gpus/cuda/cuda_config.h",
                            "#define TF_CUDA_VERSION \"12.9.1\"\n#define TF_CUDNN_VERSION \"9\"\n"
                            "#define TF_CUDA_COMPUTE_CAPABILITIES "
                                + capabilities + '\n');
        };
        writeHeader("89, 120");
        VERIFY_CONTAINS(judge("is_cuda_build=True"), "PASS build-info: CUDA 12.9.1, cuDNN 9, sm_89, sm_120");
        writeHeader("89, 90");
        VERIFY_CONTAINS(judge("is_cuda_build=True"), "FAIL build-info");
    }

    void everyLargeLibraryMustHoldCodeForTheCard()
    {
        // Each library is its own listing.
        const QString cuobjdump = m_sandbox.write("cuobjdump", "#!/bin/bash\ncat \"$3\"\n");
        const auto library = [this](const QString &name, const QByteArray &code, int size) {
            m_sandbox.write("code/tensorflow/" + name, ("k." + code + ".cubin\n").leftJustified(size));
        };
        const auto judge = [&] {
            return runHelper("code", "gpu_code.py", {"--cuobjdump", cuobjdump, "--cards", "120"});
        };
        library("libframework.so.2", "sm_120", 7800);
        library("libsmall.so", "sm_90", 100);
        library("libcc.so.2", "sm_100", 6700);
        VERIFY_CONTAINS(judge(), "FAIL gpu-code: libcc.so.2: a 12.0 card cannot run sm_100");
        library("libcc.so.2", "sm_120", 6700);
        VERIFY_CONTAINS(judge(), "PASS gpu-code: libframework.so.2 and libcc.so.2: 12.0 runs sm_120");
    }

    void activationFindsCusolver_data()
    {
        QTest::addColumn<bool>("isUsersPython");
        QTest::newRow("in the result's environment") << false;
        QTest::newRow("outside the prefix of the user's Python") << true;
    }

    void activationFindsCusolver()
    {
        QFETCH(bool, isUsersPython);
        Inputs asked = inputs("2.21", stock, with("L4"));
        QString packages = "user site";
        if (isUsersPython) {
            asked.existingPython = QStandardPaths::findExecutable("python3");
        } else {
            const QString environment =
                QDir(m_sandbox.path()).relativeFilePath(recipePlan(asked).result) + "/env";
            m_sandbox.write(environment + "/bin/python", "#!/bin/sh\n");
            packages = environment + "/lib/python3.14/site-packages";
        }
        m_sandbox.write(packages + "/nvidia/cusolver/lib/libcusolver.so.11", "");
        VERIFY_STATUS(perform(stepOf(asked, "activation-script")), 0);
        const Finished done =
            execute({"bash", "-c",
                     "source \"$0\" && printenv LD_LIBRARY_PATH && deactivate && printenv LD_LIBRARY_PATH",
                     recipePlan(asked).artifacts["activate"]},
                    {{"TFBUILD_PROVING", "1"},
                     {"LD_LIBRARY_PATH", "/own"},
                     {"PYTHONPATH", m_sandbox.path("user site")}});
        VERIFY_STATUS(done, 0);
        QVERIFY2(done.out.startsWith(m_sandbox.path(packages).toUtf8() + "/nvidia/cusolver/lib:")
                     && done.out.endsWith(":/own\n/own\n"),
                 qPrintable(done.out));
    }
};

QTEST_GUILESS_MAIN(StockWheelTest)
#include "tst_stock_wheel.moc"
