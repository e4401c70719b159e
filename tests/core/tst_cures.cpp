#include "core/host/local_host.h"
#include "core/planning/cures.h"
#include "core/planning/planning.h"
#include "core/recipe/profile.h"
#include "core/runner/launcher.h"
#include "core/runner/runner.h"
#include "tests/support/logs.h"
#include "tests/support/sandbox.h"

#include <QJsonDocument>

using namespace tfb;
using namespace tfb::test;

class CuresTest : public QObject
{
    Q_OBJECT

    static Inputs inputsWith(const QString &lines)
    {
        const char *facts =
            R"({"memory_gib": 16, "tools": {"gcc": "15.1.0", "g++": "15.1.0", "bazel": "7.1.0", "micromamba": "2.0"}})";
        return gatherInputs(
            parseProfile("recipe = 'zentf'\ntensorflow = '2.21'\npractice = true\n" + lines, "/"),
            HostFacts::fromJson(QJsonDocument::fromJson(facts).object()));
    }

    static Step stepNamed(const Inputs &inputs, const QString &id)
    {
        for (const Stage &stage : recipePlan(inputs).stages) {
            for (const Step &step : stage.steps) {
                if (step.id == id)
                    return step;
            }
        }
        return {};
    }

    static std::optional<Cure> cureFor(const Inputs &inputs, const QByteArray &log)
    {
        Diagnosis diagnosis = diagnosisOf(log);
        diagnosis.values["jobs"] =
            QString::number(jobsIn(stepNamed(inputs, "compile").command.argv).value_or(1));
        return proposeCure(inputs, diagnosis.cures, diagnosis.values);
    }

private slots:
    void offersTheChangeThatFitsTheLog_data()
    {
        QTest::addColumn<QString>("profile");
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("changes");
        const auto row = [](const char *profile, const char *log, const char *changes) {
            QTest::addRow("%s, %s", log, profile) << profile << log << changes;
        };
        row("jobs = 32", "compiler-sigkill", "jobs = 6 (was 32)");
        row("", "compiler-sigkill", "jobs = 2 (was automatic)");
        row("bazel_flags = ['-j', '8', '-s']", "server-killed",
            "jobs = 4 (was automatic)\nbazel_flags = [\"-s\"] (was [\"-j\", \"8\", \"-s\"])");
        row("jobs = 1", "compiler-sigkill", "none");
        row("jobs = 8", "java-heap-oom", "none");
        row("", "werror", "warnings_as_errors = false (was true)");
        row("warnings_as_errors = false", "werror",
            "bazel_flags = [\"--per_file_copt=.*@-Wno-error\"] (was [])");
        row("opt_flags = '-O2 -Qunused-arguments'", "clang-flag-to-gcc",
            "opt_flags = \"-O2\" (was \"-O2 -Qunused-arguments\")");
        row("bazel_flags = ['--copt', '-Qunused-arguments']", "clang-flag-to-gcc",
            "bazel_flags = [] (was [\"--copt\", \"-Qunused-arguments\"])");
        row("bazel_flags = ['--no_such_flag=1']", "bad-flag",
            "bazel_flags = [] (was [\"--no_such_flag=1\"])");
        row("bazel_flags = ['--per_file_copt=.*kernel.*@-Qunused-arguments']", "clang-flag-to-gcc",
            R"(bazel_flags = [] (was ["--per_file_copt=.*kernel.*@-Qunused-arguments"]))");
        row("bazel_flags = ['--linkopt=-fuse-ld=mold']", "linker-absent",
            R"(bazel_flags = [] (was ["--linkopt=-fuse-ld=mold"]))");
        row("", "linker-absent", "none");
        row(R"(bazel_flags = ["--copt=-DA='b c d'", "--copt=-DE='f'"])", "quoted-macro",
            R"(bazel_flags = ["--copt=-DA=b c d", "--copt=-DE='f'"] (was ["--copt=-DA='b c d'", "--copt=-DE='f'"]))");
        row("", "bad-flag", "bazel_from = \"conda\" (was \"auto\")");
        row("bazel_from = 'release'", "bad-flag", "none");
        row("", "ambiguous-template", "compiler_from = \"conda\" (was \"auto\")");
        row("environment = 'venv'", "ambiguous-template", "none");
        row("", "missing-header", "none");
    }

    void offersTheChangeThatFitsTheLog()
    {
        QFETCH(QString, profile);
        QFETCH(QString, log);
        QFETCH(QString, changes);
        Inputs inputs = inputsWith(profile);
        const std::optional<Cure> cure = cureFor(inputs, sampleLog("bazel/" + log + ".log"));
        QCOMPARE(cure ? cure->text().section('\n', 1) : "none", changes);
        if (!cure)
            return;
        // It survives the journal, and is no change in name only.
        const QJsonObject before = recipePlan(inputs).toJson();
        inputs.answers = withChanges(inputs.answers, Cure::fromJson(cure->toJson())->changes);
        QVERIFY(recipePlan(inputs).toJson() != before);
        VERIFY_CONTAINS(errorOf([&] { withChanges(inputs.answers, cure->changes); }), "was edited after");
    }

    void aMisspeltOptionIsCorrectedAndKeepsItsValue()
    {
        const std::optional<Cure> cure =
            cureFor(inputsWith("bazel_flags = ['--verbose_failure=1', '-s']"),
                    "ERROR: --verbose_failure=1 :: Unrecognized option: --verbose_failure=1 (did you mean "
                    "'--verbose_failures'?)\n");
        QCOMPARE(cure.value_or(Cure()).changes.value(0).to, R"(["--verbose_failures=1", "-s"])");
    }

    void aCleanCacheRunsAStepThatIsDoneAgainAndOnlyOnce()
    {
        const Sandbox sandbox;
        const Inputs inputs = inputsWith({});
        const QByteArray stale = "ERROR: /s/BUILD:1:1: undeclared inclusion(s) in rule '//:a':\n  "
                                 "'/usr/lib/gcc/9/include/stddef.h'\n";
        const Cure cure = cureFor(inputs, stale).value();
        QVERIFY(stepNamed(inputs, cure.redoStep).command.argv.contains("--expunge"));

        Step expunge{cure.redoStep, "Clear", {{"bash", "-c", "echo x >>cleared"}, {}, sandbox.path()}};
        expunge.stamp = {sandbox.path("stamp"), "same"};
        expunge.writesStamp = true;
        const Plan plan{sandbox.path("workspace"),
                        {},
                        {{"build", {expunge, {"fail", "Fail", {{"false"}, {}, "/"}}}}},
                        {},
                        {}};
        const RunFolder folder = createRun(defaultAnswers());
        const auto timesCleared = [&] {
            LocalHost host;
            JournalWriter(folder.journal()).append("attempt");
            Runner(folder, host, [&](auto &&...) {
                return Prepared{{},
                                {},
                                [](const StringMap &) { return Checks(); },
                                [&](const StringMap &) { return Plan(plan); }};
            }).run();
            return readIfThere(sandbox.path("cleared")).count('x');
        };
        QCOMPARE(timesCleared(), 1);
        QCOMPARE(timesCleared(), 1);
        JournalWriter(folder.journal()).append("cure", cure.toJson());
        QCOMPARE(timesCleared(), 2);
        QCOMPARE(timesCleared(), 2);
    }

    void aRunAddsWhatItsLogLacks()
    {
        const auto causeAfter = [](const char *log, int status, const ResourceUse &worst) {
            ResourcePeaks peaks(ResourceUse{1, 16, 50, 3});
            peaks.add(worst);
            peaks.add({1, 16, 50, worst.memoryKills});
            return diagnosisOf(sampleLog(log) + peaks.notes(status)).root->cause;
        };
        QCOMPARE(causeAfter("bazel/disk-full-silent.log", 1, {1, 16, 0.01, 3}), "disk-full");
        QCOMPARE(causeAfter("bazel/disk-full-silent.log", 1, {1, 16, 5, 3}), "");
        QCOMPARE(causeAfter("bazel/disk-full-silent.log", 1, {1, 16, std::nullopt, 3}), "");
        QCOMPARE(causeAfter("bazel/missing-header.log", 1, {15.9, 16, 0.01, 4}), "header-missing");
        QCOMPARE(causeAfter("bazel/server-killed.log", 37, {1, 16, 50, 3}), "bazel-server-died");
        QCOMPARE(causeAfter("bazel/server-killed.log", 37, {1, 16, 50, 4}), "out-of-memory");
        QCOMPARE(causeAfter("bazel/quiet-long-action.log", 137, {15.9, 16, 50, 3}), "out-of-memory");
        QCOMPARE(causeAfter("bazel/quiet-long-action.log", 137, {1, 16, 50, 3}), "");
        QCOMPARE(causeAfter("bazel/quiet-long-action.log", 132, {1, 16, 50, 3}), "illegal-instruction");
    }
};

QTEST_GUILESS_MAIN(CuresTest)
#include "tst_cures.moc"
