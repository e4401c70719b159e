#include "core/base/paths.h"
#include "core/planning/bundle_plan.h"
#include "core/planning/bundle_steps.h"
#include "core/planning/bundle_supplies.h"
#include "core/recipes/cuda/choices.h"
#include "core/source/bundle_manifest.h"
#include "tests/support/plans.h"
#include "tests/support/random.h"
#include "tests/support/sources.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

// What a bundle is planned to hold, for machines that are only described, and the readers of its files.
class BundlePlansTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    // As inputsFor() takes them, but with no "|" all lines are outside the recipe's table.
    Inputs inputsOf(const QString &recipe, const QString &lines, const QString &machine = {}) const
    {
        return inputsFor(m_sandbox, recipe, "2.21", lines.contains('|') ? lines : lines + '|', machine);
    }

    BundleRequest request(const QString &recipe, const QString &lines, const QString &machine = {}) const
    {
        const Inputs inputs = inputsOf(recipe, lines, machine);
        return {.answers = answersForBundle(inputs.answers),
                .folder = m_sandbox.path("bundle"),
                .target = inputs.host,
                .thisMachine = goodMachine()};
    }

    static QList<Step> stepsOf(const Plan &plan)
    {
        QList<Step> steps;
        for (const Stage &stage : plan.stages)
            steps << stage.steps;
        return steps;
    }

    // Each step's variables and words, a line each.
    static QString commandsOf(const BundleRequest &request)
    {
        QStringList lines;
        for (const Step &step : stepsOf(bundlingPlan(request))) {
            QStringList words;
            for (auto variable = step.command.env.begin(); variable != step.command.env.end(); ++variable)
                words << variable.key() + '=' + variable.value();
            lines << (words + step.command.argv).join(' ');
        }
        return lines.join('\n');
    }

    static QString power9()
    {
        return "'arch': 'ppc64le', 'glibc': '2.28', 'tools': {'bazel': null, 'javac': '21.0.2', 'zip': "
               "'3.0', 'unzip': '6.0'}";
    }

private slots:
    void theBundleIsForTheOtherMachine_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QStringList>("parts");
        const auto row = [](const char *name, const QString &recipe, const QString &lines,
                            const QString &machine, const QStringList &parts) {
            QTest::newRow(name) << recipe << lines << machine << parts;
        };
        row("TensorFlow and a newer gcc", "zentf", "practice = true; python = '3.11'",
            "'glibc': '2.31', 'tools': {'gcc': '9.4.0', 'g++': '9.4.0', 'bazel': null}",
            {"--packages python=3.11 pip gcc=13 gxx=13", "--python=3.11 --arch=x86_64 --glibc=2.31",
             "--requirements tensorflow==2.21.0 setuptools wheel numpy<2.6", "--packages bazel=7"});
        row("the published plug-in", "zentf", "route = 'prebuilt'", "",
            {"--requirements --no-deps zentf==2.21.0.*"});
        row("Maven and TensorFlow-Java", "zentf", "practice = true|interfaces = ['java']", "",
            {"--name=java.git", "dependency:copy-dependencies", "/portable-maven maven"});
        row("the official Bazel", "cuda", "practice = true; bazel_from = 'release'|cards = 'RTX 5080'", "",
            {"/7.7.0/bazel-7.7.0-linux-x86_64 --sha256=", "--requirements nvidia-cuda-cuobjdump==13.*"});
        row("what TensorFlow's own build installs", "cuda", "|cards = 'RTX 5080'", "",
            {"--name=tensorflow.git --ref=v2.21.0", "build --nobuild //tensorflow/tools/pip_package:wheel",
             "/src/requirements_lock_3_12.txt", "--requirements tensorflow[and-cuda]==2.21.0"});
        row("Bazel's source and micromamba", "power9", "conda_tool = 'own'", power9(),
            {"bazel-7.1.0-dist.zip --sha256=1e20d0c8", "CONDA_SUBDIR=linux-ppc64le",
             "CONDA_OVERRIDE_GLIBC=2.28", "/tools/micromamba-linux-ppc64le micromamba-linux-ppc64le",
             "--requirements keras>=3.10"});
        row("a publisher's channel", "power9", "route = 'prebuilt'", power9(),
            {"--channel=ufcg-ibm --channel=conda-forge --packages python=3.11 pip tensorflow-cpu=2.21.0"});
    }

    void theBundleIsForTheOtherMachine()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, lines);
        QFETCH(QString, machine);
        QFETCH(QStringList, parts);
        const QString commands = commandsOf(request(recipe, lines, machine));
        for (const QString &part : parts)
            QVERIFY2(commands.contains(part), qPrintable(part));
    }

    // A recipe that begins to download in a new way must tell the bundle.
    void everyStepThatDownloadsIsProvidedFor_data() { theBundleIsForTheOtherMachine_data(); }

    void everyStepThatDownloadsIsProvidedFor()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, lines);
        QFETCH(QString, machine);
        const QStringList inOtherWays{"copy-source",   "java-copy-source",   "get-micromamba",
                                      "install-bazel", "fetch-bazel-source", "compile-bazel",
                                      "ask-maven",     "java-build",         "java-compile"};
        const Inputs inputs = inputsOf(recipe, lines, machine);
        const QString commands = commandsOf(request(recipe, lines, machine));
        int installations = 0;
        for (const Step &step : stepsOf(recipePlan(inputs))) {
            const QStringList &argv = step.command.argv;
            const bool installsOwnWheel = step.id == "install-wheel" && argv.last().startsWith("--");
            if (!step.command.downloads || inOtherWays.contains(step.id) || argv.contains("build")
                || installsOwnWheel)
                continue;
            ++installations;
            QVERIFY2(argv.contains("pip") || argv.contains("create"), qPrintable(step.id));
            const QString package = argv.last().startsWith("--") ? argv[argv.size() - 2] : argv.last();
            VERIFY_CONTAINS(commands, ' ' + package);
        }
        QVERIFY(installations > 0);
    }

    void aStandInIsNotConfiguredHere()
    {
        VERIFY_LACKS(commandsOf(request("power9", "practice = true")), "configure.py");
        VERIFY_CONTAINS(commandsOf(request("power9", "", power9())), "configure.py");
    }

    void nothingIsDoneInTheWorkspaceOfABuild()
    {
        const Plan plan = bundlingPlan(request("cuda", "workspace_root = '/scratch/tf'|cards = 'RTX 5080'"));
        QVERIFY(plan.workspace.startsWith(workspacesFolder() + "/cuda-bundle-"));
        for (const Step &step : stepsOf(plan) + plan.cleanup) {
            QVERIFY2(step.command.cwd.startsWith(plan.workspace), qPrintable(step.id));
            QVERIFY2(step.role != Step::Role::Compile && step.role != Step::Role::Rehearsal,
                     qPrintable(step.id));
        }
    }

    void bazelIsAskedWithTheTargetsToolchain()
    {
        for (const char *lines : {"", "|host_compiler = 'gcc'", "|compiler = 'clang'"}) {
            const Inputs target = inputsOf(
                "cuda", lines,
                "'gpus': [{'name': 'Tesla V100', 'compute_capability': '7.0', 'driver': '535.104'}]");
            const cuda::Choices there = cuda::choose(target);
            const cuda::Choices here = cuda::choose(bundlingOf(target, goodMachine(), "/work").here);
            const auto downloadsClang = [](const cuda::Choices &choices) {
                return choices.toolchain.compiler.from == cuda::Compiler::From::Bazel;
            };
            QCOMPARE(here.toolchain.toolkit, there.toolchain.toolkit);
            QCOMPARE(here.toolchain.cudnn, there.toolchain.cudnn);
            QCOMPARE(downloadsClang(here), downloadsClang(there));
            QCOMPARE(here.bazel.version, there.bazel.version);
            QCOMPARE(here.python, there.python);
        }
    }

    void whatItCannotHoldIsSaid()
    {
        const auto gapsOf = [](const BundleRequest &asked) {
            const QString gaps = checkNamed(bundlingChecks(asked), "bundle-gaps").message;
            return bundlingPlan(asked).claim.replace('\n', ' ').contains(gaps) ? gaps : QString();
        };
        BundleRequest cross = request("power9", "", power9());
        VERIFY_CONTAINS(gapsOf(cross), "on x86_64, so it may need different files on ppc64le");
        cross.stepFacts[uncachedFact] = "go_sdk";
        VERIFY_CONTAINS(gapsOf(cross), "will stop at these repositories: go_sdk.");
        VERIFY_CONTAINS(gapsOf(request("power9", "practice = true", "'glibc': null")), "glibc 2.28 or later");
        VERIFY_CONTAINS(gapsOf(request("power9", "practice = true; [slurm]; partition = 'gpu'")),
                        "compute nodes");
    }

    void aBuildThatCannotWorkIsNotBundled()
    {
        const Checks checks = bundlingChecks(request("zentf", "practice = true; python = '3.6'"));
        QCOMPARE(checkNamed(checks, "python").level, Level::Stop);
        VERIFY_CONTAINS(checkNamed(checks, "python").message, "For the build machine: Python 3.6");
    }

    void anyListOfChecksumsIsReadOrRefused()
    {
        Random random(17);
        for (int round = 0; round < 500; ++round) {
            StringMap written;
            for (int count = random.below(4) + 1; count > 0; --count)
                written[random.awkwardText() + '/' + random.awkwardText()] =
                    QString(64, random.pick({"0", "f"})[0]);
            QString text;
            for (auto entry = written.begin(); entry != written.end(); ++entry)
                text += entry.value() + "  " + entry.key() + '\n';
            QCOMPARE(parseBundleChecksums(text.toUtf8()), written);

            const QString broken = random.damaged(text).replace('/', random.pick({"/", "/../", "//"}));
            StringMap read;
            const QString problem = errorOf([&] { read = parseBundleChecksums(broken.toUtf8()); });
            QVERIFY(problem.isEmpty() || problem == "tfbuild-bundle.sha256 is damaged.");
            for (const QString &path : read.keys())
                QCOMPARE(QDir::cleanPath("/b/" + path), "/b/" + path);
        }
    }

    void anyManifestIsReadOrRefused()
    {
        const QString whole = readAll(TESTS_FOLDER "/formats/bundle-1/tfbuild-bundle.json");
        QCOMPARE(parseBundleManifest(whole.toUtf8()).entries, QStringList{"wheels"});
        Random random(18);
        int refused = 0;
        for (int round = 0; round < 1000; ++round) {
            const QString text =
                random.damaged(whole).replace("wheels", random.pick({"wheels", "..", "a/b", ""}));
            BundleManifest read;
            const QString problem = errorOf([&] { read = parseBundleManifest(text.toUtf8()); });
            refused += problem.isEmpty() ? 0 : 1;
            QVERIFY(problem.isEmpty() || problem.startsWith("tfbuild-bundle.json "));
            for (const QString &entry : read.entries)
                QVERIFY(!entry.isEmpty() && entry != ".." && !entry.contains('/'));
        }
        QVERIFY(refused > 0 && refused < 1000);
        VERIFY_CONTAINS(errorOf([] { parseBundleManifest(R"({"format": 2})"); }), "only a newer release");
    }

    void theFirstFormatIsStillRead()
    {
        const Inputs inputs =
            inputsOf("power9", "practice = true; offline_sources = '" TESTS_FOLDER "/formats/bundle-1'", "");
        VERIFY_CONTAINS(verdictOf(inputs, "bundle"), "ok: Every file");
        VERIFY_STATUS(perform(stepOf(inputs, "check-bundle")), 0);
    }
};

QTEST_GUILESS_MAIN(BundlePlansTest)
#include "tst_bundle_plans.moc"
