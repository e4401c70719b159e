#include "core/base/secrets.h"
#include "core/model/host_facts.h"
#include "core/model/shell.h"
#include "core/recipe/profile.h"
#include "core/recipes/cuda/options.h"
#include "core/recipes/zentf/options.h"
#include "tests/support/random.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QStringEncoder>

using namespace tfb;
using namespace tfb::test;

class ModelTest : public QObject
{
    Q_OBJECT

    static Answers parse(const QString &lines)
    {
        return parseProfile("recipe = \"zentf\"\n" + lines, "/base");
    }

private slots:
    void versionsAsPeopleTypeThem()
    {
        for (const char *typed :
             {"2.21.0", "v2.21.0", "V2.21.0", "tensorflow==2.21.0", " tensorflow == 2.21.0 ",
              "TensorFlow 2.21.0", "pip install tensorflow==2.21.0", "“2.21.0”", "2.21.0\u00a0",
              "tensorflow[and-cuda]==2.21.0", "２.２１.０"}) {
            QCOMPARE(parseTensorFlowVersion(typed), Version(2, 21, 0));
        }
        for (const char *typed : {"2.21", "tf_2.21", "r2.21", "2,21", "2.21.x", "tensorflow==2.21.*"})
            QCOMPARE(parseTensorFlowVersion(typed), Version(2, 21));
        for (const char *typed :
             {"", "2", "latest", "2.21.0rc1", "2.21.0.0", "tensorflow>=2.21", "2.21; id", "2.99999999999"})
            QVERIFY2(parseTensorFlowVersion(typed).isNull(), typed);
    }

    void anyVersionSurvivesAnyDecoration()
    {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Version version(random.below(4), random.below(120), random.below(12));
            const QString typed = random.pick({"", "v", "tensorflow==", " tf "}) + version.toString()
                                  + random.pick({"", " ", "\t"});
            QCOMPARE(parseTensorFlowVersion(typed), version);
        }
    }

    void bareVersionsKeepTheirZeros()
    {
        for (const char *line : {"tensorflow = 2.20", "tensorflow=2.20 # newest", "\t\"tensorflow\" = 2.20",
                                 "tensorflow = “2.20”"})
            QCOMPARE(parse(line).tensorflow, "2.20");
        const Answers answers = parse("tensorflow = 2.20.0\npython = 3.10\nref = 5.10");
        QCOMPARE(QStringList({answers.tensorflow, answers.python, answers.ref}),
                 QStringList({"2.20.0", "3.10", "5.10"}));
    }

    void profilesAsEditorsSaveThem()
    {
        const Sandbox sandbox;
        const QString text = "recipe = \"zentf\"\ntensorflow = \"2.21\"\nsource = \"é x\"\njobs = 3\n";
        const Answers clean = loadProfile(sandbox.write("p.toml", text.toUtf8()));
        QCOMPARE(clean.source, sandbox.path("é x"));
        const QByteArrayList variants{
            "\xef\xbb\xbf" + text.toUtf8(),
            text.toUtf8().replace("\n", "\r\n"),
            text.toUtf8().replace("\n", "\r"),
            "```toml\n" + text.toUtf8().replace(" = ", "\u00a0=\u00a0") + "```\n",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
            text.toUtf8().replace("zentf", "ZenTF").replace("3", "\"3\"")};
        for (const QByteArray &bytes : variants)
            QVERIFY(loadProfile(sandbox.write("p.toml", bytes)) == clean);
        QCOMPARE(parse("tensorflow = 2.21\nsource = ~/a").source, QDir::homePath() + "/a");
    }

    void badProfilesNameTheCause_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("message");
        QTest::newRow("no version") << ""
                                    << "tensorflow is missing";
        QTest::newRow("typo") << "tensorflow = 2.21\njob = 4"
                              << "line 3: unknown key job";
        QTest::newRow("below a table") << "tensorflow = 2.21\n[zentf]\njobs = 4"
                                       << "above the first [table]";
        QTest::newRow("outside its table") << "tensorflow = 2.21\nallow_config_fallback = true"
                                           << "below a [zentf]";
        QTest::newRow("no jobs") << "tensorflow = 2.21\njobs = 0"
                                 << "from 1 to 4096";
        QTest::newRow("choice") << "tensorflow = 2.21\nroute = \"wheel\""
                                << "source, prebuilt";
        QTest::newRow("syntax") << "tensorflow = \"2.21"
                                << "line 2 is not valid TOML";
        QTest::newRow("newer") << "format = 2\nfuture = 1"
                               << "newer release";
        QTest::newRow("line break") << "tensorflow = 2.21\nref = \"a\\nb\""
                                    << "line break";
        QTest::newRow("token in URL") << "tensorflow = 2.21\nsource = \"https://hunter2@example.org/a\""
                                      << "password or token";
        QTest::newRow("token in flag")
            << "tensorflow = 2.21\nbazel_flags = [\"--remote_header\", \"a=hunter2\"]"
            << "password or token";
    }

    void badProfilesNameTheCause()
    {
        QFETCH(QString, lines);
        QFETCH(QString, message);
        const QString error = errorOf([&] { parse(lines); });
        VERIFY_CONTAINS(error, message);
        VERIFY_LACKS(error, "hunter2");
    }

    void filesThatAreNoProfileAreRefused()
    {
        const Sandbox sandbox;
        VERIFY_CONTAINS(errorOf([&] { loadProfile(sandbox.write("big", QByteArray(2 << 20, '#'))); }),
                        "1 MiB");
        VERIFY_CONTAINS(errorOf([&] { loadProfile(sandbox.write("binary", QByteArray("\x7f\0\xff", 3))); }),
                        "not UTF-8");
        VERIFY_CONTAINS(errorOf([&] { loadProfile(sandbox.path("absent")); }), "Cannot read");
    }

    void anyAnswersSurviveSaving()
    {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            Answers answers = parse("tensorflow = 2.20\n[cuda]\ntoolkit = 12.90\n");
            answers.source = "/x" + random.awkwardText() + 'x';
            answers.ref = 'x' + random.awkwardText() + 'x';
            answers.bazelFlags = QStringList{'-' + random.awkwardText() + 'x', "--b"};
            answers.jobs = random.below(9);
            answers.own.edit<zentf::Options>().allowConfigFallback = random.below(2) == 1;
            QVERIFY2(parseProfile(profileText(answers), "/") == answers, qPrintable(profileText(answers)));
            QCOMPARE(cuda::optionsOf(answers).toolkit, "12.90");
        }
    }

    void damagedProfilesAreReadWholeOrRefused()
    {
        const QString text = readAll(TESTS_FOLDER "/formats/profile-1.toml");
        Random random(3);
        int refused = 0;
        for (int round = 0; round < 2000; ++round) {
            Answers answers;
            if (!errorOf([&] { answers = parseProfile(random.damaged(text), "/"); }).isEmpty())
                ++refused;
            else
                QVERIFY2(parseProfile(profileText(answers), "/") == answers,
                         qPrintable(profileText(answers)));
        }
        QVERIFY(refused > 0 && refused < 2000);
    }

    void storedProfileOpensWhole()
    {
        const QString text = readAll(TESTS_FOLDER "/formats/profile-1.toml");
        QCOMPARE(profileText(parseProfile(text, "/")), text);
    }

    void anyTextReachesBashAsOneWord()
    {
        Random random(4);
        QStringList words{"", "two\nlines"};
        for (int round = 0; round < 300; ++round)
            words.append(random.awkwardText());
        const Finished done = execute({"bash", "-c", shellCommand({QStringList{"printf", "%s\\0"} + words})});
        QCOMPARE(done.out.chopped(1).split(QChar::Null), words);
        QCOMPARE(splitShellWords(shellWords(words)), words.mid(1));
    }

    void secretsAreRemoved()
    {
        QCOMPARE(withoutSecrets("get https://me:pw@example.org/x HF_TOKEN=abc ok"),
                 "get https://***@example.org/x HF_TOKEN=*** ok");
        QVERIFY(!containsSecret("ssh://git@example.org/a git@example.org:a --jobs=3"));
    }

    void factsFilesTellUnknownFromAbsent()
    {
        const Sandbox sandbox;
        const HostFacts facts = loadHostFacts(sandbox.write(
            "f.json",
            R"({"arch": "AMD64", "os": {"id": "rocky"}, "memory_gib": "8", "tools": {"bazel": null, "gcc": "13"}})"));
        QCOMPARE(facts.arch, "x86_64");
        QCOMPARE(facts.osFamily, "rhel");
        QCOMPARE(facts.memoryGib, 8);
        QVERIFY(facts.tool("bazel").absent() && facts.tool("gcc").present() && !facts.diskFreeGib);
        QCOMPARE(facts.tool("git").state, Tool::State::Unknown);
        VERIFY_CONTAINS(errorOf([&] { loadHostFacts(sandbox.write("f.json", R"({"glibc": 2.30})")); }),
                        "text in quotes");
        VERIFY_CONTAINS(errorOf([&] { loadHostFacts(sandbox.write("f.json", "{\n\"a\" 1}")); }), "line 2");
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "tst_model.moc"
