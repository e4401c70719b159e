#include "core/recipe/profile.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

class RecipeTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QString m_repository = makeRepository(m_sandbox);

    Inputs inputs(const QString &lines, const QByteArray &machine = "{}",
                  const QString &tensorflow = "2.21") const
    {
        return gatherInputs(loadProfile(m_sandbox.profile("source = 'source'\n" + lines, tensorflow)),
                            goodMachine(machine));
    }

private slots:
    void aGoodMachineHasNoConcerns()
    {
        for (const Check &check : recipeChecks(inputs({})))
            QVERIFY2(check.level == Level::Ok, qPrintable(check.message));
    }

    void checks_data()
    {
        QTest::addColumn<QString>("tensorflow");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QString>("expected"); // id, level and a part of the text
        const auto row = [](const char *tensorflow, const QString &lines, const QString &machine,
                            const char *expected) {
            QTest::addRow("%s (%s %s%s)", expected, tensorflow, qPrintable(lines.simplified()),
                          qPrintable(machine))
                << tensorflow << lines << '{' + QString(machine).replace('\'', '"') + '}' << expected;
        };
        const QString fallback = "[zentf]\nallow_config_fallback = true";
        const QString noConda = "'micromamba': null";
        row("2.20", "", "", "tensorflow-version ok tf_2.20");
        row("2.22", "", "",
            "tensorflow-version stop Choose one of 2.19, 2.20, 2.21. These branches or tags support 2.22.0: "
            "next, v2");
        row("2.21.1", "", "",
            "tensorflow-version stop outside the range of versions that this source supports, 2.16.0 to "
            "2.21.0");
        row("2.15", fallback, "", "tensorflow-version stop outside");
        row("2.17", "", "", "tensorflow-version stop allow_config_fallback");
        row("2.17", fallback, "", "tensorflow-version warn will use tf_2.19");
        row("2.16", fallback, "", "tensorflow-version warn 2.16.1");
        row("2.16.0", fallback, "", "tensorflow-release warn Use 2.16.1");
        row("2.21", "ref = 'old'\n" + fallback, "", "tensorflow-version stop main, next, v2");
        row("newest", "", "", "tensorflow-version stop such as 2.21");
        row("2.19", "route = 'prebuilt'", "", "tensorflow-version stop 2.20.0, 2.21.0");
        row("2.22", "route = 'prebuilt'", "", "tensorflow-version unknown may exist");
        row("2.21", "ref = 'nope'", "", "source stop nope");
        row("2.21", "", "'arch': 'ppc64le'", "arch stop x86-64");
        row("2.21", "practice = true", "'arch': 'ppc64le'",
            "arch ok This does not affect the practice build");
        row("2.21", "", "'cpu': {'vendor': 'GenuineIntel'}", "cpu warn AMD");
        row("2.21", "", "'cpu': {'features': []}", "cpu-features stop AVX");
        row("2.21", "", "'glibc': '2.17'", "glibc stop 2.27");
        row("2.19", "", "'glibc': '2.17'", "glibc ok 2.17");
        row("2.21", "", "'memory_gib': 2, 'virtualisation': 'wsl'", "memory stop .wslconfig");
        row("2.21", "", "'disk_free_gib': 3", "disk stop workspace_root");
        row("2.21", "", "'memory_gib': 16", "jobs ok 6");
        row("2.21", "jobs = 32", "'memory_gib': 16", "jobs warn parallel jobs to 6");
        row("2.21", "", "'tools': {'gcc': '13.1'}", "gcc ok 13.1");
        row("2.21", "", "'tools': {'gcc': '12.2.0'}", "gcc ok conda-forge");
        row("2.21", "", "'tools': {'gcc': '12.2.0', " + noConda + '}', "gcc stop sudo apt install g++-13");
        row("2.21", "",
            "'os': {'id': 'rocky', 'version': '9.5', 'family': 'rhel'}, 'tools': {'g++': null, " + noConda
                + '}',
            "gcc stop sudo dnf install gcc-toolset-13");
        row("2.21", "", "'tools': {'bazel': '7.4.1'}", "bazel warn asks for Bazel 7.7.0");
        row("2.20", "", "'tools': {'bazel': '8.0.0'}", "bazel ok 7.4.1 will be installed from conda-forge");
        row("2.21", "", "'tools': {'bazel': null, " + noConda + '}', "bazel ok SHA-256");
        row("2.21", "bazel_from = 'path'", "'tools': {'bazel': '6.5.0'}", "bazel stop needs 7.7.0");
        row("2.21", "", "'tools': {'perl': null}", "tools stop sudo apt install perl");
        row("2.19", "python = 3.13", "", "python stop 3.10, 3.11, 3.12.");
        row("2.21", "python = 3.13", "", "python ok Python 3.13");
        row("2.21", "", "'pythons_without_venv': ['python3'], 'tools': {" + noConda + '}',
            "python stop python3.12-venv");
        row("2.21", "opt_flags = '-march=native'", "", "opt-flags warn -mtune=native");
        row("2.21", "workspace_root = '/a b'", "", "workspace stop a space");
        row("2.21", "workspace_root = 'source/out'", "", "workspace stop inside the source");
        row("2.21", "host = 'epyc01'", "", "host ok epyc01");
    }

    void checks()
    {
        QFETCH(QString, tensorflow);
        QFETCH(QString, lines);
        QFETCH(QString, machine);
        QFETCH(QString, expected);
        const Check check = checkNamed(recipeChecks(inputs(lines, machine.toUtf8(), tensorflow)),
                                       expected.section(' ', 0, 0));
        VERIFY_CONTAINS(check.message + ' ' + check.fix(), expected.section(' ', 2));
        QCOMPARE(levelId(check.level), expected.section(' ', 1, 1));
    }

    void unknownFactsNeverStop()
    {
        for (const char *facts : {"{}", R"({"tools": {"gcc": "9.4.0", "bazel": null, "conda": null}})"}) {
            Inputs unknown = inputs({});
            unknown.host = loadHostFacts(m_sandbox.write("facts.json", facts));
            QVERIFY(worstLevel(recipeChecks(unknown)) != Level::Stop);
            QCOMPARE(recipePlan(unknown).stages.size(), 5);
        }
    }

    void plansTheFiveStages()
    {
        const Inputs given = inputs("bazel_flags = ['--copt=-DA=a b']", R"({"memory_gib": 16})");
        QCOMPARE(stageIds(given), QStringList({"env", "bootstrap", "configure", "build", "verify"}));
        VERIFY_CONTAINS(wordsOf(given, "install-tensorflow"), " tensorflow==2.21.0");
        VERIFY_CONTAINS(wordsOf(given, "compile"), "--config=opt");
        VERIFY_CONTAINS(wordsOf(given, "compile"), "--jobs=6");
        QCOMPARE(stepOf(given, "compile").command.argv.last(), "--copt=-DA=a b");
        VERIFY_CONTAINS(wordsOf(given, "install-wheel"), "tensorflow==2.21.0");
        QCOMPARE(stepOf(given, "prove").command.env["TF_CPP_MIN_LOG_LEVEL"], "0");
        VERIFY_CONTAINS(stepOf(given, "activation-script").files.value(0).content,
                        "export TF_ENABLE_ONEDNN_OPTS=0\nexport TF_ENABLE_ZENDNN_OPTS=1\n");
        QCOMPARE(Plan::fromJson(recipePlan(given).toJson()).toJson(), recipePlan(given).toJson());
    }

    void setsManylinuxOnlyOnRhel()
    {
        const auto setting = [](const Inputs &given) {
            return stepOf(given, "compile").command.env["ZENDNNL_MANYLINUX_BUILD"];
        };
        QCOMPARE(setting(inputs({})), "");
        QCOMPARE(setting(inputs({}, R"({"os": {"family": "rhel"}})")), "1");
        QCOMPARE(setting(inputs("os_family = 'rhel'")), "1");
    }

    void expungesOnlyForAnotherVersionRefOrCompiler()
    {
        const auto stamp = [](const Inputs &given) { return stepOf(given, "expunge").stamp.toJson(); };
        const QJsonObject usual = stamp(inputs({}));
        QCOMPARE(stamp(inputs("jobs = 3\nref = 'main'")), usual);
        for (const Inputs &changed : {inputs({}, "{}", "2.20"), inputs("ref = 'next'"),
                                      inputs({}, R"({"tools": {"gcc": "14.1.0"}})")}) {
            QCOMPARE(stamp(changed)["path"], usual["path"]);
            QVERIFY(stamp(changed)["content"] != usual["content"]);
        }
    }

    void takesTheBazelPinThatConfigurePrinted()
    {
        Inputs given = inputs("bazel_from = 'release'");
        given.stepFacts["bazel_pin"] = "7.9.9";
        VERIFY_CONTAINS(wordsOf(given, "install-bazel"), "/7.9.9/bazel-7.9.9-linux-x86_64");
    }

    void practiceNeverPosesAsZentf()
    {
        const Inputs given = gatherInputs(practiceAnswers(), goodMachine());
        VERIFY_CONTAINS(recipeTitle(given.answers), "not zentf");
        VERIFY_LACKS(wordsOf(given, "prove"), "Zen");
        for (const Evidence &piece : stepOf(given, "prove").evidence)
            VERIFY_LACKS(piece.pattern, "Zen");
    }
};

QTEST_GUILESS_MAIN(RecipeTest)
#include "tst_recipe.moc"
