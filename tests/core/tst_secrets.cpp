#include "core/base/secrets.h"
#include "core/recipe/profile.h"
#include "tests/support/random.h"
#include "tests/support/sandbox.h"

using namespace tfb;
using namespace tfb::test;

class SecretsTest : public QObject
{
    Q_OBJECT

    static QStringList leakingLines()
    {
        return readAll(TESTS_FOLDER "/cases/secrets.log").split('\n', Qt::SkipEmptyParts)
               << "curl -sS -u user:LEAK https://127.0.0.1/x"
               << "machine lab login user password LEAK"
               << "<password>LEAK</password>"
               << R"({"apiKey": "LEAK"})"
               << "tool --access-token aLEAK"
               << "https://127.0.0.1/a.whl?X-Amz-Signature=LEAK&b=1";
    }

private slots:
    void everyShapeIsRemoved()
    {
        QCOMPARE(leakingLines().size(), 21);
        for (const QString &line : leakingLines()) {
            VERIFY_LACKS(withoutSecrets(line), "LEAK");
            VERIFY_CONTAINS(withoutSecrets(line), "***");
        }
    }

    void whatIsNoSecretStays_data()
    {
        QTest::addColumn<QString>("line");
        for (const char *line :
             {"--action_env=TOKENIZERS_PARALLELISM=false", "--copt=-DMAX_TOKENS=512", "TOKEN_FILE=/etc/token",
              "error: unexpected token: int", "PWD=/tmp/work", "PATH=/usr/bin", "pad_token_id=50256",
              "ssh://git@example.org:2222/lab/repository.git", "http://127.0.0.1:8080/a@b",
              "PASS numbers: 1e-7", "Compiling tensorflow/core/token.cc: 3s", "Authorization: Bearer $token"})
            QTest::newRow(line) << line;
    }

    void whatIsNoSecretStays()
    {
        QFETCH(QString, line);
        QCOMPARE(withoutSecrets(line), line);
    }

    void aProfileWithTokensInNamesIsAccepted()
    {
        QCOMPARE(loadProfile(TESTS_FOLDER "/cases/not-a-secret.toml").bazelFlags.size(), 2);
    }

    void anySecretOfThoseShapesGoesWhereverItsLineStands()
    {
        Random random(13);
        for (int round = 0; round < 2000; ++round) {
            QString secret = "q7";
            for (int count = random.below(20) + 6; count > 0; --count)
                secret += random.pick({"a", "Z", "3", "-", "_"});
            const QString line = random.pick(leakingLines()).replace("LEAK", secret);
            const QString cleaned = withoutSecrets(random.awkwardText() + '\n' + line + "\nthe next line");
            VERIFY_LACKS(cleaned, secret);
            QVERIFY2(cleaned.endsWith("\nthe next line"), qPrintable(cleaned));
        }
    }

    void aKnownValueGoesInEveryEncoding()
    {
        const KnownSecrets known(
            "LAB_TOKEN=s3 cr\"et/x\nhttps_proxy=http://me:pa%40ssword@127.0.0.1:1\nUSER=builder");
        for (const QByteArray &form :
             QByteArrayList{"s3 cr\"et/x", "s3%20cr%22et%2Fx", R"(s3 cr\"et/x)", "pa@ssword", "pa%40ssword",
                            QByteArray("me:pa@ssword").toBase64()})
            QCOMPARE(known.removeFrom("builder saw " + form + '.'), "builder saw ***.");
    }

    void aKnownValueGoesHoweverTheLogIsCut()
    {
        const KnownSecrets known("LAB_TOKEN=abab-abac");
        const QByteArray log = "x abab-abab-abac abab-abacabab-abac y";
        Random random(5);
        for (int round = 0; round < 500; ++round) {
            QByteArray copied;
            for (qsizetype written = 0; written < log.size();) {
                written = std::min(log.size(), written + random.below(7) + 1);
                QByteArray block = log.first(written).mid(copied.size());
                block.chop(known.unfinishedAtEnd(block));
                copied += known.mask(block);
            }
            QCOMPARE(copied, "x abab-********* ****************** y");
        }
    }

    void aKnownValueIsNotCutByTheStartOfAnother()
    {
        const KnownSecrets known("LAB_TOKEN=abc-123-a");
        QCOMPARE(known.unfinishedAtEnd("saw abc-123-a"), 0);
        QCOMPARE(known.unfinishedAtEnd("saw abc-123-a abc"), 3);
    }

    void noReportOrLogHoldsOne()
    {
        const Sandbox sandbox;
        sandbox.write("user/.netrc", "machine lab login me password fromLEAKfile\n");
        const QString id =
            sandbox.verify("cat " TESTS_FOLDER "/cases/secrets.log\n"
                           "echo 'ERROR: refused byLEAKvalue, proxyLEAKword and fromLEAKfile'; exit 1",
                           {},
                           {{"LAB_TOKEN", "byLEAKvalue"},
                            {"https_proxy", "http://me:proxyLEAKword@127.0.0.1:1"},
                            {"HOME", sandbox.path("user")}});
        VERIFY_CONTAINS(readAll(findRun(id).log()), "refused ***********, ************* and ************");
        for (const char *format : {"html", "md", "json", "junit"}) {
            const QString report = tfbuild({"report", id, "--format", format}).out;
            VERIFY_CONTAINS(report, "refused");
            VERIFY_LACKS(report, "LEAK");
        }
        VERIFY_STATUS(tfbuild({"report", id, "-o", sandbox.path("all.zip")}), 0);
        const QString everything = execute({"unzip", "-p", sandbox.path("all.zip")}).out;
        VERIFY_CONTAINS(everything, "ARTIFACTORY_PASS=***");
        VERIFY_LACKS(everything, "LEAK");
    }

    void onlyNamesCanBePassedOn()
    {
        for (const QString &entry : QStringList{"CC=gcc", "$CC", "LAB_*", "A, B"}) {
            const QString profile = "recipe = 'zentf'\ntensorflow = 2.21\npass_env = ['" + entry + "']";
            VERIFY_CONTAINS(errorOf([&] { parseProfile(profile, "/"); }), "only the names of variables");
        }
    }

    void aStepGetsOnlyTheVariablesThatItNeeds()
    {
        const Sandbox sandbox;
        const QString id =
            sandbox.verify("env | cut -d= -f1; prove", "pass_env = ['LAB_SITE']",
                           {{"LAB_SITE", "1"}, {"LAB_TOKEN", "1"}, {"https_proxy", "127.0.0.1:1"}});
        const QString log = readAll(findRun(id).log());
        VERIFY_CONTAINS(log, "\nLAB_SITE\n");
        VERIFY_LACKS(log, "\nLAB_TOKEN\n");
        VERIFY_LACKS(log, "\nhttps_proxy\n");
    }
};

QTEST_GUILESS_MAIN(SecretsTest)
#include "tst_secrets.moc"
