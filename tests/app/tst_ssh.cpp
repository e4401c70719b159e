#include "app/gui/main_window.h"
#include "core/host/local_host.h"
#include "core/host/ssh_host.h"
#include "core/host/ssh_options.h"
#include "core/host/transfer.h"
#include "core/source/export.h"
#include "tests/support/gui.h"
#include "tests/support/random.h"
#include "tests/support/servers.h"
#include "tests/support/sources.h"
#include "tests/support/stopped_work.h"
#include "tests/support/toy_runs.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/ssh_question.h"

#include <QComboBox>
#include <QSysInfo>
#include <QTcpServer>
#include <QTimer>

#include <atomic>

using namespace std::chrono_literals;
using namespace tfb;
using namespace tfb::test;

// A build machine behind a real sshd.
class SshTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    SshServer m_server{m_sandbox};

    // With no terminal, so that ssh cannot ask whoever runs the tests.
    Finished probe(const QString &host = "server", const StringMap &env = {}) const
    {
        return execute({"setsid", "-w", tfbuildProgram, "probe", "--host", host, "--ssh-config",
                        m_server.config(), "--json"},
                       env);
    }

    bool startHeld(const QByteArray &behaviour) const
    {
        QFile::remove(m_sandbox.path("fake/go"));
        QFile::remove(m_sandbox.path("fake/holding"));
        const QString profile = m_sandbox.profile(m_server.profileLines() + "workspace_root = '"
                                                  + m_sandbox.path("there") + '\'');
        return tfbuild({"verify", profile, "--python", m_sandbox.fakePython(behaviour), "--detach"}).status
                   == 0
               && waitUntil([&] { return QFile::exists(m_sandbox.path("fake/holding")); });
    }

    static RunState last() { return readRun(findRun("last")); }

    static bool hasHostFinished()
    {
        return waitUntil(
            [] { return readAll(lastJobFolder(findRun("last")) + "/events").contains("\nover "); });
    }

    void reconnect()
    {
        m_server.cut();
        m_server.start();
    }

private slots:
    void theFactsComeThroughCshAndABannerOnOneConnection()
    {
        const Finished there = probe();
        VERIFY_STATUS(there, 0);
        const QJsonObject here = tfbuild({"probe", "--json"}).json();
        for (const char *key : {"os", "arch", "glibc", "cpu"})
            QCOMPARE(there.json()[key], here[key]);
        VERIFY_STATUS(probe("ssh  server "), 0);
        QCOMPARE(m_server.logins(), 1);
    }

    void anUnknownKeyIsAskedAboutAndAChangedOneRefused()
    {
        const QByteArray known = readAll(m_server.knownHosts()).toUtf8();
        const QString asker = m_sandbox.write("asker", "#!/bin/sh\necho \"$1\" >\"$0.asked\"\necho yes\n");
        reconnect();
        m_sandbox.write(m_server.knownHosts(), "server " + readAll(m_sandbox.path("ssh/user.pub")).toUtf8());
        VERIFY_CONTAINS(probe("server", {{askingProgramVariable, asker}}).err, "has changed");
        QVERIFY(!QFile::exists(asker + ".asked"));

        m_sandbox.write(m_server.knownHosts(), {});
        VERIFY_CONTAINS(probe().err, "is not confirmed");
        VERIFY_STATUS(probe("server", {{askingProgramVariable, asker}}), 0);
        VERIFY_CONTAINS(readAll(asker + ".asked"), "SHA256:");
        VERIFY_CONTAINS(readAll(m_server.knownHosts()), known.split(' ')[2]);
    }

    void theDialogsAnswerSsh()
    {
        QTimer::singleShot(0, [] { click(*QApplication::activeModalWidget(), "confirm"); });
        QCOMPARE(askForSsh("Its fingerprint is SHA256:x.\nContinue (yes/no/[fingerprint])? "), "yes");
        QTimer::singleShot(0, [] {
            type(*QApplication::activeModalWidget(), "secret", "123 456");
            QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        });
        QCOMPARE(askForSsh("Verification code: "), "123 456");
        QTimer::singleShot(0, [] { QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape); });
        QCOMPARE(askForSsh("Password: "), std::nullopt);
    }

    void aDestinationIsNeverAnOption()
    {
        for (const char *destination : {"-V", "server -v", "a;b", ""})
            VERIFY_CONTAINS(errorOf([&] { sshArguments(destination, {}); }), "not an ssh destination");
    }

    void hostsAreOfferedFromTheConfig()
    {
        m_sandbox.write("conf.d/more", "\xef\xbb\xbfhost=gpu01\r\n");
        const QByteArray config = "Host epyc \"p9\" *.lab !old # notes\n  HostName x\nInclude "
                                  + m_sandbox.path("conf.d/*").toUtf8() + "\nHost epyc\n";
        QCOMPARE(configuredHosts(m_sandbox.write("conf", config)), QStringList({"epyc", "p9", "gpu01"}));
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            for (const QString &host :
                 configuredHosts(m_sandbox.write("conf", random.damaged(config.left(48)).toUtf8())))
                QVERIFY2(!host.contains('*') && !host.startsWith('-'), qPrintable(host));
        }
    }

    void foldersArriveWholeWhateverTheirNames()
    {
        SshHost host("server", m_server.config());
        const QString from = m_sandbox.path("from");
        Random random(3);
        m_sandbox.write("from/large", QByteArray("\0\n@@\xff", 5).repeated(1'000'000));
        m_sandbox.write("from/.hidden/tool", "#!/bin/sh\n");
        QFile::link(".hidden/tool", from + "/link");
        for (int round = 0; round < 3; ++round) {
            for (int count = 0; count < 10; ++count)
                m_sandbox.write("from/d" + random.awkwardText() + "/f" + random.awkwardText(),
                                random.awkwardText().toUtf8());
            QDir(from + '/' + QDir(from).entryList({"d*"}).first()).removeRecursively();
            sendToHost(host, from, m_sandbox.path("to"), [](qint64, qint64) { return true; });
            VERIFY_STATUS(execute({"diff", "-r", "--no-dereference", from, m_sandbox.path("to")}), 0);
        }
        fetchFolder(host, m_sandbox.path("to"), m_sandbox.path("back"));
        VERIFY_STATUS(execute({"diff", "-r", from, m_sandbox.path("back")}), 0);
        QVERIFY(QFileInfo(m_sandbox.path("back/link")).isExecutable());
    }

    void noIsToldFromCouldNotAsk_data()
    {
        QTest::addColumn<bool>("isRemote");
        QTest::newRow("here") << false;
        QTest::newRow("over ssh") << true;
    }

    void noIsToldFromCouldNotAsk()
    {
        QFETCH(bool, isRemote);
        LocalHost here;
        SshHost there("server", m_server.config());
        Host &host = isRemote ? static_cast<Host &>(there) : here;
        const QString file = m_sandbox.write("asked/file", "content");

        QVERIFY(host.ask("[[ -e $1 ]]", {file}));
        QVERIFY(!host.ask("[[ -d $1 ]]", {file}));
        QVERIFY(!host.run("exit 3", {}, 30s).succeeded);
        QVERIFY_THROWS_EXCEPTION(NoAnswer, host.ask("exit 3", {}));
        QVERIFY_THROWS_EXCEPTION(NoAnswer, host.run("kill -KILL $$", {}, 30s));
        QVERIFY_THROWS_EXCEPTION(NoAnswer, host.run("no-such-program", {}, 30s));
        VERIFY_CONTAINS(errorOf([&] { host.run("sleep 600", {}, 1s); }), "did not answer in time");
        const QString killedOnce = R"(mkdir "$1" && kill -KILL $$; echo again)";
        QCOMPARE(host.run(killedOnce, {file + QTest::currentDataTag()}, 30s).text, "again\n");

        QCOMPARE(host.readFile(file, 3, 2), "te");
        QCOMPARE(host.readFile(file, 99, 2), "");
        QCOMPARE(host.readFile(file + "-not", 0, 9), std::nullopt);
        QCOMPARE(host.readFile(file + "/below", 0, 9), std::nullopt);
        // Unlike a file without permissions, these stop root too.
        VERIFY_CONTAINS(errorOf([&] { host.readText(m_sandbox.path("asked")); }), "Is a directory");
        QFile::link("loop", m_sandbox.path("asked/loop"));
        QVERIFY_THROWS_EXCEPTION(NoAnswer, host.readText(m_sandbox.path("asked/loop")));

        std::unique_ptr<Lock> lock = here.tryLock(file);
        QVERIFY(!host.tryLock(file));
        lock.reset();
        QVERIFY(host.tryLock(file));
    }

    void aSilentServerDoesNotHoldUpAStop()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const QString config = m_sandbox.write(
            "silent", "HostName 127.0.0.1\nPort " + QByteArray::number(silent.serverPort()) + '\n');
        VERIFY_NO_FAULT(
            stoppingFault([&] { SshHost("silent", config).readText("/dev/null"); },
                          [&] { return silent.hasPendingConnections() || silent.waitForNewConnection(10); }));
        QCOMPARE(processesUnder(config), QStringList());
    }

    void aStopEndsTheScriptThereAndSparesAJob()
    {
        const QString jobPid = m_sandbox.path("job.pid");
        const QString scriptPid = m_sandbox.path("script.pid");
        const QString job = m_sandbox.write("job", "echo $$ >\"$0.pid\"; exec sleep 600");
        const auto work = [&] {
            SshHost host("server", m_server.config());
            host.startDetached(job);
            host.run(R"(sleep 600 & echo $! >"$1"; wait)", {scriptPid}, 600s);
        };
        VERIFY_NO_FAULT(stoppingFault(work, [&] {
            return readIfThere(scriptPid).endsWith('\n') && readIfThere(jobPid).endsWith('\n');
        }));
        const bool hasScriptEnded = waitUntil([&] { return !isAlive(readAll(scriptPid).toLongLong()); }, 5);
        const bool isJobAlive = isAlive(readAll(jobPid).toLongLong());
        killProcess(readAll(jobPid).toLongLong());
        QVERIFY(hasScriptEnded);
        QVERIFY(isJobAlive);
    }

    void theWaitForALostConnectionCanBeStopped()
    {
        m_server.cut();
        const auto restart = qScopeGuard([&] { m_server.start(); });
        std::atomic<bool> isWaiting = false;
        const auto work = [&] {
            SshHost host("server", m_server.config());
            host.setKeepTrying([&](const QString &) { return isWaiting = true; });
            host.readText("/dev/null");
        };
        VERIFY_NO_FAULT(stoppingFault(work, [&] { return isWaiting.load(); }));
    }

    void aCommitIsExportedWithoutTouchingTheCheckout()
    {
        const QString source = makeRepository(m_sandbox);
        const QString before = snapshotOf(source);
        exportCommit(source, runGit(source, {"rev-parse", "next"}), m_sandbox.path("exported"));
        QCOMPARE(snapshotOf(source), before);
        QCOMPARE(execute({"find", m_sandbox.path("exported"), "-type", "f"}).out.count('\n'),
                 runGit(source, {"ls-tree", "-r", "next"}).count('\n') + 1);
    }

    void aCutLosesAndDoublesNothing()
    {
        QVERIFY(startHeld("seq 20000; printf half; hold; echo ' a line'; seq 20001 90000; prove"));
        m_server.cut();
        QVERIFY(waitUntil([] { return last().isCutOff; }));
        const QString status = tfbuild({"status", "last"}).out;
        VERIFY_CONTAINS(status, "connection to server is lost");
        VERIFY_CONTAINS(status, QRegularExpression(R"(Unknown since [\d -]*\d\d:\d\d)"));
        m_sandbox.write("fake/go", {});
        QVERIFY(hasHostFinished());
        m_server.start();
        VERIFY_STATUS(tfbuild({"follow", "last"}), 0);
        VERIFY_CONTAINS(logOnHost(findRun("last")), "20000\nhalf a line\n20001");
        QCOMPARE(readAll(findRun("last").log()), logOnHost(findRun("last")));
    }

    void aHostThatStaysAwayIsUnknownAndNeverFailed()
    {
        QVERIFY(startHeld("hold; echo no evidence"));
        VERIFY_CONTAINS(tfbuild({"status", "last"}).out, "You can switch this computer off");
        QVERIFY(killProcess(last().runnerPid));
        m_server.cut();
        const QJsonValue since = tfbuild({"status", "last", "--json"}).json()["unknown_since"];
        QVERIFY(since.isString());
        m_sandbox.write("fake/go", {});
        QVERIFY(hasHostFinished());
        // Without the app, it has stopped where the evidence is missing.
        VERIFY_LACKS(logOnHost(findRun("last")), "Mark the result as ready to use");

        QProcess resume;
        resume.start(tfbuildProgram, {"resume", "last", "--json"});
        QVERIFY(waitUntil([] { return last().isCutOff; }));
        QCOMPARE(last().toJson()["unknown_since"], since);
        m_server.start();
        QVERIFY(resume.waitForFinished(-1));
        QCOMPARE(resume.exitCode(), 3);
        QCOMPARE(readAll(findRun("last").log()), logOnHost(findRun("last")));
    }

    void aLoginThatLeadsToAnotherNodeFollowsAndCancels()
    {
        const QStringList elsewhere{"unshare", "--map-current-user", "--keep-caps", "--uts", "--pid",
                                    "--fork",  "--mount-proc"};
        if (execute(elsewhere + QStringList{"hostname", "login2"}).status != 0)
            QSKIP("This needs user namespaces.");
        const QByteArray login = readAll(m_sandbox.path("ssh/login")).toUtf8();
        const auto restore = qScopeGuard([&] {
            m_sandbox.write("ssh/login", login);
            reconnect();
        });
        QVERIFY(startHeld("trap '' INT; setsid sleep 900 & hold"));
        const QString id = last().id;
        QVERIFY(killProcess(last().runnerPid));
        // That node has another name, and sees none of this one's processes.
        m_sandbox.write("ssh/login", "#!/bin/sh\nexec " + elsewhere.join(' ').toUtf8()
                                         + " sh -c 'hostname login2; exec $SSH_ORIGINAL_COMMAND'\n");
        reconnect();
        QCOMPARE(probe().json()["name"], "login2");
        QCOMPARE(tfbuild({"verify", m_sandbox.path("profile.toml"), "--python", m_sandbox.path("fake/python"),
                          "--json"})
                     .json()["cause"],
                 "workspace-busy");

        QCOMPARE(tfbuild({"resume", id, "--detach", "--json"}).json()["state"], "running");
        QCOMPARE(tfbuild({"cancel", id, "--json"}).json()["state"], "cancelled");
        QVERIFY(waitUntil([&] { return processesUnder(m_sandbox.path("there")).isEmpty(); }, 5));
        QCOMPARE(readAll(findRun(id).journal()).count(R"("type":"job-start")"), 1);
    }

    void aCancelThatCannotGetThroughIsNotCalledDone()
    {
        QVERIFY(startHeld("setsid sleep 900 & hold"));
        m_server.cut();
        QCOMPARE(tfbuild({"cancel", "last", "--json"}).json()["state"], "interrupted");
        m_server.start();
        QCOMPARE(tfbuild({"cancel", "last", "--json"}).json()["state"], "cancelled");
        QCOMPARE(processesUnder(m_sandbox.path("there")), QStringList());
    }

    void theWizardShowsTheFactsOfTheHostThatIsPicked()
    {
        // Only what comes through ssh sees this gcc.
        for (const char *name : {"only-there/gcc", "only-there/g++", "only-there/sbatch"})
            m_sandbox.write(name, "#!/bin/sh\necho 41.2.0\n");
        const QString login = readAll(m_sandbox.path("ssh/login"));
        m_sandbox.write("ssh/login",
                        QString(login)
                            .replace("exec ", "PATH=" + m_sandbox.path("only-there") + ":$PATH exec ")
                            .toUtf8());

        MainWindow window(m_server.config());
        window.show();
        QVERIFY(click(window, "newBuild"));
        QVERIFY(chooseBuild(window, "zentf", "practice"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(click(window, "overSsh"));
        QVERIFY(type(window, "host", "server"));
        QVERIFY(click(window, "connect"));
        const auto lists = [&](const QString &text) {
            return waitUntil([&] {
                const auto *list = shown<CheckList>(window, "machineChecks");
                return list != nullptr && std::ranges::any_of(list->checks(), [&](const Check &check) {
                           return check.message.contains(text);
                       });
            });
        };
        QVERIFY(lists("server (" + QSysInfo::machineHostName()));
        QVERIFY(lists("41.2.0"));
        QVERIFY(canGoOn(window));

        QVERIFY(click(window, "useSlurm"));
        QVERIFY(type(window, "jobMemory", "64"));
        QVERIFY(bannerSays(window, "machineVerdict", "must be fixed"));
        QVERIFY(!canGoOn(window));
        const Check slurm = checkNamed(shown<CheckList>(window, "machineChecks")->checks(), "slurm");
        VERIFY_CONTAINS(slurm.message + slurm.advice, "with its unit");
        QVERIFY(click(window, "useSlurm"));

        m_server.cut();
        QVERIFY(click(window, "recheck"));
        QVERIFY(bannerSays(window, "machineVerdict", "Cannot reach server"));
        QVERIFY(!canGoOn(window));
    }
};

QTEST_MAIN(SshTest)
#include "tst_ssh.moc"
