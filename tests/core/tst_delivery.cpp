#include "core/recipe/kit/activation.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"

#include <QRegularExpression>

using namespace tfb;
using namespace tfb::test;

// How plans make a result, and the scripts that they do it with.
class DeliveryTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    Inputs zentf(const QString &lines) const { return inputsFor(*m_sandbox, "zentf", "2.21", lines, {}); }

    // Runs in the sandbox, with $resources set.
    Finished bash(const QString &commands) const
    {
        return execute({"env", "-C", m_sandbox->path(), "bash", "-c", commands},
                       {{"resources", TESTS_FOLDER "/../resources"}, {"PYTHONDONTWRITEBYTECODE", "1"}});
    }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void everyProofRunsThroughTheScriptThatIsHandedOver_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("lines");
        QTest::newRow("zentf")
            << "zentf"
            << "test_suite = true | benchmark = true; interfaces = ['python', 'cpp', 'java']";
        QTest::newRow("published zentf") << "zentf"
                                         << "route = 'prebuilt' |";
        QTest::newRow("cuda") << "cuda"
                              << "test_suite = true | cards = 'RTX 5080'";
        QTest::newRow("power9") << "power9"
                                << "| conda_package = true";
        QTest::newRow("published power9") << "power9"
                                          << "route = 'prebuilt' |";
    }

    void everyProofRunsThroughTheScriptThatIsHandedOver()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, lines);
        const Plan plan = recipePlan(inputsFor(*m_sandbox, recipe, "2.21", lines, {}));
        int proofs = 0;
        bool isWritten = false;
        for (const Stage &stage : plan.stages) {
            for (const Step &step : stage.steps) {
                const bool writesScript = std::ranges::any_of(
                    step.files, [](const PlanFile &file) { return file.path.endsWith("/activate.sh"); });
                QVERIFY2(!(writesScript && isWritten), qPrintable(step.id));
                if (isWritten && stage.id == "verify" && !step.evidence.isEmpty()
                    && !step.id.startsWith("check-")) {
                    VERIFY_CONTAINS(step.command.argv.join(' '), "activate.sh");
                    QVERIFY2(!step.command.env.contains("TF_ENABLE_ZENDNN_OPTS"), qPrintable(step.id));
                    ++proofs;
                }
                isWritten = isWritten || writesScript;
            }
        }
        QVERIFY(proofs >= 2);
        QVERIFY(!plan.result.startsWith(plan.workspace + '/'));
        QCOMPARE(plan.artifacts["activate"], plan.result + "/activate.sh");
    }

    void everyScriptHasTheSafeSettingsAlsoWithABenchmarkInBf16()
    {
        const Step step = stepOf(zentf("| benchmark = true; benchmark_precision = 'bf16'; interfaces = "
                                       "['python', 'cpp', 'java']"),
                                 "activation-script");
        QList<PlanFile> scripts = step.files;
        scripts.removeIf([](const PlanFile &file) { return !file.path.endsWith(".sh"); });
        QCOMPARE(scripts.size(), 3);
        for (const PlanFile &script : scripts) {
            for (const char *name : {"ZENDNNL_CONV_WEIGHT_CACHE", "ZENDNNL_MATMUL_WEIGHT_CACHE",
                                     "USE_ZENDNN_MATMUL_DIRECT", "TF_ZENDNN_PLUGIN_BF16"})
                VERIFY_CONTAINS(script.content, QString("export %1=0\n").arg(name));
        }
    }

    void activationShowsInThePromptAndCanBeUndone()
    {
        const Activation activation{"zentf-2.21.0", {{"OLD", "it's new"}, {"NEW", "1"}}};
        m_sandbox->write("activate.sh", activationText(activation).toUtf8());
        const QString show = R"(; echo "$PS1|$OLD|${NEW-unset}")";
        QCOMPARE(bash("PS1='$ '; export OLD='a b'; source activate.sh; source activate.sh" + show
                      + "; deactivate" + show)
                     .out,
                 "(zentf-2.21.0) $ |it's new|1\n$ |a b|unset\n");
    }

    void theLibstdcxxHookComesWithItsLibrary()
    {
        const Inputs inputs =
            inputsFor(*m_sandbox, "cuda", "2.21", "compiler_from = 'conda' | cards = 'RTX 5080'", {});
        VERIFY_CONTAINS(stepOf(inputs, "own-libstdcxx").files.value(0).path, "libstdcxx.pth");
        VERIFY_CONTAINS(wordsOf(inputs, "fresh-env"), "libstdcxx-ng");
    }

    void aPythonThatPrintsATracebackAtStartIsAStop()
    {
        const QString describe = "venv/bin/python $resources/helpers/describe_environment.py packages.txt";
        VERIFY_STATUS(bash("python3 -m venv --without-pip venv && " + describe), 0);
        VERIFY_CONTAINS(readAll(m_sandbox->path("packages.txt")), "python==3.");
        const Finished broken = bash(
            "echo 'import no_such_hook' >$(echo venv/lib/python3*/site-packages)/broken.pth; " + describe);
        VERIFY_STATUS(broken, 3);
        VERIFY_CONTAINS(broken.out, "FAIL start: ModuleNotFoundError");
    }

    void whatAKilledPipLeavesIsUndoneByTheNextStep()
    {
        const QString undo = "p=$(echo venv/lib/python3*/site-packages); venv/bin/python "
                             "$resources/helpers/undo.py .undo run ";
        bash("python3 -m venv --without-pip venv; cd venv/lib/python3*/site-packages; mkdir numpy; echo old "
             ">numpy/core");
        bash(undo + R"(bash -c "mv $p/numpy $p/~umpy; mkdir $p/half; kill -9 \$PPID")");
        QCOMPARE(bash("ls venv/lib/python3*/site-packages").out, "half\n~umpy\n");
        QCOMPARE(bash(undo + "touch $p/new >/dev/null; ls $p; cat $p/numpy/core").out, "new\nnumpy\nold\n");
        QCOMPARE(bash(undo + R"(bash -c "rm -r $p/numpy; exit 5" >/dev/null; echo $?; ls $p)").out,
                 "5\nnew\nnumpy\n");
    }

    void aCompilerThatIsUpgradedInPlaceChangesWhatBazelLooksUp()
    {
        const auto flagsWith = [&](const QByteArray &compiler) {
            m_sandbox->write("gcc", "#!/bin/sh\n" + compiler);
            return bash("bash $resources/host/with_compiler.sh ./gcc -- echo --batch build //x | tail -1")
                .out;
        };
        const QString first = flagsWith("echo gcc 13.1");
        VERIFY_CONTAINS(first,
                        QRegularExpression(R"(^--batch build --action_env=\S+ --host_action_env=\S+ //x)"));
        QCOMPARE(flagsWith("echo gcc 13.1"), first);
        QVERIFY(flagsWith("echo gcc 13.1 # with a fix") != first);
    }

    void theCleanCacheCureReachesEveryCache()
    {
        Inputs inputs = zentf("practice = true; cache.remote = 'http://127.0.0.1:1' |");
        QVERIFY(!stepIds(inputs).contains("clear-disk-cache"));
        inputs.distrustsCaches = true;
        VERIFY_CONTAINS(wordsOf(inputs, "clear-disk-cache"), "/disk-cache/ac");
        VERIFY_CONTAINS(wordsOf(inputs, "compile"), "--noremote_accept_cached");
    }

    void theDiskCacheIsTrimmedOldestFirst()
    {
        QCOMPARE(recipePlan(zentf("practice = true |")).cleanup.last().command.argv.last(),
                 QString::number(20LL << 30));
        const Finished done = bash("mkdir -p cache/cas; cd cache; touch .tfbuild-own; for age in 1 2 3; do "
                                   "truncate -s 100 cas/$age; touch -d \"$age days ago\" cas/$age; done; "
                                   "bash $resources/host/trim_cache.sh . 250; ls cas");
        QCOMPARE(done.out, "1\n2\n");
    }

    void theWheelOfAnEarlierPythonIsForgotten()
    {
        const Inputs inputs =
            inputsFor(*m_sandbox, "cuda", "2.21", "workspace_root = 'root' | cards = 'RTX 5080'", {});
        const QString wheel = m_sandbox->write(
            recipePlan(inputs).bazelOutputBase
                + "/execroot/tf/bazel-out/k8-opt/bin/tensorflow/tools/pip_package/wheel_house/tf-cp311.whl",
            {});
        VERIFY_STATUS(perform(stepOf(inputs, "clear-wheels")), 0);
        QVERIFY(!QFile::exists(wheel));
        QVERIFY(stepIds(inputs).indexOf("clear-wheels") < stepIds(inputs).indexOf("compile"));
    }

    void whatIsNotBuiltIsSaid()
    {
        const QString source = makeRepository(*m_sandbox);
        const QString first = runGit(source, {"rev-parse", "HEAD"});
        const QString lines = "practice = true; source = 'source'";
        QVERIFY(verdictOf(zentf(lines + " |"), "source").startsWith("ok"));

        m_sandbox->write("source/new_kernel.cc", "// Not even added to git.\n");
        for (const char *ref : {"", "; ref = 'next'"})
            VERIFY_CONTAINS(verdictOf(zentf(lines + ref + " |"), "source"),
                            "uncommitted changes, which will not be built");

        commitAll(source);
        Inputs repeated = zentf(lines + "; ref = '" + first + "' |");
        QVERIFY(verdictOf(repeated, "source").startsWith("ok"));
        repeated.reuse.action = Reuse::Action::Repeat;
        VERIFY_CONTAINS(verdictOf(repeated, "source"), "but a different commit will be built");
    }

    void whatAPatchAddedIsGoneFromTheNextCopy()
    {
        makeRepository(*m_sandbox);
        const Inputs inputs = zentf("practice = true; source = 'source'; workspace_root = 'root' |");
        const QString added = m_sandbox->write(recipePlan(inputs).workspace + "/src/added_by_a_patch.h", {});
        for (const char *id : {"init-source", "copy-source", "check-out", "clean-source"})
            VERIFY_STATUS(perform(stepOf(inputs, id)), 0);
        QVERIFY(!QFile::exists(added));
    }
};

QTEST_GUILESS_MAIN(DeliveryTest)
#include "tst_delivery.moc"
