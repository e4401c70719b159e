#include "core/recipe/profile.h"
#include "core/recipes/cuda/choices.h"
#include "core/recipes/cuda/grid.h"
#include "tests/support/plans.h"
#include "tests/support/random.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

class CudaTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QString card(const QString &name, const QString &capability, const QString &driver = "575.57.08")
    {
        return QString("{'name': '%1', 'compute_capability': '%2', 'driver': '%3'}")
            .arg(name, capability, driver);
    }

    static QString with5080(const QString &driver = "575.57.08")
    {
        return "'gpus': [" + card("NVIDIA GeForce RTX 5080", "12.0", driver) + ']';
    }

    Inputs inputs(const QString &tensorflow, const QString &lines, const QString &machine = with5080()) const
    {
        return inputsFor(m_sandbox, "cuda", tensorflow, lines, machine);
    }

    QString makeCheckout(const QString &name) const
    {
        m_sandbox.write(name + "/configure.py", "m = re.match('[0-9]+.[0-9]+', compute_capability)\n");
        m_sandbox.write(
            name + "/.bazelrc",
            "build:cuda_clang --repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=\"sm_60,compute_90\"\n");
        m_sandbox.write(name + "/.bazelversion", "7.6.1\n# a note\n");
        m_sandbox.write(name + "/tensorflow/tf_version.bzl", "TF_VERSION = \"2.21.0\"\n");
        runGit(m_sandbox.path(name), {"init", "-q", "-b", "main"});
        commitAll(m_sandbox.path(name));
        runGit(m_sandbox.path(name), {"tag", "v2.21.0"});
        return m_sandbox.path(name);
    }

private slots:
    void eachAttemptOfTheForumThread_data()
    {
        QTest::addColumn<QString>("tensorflow");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("fix");
        const auto row = [](const char *name, const char *tensorflow, const QString &lines, const char *id,
                            const char *reason, const char *fix) {
            QTest::newRow(name) << tensorflow << lines << id << reason << fix;
        };
        const QString first = "toolkit = 12.8.0; cudnn = 9.7.0; compiler = 'clang'; clang_version = 17; "
                              "compute_capabilities = ";
        row("TensorFlow 12.8", "12.8", "", "tensorflow-version", "version of CUDA", "2.18 to 2.22");
        row("the stock wheel", "2.18", "route = 'prebuilt' |", "stock-wheel", "INVALID_PTX",
            "TensorFlow 2.21.0");
        row("12.5", "2.19", first + "[7.5,8.9,12.5]", "compute-capability",
            "RTX 5080 has compute capability 12.0 (sm_120)", "7.5 + 8.9 + 12.0");
        row("sm_125", "2.19", first + "“sm_60,sm_70,sm_80,sm_89,sm_125,compute_90”", "compute-capability",
            "No GPU has", "12.0");
        row("clang 17", "2.21", first + "['sm_120']", "cuda-compiler", "clang 17 is too old for sm_120",
            "Use nvcc.");
        row("clang 17, behind 12.5", "2.21", first + "12.5", "cuda-compiler", "too old for sm_120", "nvcc");
        row("clang 18", "2.21", "compiler = 'clang'; clang_version = '18'", "cuda-compiler", "needs clang 20",
            "Use nvcc.");
        row("CUDA 12.6.0", "2.21", "toolkit = '12.6.0'", "cuda-toolkit", "too old for sm_120", "CUDA 12.9.1");
        row("sm_100", "2.21", "compute_capabilities = ['sm_100']", "gpu-code", "sm_100 cannot run",
            "12.0 (sm_120)");
        row("12.8 Update 1", "2.18", "toolkit = 12.8 Update 1", "cuda-toolkit",
            "CUDA 12.8.1 with TensorFlow 2.18. This TensorFlow cannot download", "2.21");
        row("nvcc and gcc 13", "2.19", "toolkit = 12.8.0; compiler = nvcc; host_compiler = gcc-13",
            "cuda-toolkit", "CUB", "TensorFlow 2.21.0");
        row("the container's 2.17", "2.17.1", "", "tensorflow-version",
            "first version that downloads its own CUDA", "2.18 to 2.22");
    }

    void eachAttemptOfTheForumThread()
    {
        QFETCH(QString, tensorflow);
        QFETCH(QString, lines);
        QFETCH(QString, id);
        QFETCH(QString, reason);
        QFETCH(QString, fix);
        const Inputs attempt = inputs(tensorflow, lines);
        const Check check = checkNamed(recipeChecks(attempt), id);
        QCOMPARE(check.level, Level::Stop);
        VERIFY_CONTAINS(check.message, reason);
        VERIFY_CONTAINS(check.fix(), fix);
        QCOMPARE(firstProblem(cured(attempt, id)), QString());
    }

    void checks_data()
    {
        addCheckColumns();
        const auto row = addCheckRow;
        const QString rtx = with5080();
        const QString pascal = "'gpus': [" + card("GTX 1080", "6.1", "580.65") + ']';
        const QString mixed = "'gpus': [" + card("RTX 5080", "12.0") + ", " + card("RTX 3090", "8.6") + ']';
        row("2.21", "", rtx, "cuda-toolkit ok CUDA 12.9.1 with TensorFlow 2.21. One person");
        row("2.21", "", with5080("570.86"), "cuda-toolkit ok CUDA 12.8.1");
        row("2.21", "toolkit = '12.8'", with5080("570.86"), "cuda-toolkit ok CUDA 12.8.1");
        row("2.21", "toolkit = '12.8'", with5080("575.57"), "cuda-toolkit warn would choose CUDA 12.9.1");
        row("2.21", "", "'disk_free_gib': 49.8",
            "disk stop just short of the 50 GiB that a first run needs. Free at least 1.0 GiB more");
        row("2.21", "", "'disk_free_gib': 73", "disk warn free some space until 75 GiB is free");
        row("2.21", "", with5080("560.28"), "driver stop needs driver 570 or newer");
        row("2.21", "", with5080("560.28"), "alternatives warn KERAS_BACKEND=torch");
        row("2.20", "", rtx, "cuda-toolkit warn own changes");
        row("2.19", "", pascal, "cuda-toolkit ok CUDA 12.5.1");
        row("2.21", "toolkit = 13.0.2", pascal, "cuda-toolkit stop too new for compute capability 6.1");
        row("2.21", "toolkit = 13.0", rtx, "driver stop needs driver 580");
        row("2.21", "toolkit = 12.7.0", pascal, "cuda-toolkit stop cannot download this CUDA version");
        row("2.21", "toolkit = newest", rtx, "cuda-toolkit stop not a CUDA version");
        row("2.21", "cudnn = 9.3.0", rtx, "cudnn stop need cuDNN 9.7");
        row("2.21", "cards = V100", rtx, "cudnn ok cuDNN 9.3.0");
        row("2.21", "cards = V100; cudnn = 9.11", rtx, "cudnn stop has no code for compute capability 7.0");
        row("2.21", "compute_capabilities = [6.1, 8.9]; cudnn = 9.16", "", "cudnn stop Use cuDNN 9.3.0");
        row("2.21", "cards = T4; cudnn = 9.11", rtx, "cudnn ok cuDNN 9.11.0");
        row("2.21", "toolkit = 13.1", with5080("590.44"), "cuda-toolkit stop no PTX version");
        row("2.21", "compute_capabilities = 'sm_120a'", rtx, "compute-capability stop suffix");
        row("2.21", "compute_capabilities = blackwell", rtx, "compute-capability stop \"blackwell\" is not");
        row("2.21", "compute_capabilities = compute_90", rtx, "gpu-code warn only PTX");
        row("2.21", "compute_capabilities = 12.0", mixed,
            "gpu-code warn RTX 3090 has compute capability 8.6");
        row("2.21", "", mixed, "compute-capability ok sm_86, sm_120, compute_120");
        row("2.21", "cards = 'a100'", rtx, "gpu ok built, but not verified");
        row("2.21", "cards = ['B200']", rtx, "gpu-code ok B200 has compute capability 10.0");
        row("2.21", "cards = ['RTX 9990']", rtx, "card stop no card named");
        row("2.21", "compiler = clang", rtx, "cuda-compiler ok clang 20 from conda-forge");
        row("2.21", "compiler = clang; clang_version = 20; toolkit = 13.0.2", "",
            "cuda-compiler stop cannot package");
        row("2.21", "compiler = clang", rtx + ", 'tools': {'micromamba': null}",
            "cuda-compiler ok (downloaded by Bazel)");
        row("2.21", "compiler = nvcc; clang_version = 17", rtx, "host-compiler ok clang 17");
        row("2.21", "compiler = clang; clang_version = 19",
            rtx + ", 'tools': {'clang': '19.1.0'}, 'tool_gpu_codes': {'clang': ['sm_120']}",
            "cuda-compiler ok clang 19.");
        row("2.22", "", pascal, "cuda-toolkit ok ready-made TensorFlow is built with this CUDA version");
        row("2.22", "toolkit = 13.3.0", "",
            "cuda-toolkit unknown not known whether this TensorFlow can download");
        row("2.22", "", rtx, "tensorflow-version unknown not about its source");
        row("2.15", "", pascal, "cuda-toolkit stop older than 2.18");
        row("2.24", "toolkit = 13.4.0", rtx,
            "cuda-toolkit unknown newer than the versions that this app supports");
        row("2.21", "", "'gpus': [" + card("RTX 7090", "14.0", "640.1") + ']',
            "compute-capability unknown newer");
        row("2.21", "", "'gpus': [{'name': 'Tesla K80', 'driver': '470.57'}]",
            "alternatives warn No current version of TensorFlow");
        row("2.21", "", "", "compute-capability warn sm_100, sm_120");
        row("2.19", "", "", "compute-capability warn sm_90, compute_90.");
        row("2.21", "", "'virtualisation': 'vm', 'hypervisor': 'VMware, Inc.'", "gpu warn ESXi");
        row("2.21", "", "'virtualisation': 'wsl'", "gpu warn Never install a Linux driver");
        row("2.21", "", "'gpus': null, 'gpu_error': 'timeout'", "gpu warn stuck");
        row("2.21", "", "'gpus': [{'name': 'NVIDIA device 0x2c02', 'kernel_module': 'nouveau'}]",
            "gpu warn driver is not running");
        row("2.21", "route = 'prebuilt' |", "", "gpu stop cannot be tried on the GPU");
        row("2.21", "route = 'prebuilt' |", rtx, "stock-wheel warn takes only a few minutes");
        row("2.21", "", rtx + ", 'disk_free_gib': 30", "disk stop 50");
        row("2.21", "", rtx + ", 'memory_gib': 16", "jobs ok 4 file");
        row("2.21", "", rtx, "untested unknown not run a TensorFlow GPU build from start to finish");
    }

    void checks() { verifyCheckRow(m_sandbox, "cuda"); }

    void aBuildForAnotherCardThanTheMachinesIsPointedOut()
    {
        const Inputs asked = inputs("2.21", "cards = 'RTX 4090'", with5080());
        const Check check = checkNamed(recipeChecks(asked), "other-card");
        QCOMPARE(check.level, Level::Warn);
        VERIFY_CONTAINS(check.message,
                        QRegularExpression("building for RTX 4090, but this machine has .*5080"));
        QCOMPARE(cured(asked, "other-card").answers, inputs("2.21", {}, with5080()).answers);

        for (const Inputs &meant : {inputs("2.21", "cards = ['RTX 4090', 'RTX 5090']", with5080()),
                                    inputs("2.21", "cards = 'RTX 4090'", "'gpus': []")})
            QCOMPARE(std::ranges::count(recipeChecks(meant), "other-card", &Check::id), 0);
    }

    void noAlternativeNeedsWhatTheProcessorLacks()
    {
        const QString noAvx = ", 'cpu': {'features': ['sse4_2']}";
        const auto commandOf = [this](const QString &machine) {
            return checkNamed(recipeChecks(inputs("2.21", {}, machine)), "alternatives").command;
        };
        const QString kepler = "'gpus': [" + card("Tesla K80", "3.7", "470.57") + ']';
        QCOMPARE(commandOf(kepler), "pip install tensorflow-cpu");
        QCOMPARE(commandOf(kepler + ", 'arch': 'aarch64'"), "pip install tensorflow");
        QCOMPARE(commandOf(kepler + noAvx), QString());
        QCOMPARE(commandOf(with5080("560.28") + noAvx),
                 "pip install keras 'torch>=2.8' && export KERAS_BACKEND=torch");
    }

    void capabilitiesAsPeopleWriteThem()
    {
        const auto listOf = [this](const QString &value) {
            return cuda::codeList(
                cuda::choose(inputs("2.21", "compute_capabilities = " + value)).toolchain.codes);
        };
        for (const char *value : {"12.0", "[12.0]", "['12.0']", "[120]", "12", "'12,0'", "[\n12.0,\n]",
                                  "['compute_120']", "'SM_120+PTX'", "[“12.0”] # mine", "['１２.０']"})
            QCOMPARE(listOf(value), "sm_120,compute_120");
        QCOMPARE(listOf("['sm_120']"), "sm_120");
        QCOMPARE(listOf("['7.5', 'sm 120']"), "sm_75,sm_120");
        QCOMPARE(listOf("'12.0;7.5 8.9,75'"), "sm_75,sm_89,sm_120,compute_120");
    }

    void anyListOfCodesReadsBackTheSame()
    {
        Random random(5);
        for (int round = 0; round < 2000; ++round) {
            const cuda::Codes codes =
                cuda::parseCodes({random.damaged("7.5, sm_89;compute_90 12.0+PTX sm_100a")}).codes;
            cuda::Codes real = codes;
            real.removeIf(
                [](const cuda::Code &code) { return code.capability < 10 || code.capability > 999; });
            QCOMPARE(cuda::parseCodes({cuda::codeList(real)}).codes, real);
        }
    }

    void namesThatMislead()
    {
        const QMap<QString, int> cards{{"Quadro RTX 5000", 75},
                                       {"NVIDIA RTX A5000", 86},
                                       {"NVIDIA RTX 5000 Ada Generation", 89},
                                       {"RTX PRO 5000 Blackwell", 120},
                                       {"rtx5080", 120},
                                       {"5080", 120},
                                       {"NVIDIA A100-SXM4-80GB", 80},
                                       {"NVIDIA A10G", 86},
                                       {"NVIDIA GH200 480GB", 90},
                                       {"RTX 5000", 0}};
        for (auto card = cards.begin(); card != cards.end(); ++card)
            QCOMPARE(cuda::capabilityOfCard(card.key()), card.value());
    }

    void agreesWithWhatRealCompilersAccepted()
    {
        const QStringList rows =
            readAll(TESTS_FOLDER "/data/compiler-archs.tsv").split('\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(rows.size(), 257);
        for (const QString &row : rows) {
            const QStringList cells = row.split('\t');
            const Version version = findVersion(cells[1]);
            const cuda::Code code = cuda::parseCodes({cells[2]}).codes.first();
            const bool isClang = cells[0] == "clang";
            QVERIFY2((isClang ? cuda::clangCompiles(version.majorVersion(), code)
                              : cuda::toolkitCompiles(version, code))
                         == (cells[3] == "yes"),
                     qPrintable(row));
            // No toolkit that TensorFlow 2.21 goes with has sm_35, and its build takes no suffix.
            if (!code.suffix.isEmpty() || (isClang && code.capability == 35))
                continue;
            const QString choice = isClang ? "compiler = clang; clang_version = " + cells[1]
                                           : "toolkit = " + series(version).toString();
            // The rules of 2.21 refuse clang 22 itself.
            const QString tensorflow = isClang ? "2.22" : "2.21";
            QVERIFY2(firstProblem(inputs(tensorflow, choice + "; compute_capabilities = " + cells[2], ""))
                             .isEmpty()
                         == (cells[3] == "yes"),
                     qPrintable(row));
        }
    }

    void whateverItProposesPassesItsOwnChecks()
    {
        Random random(12);
        const QStringList names = cuda::tables().cards.keys();
        int cures = 0;
        for (int round = 0; round < 300; ++round) {
            const QString name = random.pick(names);
            const QString machine = "'gpus': [" + card(name, {}, "590.44") + "], 'tools': {'gcc': '"
                                    + random.pick({"11.4", "13.2", "15.1"}) + "'}";
            const bool isSupported = cuda::capabilityOfCard(name) >= 50;
            QVERIFY2(firstProblem(inputs("2.21", {}, machine)).isEmpty() == isSupported, qPrintable(name));

            const QString lines =
                random.pick({"", "toolkit = 12.5", "toolkit = 12.8.0", "toolkit = 13.0.2"}) + "; "
                + random.pick({"", "cudnn = 9.3.0"}) + "; "
                + random.pick({"", "compiler = clang", "clang_version = 17", "host_compiler = gcc"}) + "; "
                + random.pick({"", "compute_capabilities = 12.5", "compute_capabilities = sm_100",
                               "compute_capabilities = [6.1, 12.0]"});
            const Inputs attempt = inputs(random.pick({"2.18", "2.19", "2.20", "2.21"}), lines, machine);
            const Checks checks = recipeChecks(attempt);
            if (const Check *stop = firstStop(checks); stop != nullptr && isSupported) {
                const QString problem = firstProblem(cured(attempt, stop->id));
                QVERIFY2(problem.isEmpty(), qPrintable(name + lines + attempt.answers.tensorflow + problem));
                ++cures;
            }
        }
        QVERIFY(cures > 100);
    }

    void theGridForAnRtx5080()
    {
        QStringList rows;
        for (const QList<cuda::Verdict> &row : cuda::compatibilityGrid(inputs("2.22", {})).rows) {
            rows.append(QString());
            for (const cuda::Verdict &cell : row)
                rows.last() += cuda::standingName(cell.standing).front();
        }
        QCOMPARE(rows, QStringList({"BBBBBB", "BBBBBB", "BBURBB", "BBURRU", "BBUUUU"}));
    }

    void everyRepoEnvFollowsEveryConfig()
    {
        const Inputs build =
            inputs("2.20", "bazel_flags = ['--config', 'nonccl', '--keep_going'] | compiler = clang");
        QCOMPARE(stageIds(build), QStringList({"env", "bootstrap", "configure", "build", "verify"}));
        const QString words = wordsOf(build, "compile");
        VERIFY_CONTAINS(words, "--config=cuda --config=cuda_clang --config=clang_local "
                               "--crosstool_top=@local_config_cuda//crosstool:toolchain --config=nonccl "
                               "--config=cuda_wheel --repo_env=");
        QVERIFY(words.lastIndexOf("--config") < words.indexOf("--repo_env"));
        VERIFY_CONTAINS(words,
                        "HERMETIC_CUDA_COMPUTE_CAPABILITIES=sm_120,compute_120 "
                        "--repo_env=HERMETIC_CUDA_VERSION=12.8.1 --repo_env=HERMETIC_CUDNN_VERSION=9.8.0");
        QCOMPARE(stepOf(build, "configure").command.env["TF_CUDA_CLANG"], "1");
        QCOMPARE(stepOf(inputs("2.21", {}), "configure").command.env["TF_CUDA_CLANG"], "0");
        VERIFY_CONTAINS(wordsOf(inputs("2.18", "host_compiler = clang-17; cards = A100"), "compile"),
                        "--config=nvcc_clang");
    }

    void onlyACardThatCanRunItVerifies()
    {
        QVERIFY(recipePlan(inputs("2.21", {})).verifies);
        QVERIFY(stepIds(inputs("2.21", {})).contains("gpu-kernels"));
        for (const Inputs &elsewhere : {inputs("2.21", "cards = B200"), inputs("2.21", {}, "")}) {
            VERIFY_CONTAINS(recipePlan(elsewhere).claim, "Built, not verified");
            QVERIFY(!stepIds(elsewhere).contains("gpu-kernels"));
        }
    }

    void editsByHandAreCaught()
    {
        const QString checkout = makeCheckout("edited");
        const QString source = "source = 'edited' |";
        QCOMPARE(verdictOf(inputs("2.21", source), "edited-source"), "none");
        m_sandbox.write("edited/configure.py", "m = re.match('[0-12]+.[0-9]+', compute_capability)\n");
        VERIFY_CONTAINS(verdictOf(inputs("2.21", source), "edited-source"), "checkout HEAD -- configure.py");
        commitAll(checkout);
        QCOMPARE(verdictOf(inputs("2.21", source), "edited-source"), "none");
        const Inputs committed = inputs("2.21", "ref = 'main'; " + source);
        VERIFY_CONTAINS(verdictOf(committed, "edited-source"), "stop: configure.py was edited");
        QCOMPARE(cured(committed, "edited-source").checkout.ref, "v2.21.0");

        m_sandbox.write("plain/configure.py", "\n");
        m_sandbox.write("plain/.bazelrc",
                        "build:cuda_clang --repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=“sm_89,sm_125”\r\n");
        VERIFY_CONTAINS(verdictOf(inputs("2.21", "source = 'plain' |"), "edited-source"),
                        "stop: .bazelrc was edited to list sm_125");
    }

    void theCheckoutOverridesTheTables()
    {
        const QString checkout = makeCheckout("own");
        m_sandbox.write("own/third_party/gpus/cuda/hermetic/cuda_redist_versions.bzl",
                        "CUDA_REDIST_JSON_DICT = {\n    \"12.8.0\": [\n\"https://a/b\",\n],\n    \"12.9.7\": "
                        "[],\n}\n\nCUDNN_REDIST_JSON_DICT = {\n    \"9.7.1\": [],\n}\n");
        commitAll(checkout);
        const Inputs local = inputs("2.21", "source = 'own'; ref = 'main' |");
        VERIFY_CONTAINS(wordsOf(local, "compile"),
                        "CUDA_VERSION=12.9.7 --repo_env=HERMETIC_CUDNN_VERSION=9.7.1");
        QCOMPARE(recipeSetup(local).bazel.wanted, Version(7, 6, 1));
        VERIFY_CONTAINS(verdictOf(inputs("2.20", "source = 'own' |"), "source"),
                        "stop: This source is TensorFlow 2.21.0, not 2.20.0");

        // A URL is read by a step of the run, to the same effect.
        Inputs remote = inputs("2.21", "source = 'file://" + checkout + "'; ref = 'main' |");
        VERIFY_CONTAINS(verdictOf(remote, "source"), "built-in information");
        const Step describe = stepOf(remote, "describe-source");
        const QString output = execute({"bash", "-c", "cd \"$1\"; shift\n" + describe.files.first().content,
                                        "-", checkout, "main"})
                                   .out;
        for (auto fact = describe.yields.begin(); fact != describe.yields.end(); ++fact)
            remote.stepFacts[fact.key()] =
                QRegularExpression(fact.value(), QRegularExpression::MultilineOption)
                    .match(output)
                    .captured(1);
        QCOMPARE(cuda::choose(remote).toolchain.toolkit, Version(12, 9, 7));
        QCOMPARE(recipeSetup(remote).bazel.wanted, Version(7, 6, 1));
        VERIFY_CONTAINS(verdictOf(remote, "source"), runGit(checkout, {"rev-parse", "--short=10", "HEAD"}));
    }

    void aStoppedRunOffersTheFix()
    {
        const QString profile = m_sandbox.write(
            "stop.toml", "recipe = 'cuda'\ntensorflow = 2.21\npractice = true\n[cuda]\ncards = 'RTX "
                         "5080'\ncompute_capabilities = [12.5]\n");
        const Finished done = tfbuild({"run", profile});
        VERIFY_STATUS(done, 3);
        VERIFY_CONTAINS(done.out, "compute_capabilities = [\"12.0\"] (was [\"12.5\"])");
        VERIFY_CONTAINS(done.out, "--apply");
        VERIFY_CONTAINS(tfbuild({"grid", profile}).out, "for 12.0 (sm_120)");
    }

    void anotherRecipesTableIsKeptWhateverItHolds()
    {
        const Answers answers = parseProfile("recipe = 'zentf'\ntensorflow = 2.21\n[cuda]\nmine = 3\n", "/");
        VERIFY_CONTAINS(profileText(answers), "mine = 3");
        VERIFY_CONTAINS(errorOf([this] { inputs("2.21", "mine = 3"); }), "unknown key cuda.mine");
    }
};

QTEST_GUILESS_MAIN(CudaTest)
#include "tst_cuda.moc"
