#include "core/recipes/cuda/choices.h"
#include "tests/support/logs.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

// Which compilers and programs a GPU build uses, and how each TensorFlow is told of them.
class CudaCompilersTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static constexpr const char *noConda = "'micromamba': null";
    static constexpr const char *crosstool = "--crosstool_top=@local_config_cuda//crosstool:toolchain";

    static QString machine(const QString &tools = {}, const QString &more = {})
    {
        return "'gpus': [{'name': 'RTX 3090', 'compute_capability': '8.6', 'driver': '590.44'}], 'tools': {"
               + tools + '}' + (more.isEmpty() ? QString() : ", " + more);
    }

    static QString withoutConda(const QString &tools, const QString &more = {})
    {
        return machine(tools + ", " + noConda, more);
    }

    Inputs inputs(const QString &tensorflow, const QString &lines, const QString &facts = machine()) const
    {
        return inputsFor(m_sandbox, "cuda", tensorflow, lines, facts);
    }

    // The flags that concern compilers, with the environment's folder as ENV.
    static QString compilerFlagsOf(const Inputs &inputs)
    {
        static const QRegularExpression wanted("^--(config=(?!opt$|cuda$|cuda_wheel$)|crosstool_top|copt|"
                                               "define|repo_env=(?!HERMETIC|WHEEL|PRACTICE))");
        return stepOf(inputs, "compile")
            .command.argv.filter(wanted)
            .join(' ')
            .replace(recipeSetup(inputs).environment, "ENV")
            .remove("--repo_env=");
    }

    static QString packagesOf(const Inputs &inputs)
    {
        return wordsOf(inputs, "create-env").section(" pip", -1).trimmed();
    }

private slots:
    void eachTensorFlowIsToldInItsOwnWay_data()
    {
        addCheckColumns();
        const auto row = [](const char *name, const char *tensorflow, const QString &lines,
                            const QString &facts, const QString &flags) {
            QTest::newRow(name) << tensorflow << lines << facts << flags;
        };
        const QString local = QString("--config=clang_local ") + crosstool;
        const QString gcc = "CC=/usr/bin/gcc CUDA_NVCC=1";
        const QString condaClang = "CC=ENV/bin/clang CLANG_CUDA_COMPILER_PATH=ENV/bin/clang";
        const QString quiet = " --copt=-Qunused-arguments";
        const QString offsetOf = " --copt=-Wno-gnu-offsetof-extensions";
        row("2.18, gcc", "2.18", "", machine(), gcc);
        row("2.18, conda's gcc", "2.18", "", machine("'gcc': '15.1.0'"), "CC=ENV/bin/gcc CUDA_NVCC=1");
        row("2.18, gcc 11", "2.18", "", machine("'gcc': '11.4.0', 'as': '2.38'"),
            gcc + " --define=xnn_enable_avx512fp16=false --define=xnn_enable_avxvnniint8=false");
        row("2.18, an old assembler", "2.18", "", machine("'as': '2.38'"),
            gcc + " --define=xnn_enable_avxvnniint8=false");
        row("2.18, gcc 11 on Arm", "2.18", "", machine("'gcc': '11.4.0'", "'arch': 'aarch64'"), gcc);
        row("2.18, Debian's clang as host", "2.18", "host_compiler = clang-17",
            machine("'clang-17': '17.0.6'"),
            "--config=nvcc_clang CC=/usr/lib/llvm-17/bin/clang "
            "CLANG_CUDA_COMPILER_PATH=/usr/lib/llvm-17/bin/clang"
                + quiet + offsetOf);
        row("2.19, which gcc cannot compile", "2.19", "", machine(),
            "--config=cuda_nvcc " + condaClang + quiet + offsetOf);
        row("2.19, clang 19 as host", "2.19", "host_compiler = clang-19", machine(),
            "--config=cuda_nvcc " + condaClang + quiet + " --copt=-Wno-c23-extensions");
        row("2.19, clang alone", "2.19", "compiler = clang", machine(),
            "--config=cuda_clang " + condaClang + offsetOf);
        row("2.20", "2.20", "", machine(), "");
        row("2.20 on Arm, for which it has no clang", "2.20", "", machine({}, "'arch': 'aarch64'"),
            local + ' ' + gcc);
        row("2.21", "2.21", "", machine("'gcc': '11.4.0'"), "");
        row("2.20, gcc", "2.20", "host_compiler = gcc", machine(), local + ' ' + gcc);
        row("2.21, clang as host", "2.21", "host_compiler = clang-18", machine(),
            "--config=cuda_nvcc " + local + ' ' + condaClang + quiet);
        row("2.21, clang alone", "2.21", "compiler = clang", machine(),
            "--config=cuda_clang " + local + ' ' + condaClang);
        row("2.21, a downloaded clang alone", "2.21", "clang_version = 20", machine(noConda),
            "--config=cuda_clang LLVM_VERSION=20");
        row("practice", "2.21", "practice = true |", machine(), local + ' ' + gcc);
    }

    void eachTensorFlowIsToldInItsOwnWay()
    {
        QFETCH(QString, tensorflow);
        QFETCH(QString, lines);
        QFETCH(QString, machine);
        QFETCH(QString, expected);
        const Inputs build = inputs(tensorflow, lines, machine);
        QCOMPARE(firstProblem(build), QString());
        QCOMPARE(compilerFlagsOf(build), expected);
    }

    void checks_data()
    {
        addCheckColumns();
        const auto row = addCheckRow;
        const QString gcc15 = "'gcc': '15.1.0'";
        const QString newGlibc = "'glibc': '2.41'";
        const QString clang18 = "'clang': '18.1.3', 'ld.lld': '18.1.3'";
        const QString noLld = "'clang': '20.1.2', 'ld.lld': null";
        row("2.21", "", withoutConda(gcc15), "host-compiler ok clang 18 (downloaded by Bazel)");
        row("2.21", "", withoutConda(gcc15), "cuda-toolkit ok CUDA 12.5.1");
        row("2.20", "", withoutConda("'gcc': null", newGlibc),
            "host-compiler ok own compilers will not be used");
        row("2.18", "", withoutConda(gcc15), "host-compiler stop refuses gcc 15");
        row("2.18", "", machine(gcc15), "host-compiler ok gcc 13 from conda-forge");
        row("2.18", "", machine(gcc15 + ", 'gcc-12': '12.2.0'"), "host-compiler ok gcc 12 will compile");
        row("2.18", "", withoutConda("'gcc': '8.5.0'"), "host-compiler stop needs gcc 9 or newer");
        row("2.18", "", machine("'gcc': '11.4.0'"), "host-compiler ok avx512fp16, avxvnniint8");
        row("2.18", "", machine({}, newGlibc), "host-compiler ok gcc 13 from conda-forge will compile");
        row("2.18", "", machine(noConda, newGlibc), "host-compiler stop This glibc (2.41)");
        row("2.21", "ref = 'patched' | host_compiler = gcc", machine({}, newGlibc),
            "cuda-toolkit unknown CUDA 13.0.2");
        row("2.21", "host_compiler = gcc", machine({}, "'glibc': '2.42'"),
            "host-compiler stop Use clang 18.");
        row("2.21", "clang_version = 18", machine(clang18, newGlibc),
            "cuda-compiler ok clang 18 from conda-forge");
        row("2.19", "compiler = clang", withoutConda(clang18 + ", " + gcc15),
            "cuda-compiler warn headers from gcc 15");
        row("2.19", "compiler = clang; clang_version = 19", machine("'clang': '19.1.1'"),
            "cuda-compiler stop CUTLASS");
        row("2.18", "compiler = clang", machine("'clang': '19.1.1'"),
            "cuda-compiler ok clang 18 from conda-forge.");
        row("2.19", "host_compiler = clang-19", machine("'clang': '19.1.1'"),
            "host-compiler warn may still work");
        row("2.19", "", machine(noConda), "host-compiler stop does not compile with gcc");
        row("2.19", "host_compiler = gcc", machine(), "host-compiler stop Use clang 18.");
        row("2.19", "ref = 'patched' | host_compiler = gcc", machine(),
            "host-compiler warn does not compile with gcc");
        row("2.22", "", machine(), "host-compiler ok clang 18 (downloaded by Bazel) will");
        row("2.22", "host_compiler = gcc", machine(), "host-compiler unknown can be told to use gcc 13");
        row("2.20", "clang_version = 21", machine(),
            "cuda-compiler stop newest version that it accepts is clang 20");
        row("2.21", "host_compiler = clang-22", machine(),
            "host-compiler stop newest version that it accepts is clang 21");
        row("2.18", "host_compiler = clang-17",
            withoutConda("'clang-17': '17.0.6'", "'os': {'family': 'rhel'}"),
            "host-compiler stop would mistake /usr/bin/clang-17 for gcc");
        row("2.20", "clang_version = 20", withoutConda(noLld), "cuda-compiler stop apt install lld");
        row("2.21", "clang_version = 20", withoutConda(noLld),
            "cuda-compiler ok clang 20 (downloaded by Bazel)");
        row("2.19", "", withoutConda("'patchelf': null"), "patchelf stop apt install patchelf");
        row("2.18", "", machine("'patchelf': null"), "patchelf ok from conda-forge");
        row("2.21", "", withoutConda("'xxd': null"), "xxd stop apt install xxd");
        row("2.21", "", machine(noConda), "xxd unknown not known whether");
        row("2.18", "", machine("'gcc': null, 'as': null"), "binutils stop /usr/bin/ar");
    }

    void checks() { verifyCheckRow(m_sandbox, "cuda"); }

    void aCompilerThatCannotWorkIsCured()
    {
        const Inputs tooNew =
            inputs("2.19", "compiler = clang; clang_version = 19", machine("'clang': '19.1.1'"));
        const Inputs withNvcc = cured(tooNew, "cuda-compiler");
        QCOMPARE(firstProblem(withNvcc), QString());
        QCOMPARE(withNvcc.answers.tensorflow, tooNew.answers.tensorflow);
        QVERIFY(cuda::choose(withNvcc).toolchain.usesNvcc);

        const Inputs newer = cured(inputs("2.18", "", machine(noConda, "'glibc': '2.41'")), "host-compiler");
        QCOMPARE(firstProblem(newer), QString());
        QCOMPARE(newer.answers.tensorflow, "2.21.0");
    }

    void theEnvironmentGetsWhatTheMachineLacks()
    {
        QCOMPARE(packagesOf(inputs("2.20", "clang_version = 20")), "clang=20 clangxx=20 lld=20 gxx=13");
        QCOMPARE(packagesOf(inputs("2.20", "compiler = clang", machine("'clang': '20.1.2', 'ld.lld': null"))),
                 "lld");
        QCOMPARE(packagesOf(inputs("2.18", "", machine("'patchelf': null"))), "patchelf");
        QCOMPARE(packagesOf(inputs("2.18", "", machine("'patchelf': '0.18.0'"))), "");
        QCOMPARE(packagesOf(inputs("2.21", "", machine("'patchelf': null, 'xxd': null"))), "vim");
    }

    void theMachinesGccIsNoPartOfABuildThatDownloadsClang()
    {
        const auto stepWith = [this](const QString &gcc, const QString &id) {
            return stepOf(inputs("2.21", "", machine("'gcc': " + gcc)), id);
        };
        QCOMPARE(stepWith("'11.4.0'", "compile").command.argv, stepWith("'15.1.0'", "compile").command.argv);
        QVERIFY(!stepWith("'15.1.0'", "compile").command.argv.contains("gcc"));
        // configure asks for a gcc all the same.
        QVERIFY(QFile::exists(stepWith("null", "configure").command.env["GCC_HOST_COMPILER_PATH"]));
    }

    void thePackingScriptIsToldWherePatchelfIs()
    {
        const Inputs build = inputs("2.18", "workspace_root = 'R&D' |", machine("'patchelf': null"));
        const Setup setup = recipeSetup(build);
        const QString script = QDir(m_sandbox.path()).relativeFilePath(setup.sourceCopy())
                               + "/tensorflow/tools/pip_package/build_pip_package.py";
        m_sandbox.write(script, "run([\"patchelf\", \"--shrink-rpath\"])\n");
        VERIFY_STATUS(perform(stepOf(build, "name-patchelf")), 0);
        QCOMPARE(readAll(m_sandbox.path(script)),
                 "run([\"" + setup.environment + "/bin/patchelf\", \"--shrink-rpath\"])\n");
        QVERIFY(!stepIds(inputs("2.20", "")).contains("name-patchelf"));
    }

    void realFailuresGetTheirCure_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("cure");
        QTest::newRow("nvcc") << "nvcc-options-reach-clang"
                              << "nvcc-options-reach-host-compiler" << crosstool;
        QTest::newRow("clang") << "clang-without-crosstool"
                               << "clang-without-cuda-toolchain" << crosstool;
        QTest::newRow("CUDA 13.1") << "cuda-13.1"
                                   << "no-ptx-version-for-toolkit"
                                   << "13.0 at most";
    }

    void realFailuresGetTheirCure()
    {
        QFETCH(QString, log);
        QFETCH(QString, rule);
        QFETCH(QString, cure);
        const Finding root =
            diagnosisOf(sampleLog("tensorflow-tree/" + log + ".log")).root.value_or(Finding());
        QCOMPARE(root.rule, rule);
        VERIFY_CONTAINS(root.advice, cure);
    }

    void offlineBazelsPipAsksNoIndex()
    {
        m_sandbox.write("bare/README", "");
        const Inputs bare = inputs("2.21", "offline_sources = 'bare' |");
        QCOMPARE(compilerFlagsOf(bare), "RULES_PYTHON_PIP_ISOLATED=0");
        VERIFY_CONTAINS(verdictOf(bare, "offline-packages"), "-r requirements_lock_3_12.txt");

        m_sandbox.write("my sources/wheels/README", "");
        const Inputs stocked = inputs("2.21", "offline_sources = 'my sources' |");
        QCOMPARE(compilerFlagsOf(stocked), "PIP_FIND_LINKS=file://" + m_sandbox.path("my%20sources/wheels")
                                               + " PIP_NO_INDEX=1 RULES_PYTHON_PIP_ISOLATED=0");
        QCOMPARE(verdictOf(stocked, "offline-packages"), "none");
    }
};

QTEST_GUILESS_MAIN(CudaCompilersTest)
#include "tst_cuda_compilers.moc"
