// Profiles and facts as people type and paste them: the clean file's result, or a message that names the
// cause.

#include "core/recipe/profile.h"
#include "core/recipes/cuda/options.h"
#include "tests/support/plans.h"
#include "tests/support/random.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

class TypedProfilesTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static Answers parse(const QString &lines)
    {
        return parseProfile("recipe = 'cuda'\ntensorflow = '2.21'\n" + lines, "/base");
    }

    static Inputs inputs(const QString &lines) { return gatherInputs(parse(lines), goodMachine()); }

private slots:
    void initTestCase()
    {
        qputenv("SCRATCH", "/scratch/me");
        qputenv("USER", "me");
        qunsetenv("NOT_SET");
    }

    void aListOnSeveralLinesIsRead()
    {
        QCOMPARE(loadProfile(TESTS_FOLDER "/cases/list-on-several-lines.toml").bazelFlags,
                 QStringList({"--define", "tflite_with_xnnpack=false"}));
    }

    void theseGiveTheCleanResult_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("clean");
        const auto row = [](const char *typed, const char *clean) { QTest::newRow(typed) << typed << clean; };
        row("practice = True", "practice = true");
        row("warnings_as_errors = FALSE # mine", "warnings_as_errors = false");
        row("Opt-Flags = -O2 -g", "opt_flags = '-O2 -g'");
        row("[Slurm]\nTime = 08:00:00", "[slurm]\ntime = '08:00:00'");
        row("bazel_flags = [“--a”, ‘--b’]", "bazel_flags = ['--a', '--b']");
        row("bazel_flags = [\n  “--a”,\n\u00a0\u00a0“--b=c”,\n]", "bazel_flags = ['--a', '--b=c']");
        row("bazel_flags = [\n'a',\n\"ref = x\",\n]", "bazel_flags = ['a', 'ref = x']");
        row("ref = '''\nmain'''", "ref = 'main'");
        row("cuda = {cards = ['😀'], toolkit = 12.80}", "[cuda]\ncards = ['😀']\ntoolkit = '12.80'");
        row("cuda.toolkit = 12.9.1", "[cuda]\ntoolkit = '12.9.1'");
        row("[cuda]\ncompute_capabilities = [\n  8.0, # older\n  12.0,\n]",
            "[cuda]\ncompute_capabilities = ['8.0', '12.0']");
        row("[cuda]\ncompute_capabilities = [12,0]", "[cuda]\ncompute_capabilities = ['12.0']");
        row("[cuda]\ncards = 'RTX 5080', 'H100'", "[cuda]\ncards = ['RTX 5080', 'H100']");
        row("[zentf]\ninterfaces = [Python, C++]", "[zentf]\ninterfaces = ['python', 'cpp']");
        row("workspace_root = $SCRATCH/tf", "workspace_root = '/scratch/me/tf'");
        row("workspace_root = '/scratch/${USER}/tf'", "workspace_root = '/scratch/me/tf'");
        row("[power9]\npatches = ['$SCRATCH/a.diff']", "[power9]\npatches = ['/scratch/me/a.diff']");
    }

    void theseGiveTheCleanResult()
    {
        QFETCH(QString, typed);
        QFETCH(QString, clean);
        QVERIFY(parse(clean) != parse({}));
        QCOMPARE(profileText(parse(typed)), profileText(parse(clean)));
    }

    void keysMayHaveCapitals()
    {
        QVERIFY(parseProfile("Recipe = CUDA\nTensorFlow = 2.21", "/") == parse({}));
        VERIFY_CONTAINS(errorOf([] { parse("TensorFlow = 2.20"); }), "tensorflow is given twice");
    }

    void anyValidListIsTakenAsItIs()
    {
        Random random(14);
        for (int round = 0; round < 300; ++round) {
            QStringList flags;
            QString list = "bazel_flags = [";
            for (int count = random.below(4); count >= 0; --count) {
                flags << random.pick({"ref", "--a", "cards", "“b”"}) + '=' + random.awkwardText().remove('\'')
                             + 'x';
                list += random.pick({"", "\n", " # jobs = 3\n\t"}) + '\'' + flags.last() + "',";
            }
            QCOMPARE(parse(list + "\n]").bazelFlags, flags);
        }
    }

    void aKeyBelowAnotherRecipesTableIsNamed()
    {
        const QString path = TESTS_FOLDER "/cases/key-below-a-table.toml";
        VERIFY_CONTAINS(errorOf([&] { loadProfile(path); }),
                        "line 6: unknown key cuda.jobs. Write jobs above the first [table]");
        VERIFY_CONTAINS(errorOf([] { parse("[power9]\nhost = 'server'"); }),
                        "Write host above the first [table]");
        VERIFY_CONTAINS(errorOf([] { parse("[zentf]\ntoolkit = 12.8"); }),
                        "Write toolkit below a [cuda] line");
        VERIFY_CONTAINS(verdictOf(inputs("[power9]\nhots = 'server'"), "unread-table"),
                        "warn: The table [power9]");
        // The first release stored such a profile with its run.
        VERIFY_CONTAINS(profileText(loadRunProfile(path)), "jobs = 1");
    }

    void aSecretInAnotherRecipesTableIsNotStored()
    {
        const QString error =
            errorOf([] { parse("[zentf]\njava_source = 'https://me:hunter2@example.org/a'"); });
        VERIFY_CONTAINS(error, "password or token");
        VERIFY_LACKS(error, "hunter2");
    }

    void aVariableThatIsNotKnownIsNamed()
    {
        VERIFY_CONTAINS(errorOf([] { parse("source = '$NOT_SET/tf'"); }), "source starts with $NOT_SET");
        VERIFY_CONTAINS(verdictOf(inputs("host = 'server'\nworkspace_root = '$SCRATCH/tf'"), "workspace"),
                        "only the build machine knows");
    }

    void pastedFlagsAreNamedAndCured()
    {
        const Inputs pasted =
            gatherInputs(loadProfile(TESTS_FOLDER "/cases/pasted-flags.toml"), goodMachine());
        const QString verdict = verdictOf(pasted, "pasted-flags");
        VERIFY_CONTAINS(verdict, "stop: \"–O2 —march=native\" has a long dash");
        VERIFY_CONTAINS(verdict, "\"--copt=-O2 --keep_going\" is one entry");
        const Answers mended = cured(pasted, "pasted-flags").answers;
        QCOMPARE(mended.optimisationFlags, "-O2 -march=native");
        QCOMPARE(mended.bazelFlags, QStringList({"--copt=-O2", "--keep_going"}));
        QCOMPARE(cured(inputs("bazel_flags = ['—config avx', '–s']"), "pasted-flags").answers.bazelFlags,
                 QStringList({"--config", "avx", "-s"}));
    }

    void aFlagsValueMayHaveSpaces()
    {
        const QString flags =
            "bazel_flags = ['--copt=-O2 -g', '--action_env=ARGS=--a --b', '--copt', '-O2 -g', "
            "'--copt=-O2 --param=a=1', '--linkopt=-Xlinker --no-undefined']";
        QCOMPARE(verdictOf(inputs(flags), "pasted-flags"), "none");
    }

    void aMissingTokenFileIsAStop()
    {
        const QString profile = m_sandbox.profile(
            "practice = true\n[cache]\nremote = 'http://127.0.0.1:9'\ntoken_file = 'token'");
        const auto tokenCheck = [&] {
            return checkNamed(listFromJson<Check>(tfbuild({"check", profile, "--json"}).json()["checks"]),
                              "token-file");
        };
        const Check missing = tokenCheck();
        QCOMPARE(missing.level, Level::Stop);
        VERIFY_CONTAINS(missing.message, m_sandbox.path("token") + " is missing");
        m_sandbox.write("token", "abc");
        QCOMPARE(tokenCheck().level, Level::Ok);
    }

    void aMisspeltFactIsNamed()
    {
        const auto problemWith = [&](const QByteArray &json) {
            return errorOf([&] { loadHostFacts(m_sandbox.write("facts.json", json)); });
        };
        VERIFY_CONTAINS(problemWith(R"({"memory_gb": 4})"), "unknown key memory_gb");
        VERIFY_CONTAINS(problemWith(R"({"cpu": {"feature": []}})"), "unknown key cpu.feature");
        VERIFY_CONTAINS(problemWith(R"({"gpus": [{"capability": "12.0"}]})"), "unknown key gpus.capability");
        QCOMPARE(problemWith(tfbuild({"probe", "--json"}).out.toUtf8()), QString());
    }

    void probeSpeaksOfNoRecipe()
    {
        const QString text = tfbuild({"probe"}).out;
        VERIFY_CONTAINS(text, "Architecture");
        for (const QString &word : recipeNames() + QStringList{"build"})
            QVERIFY2(!text.contains(word + ' ', Qt::CaseInsensitive), qPrintable(text));
    }
};

QTEST_GUILESS_MAIN(TypedProfilesTest)
#include "tst_typed_profiles.moc"
