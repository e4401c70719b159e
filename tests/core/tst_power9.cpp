#include "core/planning/cures.h"
#include "core/recipe/profile.h"
#include "core/recipes/power9/choices.h"
#include "core/recipes/power9/patches.h"
#include "tests/support/plans.h"
#include "tests/support/random.h"
#include "tests/support/sources.h"
#include "tests/support/web_server.h"

using namespace tfb;
using namespace tfb::test;

class Power9Test : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    // The article's machine.
    static QString power9(const QString &tools = "'javac': '21.0.3'")
    {
        return "'os': {'id': 'almalinux', 'version': '8.10', 'family': 'rhel'}, 'arch': 'ppc64le', 'glibc': "
               "'2.28', 'cpu': "
               "{'cores': 32, 'usable': 128}, "
               "'tools': {'gcc': '8.5.0', 'bazel': null, 'zip': '3.0', 'unzip': '6.0', 'which': '2.21', "
               + tools + '}';
    }

    Inputs inputs(const QString &lines, const QString &tensorflow = "2.21") const
    {
        return inputsFor(m_sandbox, "power9", tensorflow, lines, power9());
    }

    Inputs practice(const QString &lines = {}) const
    {
        Inputs given = inputs("practice = true |" + lines);
        perform(stepOf(given, "clear-source"));
        perform(stepOf(given, "copy-source"));
        return given;
    }

    static QString inCopy(const Inputs &inputs, const QString &path)
    {
        return recipeSetup(inputs).sourceCopy() + '/' + path;
    }

private slots:
    void checks_data()
    {
        addCheckColumns();
        const auto row = addCheckRow;
        row("2.21", "", "", "arch stop Power machine (ppc64le)");
        row("2.21", "practice = true |", "", "arch ok This does not affect the practice build");
        row("2.20", "", power9(), "tensorflow-version stop would not match");
        row("2.14", "", power9(), "tensorflow-version stop from rocketce instead");
        row("2.14", "route = 'prebuilt' |", power9(), "tensorflow-version warn lacks Keras 3 and NumPy 2");
        row("2.19", "route = 'prebuilt' |", power9(),
            "tensorflow-version stop these versions: 2.14.1, 2.21.0");
        row("2.21", "", power9(), "bazel ok Bazel 7.1.0 will be built from source");
        row("2.21", "bazel_version = pinned |", power9(), "bazel ok Bazel 7.7.0 will be built");
        row("2.21", "bazel_from = release |", power9(), "bazel stop no official Bazel for ppc64le");
        row("2.21", "", power9("'javac': null"), "bazel-jdk stop sudo dnf install java-21-openjdk-devel");
        row("2.21", "", power9("'javac': '17.0.2'"), "bazel-jdk stop has JDK 17.0.2");
        row("2.21", "", power9("'javac': '17.0.2', 'jdk21': '21.0.1'"), "bazel-jdk ok 21.0.1");
        row("2.21", "", power9("'javac': '22.0.2'"), "bazel-jdk warn has JDK 22.0.2");
        row("2.21", "", power9("'javac': '25.0.1'"), "bazel-jdk stop has JDK 25.0.1");
        row("2.21", "bazel_version = '6.5.0' |", power9(), "bazel-jdk stop needs JDK 11");
        row("2.21", "bazel_version = '6.5.0' |", power9("'jdk': '11.0.25', 'jdk21': '21.0.1'"),
            "bazel-jdk ok 11.0.25");
        row("2.21", "", power9("'g++': null, 'micromamba': null"), "bazel-tools stop Missing: g++");
        row("2.21", "", power9("'which': null"), "bazel-tools stop sudo dnf install which");
        row("2.21", "compiler_from = conda |", power9("'g++': null"),
            "bazel-tools ok unzip 6.0, which 2.21, zip 3.0.");
        row("2.21", "", power9("'ld.gold': '1.16'"), "linker ok The gold linker");
        row("2.21", "", power9("'ld.gold': null"), "linker stop sudo dnf install /usr/bin/ld.gold");
        row("2.21", "practice = true |", power9("'ld.gold': null"), "linker stop ld.gold is not installed");
        row("2.21", "", power9("'xxd': null"), "tools stop sudo dnf install /usr/bin/xxd");
        row("2.21", "", power9("'xxd': '2022', 'patchelf': null"), "tools ok xxd");
        row("2.21", "", power9("'micromamba': null"), "python stop Miniforge");
        row("2.21", "", power9(), "jobs ok 20 file");
        row("2.21", "", power9(), "gpu ok also has a GPU build");
        row("2.21", "", power9(), "patches warn 7 of them have not been tried");
        row("2.21", "", power9(), "untested unknown not run this on Power9 hardware");
        row("2.21", "skip_patches = ['Z']", power9(), "patches stop no patch \"Z\"");
        row("2.21", "patches = ['absent.patch']", power9(), "patches stop Cannot read");
        row("2.21", "stub_targets = ['@pypi//../x:y']", power9(), "stubs stop is not a valid stub target");
    }

    void checks() { verifyCheckRow(m_sandbox, "power9"); }

    void theBuildHasTheStubsAndTheFlags()
    {
        const Inputs given = inputs({});
        QCOMPARE(firstProblem(given), QString());
        QCOMPARE(stageIds(given), QStringList({"env", "bootstrap", "configure", "build", "verify"}));
        QCOMPARE(stepOf(given, "compile").command.argv.filter("--override_repository").size(), 80);
        VERIFY_CONTAINS(stepOf(given, "compile-bazel").command.env["EXTRA_BAZEL_ARGS"],
                        "--local_ram_resources=39322");
        VERIFY_CONTAINS(
            stepIds(given).join(' '),
            "expunge fetch-rules_ml_toolchain patch-toolchain fetch "
            "patch-dependencies clear-wheels rehearse-analysis rehearse-samples compile confirm-patches");
        QVERIFY(!stepIds(inputs("bazel_version = pinned |")).contains("fetch-rules_ml_toolchain"));
        QCOMPARE(stepOf(given, "suite").evidence.size(), 1 + 36);
    }

    void noFlagIsQuotedForAShell()
    {
        const QStringList flags =
            stepOf(inputs({}), "compile").command.argv.filter(QRegularExpression("^--"));
        QCOMPARE(flags.filter("PYBIND11_EXPORT"),
                 {"--copt=-DPYBIND11_EXPORT=__attribute__((visibility(\"default\")))"});
        QCOMPARE(flags.filter(QRegularExpression("'|=\"")), QStringList());
    }

    void everyVariableIsOneThatTheSourceReads()
    {
        const Inputs given = inputs({});
        const auto variablesOf = [&](const QString &id) {
            StringMap variables = stepOf(given, id).command.env;
            for (const QString &common : stepOf(given, "write-stubs").command.env.keys())
                variables.remove(common);
            return variables.keys().join(' ');
        };
        QCOMPARE(variablesOf("configure"), "CC CC_OPT_FLAGS PYTHON_BIN_PATH PYTHON_LIB_PATH TF_NEED_CLANG "
                                           "TF_NEED_CUDA TF_NEED_ROCM TF_SET_ANDROID_WORKSPACE");
        QCOMPARE(variablesOf("compile"), "CC JAVA_HOME");
    }

    void condasGccLinksWithoutGold()
    {
        const Inputs given = inputs("compiler_from = conda |");
        VERIFY_CONTAINS(wordsOf(given, "compile"), " --linkopt=-fuse-ld=bfd --nostart_end_lib ");
        QCOMPARE(verdictOf(given, "linker"), "none");
        VERIFY_LACKS(wordsOf(inputs({}), "compile"), "-fuse-ld");
    }

    void theBootstrapSuitsBazelsOwnScript()
    {
        const Inputs given = inputs("bazel_version = pinned |");
        Step compile = stepOf(given, "compile-bazel");
        QCOMPARE(compile.command.env["BAZEL_DEV_VERSION_OVERRIDE"], "7.7.0");
        m_sandbox.write(compile.command.cwd + "/compile.sh",
                        readAll(TESTS_FOLDER "/data/bazel-compile.sh").toUtf8());
        m_sandbox.write(compile.command.cwd + "/bazel", "#!/bin/sh\n");
        compile.command.env["JAVA_HOME"] = m_sandbox.path("jdk");

        m_sandbox.write("jdk/bin/javac", "#!/bin/sh\nexit 1\n");
        VERIFY_STATUS(perform(compile), 1);

        m_sandbox.write("jdk/bin/javac", "#!/bin/sh\n");
        const QString leftOver = m_sandbox.write(compile.command.env["TMPDIR"] + "/bazel_old/file", "");
        const Finished built = perform(compile);
        QVERIFY(!QFile::exists(leftOver));
        VERIFY_STATUS(built, 0);
        const Setup setup = recipeSetup(given);
        VERIFY_CONTAINS(built.err, " in " + setup.inWorkspace("bootstrap/tmp/"));
        VERIFY_STATUS(perform(stepOf(given, "keep-bazel")), 0);
        QVERIFY(QFileInfo(setup.bazel.program).isExecutable());
        QVERIFY(!QFile::exists(setup.inWorkspace("bootstrap")));
    }

    void aBazelBuiltByCondasGccNeedsNoneOfItsLibraries()
    {
        QCOMPARE(stepOf(inputs("compiler_from = conda |"), "compile-bazel").command.env["BAZEL_LINKLIBS"],
                 "-l%:libstdc++.a:-lm");
        // Red Hat's gcc comes without the static library.
        QVERIFY(!stepOf(inputs({}), "compile-bazel").command.env.contains("BAZEL_LINKLIBS"));
    }

    void theShortWaysEndWithTheSameSuite()
    {
        const Inputs old = cured(inputs({}, "2.14"), "tensorflow-version");
        VERIFY_CONTAINS(wordsOf(old, "fresh-env"),
                        "--channel rocketce --channel conda-forge python=3.11 pip tensorflow-cpu=2.14.1");
        VERIFY_CONTAINS(wordsOf(inputs("route = 'prebuilt' |"), "fresh-env"),
                        "--channel ufcg-ibm --channel conda-forge");
        VERIFY_CONTAINS(stepIds(old).join(' '), "suite hand-over");
    }

    void theOtherRecipesCanBootstrapAndRunTheSuite()
    {
        for (const char *recipe : {"zentf", "cuda"}) {
            const QStringList ids =
                stepIds(inputsFor(m_sandbox, recipe, "2.21", "bazel_from = source; test_suite = true |", ""));
            QVERIFY(ids.contains("compile-bazel") && ids.contains("suite"));
        }
    }

    void applyingTwiceChangesNothing()
    {
        const Inputs given = practice("skip_patches = ['n']");
        const Finished first = perform(stepOf(given, "patch-source"));
        VERIFY_STATUS(first, 0);
        QCOMPARE(first.out.count(": applied"), 23);
        VERIFY_CONTAINS(first.out, "patch-N: not needed (skip_patches)");
        const QString before = snapshotOf(inCopy(given, {}));
        QCOMPARE(perform(stepOf(given, "patch-source")).out.count(": already applied"), 23);
        QCOMPARE(snapshotOf(inCopy(given, {})), before);
    }

    void aPatchThatDoesNotMatchIsAStopAndChangesNothing()
    {
        const Inputs given = practice();
        const QString source = inCopy(given, "third_party/xla/xla/shape.cc");
        const QString header = inCopy(given, "third_party/xla/xla/shape.h");
        const QString before = readAll(header);
        m_sandbox.write(source, "// rewritten\n");
        const Finished done = perform(stepOf(given, "patch-source"));
        VERIFY_STATUS(done, 3);
        VERIFY_CONTAINS(done.out, "FAIL patch-H: did not match: third_party/xla/xla/shape.cc does not hold");
        QCOMPARE(readAll(header), before);
    }

    void aUsersPatchAppliesAsItWasSaved()
    {
        m_sandbox.write("mine.patch", "\xef\xbb\xbf"
                                      "From: a colleague\r\n\r\n--- a/.bazelrc\r\n+++ b/.bazelrc\r\n@@ -1,2 "
                                      "+1,3 @@\r\n common --noenable_bzlmod\r\n+# mine\r\n ");
        const Inputs given = practice("patches = ['mine.patch']");
        VERIFY_CONTAINS(perform(stepOf(given, "patch-source")).out, "PASS patch-yours-1: applied");
        VERIFY_CONTAINS(perform(stepOf(given, "patch-source")).out, "PASS patch-yours-1: already applied");
        QCOMPARE(readAll(inCopy(given, ".bazelrc")).count("# mine"), 1);
        m_sandbox.write(inCopy(given, ".bazelrc"), "other\n");
        VERIFY_CONTAINS(perform(stepOf(given, "patch-source")).out, "FAIL patch-yours-1: did not match");
        m_sandbox.write("mine.patch", "just words\n");
        VERIFY_CONTAINS(firstProblem(practice("patches = ['mine.patch']")), "not a unified diff");
    }

    void anErrorNamesThePatchThatCuresIt()
    {
        const QString log =
            m_sandbox.write("d.log", "external/xla/xla/backends/cpu/codegen/builtin_fp16.h:25:19: error: "
                                     "‘uint16_t’ does not name a type\n");
        VERIFY_CONTAINS(tfbuild({"explain", log, "--json"}).json()["fix"].toString(), "patch D");
        const std::optional<Cure> cure =
            proposeCure(inputs("skip_patches = ['d']"), {"apply-patch"}, {{"patch", "D"}});
        VERIFY_CONTAINS(cure.value_or(Cure()).text(), "force_patches = [\"D\"]");
        QVERIFY(!proposeCure(inputs({}), {"apply-patch"}, {{"patch", "D"}}));
    }

    void onlyPlainLabelsReachTheStubs()
    {
        const Version python(3, 11);
        QCOMPARE(power9::missingStubTarget("@@pypi//rich", python), "@pypi//rich:rich");
        QCOMPARE(power9::missingStubTarget("@@eigen_archive//:eigen3", python), QString());
        QCOMPARE(power9::missingStubTarget("@@pypi//:more.bzl", python), QString());
        Random random(9);
        const QRegularExpression plain(R"(\A/stubs(/\.?\w[\w.+-]*)+\z)");
        for (int round = 0; round < 500; ++round) {
            const power9::Stubs stubs = power9::generateStubs(
                "/stubs", python, {random.damaged("@local_config_cuda//cuda/sub:name as filegroup")});
            for (const PlanFile &file : stubs.files)
                QVERIFY2(file.path.contains(plain) && file.content.count('"') % 2 == 0,
                         qPrintable(file.path));
        }
    }

    void aBadOrBrokenDownloadOfBazelIsNotKept()
    {
        const WebServer server(m_sandbox.path("web"));
        const auto fetch = [&](const QString &folder, const QString &version) {
            const QString file = "web/" + folder + '/' + version + "/bazel-" + version + "-dist.zip";
            m_sandbox.write(file, "abc");
            m_sandbox.write(file + ".sha256",
                            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
            return perform(stepOf(
                inputs("bazel_version = " + version + "; bazel_mirror = '" + server.url() + folder + "' |"),
                "fetch-bazel-source"));
        };
        // The app knows this version's checksum, so the one beside the file counts for nothing.
        const Finished forged = fetch("good", "7.1.0");
        VERIFY_STATUS(forged, 3);
        VERIFY_CONTAINS(forged.out, "not 1e20d0c8");
        const Finished broken = fetch("broken", "7.9.9");
        VERIFY_STATUS(broken, 1);
        VERIFY_CONTAINS(broken.out, "closed with 2 bytes to go");
        QVERIFY(QDir(recipeSetup(inputs({})).inWorkspace("bootstrap")).isEmpty());
        VERIFY_STATUS(fetch("good", "7.9.9"), 0);
    }
};

QTEST_GUILESS_MAIN(Power9Test)
#include "tst_power9.moc"
