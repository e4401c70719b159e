#include "core/journal/cache_hits.h"
#include "core/model/rehearsal.h"
#include "core/recipe/catalogue.h"
#include "tests/support/plans.h"

using namespace tfb;
using namespace tfb::test;

class RehearsalTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    Inputs inputsOf(const QString &recipe, const QString &lines) const
    {
        return inputsFor(m_sandbox, recipe, "2.21", lines + " |", {});
    }

    static Rehearsal rehearsalOf(QString fact)
    {
        return Rehearsal::fromFact('{' + fact.replace('\'', '"') + '}').value_or(Rehearsal());
    }

private slots:
    void itsHelpersPassTheirOwnTests()
    {
        VERIFY_STATUS(execute({"python3", "-B", TESTS_FOLDER "/core/rehearsal_helpers.py"}), 0);
    }

    void everyRecipeRehearsesWithItsCompilesOwnCommand_data()
    {
        QTest::addColumn<QString>("recipe");
        for (const QString &name : recipeNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyRecipeRehearsesWithItsCompilesOwnCommand()
    {
        QFETCH(QString, recipe);
        const Inputs inputs = inputsOf(recipe, "bazel_flags = ['--copt', '-DA=b c']");
        VERIFY_CONTAINS(stepIds(inputs).join(' '), "rehearse-analysis rehearse-samples compile");
        const Command compile = stepOf(inputs, "compile").command;

        Command analysis = stepOf(inputs, "rehearse-analysis").command;
        QVERIFY(analysis.argv.removeOne("--nobuild"));
        QCOMPARE(analysis.argv, compile.argv);
        QCOMPARE(analysis.env, compile.env);

        const Command samples = stepOf(inputs, "rehearse-samples").command;
        const qsizetype target = compile.argv.indexOf("build") + 1;
        QCOMPARE(samples.argv.value(samples.argv.indexOf("--target") + 1), compile.argv[target]);
        QCOMPARE(samples.argv.sliced(samples.argv.indexOf("build") + 1), compile.argv.sliced(target + 1));
        QCOMPARE(samples.env, compile.env);
    }

    void itIsLeftOutWhereItIsNotWantedOrComesTooLate()
    {
        VERIFY_LACKS(stepIds(inputsOf("zentf", "rehearse = false")).join(' '), "rehearse");
        VERIFY_LACKS(stepIds(inputsOf("zentf", "route = 'prebuilt'")).join(' '), "rehearse");
        Inputs compiled = inputsOf("zentf", {});
        compiled.compiledUnrehearsed = true;
        QCOMPARE(recipePlan(compiled).toJson(), recipePlan(inputsOf("zentf", "rehearse = false")).toJson());
    }

    void aPlanThatOnlyRehearsesEndsThereAndPromisesNoResult()
    {
        Inputs inputs = inputsOf("cuda", "rehearse = false");
        inputs.onlyRehearses = true;
        const QStringList ids = stepIds(inputs);
        QCOMPARE(ids.last(), "rehearse-samples");
        // So that a resume finds them all done.
        for (const QString &id : ids)
            QCOMPARE(stepOf(inputs, id).fingerprint(), stepOf(inputsOf("cuda", {}), id).fingerprint());
        const Plan plan = recipePlan(inputs);
        QVERIFY(!plan.verifies && plan.result.isEmpty() && plan.artifacts.isEmpty() && plan.guides.isEmpty());
        QCOMPARE(plan.cleanup.first().id, "shutdown");
    }

    void aPublishedPackageCannotBeRehearsed()
    {
        const Finished refused = tfbuild({"run", m_sandbox.profile("route = 'prebuilt'"), "--rehearse-only"});
        VERIFY_STATUS(refused, 2);
        VERIFY_CONTAINS(refused.err, "nothing to rehearse");
        QVERIFY(listRuns().isEmpty());
    }

    void itSaysWhatWasNotShown()
    {
        const Checks checks =
            rehearsalOf("'actions': 9, 'samples': {'gpu-kernel': 'a.cu.cc'}, 'kinds_left': ['cutlass'], "
                        "'flags': 3, 'flags_tried': 2, 'some_flags_left': ['-mnew'], "
                        "'missing_programs': ['patchelf'], 'foreign_builds': ['zendnn//:all']")
                .checks();
        QCOMPARE(checkNamed(checks, "gpu-kernel").message, "a.cu.cc was compiled.");
        QCOMPARE(checkNamed(checks, "cutlass").level, Level::Unknown);
        VERIFY_CONTAINS(checkNamed(checks, "flags").message, "2 of these 3 flags were tried");
        QCOMPARE(checkNamed(checks, "missing-programs").level, Level::Unknown);
        QCOMPARE(checkNamed(checks, "foreign-builds").level, Level::Unknown);
        QVERIFY(!findCheck(checks, "pybind11"));
        VERIFY_CONTAINS(checkNamed(rehearsalOf({}).checks(), "samples").message, "Nothing was compiled");
    }

    void theEstimateIsARangeOrIsSaidToBeMissing()
    {
        QCOMPARE(rehearsalOf("'actions': 9, 'jobs': 8, 'seconds': 7200, 'memory_gib': 12").estimateText(),
                 "As a rough estimate, the whole compile takes between 60 minute(s) and 4 hour(s). With 8 "
                 "parallel job(s), the build needs at least 12 GiB of memory.");
        VERIFY_CONTAINS(rehearsalOf("'actions': 9").estimateText(), "no estimate");
    }

    void itsActionsCountTowardsTheCachesHitRate()
    {
        QCOMPARE(cacheHitText("3 processes: 3 internal", true), "");
        QCOMPARE(cacheHitText("5 processes: 3 disk cache hit, 2 internal, 2 processes: 1 internal, 1 local"),
                 "3 of 4 build actions came from a cache (75%).");
    }
};

QTEST_GUILESS_MAIN(RehearsalTest)
#include "tst_rehearsal.moc"
