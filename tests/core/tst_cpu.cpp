#include "core/recipe/profile.h"
#include "core/recipes/cpu/choices.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

class CpuTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_withQemu =
        "'tools': {'qemu-x86_64': '7.2', 'qemu-aarch64': '7.2', 'aarch64-linux-gnu-gcc': '12.2', "
        "'aarch64-linux-gnu-g++': '12.2', 'xxd': '1.0'}";
    const QString m_westmere = "'cpu': {'features': ['ssse3', 'sse4_2']}";
    const QString m_arm = "'arch': 'aarch64', 'cpu': {'features': null}";

    Inputs inputs(const QString &lines, const QString &machine, const QString &tensorflow = "2.21") const
    {
        return inputsFor(m_sandbox, "cpu", tensorflow, lines, machine);
    }

private slots:
    void checks_data()
    {
        addCheckColumns();
        const auto row = addCheckRow;
        const QString noQemu = "'tools': {'qemu-x86_64': null, 'aarch64-linux-gnu-gcc': null}";
        const QString noConda = "'tools': {'micromamba': null, 'mamba': null, 'conda': null, ";
        row("2.21", "", "", "ready-made warn The ready-made TensorFlow runs on this processor");
        row("2.21", "", m_arm, "ready-made warn The ready-made TensorFlow runs on this processor");
        row("2.21", "", m_westmere, "ready-made warn conda-forge has a ready-made TensorFlow 2.19.1");
        row("2.21", "route = 'prebuilt' |", m_westmere, "stock-wheel stop illegal instruction");
        row("2.21", "route = 'prebuilt' | processor = 'westmere'", "",
            "stock-wheel stop illegal instruction");
        row("2.19.1", "route = 'prebuilt' |", m_westmere, "ready-made ok needs no AVX");
        row("2.19.1", "route = 'prebuilt'; python = 3.12 |", m_westmere,
            "ready-made stop only for Python 3.11");
        row("2.19.1", "route = 'prebuilt'; environment = venv |", m_westmere,
            "ready-made stop cannot be installed in a venv");
        row("2.21", "", m_westmere + ", 'virtualisation': 'vm'",
            "processor warn that the virtual machine hides");
        row("2.21", "", "'arch': 'ppc64le'", "processor stop x86-64 and 64-bit Arm");
        row("2.21", "| processor = 'arm64'", m_withQemu, "processor stop make this result for aarch64");
        row("2.21", "| processor = 'no-avx'", noQemu, "emulator warn sudo apt install qemu-user");
        row("2.21", "| processor = 'avx'", "'tools': {'qemu-x86_64': '6.2'}",
            "emulator warn Version 7.2 or newer is needed");
        row("2.21", "| processor = 'zen4'", m_withQemu, "emulator warn built, but not verified");
        row("2.21", "| processor = 'kvm64'", "", "xla warn jit_compile");
        row("2.21", "opt_flags = '-march=native' | processor = 'no-avx'", "",
            "instruction-flags stop -march=native");
        row("2.21", "bazel_flags = ['--config=release_cpu_linux'] |", m_westmere,
            "instruction-flags stop release_cpu_linux");
        row("2.17", "", "", "tensorflow-version stop older than 2.18");
        row("2.21", "", "", "compiler ok Bazel will download clang 18");
        row("2.19", "", "", "compiler ok clang 18 will be installed");
        row("2.19", "", noConda + "'clang': null}", "compiler stop gcc cannot compile TensorFlow 2.19");

        const QString lite = "| product = 'lite'";
        row("2.21", lite, "", "litert ok ai-edge-litert");
        row("2.21", "route = 'prebuilt' " + lite, "", "lite stop no ready-made TensorFlow Lite C library");
        row("2.21", lite + "; processor = 'Raspberry Pi 4'", noQemu,
            "compiler stop sudo apt install g++-aarch64-linux-gnu");
        row("2.21", lite, noConda + "'gcc': '9.4', 'g++': '9.4'}", "compiler stop version 10 or newer");
        row("2.21", lite, noConda + "'cmake': '3.10', 'ninja': null}",
            "tools stop cmake 3.16 or newer, ninja");
        row("2.19", lite, "", "lite-speed warn much slower");
        row("2.18", "workspace_root = '/home/jesse/tf' " + lite, "", "lite-path stop contains \"sse\"");
        row("2.21", lite + "; cmake_flags = ['-DA=1 -DB=2']", "",
            "cmake-flags stop not a single CMake option");
        row("2.21", lite + "; cmake_flags = ['-DTFLITE_ENABLE_XNNPACK=off']", "",
            "cmake-flags stop XNNPACK cannot be switched off");
    }

    void checks() { verifyCheckRow(m_sandbox, "cpu"); }

    void aProcessorIsKnownByTheNamesThatPeopleGiveIt()
    {
        const StringMap names{{"Westmere", "no-avx"},
                              {"-march=x86-64-v2", "no-avx"},
                              {"x86_64", "x86-64"},
                              {"Core 2 Duo", "core2"},
                              {"ARM64", "aarch64"},
                              {"native", "auto"},
                              {"", "auto"}};
        for (auto name = names.begin(); name != names.end(); ++name)
            QCOMPARE(cpu::optionsOf(inputs("| processor = '" + name.key() + "'", {}).answers).processor,
                     name.value());
        VERIFY_CONTAINS(errorOf([&] { inputs("| processor = 'pentium'", {}); }),
                        "Use one of: auto, x86-64, core2, no-avx");
    }

    void everyOfferedChangeRemovesItsStop()
    {
        const Inputs conda = cured(inputs("route = 'prebuilt' |", m_westmere), "stock-wheel");
        QCOMPARE(firstProblem(conda), QString());
        const Command create = stepOf(conda, "fresh-env").command;
        VERIFY_CONTAINS(create.argv.join(' '), "python=3.11 pip tensorflow-cpu=2.19.1");
        QCOMPARE(create.env["CONDA_OVERRIDE_ARCHSPEC"], "x86_64");

        const Inputs plain =
            cured(inputs("opt_flags = '-O2 -mavx2'; bazel_flags = ['--copt', '-mfma', '-k'] |", m_westmere),
                  "instruction-flags");
        QCOMPARE(plain.answers.optimisationFlags, "-O2");
        QCOMPARE(plain.answers.bazelFlags, QStringList{"-k"});
        VERIFY_CONTAINS(wordsOf(cured(inputs("", m_arm), "ready-made"), "install-wheel"),
                        " tensorflow==2.21.0");
    }

    void aWheelWithoutAvxGetsNoFlagThatAddsIt()
    {
        const Inputs given = inputs("| processor = 'westmere'", m_withQemu);
        VERIFY_CONTAINS(wordsOf(given, "compile"), "--copt=-march=nehalem");
        VERIFY_LACKS(wordsOf(given, "compile"), QRegularExpression("avx|release_|--host_copt=-m"));
        QCOMPARE(stepOf(given, "configure").command.env["CC_OPT_FLAGS"], "-mtune=generic -Wno-sign-compare");
        VERIFY_CONTAINS(wordsOf(given, "prove"), "--model Nehalem");
        VERIFY_CONTAINS(wordsOf(inputs("| processor = 'core2'", m_withQemu), "install-wheel"), "numpy<2.4");
    }

    void anInstalledGccGetsOnlyTheKernelsThatItKnows()
    {
        const Inputs given =
            inputs("environment = venv |", "'tools': {'gcc': '12.2', 'as': '2.40', 'clang': null}", "2.18");
        VERIFY_CONTAINS(wordsOf(given, "compile"), "--repo_env=CC=gcc --define=xnn_enable_avxvnniint8=false");
        VERIFY_CONTAINS(wordsOf(inputs("compiler_from = conda |", {}), "compile"),
                        "--config=clang_local --repo_env=CC=");
    }

    void onlyARunOnThatProcessorIsAProof()
    {
        const QString noQemu = "'tools': {'qemu-x86_64': null}";
        QVERIFY(recipePlan(inputs("| processor = 'no-avx'", m_withQemu)).verifies);
        QVERIFY(recipePlan(inputs("| processor = 'no-avx'", m_westmere + ", " + noQemu)).verifies);

        Inputs onNewer = inputs("| processor = 'no-avx'", noQemu);
        QVERIFY(!recipePlan(onNewer).verifies);
        VERIFY_CONTAINS(recipePlan(onNewer).claim, "Built, not verified");
        onNewer.reuse = {.action = Reuse::Action::Unpack, .result = "/here"};
        QVERIFY(recipePlan(onNewer).verifies);

        const Inputs onOlder = inputs("| processor = 'avx512'", m_withQemu);
        QVERIFY(!recipePlan(onOlder).verifies);
        QVERIFY(!stepIds(onOlder).contains("prove"));
    }

    void liteNeedsNoBazelAndRehearsesByItself()
    {
        Inputs given = inputs("| product = 'lite'", {});
        VERIFY_LACKS(stepIds(given).join(' '), "bazel");
        VERIFY_CONTAINS(stepIds(given).join(' '), "configure rehearse-samples compile");
        VERIFY_CONTAINS(wordsOf(given, "configure"), "-DTF_MINOR_VERSION=21");
        VERIFY_LACKS(wordsOf(inputs("| product = 'lite'", {}, "2.19"), "configure"), "TF_MINOR_VERSION");
        VERIFY_LACKS(stepIds(inputs("rehearse = false | product = 'lite'", {})).join(' '), "rehearse");
        given.onlyRehearses = true;
        QCOMPARE(stepIds(given).last(), "rehearse-samples");
    }

    void liteTakesItsDependenciesByAnyOfTheirNames()
    {
        const QString lines = "offline_sources = '" + m_sandbox.path("offline") + "' | product = 'lite'";
        for (const char *name :
             {"abseil-cpp.git", "cpuinfo", "eigen-4c38131", "farmhash", "OouraFFT-1.0", "flatbuffers", "FP16",
              "FXdiv", "gemmlowp", "ml_dtypes", "ARM_NEON_2_x86_SSE", "protobuf", "pthreadpool", "XNNPACK"})
            m_sandbox.write(QString("offline/%1/file").arg(name), {});
        VERIFY_CONTAINS(verdictOf(inputs(lines, {}), "offline"), "dependencies of TensorFlow Lite: ruy.");
        VERIFY_CONTAINS(verdictOf(inputs(lines + "; processor = 'arm64'", m_withQemu), "offline"),
                        "kleidiai, ruy.");

        m_sandbox.write("offline/ruy/file", {});
        const Inputs given = inputs(lines, {});
        VERIFY_CONTAINS(verdictOf(given, "offline"), "has a folder for each dependency");
        VERIFY_CONTAINS(wordsOf(given, "copy-dependencies"),
                        "fft2d=" + m_sandbox.path("offline/OouraFFT-1.0"));
        VERIFY_CONTAINS(wordsOf(given, "configure"),
                        QRegularExpression("-DFP16_SOURCE_DIR=\\S+/dependencies/fp16_headers"));
    }

    void ofACloneItTakesThePinnedCommit()
    {
        const QString clone = m_sandbox.path("clone");
        m_sandbox.write("clone/state", "pinned");
        runGit(clone, {"init"});
        commitAll(clone);
        const QByteArray pin = runGit(clone, {"rev-parse", "HEAD"}).trimmed().toUtf8();
        m_sandbox.write("clone/state", "later");
        commitAll(clone);
        const QString helper = TESTS_FOLDER "/../core/recipes/cpu/resources/helpers/lite_sources.py";
        const auto copyWithPin = [&](const QByteArray &commit) {
            m_sandbox.write("tf/tensorflow/lite/tools/cmake/modules/ruy.cmake",
                            "  # GIT_TAG old\n  GIT_TAG " + commit + "\n");
            return execute(
                {"python3", "-B", helper, m_sandbox.path("tf"), m_sandbox.path("copies"), "ruy=" + clone});
        };
        VERIFY_STATUS(copyWithPin(pin), 0);
        QCOMPARE(readAll(m_sandbox.path("copies/ruy/state")), "pinned");
        VERIFY_CONTAINS(copyWithPin("0123abc").out, "STOP: The source pins ruy at 0123abc");
    }
};

QTEST_GUILESS_MAIN(CpuTest)
#include "tst_cpu.moc"
