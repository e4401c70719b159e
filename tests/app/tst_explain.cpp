#include "core/log/log_reader.h"
#include "tests/support/logs.h"
#include "tests/support/sandbox.h"

#include <QStringEncoder>

using namespace tfb;
using namespace tfb::test;

class ExplainTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    const QByteArray m_log = "caf\xc3\xa9\n" + sampleLog("bazel/missing-header.log");

    static Finished shell(const QString &script, const QString &file)
    {
        return execute({"bash", "-c", script, tfbuildProgram, file});
    }

    QByteArray encoded(QStringConverter::Encoding encoding, bool withMark) const
    {
        return QStringEncoder(encoding,
                              withMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)
            .encode(QString::fromUtf8(m_log).replace('\n', "\r\n"));
    }

    static void addPackers()
    {
        QTest::addColumn<QString>("packer");
        for (const char *packer : {"gzip", "xz -1", "zstd", "bzip2 -1"})
            QTest::newRow(packer) << packer;
    }

    QByteArray packed(const QString &packer, const QByteArray &bytes)
    {
        const QString path = m_sandbox.write("to-pack", bytes);
        shell(packer + R"( <"$1" >"$1.packed")", path);
        QFile file(path + ".packed");
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    // Longer than any buffer on the way.
    QByteArray longLog() const
    {
        QByteArray log = m_log;
        for (int line = 0; line < 200'000; ++line)
            log += QByteArray::number(line) + '\n';
        return log;
    }

    static QByteArray everythingFrom(LogReader &reader)
    {
        QByteArray text;
        for (std::string_view piece = reader.next(); !piece.empty(); piece = reader.next())
            text.append(piece.data(), std::ssize(piece));
        return text;
    }

private slots:
    void everyEncodingGivesTheSameAnswer()
    {
        const QJsonObject clean = tfbuild({"explain", m_sandbox.write("clean", m_log), "--json"}).json();
        QCOMPARE(clean["cause"], "header-missing");
        QCOMPARE(clean["line"], 17);
        for (const QByteArray &form :
             {encoded(QStringConverter::Utf8, true), encoded(QStringConverter::Latin1, false),
              encoded(QStringConverter::Utf16LE, true), encoded(QStringConverter::Utf16BE, true),
              encoded(QStringConverter::Utf16LE, false), encoded(QStringConverter::Utf16BE, false),
              encoded(QStringConverter::Utf32LE, true), QByteArray(m_log).replace('\n', '\r'),
              m_log.chopped(1), QByteArray(m_log).insert(3, QByteArray(200, '\0'))}) {
            const QString path = m_sandbox.write("form", form);
            for (const char *script :
                 {R"("$0" explain "$1" --json)", R"(gzip <"$1" | "$0" explain - --json)"})
                QCOMPARE(shell(script, path).json(), clean);
        }
        QCOMPARE(tfbuild({"explain", m_sandbox.write("fenced", "```console\n" + m_log + "```"), "--json"})
                     .json()["line"],
                 18);
    }

    void showsALatin1LineInItsOwnLetters()
    {
        const QString log =
            m_sandbox.write("latin", "a.cc:1:1: fatal error: th\xe9.h: No such file or directory\n");
        VERIFY_CONTAINS(tfbuild({"explain", log, "--json"}).json()["explanation"].toString(), "thé.h");
    }

    void aPlainLogIsPassedOnAsItIs()
    {
        for (const QByteArray &log :
             {QByteArray(), QByteArray("x"), QByteArray("BZh9 is no packing\n"), longLog()}) {
            LogReader reader(m_sandbox.write("plain", log));
            QCOMPARE(everythingFrom(reader), log);
            QVERIFY(reader.isPlain());
        }
    }

    void unpacksEveryByte_data() { addPackers(); }

    void unpacksEveryByte()
    {
        QFETCH(QString, packer);
        // Packed files may be joined end to end.
        const QString path = m_sandbox.write("joined", packed(packer, longLog()) + packed(packer, m_log));
        LogReader reader(path);
        QCOMPARE(everythingFrom(reader), longLog() + m_log);
        QVERIFY(!reader.isPlain());
        QVERIFY(!reader.isCutShort());
        QCOMPARE(shell(R"(cat "$1" | "$0" explain - --json)", path).json()["cause"], "header-missing");

        LogReader empty(m_sandbox.write("empty", packed(packer, {})));
        QCOMPARE(everythingFrom(empty), QByteArray());
        QVERIFY(!empty.isPlain());
    }

    void readsWhatIsLeftOfACutLog_data() { addPackers(); }

    void readsWhatIsLeftOfACutLog()
    {
        QFETCH(QString, packer);
        const Finished cut =
            tfbuild({"explain", m_sandbox.write("cut", packed(packer, longLog()).chopped(1000)), "--json"});
        QCOMPARE(cut.json()["cause"], "header-missing");
        VERIFY_CONTAINS(cut.err, "cut short");
    }

    void losesNothingBeforeTheCutOfAGzip()
    {
        constexpr qsizetype trailerSize = 8;
        LogReader reader(m_sandbox.write("cut.gz", packed("gzip", m_log).chopped(trailerSize)));
        QCOMPARE(everythingFrom(reader), m_log);
        QVERIFY(reader.isCutShort());
    }

    void refusesDamagedData_data() { addPackers(); }

    void refusesDamagedData()
    {
        QFETCH(QString, packer);
        QByteArray bytes = packed(packer, longLog());
        bytes.replace(bytes.size() / 2, 4, "oops");
        const Finished done = tfbuild({"explain", m_sandbox.write("damaged", bytes), "--json"});
        VERIFY_STATUS(done, 2);
        VERIFY_CONTAINS(done.json()["error"].toString(), "damaged");
    }

    void speaksToPeopleWithoutJson()
    {
        const Finished done = tfbuild({"explain", TESTS_FOLDER "/logs/bazel/compiler-sigkill.log", "--facts",
                                       m_sandbox.write("facts.json", R"({"memory_gib": 16})")});
        VERIFY_STATUS(done, 0);
        for (const char *part :
             {"Out of memory (probably)", "//slow:slow", ">    17  gcc: fatal error: Killed", "--jobs=6"})
            VERIFY_CONTAINS(done.out, part);
    }

    void refusesWhatIsNoLog()
    {
        // A gzip header, then a block of a kind that does not exist.
        const QByteArray damaged = QByteArray::fromHex("1f8b0800000000000003 07") + m_log;
        const StringMap refusals{{tfbuildProgram, "binary file"},
                                 {"/dev/zero", "binary file"},
                                 {m_sandbox.write("logs.zip", "PK\x03\x04 and so on"), "Unpack it"},
                                 {m_sandbox.write("bad.gz", damaged), "damaged"},
                                 {m_sandbox.path(), "Is a directory"},
                                 {m_sandbox.path("absent"), "No such file"}};
        for (auto refusal = refusals.begin(); refusal != refusals.end(); ++refusal) {
            const Finished done = tfbuild({"explain", refusal.key(), "--json"});
            VERIFY_STATUS(done, 2);
            VERIFY_CONTAINS(done.json()["error"].toString(), refusal.value());
        }
    }

    void anEmptyLogHasNoCause()
    {
        const Finished empty = tfbuild({"explain", m_sandbox.write("empty", {}), "--json"});
        VERIFY_STATUS(empty, 0);
        QVERIFY(empty.json()["cause"].isNull());
    }

    void usersRulesApplyToLogsAndRuns()
    {
        const QString file = m_sandbox.write(
            "home/rules/site.toml",
            "\xef\xbb\xbf[[rule]]\r\nid = 'half'\r\n\r\n[[rule]]\r\nid = 'moon'\r\ncause = 'moon'\r\n"
            "pattern = 'the moon is wrong'\r\nexample = 'the moon is wrong'\r\nfix = 'Wait.'\r\n");
        const Finished explained =
            tfbuild({"explain", m_sandbox.write("log", "so the moon is wrong\n"), "--json"});
        VERIFY_STATUS(explained, 0);
        QCOMPARE(explained.json()["cause"], "moon");
        VERIFY_CONTAINS(explained.err, file + ":1: A rule needs");
        QCOMPARE(tfbuild({"rules"}).status, 2);

        const Finished run = tfbuild({"verify", m_sandbox.profile({}), "--json", "--python",
                                      m_sandbox.fakePython("echo the moon is wrong; exit 1")});
        VERIFY_STATUS(run, 1);
        QCOMPARE(run.json()["cause"], "moon");
        QCOMPARE(run.json()["fix"], "Wait.");
        QCOMPARE(run.json()["rule_problems"].toArray().size(), 1);
        VERIFY_CONTAINS(tfbuild({"resume", "last", "--apply"}).err, "has no suggested fix");
        QFile::remove(file);
        VERIFY_STATUS(tfbuild({"rules"}), 0);
    }

    void aStopAlsoSaysWhyIfTheOutputShowsIt()
    {
        const QString python = m_sandbox.fakePython("echo 'ImportError: /p/libplugin.so: undefined symbol: "
                                                    "_ZN3tsl'; echo 'FAIL tensorflow: no import'; exit 3");
        const Finished run = tfbuild({"verify", m_sandbox.profile({}), "--json", "--python", python});
        VERIFY_STATUS(run, 3);
        QCOMPARE(run.json()["cause"], "tensorflow");
        VERIFY_CONTAINS(run.json()["explanation"].toString(), "nothing defines _ZN3tsl");
    }

    void theScoringScriptCountsEachKindOfMiss()
    {
        m_sandbox.write("set/a.log", m_log);
        m_sandbox.write("set/b.log", "all is well\n");
        m_sandbox.write("set/INDEX.tsv",
                        "file\tcause\talso_ok\na.log\theader-missing\t-\na.log\tjdk\theader-missing\n"
                        "a.log\tjdk\t-\na.log\tnone\t-\nb.log\tjdk\t-\n");
        const Finished done = execute({QString(TESTS_FOLDER "/../scripts/score"), m_sandbox.path("set"),
                                       "--at-least", "10", "--program", tfbuildProgram});
        VERIFY_STATUS(done, 1);
        VERIFY_CONTAINS(done.out, "2 right (40.0%), 1 wrong (20.0%), 1 unrecognised (20.0%), 1 false alarm");
    }

    void theScoringScriptScoresTheCureAndWrongDirectionsApart()
    {
        m_sandbox.write("cures/a.log", "ModuleNotFoundError: No module named 'cv2'\n");
        m_sandbox.write("cures/b.log", "ERROR: the widget is odd\n");
        m_sandbox.write("cures/INDEX.tsv", "file\tcause\tfix_words\twrong_words\n"
                                           "a.log\tpython-module-missing\topencv\t-\n"
                                           "a.log\tpython-module-missing\tconda\t-\n"
                                           "a.log\tpython-module-missing\tconda\tpip install\n"
                                           "b.log\tother\twidget\t-\n");
        const auto scored = [&](const QString &option, const QString &percent) {
            return execute({QString(TESTS_FOLDER "/../scripts/score"), m_sandbox.path("cures"), option,
                            percent, "--program", tfbuildProgram});
        };
        const Finished done = scored("--cures-at-least", "25");
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "3 right (75.0%), 0 wrong (0.0%), 1 unrecognised");
        VERIFY_CONTAINS(done.out, "cure is named for 1 of 4");
        VERIFY_CONTAINS(done.out, "wrong way for 1 of 4");
        VERIFY_STATUS(scored("--cures-at-least", "26"), 1);
        VERIFY_STATUS(scored("--wrong-at-most", "24"), 1);
    }

    void judgesOnlyALogOfThisMachineByItsFacts()
    {
        const auto adviceFor = [&](const QString &buildFile) {
            const QString log = "ERROR: " + buildFile + ":1:1: Compiling a.cc failed: (Killed): gcc failed\n";
            return tfbuild({"explain", "--json", m_sandbox.write("killed.log", log.toUtf8())})
                .json()["fix"]
                .toString();
        };
        VERIFY_CONTAINS(adviceFor(m_sandbox.write("src/BUILD", "")), "this machine's");
        const QString foreign = adviceFor("/home/elsewhere/src/BUILD");
        QVERIFY2(foreign.contains("fewer jobs") && !foreign.contains("machine"), qPrintable(foreign));
    }

    void printsAReportThatIsReadyToPost()
    {
        const Finished done =
            tfbuild({"explain", "--report", m_sandbox.write("odd.log", "ERROR: the widget is odd\n")});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "```text\nERROR: the widget is odd\n```");
    }
};

QTEST_GUILESS_MAIN(ExplainTest)
#include "tst_explain.moc"
