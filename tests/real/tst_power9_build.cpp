#include "core/journal/run_folder.h"
#include "core/recipes/power9/patches.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"
#include "tests/support/web_server.h"

using namespace tfb;
using namespace tfb::test;

// The power9 recipe on this machine, with real Bazel, gcc, conda-build and TensorFlow.
class Power9BuildTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    RunState m_first;

    QString profile(const QByteArray &lines) const
    {
        return m_sandbox.write("power9.toml", "recipe = 'power9'\ntensorflow = 2.21\n" + lines);
    }
    Finished practise(const QByteArray &lines) const
    {
        return tfbuild({"run", "--json", profile("practice = true\n" + lines)});
    }

    Step firstRunsStep(const QString &id) const
    {
        for (const Stage &stage : m_first.plan.stages) {
            if (const auto step = std::ranges::find(stage.steps, id, &Step::id); step != stage.steps.end())
                return *step;
        }
        return {};
    }

    QString conda() const
    {
        const QStringList argv = firstRunsStep("create-env").command.argv;
        return argv.value(argv.indexOf("create") - 1);
    }

    // The first run's build command, for other targets.
    Finished build(const QStringList &targets, bool withStubs = true) const
    {
        Step step = firstRunsStep("compile");
        step.command.argv.removeIf([&](const QString &word) {
            return word.startsWith("//") || (!withStubs && word.startsWith("--override_repository"));
        });
        if (step.id.isEmpty())
            return {};
        step.command.argv.insert(step.command.argv.indexOf("build"), "--max_idle_secs=60");
        step.command.argv += targets;
        return perform(step);
    }

private slots:
    void initTestCase() { QVERIFY2(hasConda(), needsConda); }

    void init()
    {
        QVERIFY2(listRuns().isEmpty() || m_first.isProven(), "The other tests need the first one's build.");
    }

    void allFiveStagesAndTheCondaPackage()
    {
        const Finished done = practise("[power9]\nconda_package = true");
        VERIFY_STATUS(done, 0);
        m_first = readRun(findRun("last"));
        QCOMPARE(m_first.stages().size(), 5);
        QCOMPARE(m_first.patchResults().size(), 27);
        QCOMPARE(checkNamed(m_first.patchResults(), "patch-G").message, "applied");
        VERIFY_CONTAINS(tfbuild({"report", "last", "--format", "md"}).out,
                        "+++ b/external/boringssl/src/include/openssl/base.h");
        const QString prefix = m_sandbox.path("installed");
        VERIFY_STATUS(
            execute({conda(), "create", "--yes", "--prefix", prefix, "--override-channels", "-c",
                     m_first.plan.result + "/channel", "-c", "conda-forge", "tfbuild-practice-power9"}),
            0);
        QCOMPARE(execute({prefix + "/bin/python", "-c",
                          "import tfbuild_practice_power9 as p; print(p.total([1, 2]))"})
                     .out,
                 "3.0\n");
    }

    void bazelResolvesEveryTargetAndSymbol()
    {
        QStringList targets;
        QString loads;
        for (const QString &line :
             readAll(TESTS_FOLDER "/data/power9-stubs.txt").split('\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList words = execute({"bash", "-c", "echo " + line}).out.simplified().split(' ');
            if (words.first() != "load")
                targets += words;
            for (const QString &symbol : words.first() == "load" ? words.mid(2) : QStringList())
                loads += QString("load('%1', as%2 = '%3')\n").arg(words[1]).arg(loads.size()).arg(symbol);
        }
        QVERIFY(targets.size() > 300);
        m_sandbox.write(m_first.plan.workspace + "/src/symbols/BUILD", loads.toUtf8() + R"(
load('@local_config_cuda//cuda:build_defs.bzl', 'cuda_library', 'if_cuda', 'if_cuda_is_configured', 'if_cuda_newer_than', 'is_cuda_configured', 'select_threshold')
load('@pypi//:requirements.bzl', 'requirement')
cuda_library(name = 'nothing', anything = 1)
results = [if_cuda([1]), if_cuda([1], [2]), if_cuda_is_configured(), if_cuda_is_configured([1], [2], 3), if_cuda_newer_than('12_3', [1], [2]),
           select_threshold(1, 2, if_true = [1], if_false = [2]), is_cuda_configured(), requirement('Opt-Einsum')]
fail(results) if results != [[], [2], [], [2], [2], [2], False, '@@pypi//opt_einsum'] else filegroup(name = 'symbols')
)");
        VERIFY_STATUS(build(targets << "//symbols"), 0);
    }

    void thePythonToolchainHasHeadersAndLibraries()
    {
        const QString package = m_first.plan.workspace + "/src/asks";
        m_sandbox.write(package + "/BUILD", "load(':asks.bzl', 'asks')\nasks(name = 'asks')\n");
        m_sandbox.write(package + "/asks.bzl", R"(
TYPE = '@rules_python//python/cc:toolchain_type'
def _asks(context):
    toolchain = context.toolchains[TYPE].py_cc_toolchain
    return [toolchain.headers.providers_map['CcInfo'], toolchain.libs.providers_map['DefaultInfo']]
asks = rule(implementation = _asks, toolchains = [TYPE])
)");
        VERIFY_STATUS(build({"//asks", "--extra_toolchains=@@local_config_python//:py_cc_toolchain"}), 0);
    }

    void itFailsWithoutTheStubs()
    {
        const Finished done = build({"//tensorflow/tools/pip_package:wheel"}, false);
        QVERIFY(done.status != 0);
        VERIFY_CONTAINS(done.err, "could not be resolved");
    }

    void shellQuotesInAFlagBreakTheModule()
    {
        const Finished done =
            build({"//:native.so", "--copt=-DPYBIND11_EXPORT='__attribute__((visibility(\"default\")))'"});
        QVERIFY(done.status != 0);
        VERIFY_CONTAINS(done.err, "in definition of macro");
        VERIFY_CONTAINS(done.err, "Compiling native.c failed");
    }

    void aSkippedPatchLeavesADependencyToo()
    {
        const auto stamp = [this](const QString &lines) {
            return tfbuild({"plan", profile("practice = true\n" + lines.toUtf8())})
                .out.section("is already set up for: tensorflow", 1)
                .section('\n', 0, 0);
        };
        QVERIFY(stamp("[power9]\nskip_patches = ['G']") != stamp({}));
        QCOMPARE(stamp("[power9]\nskip_patches = ['M']"), stamp({}));
    }

    void aMissingPatchIsNamedAndApplied()
    {
        const Finished failed = practise("[power9]\nskip_patches = ['M']");
        VERIFY_STATUS(failed, 1);
        VERIFY_CONTAINS(failed.json()["fix"].toString(), "patch M");
        VERIFY_STATUS(tfbuild({"resume", "last", "--apply"}), 0);
        VERIFY_LACKS(readAll(findRun("last").log()), "Compiling native.c");
    }

    void aMissingStubTargetIsAddedAndAnExpungeKeepsThePatches()
    {
        m_sandbox.write("more.patch", "--- a/BUILD\n+++ b/BUILD\n@@ -9,3 +9,3 @@\n     srcs = "
                                      "[\"native.c\"],\n-    data = [\"@llvm_linux_x86_64//:all\"],\n"
                                      "+    data = [\"@pypi//rich:rich\"],\n     linkshared = True,\n");
        QFile::remove(m_first.plan.workspace + "/configured-for");
        const Finished failed = practise("[power9]\npatches = ['more.patch']");
        VERIFY_STATUS(failed, 1);
        VERIFY_CONTAINS(failed.json()["cure"].toObject().value("summary").toString(), "@pypi//rich:rich");
        VERIFY_STATUS(tfbuild({"resume", "last", "--apply"}), 0);
        QCOMPARE(checkNamed(readRun(findRun("last")).patchResults(), "patch-G").message, "applied");
    }

    void bazelIsBootstrappedOnceFromAStandInArchive()
    {
        const QStringList wrapped = firstRunsStep("compile").command.argv;
        const QStringList real = wrapped.mid(wrapped.indexOf("--") + 1);
        const QString prefix = real.first().section('/', 0, -3);
        m_sandbox.write("dist/bazel", QString("#!/bin/bash\n[[ $1 == --version ]] && exec '%1' --version\n"
                                              "JAVA_HOME='%3/lib/jvm' exec '%1' \"$1\" '%2' \"${@:3}\"\n")
                                          .arg(real[0], real[2], prefix)
                                          .toUtf8());
        m_sandbox.write("jdk/bin/javac", "#!/bin/sh\necho javac 21.0.3\n");
        m_sandbox.write("dist/compile.sh", readAll(TESTS_FOLDER "/data/bazel-compile.sh").toUtf8());
        const WebServer server(m_sandbox.path("web/7.7.1/.."));
        QDir().mkpath(m_sandbox.path("web/7.7.1"));
        VERIFY_STATUS(execute({"env", "-C", m_sandbox.path("web/7.7.1"), "bash", "-c",
                               "zip -qj $0 ../../dist/* && sha256sum $0 >$0.sha256", "bazel-7.7.1-dist.zip"}),
                      0);
        const QString answers =
            profile("practice = true\nbazel_from = 'source'\nbazel_version = '7.7.1'\nbazel_mirror = '"
                    + server.url().toUtf8() + '\'');
        const StringMap java{{"JAVA_HOME", m_sandbox.path("jdk")}};
        VERIFY_STATUS(tfbuild({"run", answers}, java), 0);
        VERIFY_CONTAINS(readAll(findRun("last").journal()), "part 2 of 3: Building Bazel with Bazel");
        VERIFY_LACKS(tfbuild({"plan", answers}, java).out, "conda-bazel-7.7.1/bin");
        const Finished again = tfbuild({"run", answers}, java);
        VERIFY_STATUS(again, 0);
        VERIFY_LACKS(again.out, "Building Bazel from scratch");
    }

    void eachExampleIsRejectedBeforeItsPatchAndAcceptedAfter()
    {
        const QString gcc8 = m_sandbox.path("gcc8");
        VERIFY_STATUS(execute({conda(), "create", "--yes", "--prefix", gcc8, "--override-channels", "-c",
                               "conda-forge", "gxx_impl_linux-64=8.5"}),
                      0);
        int shown = 0;
        for (const power9::Patch &patch : power9::knownPatches()) {
            if (patch.compile.isEmpty())
                continue;
            for (auto file = patch.example.begin(); file != patch.example.end(); ++file)
                m_sandbox.write("examples/" + file.key(), file->toUtf8());
            const QStringList compile{"env",
                                      "-C",
                                      m_sandbox.path("examples"),
                                      patch.rejectedBy == "ppc64le"
                                          ? "powerpc64le-linux-gnu-g++"
                                          : gcc8 + "/bin/x86_64-conda-linux-gnu-g++",
                                      "-std=c++17",
                                      "-fsyntax-only",
                                      "-I.",
                                      patch.compile};
            const Finished before = execute(compile);
            QVERIFY2(before.status == 1, qPrintable(patch.id));
            const QString named =
                tfbuild({"explain", m_sandbox.write("example.log", before.err.toUtf8()), "--json"})
                    .json()["fix"]
                    .toString();
            QVERIFY2(patch.cures.isEmpty() || named.contains("patch " + patch.id + ' '),
                     qPrintable(patch.id + before.err));
            const QString list = m_sandbox.write(
                "one.json",
                QJsonDocument(QJsonArray{QJsonObject{{"id", patch.id}, {"edits", patch.edits}}}).toJson());
            const QString helper = TESTS_FOLDER "/../core/recipes/power9/resources/helpers/apply_patches.py";
            VERIFY_STATUS(execute({"python3", "-B", helper, list, m_sandbox.path("examples")},
                                  {{"PYTHONPATH", TESTS_FOLDER "/../resources/helpers"}}),
                          0);
            VERIFY_STATUS(execute(compile), 0);
            ++shown;
        }
        QCOMPARE(shown, 16);
    }

    void theSuitePassesOnRealTensorFlowAndCatchesAWrongResult()
    {
        const Finished done = tfbuild({"verify", profile({}), "--python", stockPython(), "--json"});
        VERIFY_STATUS(done, 0);
        QCOMPARE(done.json()["evidence"].toArray().size(), 2 + 36);

        m_sandbox.write(
            "wrong.py",
            "import os, runpy, sys, tensorflow as tf\nreal = tf.matmul\ntf.matmul = lambda a, b: real(a, b) "
            "* 1.001\n"
            "del sys.argv[0]\nsys.path.append(os.path.dirname(sys.argv[0]))\nrunpy.run_path(sys.argv[0], "
            "run_name='__main__')\n");
        const QString wrong =
            m_sandbox.write("wrong/python", QString("#!/bin/sh\nexec '%1' '%2' \"$@\"\n")
                                                .arg(stockPython(), m_sandbox.path("wrong.py"))
                                                .toUtf8());
        VERIFY_STATUS(tfbuild({"verify", profile({}), "--python", wrong}), 3);
        const Checks evidence = readRun(findRun("last")).evidence();
        QVERIFY(std::ranges::count(evidence, Level::Ok, &Check::level) > 20);
        QCOMPARE(checkNamed(evidence, "suite-matmul").level, Level::Stop);
        QCOMPARE(checkNamed(evidence, "suite-large_matmul").level, Level::Stop);
    }
};

QTEST_GUILESS_MAIN(Power9BuildTest)
#include "tst_power9_build.moc"
