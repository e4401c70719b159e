#include "core/planning/guidance.h"
#include "core/planning/small_fixes.h"
#include "core/recipe/profile.h"
#include "tests/support/plans.h"

using namespace tfb;
using namespace tfb::test;

class GuidanceTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QString intelWith(const QString &card, const QString &capability)
    {
        return QString(
                   "'cpu': {'vendor': 'GenuineIntel'}, 'gpus': [{'name': '%1', 'compute_capability': '%2', "
                   "'driver': '575.57.08'}]")
            .arg(card, capability);
    }

private slots:
    void theProposalFitsTheMachine_data()
    {
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const QString &machine, const QString &version,
                            const QString &expected, const QString &reason) {
            QTest::newRow(name) << machine << version << expected << reason;
        };
        row("RTX 4090", intelWith("NVIDIA GeForce RTX 4090", "8.9"), "", "cuda prebuilt 2.21.0",
            "do not need to build");
        row("RTX 5080", intelWith("NVIDIA GeForce RTX 5080", "12.0"), "", "cuda prebuilt 2.21.0",
            "may still work");
        row("RTX 5080 with an older TensorFlow", intelWith("NVIDIA GeForce RTX 5080", "12.0"), "2.19",
            "cuda source 2.19", "has to be built");
        row("a card beside an AMD processor",
            "'gpus': [{'name': 'NVIDIA A100', 'compute_capability': '8.0', 'driver': '575.57.08'}]", "",
            "cuda prebuilt 2.21.0", "do not need to build");
        row("a card without its driver",
            "'gpus': [{'name': 'NVIDIA GeForce RTX 4090', 'kernel_module': 'nouveau'}]", "",
            "cuda prebuilt 2.21.0", "driver is not running");
        row("AMD", "'gpus': []", "", "zentf prebuilt 2.21.0", "not always faster");
        row("AMD with an older TensorFlow", "'gpus': []", "2.19", "zentf source 2.19", "no ready-made zentf");
        row("Intel", "'cpu': {'vendor': 'GenuineIntel'}, 'gpus': []", "", "cpu prebuilt 2.21.0",
            "do not need to build");
        row("Power9 with a card", "'arch': 'ppc64le', " + intelWith("Tesla V100", "7.0"), "",
            "power9 prebuilt 2.21.0", "conda channel");
    }

    void theProposalFitsTheMachine()
    {
        QFETCH(QString, machine);
        QFETCH(QString, version);
        QFETCH(QString, expected);
        QFETCH(QString, reason);
        Answers given;
        given.tensorflow = version;
        const Proposal proposal = proposalFor(given, inputsFor(m_sandbox, "cpu", "2.21", "|", machine).host);
        const Answers &answers = proposal.answers;
        QCOMPARE(answers.recipe + ' ' + answers.route + ' ' + answers.tensorflow, expected);
        VERIFY_CONTAINS(proposal.reason, reason);
    }

    void withoutAvxTheProposedVersionCanBeInstalled()
    {
        const HostFacts host =
            inputsFor(m_sandbox, "cpu", "2.21", "|", "'cpu': {'features': ['sse4_2']}, 'gpus': []").host;
        const Proposal proposal = proposalFor({}, host);
        QCOMPARE(proposal.answers.recipe + ' ' + proposal.answers.route, "cpu prebuilt");
        VERIFY_CONTAINS(proposal.reason, "TensorFlow " + proposal.answers.tensorflow + " that needs no AVX");
        QCOMPARE(firstProblem(gatherInputs(proposal.answers, host)), QString());
    }

    void aNamedCardThatNeedsNoBuildIsPointedOut()
    {
        const Inputs inputs = inputsFor(m_sandbox, "cuda", "2.21", "| cards = ['RTX 4090']", "'gpus': []");
        const Proposal proposal = proposalWithinRecipe(inputs.answers, inputs.host);
        VERIFY_CONTAINS(proposal.reason, "probably need no build");
        QCOMPARE(proposal.answers.route, "source"); // Nothing here could try the ready-made one.
    }

    void theTimeFollowsTheJobsThatCanRunAtOnce()
    {
        const auto timeWith = [&](const QString &lines, int processors) {
            const QString machine = QString("'cpu': {'usable': %1}, 'memory_gib': 512").arg(processors);
            return expectationOf(inputsFor(m_sandbox, "cuda", "2.21", lines, machine))
                .value_or(Expectation())
                .time;
        };
        QCOMPARE(timeWith("jobs = 16 |", 16), "3 to 6 hours");
        QCOMPARE(timeWith("jobs = 64 |", 16), "3 to 6 hours");
        QCOMPARE(timeWith("jobs = 2 |", 16), "20 to 40 hours");
        QCOMPARE(timeWith("route = 'prebuilt' |", 2), "5 to 20 minutes");
    }

    void aSmallFixEndsItsProblem_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("change");
        QTest::newRow("jobs") << "cuda"
                              << "2.21"
                              << "jobs = 400 |"
                              << "jobs"
                              << "jobs = 16";
        QTest::newRow("Python") << "zentf"
                                << "2.21"
                                << "route = 'prebuilt'; python = '3.8' |"
                                << "python"
                                << R"(python = "")";
        QTest::newRow("version") << "zentf"
                                 << "2.19"
                                 << "route = 'prebuilt' |"
                                 << "tensorflow-version"
                                 << R"(tensorflow = "2.21.0")";
    }

    void aSmallFixEndsItsProblem()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, version);
        QFETCH(QString, lines);
        QFETCH(QString, check);
        QFETCH(QString, change);
        const Inputs inputs = inputsFor(m_sandbox, recipe, version, lines, "");
        const Check problem = checkNamed(withSmallFixes(groupedChecks(inputs), inputs).all(), check);
        const QList<ProfileChange> changes = problem.cure.value_or(Cure()).changes;
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes.first().key + " = " + changes.first().to, change);
        const Inputs fixed = gatherInputs(withChanges(inputs.answers, changes), inputs.host);
        QCOMPARE(checkNamed(recipeChecks(fixed), check).level, Level::Ok);
    }

    void noFixIsOfferedWhereNoSettingHelps()
    {
        const Inputs inputs =
            inputsFor(m_sandbox, "zentf", "2.21", "route = 'prebuilt' |", "'arch': 'aarch64'");
        const Check problem = checkNamed(withSmallFixes(groupedChecks(inputs), inputs).all(), "arch");
        QCOMPARE(problem.level, Level::Stop);
        QVERIFY(!problem.cure);
    }
};

QTEST_GUILESS_MAIN(GuidanceTest)
#include "tst_guidance.moc"
