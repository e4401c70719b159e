#include "tests/support/sources.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <csignal>

using namespace tfb;
using namespace tfb::test;

class CliTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    QString factsFile(const QByteArray &changes = "{}") const
    {
        return m_sandbox->write("facts.json", QJsonDocument(goodMachine(changes).toJson()).toJson());
    }

    QStringList verifying(const QByteArray &behaviour) const
    {
        return {"verify", m_sandbox->profile({}), "--python", m_sandbox->fakePython(behaviour), "--json"};
    }

    bool isHolding() const
    {
        return waitUntil([&] { return QFile::exists(m_sandbox->path("fake/holding")); });
    }

    static QJsonObject status(const QString &id = "last") { return tfbuild({"status", id, "--json"}).json(); }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void versions()
    {
        const QString source = makeRepository(*m_sandbox);
        const QJsonObject json = tfbuild({"versions", source, "--json"}).json();
        QCOMPARE(json["configs"], QJsonArray({"2.19", "2.20", "2.21"}));
        QCOMPARE(json["range"], QJsonArray({"2.16.0", "2.21.0"}));
        QCOMPARE(json["default"], "2.21");
        QVERIFY(tfbuild({"--json", "versions", "file://" + source, "--ref", "old"}).json()["range"].isNull());
        QCOMPARE(tfbuild({"versions", source, "--ref=nope"}).status, 2);
    }

    void probedFactsGiveTheSameChecksAsProbing()
    {
        const QString facts = m_sandbox->write("facts.json", tfbuild({"probe", "--json"}).out.toUtf8());
        const QString profile = m_sandbox->profile("practice = true");
        const auto python = [](const Finished &done) {
            return checkNamed(listFromJson<Check>(done.json()["checks"]), "python").message;
        };
        const QString probed = python(tfbuild({"check", profile, "--json"}));
        QVERIFY(!probed.isEmpty());
        QCOMPARE(python(tfbuild({"check", profile, "--facts", facts, "--json"})), probed);
    }

    void checkAndPlanDownloadAndWriteNothing()
    {
        const QString profile = m_sandbox->profile("source = 'file://" + makeRepository(*m_sandbox) + '\'');
        const Finished checked = tfbuild({"check", profile, "--facts", factsFile(), "--json"});
        VERIFY_STATUS(checked, 0);
        QCOMPARE(checkNamed(listFromJson<Check>(checked.json()["checks"]), "source").level, Level::Unknown);
        const QJsonObject step = tfbuild({"plan", profile, "--facts", factsFile(), "--json"})
                                     .json()["stages"]
                                     .toArray()
                                     .first()["steps"][0]
                                     .toObject();
        QVERIFY(step["argv"].isArray() && step["env"].isObject() && step["cwd"].isString()
                && step["id"].isString());
        QCOMPARE(QDir(m_sandbox->path("home")).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList{"log"});
    }

    void aStopGivesStatusThreeAndNoScript()
    {
        const QStringList rest{m_sandbox->profile({}), "--facts", factsFile(R"({"arch": "aarch64"})")};
        for (const char *command : {"check", "plan"}) {
            const Finished done = tfbuild(QStringList{command, "--json"} + rest);
            VERIFY_STATUS(done, 3);
            QCOMPARE(checkNamed(listFromJson<Check>(done.json()["checks"]), "arch").level, Level::Stop);
        }
        QCOMPARE(tfbuild(QStringList{"plan", "--script"} + rest).out, "");
    }

    void exportedScriptsPassShellCheck()
    {
        SKIP_WITHOUT("shellcheck");
        makeRepository(*m_sandbox, "it's \"a\" $(b)");
        for (const char *lines :
             {"practice = true", "route = 'prebuilt'", "source = '''it's \"a\" $(b)'''"}) {
            const Finished plan =
                tfbuild({"plan", m_sandbox->profile(lines), "--facts", factsFile(), "--script"});
            VERIFY_STATUS(plan, 0);
            const Finished lint = execute(
                {"shellcheck", "--severity=warning", m_sandbox->write("build.sh", plan.out.toUtf8())});
            VERIFY_STATUS(lint, 0);
        }
    }

    void badUsageGivesStatusTwoAndJson()
    {
        const QString profile = m_sandbox->profile({});
        const QList<QStringList> mistakes{{},
                                          {"frobnicate"},
                                          {"check"},
                                          {"check", "absent.toml"},
                                          {"check", profile, "extra"},
                                          {"run"},
                                          {"run", profile, "--facts", "f"},
                                          {"runs", "--nope"},
                                          {"status", "nope"},
                                          {"verify", profile},
                                          {"verify", profile, "--python", "/absent"},
                                          {"probe", "--host", "epyc01"}};
        for (const QStringList &arguments : mistakes) {
            const Finished done = tfbuild(arguments + QStringList{"--json"});
            VERIFY_STATUS(done, 2);
            QVERIFY(!done.json()["error"].toString().isEmpty());
        }
        VERIFY_CONTAINS(readAll(m_sandbox->path("home/log/tfbuild.log")), "absent.toml");
    }

    void aDoomedRunIsRefusedEvenWhenDetached()
    {
        const Finished done =
            tfbuild({"run", m_sandbox->profile("practice = true", "2.30"), "--detach", "--json"});
        VERIFY_STATUS(done, 3);
        QCOMPARE(done.json()["cause"], "tensorflow-version");
        QCOMPARE(tfbuild({"runs", "--json"}).json()["runs"].toArray(), QJsonArray{done.json()});
        QVERIFY(!QFile::exists(m_sandbox->path("home/workspaces")));
    }

    void aKilledRunnerLosesNoLineAndRepeatsNoWork()
    {
        const QStringList command =
            verifying("seq 1 50000; printf half; hold; echo way; seq 50001 99999; prove");
        const QString id = tfbuild(command + QStringList{"--detach"}).json()["id"].toString();
        QVERIFY(isHolding());
        QCOMPARE(tfbuild({"resume", id}).status, 2);
        QVERIFY(killProcess(status()["runner_pid"].toInteger()));
        QCOMPARE(status()["state"], "interrupted");
        // Its step still works, so the workspace is not free.
        QCOMPARE(tfbuild(command).json()["cause"], "workspace-busy");

        QCOMPARE(tfbuild({"resume", id, "--detach", "--json"}).json()["state"], "running");
        m_sandbox->write("fake/go", {});
        const Finished followed = tfbuild({"follow", id});
        VERIFY_STATUS(followed, 0);
        VERIFY_CONTAINS(followed.out,
                        execute({"bash", "-c", "seq 1 50000; echo halfway; seq 50001 99999"}).out);
        QCOMPARE(followed.out.count("\n49999\n"), 1);
        QCOMPARE(tfbuild({"resume", id}).status, 2);
    }

    void cancelLeavesNothing_data()
    {
        QTest::addColumn<bool>("interrupted");
        QTest::newRow("running") << false;
        QTest::newRow("interrupted") << true;
    }

    void cancelLeavesNothing()
    {
        QFETCH(bool, interrupted);
        tfbuild(verifying("(setsid bash -c 'trap \"\" INT TERM; env -i sleep 600' &); hold; prove")
                + QStringList{"--detach"});
        QVERIFY(isHolding());
        QProcess bystander;
        bystander.setWorkingDirectory(status()["workspace"].toString());
        bystander.start("cat");
        if (interrupted)
            QVERIFY(killProcess(status()["runner_pid"].toInteger()));
        QCOMPARE(tfbuild({"cancel", "last", "--json"}).json()["state"], "cancelled");
        QVERIFY(isAlive(bystander.processId()));
        bystander.closeWriteChannel();
        bystander.waitForFinished();
        QCOMPARE(processesUnder(m_sandbox->path("home/workspaces")), QStringList());
        QCOMPARE(tfbuild({"follow", "last"}).status, 130);

        m_sandbox->fakePython("prove");
        QCOMPARE(tfbuild({"resume", "last", "--json"}).json()["state"], "succeeded");
    }

    void controlCCancelsButAHangUpDoesNot()
    {
        for (const int signal : {SIGINT, SIGHUP}) {
            QFile::remove(m_sandbox->path("fake/holding"));
            QProcess client;
            client.start(PROGRAM_FOLDER "/tfbuild", verifying("hold; prove"));
            QVERIFY(isHolding());
            kill(static_cast<pid_t>(client.processId()), signal);
            QVERIFY(client.waitForFinished());
            QCOMPARE(client.exitCode() == 130, signal == SIGINT);
            QCOMPARE(status()["state"], signal == SIGINT ? "cancelled" : "running");
        }
    }

    void reportsKeepTextAsTextAndDropSecrets()
    {
        tfbuild(verifying("printf 'ERROR: <script>x</script> ``` a|b \\033[1m\\001 "
                          "https://u:hunter2@example.org\\n'; exit 1"));
        StringMap reports;
        for (const QString format : {"html", "md", "json", "junit"}) {
            QCOMPARE(tfbuild({"report", "last", "--format", format, "-o", m_sandbox->path(format)}).status,
                     0);
            reports[format] = readAll(m_sandbox->path(format));
            VERIFY_LACKS(reports[format], "hunter2");
        }
        VERIFY_LACKS(readAll(listRuns().first().journal()), "hunter2");
        VERIFY_CONTAINS(reports["html"], "&lt;script&gt;");
        VERIFY_LACKS(reports["html"], QRegularExpression("<(script|link|img)"));
        VERIFY_CONTAINS(reports["md"], R"(\<script\>x\</script\> \`\`\` a\|b)");
        VERIFY_CONTAINS(reports["md"], "\n````\n");
        QCOMPARE(QJsonDocument::fromJson(reports["json"].toUtf8()).object()["state"], "failed");
        QXmlStreamReader xml(reports["junit"]);
        while (!xml.atEnd())
            xml.readNext();
        QVERIFY(!xml.hasError());
        VERIFY_CONTAINS(reports["junit"], "failures=\"1\"");
        QCOMPARE(tfbuild({"report", "last", "--format", "doc"}).status, 2);
    }

    void aStoredRunOpensWholeAndANewerOneIsLeftAlone()
    {
        const QJsonObject run = status(TESTS_FOLDER "/formats/zentf-1");
        QCOMPARE(run["state"], "succeeded");
        QCOMPARE(run["stages"].toArray().size(), 4);
        QCOMPARE(run["evidence"].toArray().size(), 14);
        QCOMPARE(run["artifacts"][0]["kind"], "activate");

        m_sandbox->write("home/runs/future/journal.jsonl", "{\"type\":\"run\",\"format\":99}\n");
        VERIFY_CONTAINS(status("future")["message"].toString(), "newer release");
        QCOMPARE(tfbuild({"resume", "future"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "tst_cli.moc"
