#include "core/host/local_host.h"
#include "core/model/host_facts.h"
#include "core/recipe/catalogue.h"
#include "core/report/script.h"
#include "core/runner/launcher.h"
#include "tests/support/servers.h"
#include "tests/support/toy_runs.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

// Short runs through a real Slurm. What a site adds to it is a script in front of the real program.
class SlurmTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    SlurmCluster m_cluster{m_sandbox};
    const QString m_request = "[slurm]\ncores = 2\nmemory = '2G'\ntime = '20 min'\n";

    static RunState last() { return readRun(findRun("last")); }
    static QString lastLog() { return readAll(findRun("last").log()); }

    // The script may call the real program as "real".
    void atTheSite(const QString &program, const QString &script) const
    {
        m_sandbox.write(
            "site/" + program,
            QString("#!/bin/bash\nreal() { /usr/bin/%1 \"$@\"; }\n%2\n").arg(program, script).toUtf8());
    }

    void withSecondNode() const { atTheSite("sinfo", R"(real "$@"; echo node2)"); }

    QStringList verifying(const QByteArray &behaviour, const QString &lines) const
    {
        return {"verify", m_sandbox.profile(lines), "--python", m_sandbox.fakePython(behaviour), "--json"};
    }

    bool isHolding() const
    {
        return waitUntil([&] { return QFile::exists(m_sandbox.path("fake/holding")); }, 60);
    }

    static void endTimeOfJob()
    {
        VERIFY_STATUS(
            execute({"scontrol", "update", "JobId=" + SlurmCluster::jobs().value(0), "EndTime=now+1"}), 0);
    }

    // Each step says where it runs.
    QList<Step> stepsOnBothNodes() const
    {
        QList<Step> steps;
        for (const char *id : {"download", "light", "compile", "package", "install", "prove", "seal"}) {
            steps << toyStep(m_sandbox, id, QString("echo %1 is in job ${SLURM_JOB_ID:-none}").arg(id));
            Step &step = steps.last();
            step.command.downloads = step.id == "download" || step.id == "install";
            step.isHeavy = step.id == "compile" || step.id == "prove";
            if (step.isHeavy)
                step.submission = QStringList{m_sandbox.path("site/sbatch")};
        }
        return steps;
    }

    static QString placesIn(const QString &log)
    {
        QStringList places;
        for (const QRegularExpressionMatch &match :
             QRegularExpression(R"(\n\w+ is in job (\w+))").globalMatch(log))
            places << match.captured(1);
        const QString job = places.value(2);
        return places.replaceInStrings(job, "job").join(' ');
    }

private slots:
    void initTestCase() { qputenv("PATH", m_sandbox.path("site").toUtf8() + ':' + qgetenv("PATH")); }

    void init()
    {
        for (const char *program : {"sbatch", "squeue", "scancel", "sinfo"})
            atTheSite(program, R"(real "$@")");
        for (const char *folder : {"fake", "home/workspaces"})
            QDir(m_sandbox.path(folder)).removeRecursively();
        takeTrace(m_sandbox);
    }

    void cleanup()
    {
        tfbuild({"cancel", "last"});
        QCOMPARE(SlurmCluster::jobs(), QStringList());
    }

    void oneJobDoesTheWorkAndDownloadsStayOnTheLoginNode()
    {
        const QString places = "none none job job none job job";
        const Plan plan = toyPlan(m_sandbox, stepsOnBothNodes());
        LocalHost host;
        const RunFolder folder = createRun(defaultAnswers());
        QCOMPARE(attemptRun(host, folder, [&](const StringMap &) { return plan; }).state(), State::Succeeded);
        QCOMPARE(placesIn(lastLog()), places);
        QCOMPARE(lastLog(), logOnHost(folder));
        const QString trace = takeTrace(m_sandbox);

        const QString script = m_sandbox.write("build.sh", planScript(plan, "Title").toUtf8());
        const Finished exported = execute({script});
        VERIFY_STATUS(exported, 0);
        QCOMPARE(placesIn(exported.out), places);
        QCOMPARE(takeTrace(m_sandbox), trace);
        VERIFY_STATUS(execute({"shellcheck", "--severity=warning", script}), 0);
    }

    void aStopOnTheNodeEndsTheJobThere()
    {
        QList<Step> steps = stepsOnBothNodes();
        steps[2].evidence = {{"proof", "Proof", "^PROOF", {}, "No proof.", {}}};
        const Plan plan = toyPlan(m_sandbox, steps);
        LocalHost host;
        QCOMPARE(
            attemptRun(host, createRun(defaultAnswers()), [&](const StringMap &) { return plan; }).state(),
            State::Stopped);
        VERIFY_STATUS(execute({m_sandbox.write("build.sh", planScript(plan, "Title").toUtf8())}), 3);
        QCOMPARE(takeTrace(m_sandbox), "download light compile cleanup download light compile cleanup");
    }

    void aRequestThatSlurmWouldRefuseIsAStopBeforeAnyWork_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("said");
        QTest::newRow("partition") << "partition = 'huge'"
                                   << "nvalid partition";
        QTest::newRow("constraint") << "constraint = 'sapphire'"
                                    << "Invalid feature";
        QTest::newRow("option") << "options = ['--no-such-thing']"
                                << "unrecognized option";
        QTest::newRow("cores") << "cores = 64"
                               << "node configuration is not available";
    }

    void aRequestThatSlurmWouldRefuseIsAStopBeforeAnyWork()
    {
        QFETCH(QString, line);
        QFETCH(QString, said);
        const Finished done = tfbuild(verifying("prove", "[slurm]\n" + line));
        VERIFY_STATUS(done, 3);
        QCOMPARE(done.json()["cause"], "job-refused");
        VERIFY_CONTAINS(done.json()["message"].toString(), said);
        QVERIFY(last().steps.isEmpty());
    }

    void aRefusalAtTheLastMomentIsExplained()
    {
        atTheSite("sbatch", R"([[ $1 == --test-only ]] || set -- --partition=gone "$@"; real "$@")");
        const Finished done = tfbuild(verifying("prove", m_request));
        VERIFY_STATUS(done, 1);
        QCOMPARE(done.json()["cause"], "job-refused");
    }

    void theQueueShowsItsReasonAndTheExpectedStart()
    {
        const QString options = "options = ['--begin now+2hours', '#SBATCH --comment=\"my build\"']";
        VERIFY_STATUS(tfbuild(verifying("prove", m_request + options) << "--detach"), 0);
        VERIFY_CONTAINS(checkNamed(last().checks, "slurm-queue").message, "and start it at 2");
        QVERIFY(
            waitUntil([] { return last().activity.contains("(BeginTime), and is expected to start at 2"); }));
        QCOMPARE(execute({"squeue", "--noheader", "--format=%k"}).out, "my build\n");
        QCOMPARE(tfbuild({"cancel", "last", "--json"}).json()["state"], "cancelled");
    }

    void aSitesHabitsMisleadNothing_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("script");
        QTest::newRow("a banner before the id")
            << "sbatch"
            << R"(echo 'Project 4711 has 300 hours left'; echo 2027; real "$@")";
        QTest::newRow("a banner with no line end") << "sbatch"
                                                   << R"(printf 'Welcome! '; real "$@")";
        QTest::newRow("a banner after the id") << "sbatch"
                                               << R"(real "$@" && echo 'Hours left: 300')";
        QTest::newRow("a warning") << "squeue"
                                   << R"(echo 'squeue: warning: an old slurm.conf' >&2; real "$@")";
        QTest::newRow("a controller that is away")
            << "squeue"
            << R"sh(mkdir "$0.$(($(date +%s) % 3))" 2>/dev/null && exit 1; real "$@")sh";
        QTest::newRow("a state that we do not list") << "squeue"
                                                     << R"(real "$@" | sed 's/RUNNING/RESV_DEL_HOLD/')";
    }

    void aSitesHabitsMisleadNothing()
    {
        QFETCH(QString, program);
        QFETCH(QString, script);
        atTheSite(program, script);
        // Long enough for a job that is taken for over to be given up.
        const Finished done = tfbuild(verifying("sleep 5; prove", m_request));
        VERIFY_STATUS(done, 0);
        const QString id = QRegularExpression(R"(job (\d+) is RUNNING)").match(lastLog()).captured(1);
        VERIFY_CONTAINS(execute({"scontrol", "show", "job", id}).out, "JobState=COMPLETED");
        QCOMPARE(lastLog().count("tfbuild: Slurm job"), lastLog().count("tfbuild: Slurm job " + id + ' '));
    }

    void theUsersFiltersHideNoJob()
    {
        const QString lines =
            "pass_env = ['SQUEUE_PARTITION', 'SQUEUE_NAMES', 'SCANCEL_PARTITION']\n" + m_request;
        const StringMap filters{
            {"SQUEUE_PARTITION", "gpu"}, {"SQUEUE_NAMES", "x"}, {"SCANCEL_PARTITION", "gpu"}};
        VERIFY_STATUS(tfbuild(verifying("hold", lines) << "--detach", filters), 0);
        QVERIFY(isHolding());
        QCOMPARE(tfbuild({"cancel", "last", "--json"}).json()["state"], "cancelled");
        QCOMPARE(SlurmCluster::jobs(), QStringList());
        QCOMPARE(processesUnder(m_sandbox.path("home/workspaces")), QStringList());
    }

    void filesThatShowLateAreWaitedFor()
    {
        // The node writes elsewhere. The exit files arrive a minute after the job's end, and its output later
        // still.
        atTheSite("sbatch", R"sh([[ $1 == --test-only ]] && { real "$@"; exit; }
script=${*: -1}
cd "$(dirname "$script")" && mkdir ../unseen
sed -i "s|^declare -- relay=.*|relay='$PWD/../unseen'|" job.sh
id=$(real "$@") || exit
{
  while [[ $(/usr/bin/squeue -h -j "$id") ]]; do sleep 0.2; done
  sleep 60; cp ../unseen/?.events .; sleep 3; cp ../unseen/?.log .
} >/dev/null 2>&1 &
echo "$id")sh");
        const Finished done = tfbuild(verifying("prove", m_request));
        VERIFY_STATUS(done, 0);
        QVERIFY(done.json()["verified"].toBool());
        QVERIFY(QFile::exists(lastJobFolder(findRun("last")) + "/unseen/samples"));
    }

    void aTimeLimitOffersMoreTimeAndResumesWhereItWas_data()
    {
        QTest::addColumn<bool>("isForgotten");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("doubled");
        QTest::newRow("forgotten by Slurm") << true << m_request << "--time=0:40:00";
        QTest::newRow("the cluster's default time") << false << "[slurm]\ncores = 2\nmemory = '2G'"
                                                    << "--time=1:00:00";
    }

    void aTimeLimitOffersMoreTimeAndResumesWhereItWas()
    {
        QFETCH(bool, isForgotten);
        QFETCH(QString, lines);
        QFETCH(QString, doubled);
        // The test moves the job's end, and that must not pass for its limit.
        const QString asGiven = R"(real "$@" | awk -F'|' -v OFS='|' '{ $4 = "30:00"; print }')";
        const QString forgetful =
            R"sh(real "$@" | grep -E 'PENDING|RUNNING|COMPLETING' || real --jobs=9999999)sh";
        atTheSite("squeue", isForgotten ? forgetful : asGiven);
        VERIFY_STATUS(tfbuild(verifying("hold; prove", lines) << "--detach"), 0);
        QVERIFY(isHolding());
        endTimeOfJob();
        const Finished ended = tfbuild({"follow", "last", "--json"});
        VERIFY_STATUS(ended, 1);
        QCOMPARE(ended.json()["cause"], "job-time-limit");
        QCOMPARE(processesUnder(m_sandbox.path("home/workspaces")), QStringList());

        m_sandbox.write("fake/go", {});
        const Finished done = tfbuild({"resume", "last", "--apply"});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, doubled);
        QCOMPARE(lastLog().count("==> Start Python"), 1);
    }

    void aSmallJobLooksAtTheNodeOnceAndTheHostGoesOnAloneIfItIsAlike()
    {
        withSecondNode();
        VERIFY_STATUS(execute({"scontrol", "update", "PartitionName=small", "State=DOWN"}), 0);
        const Finished started =
            tfbuild(verifying("prove", m_request + "options = ['--exclusive']") << "--detach");
        const bool isWaiting = waitUntil([] { return last().activity.contains("PartitionDown"); });
        const QString request = execute({"squeue", "--noheader", "--format=%C %m %l"}).out;
        const bool isKilled = killProcess(last().runnerPid);
        VERIFY_STATUS(execute({"scontrol", "update", "PartitionName=small", "State=UP"}), 0);
        VERIFY_STATUS(started, 0);
        QVERIFY(isWaiting && isKilled);
        QCOMPARE(request, "1 1G 5:00\n");

        const QString events = lastJobFolder(findRun("last")) + "/events";
        QVERIFY(waitUntil([&] { return readAll(events).contains("\nover "); }, 90));
        VERIFY_CONTAINS(logOnHost(findRun("last")), "The result is in");
        QVERIFY(tfbuild({"resume", "last", "--json"}).json()["verified"].toBool());
        QCOMPARE(lastLog().count("==> Wait for a compute node"), 2);

        VERIFY_STATUS(tfbuild(verifying("prove", m_request + "options = ['--exclusive']")), 0);
        QCOMPARE(lastLog().count("==> Wait for a compute node"), 1);
        VERIFY_CONTAINS(checkNamed(last().checks, "slurm").message, "describe the compute node");
    }

    void anotherKindOfNodeGetsANewPlanAndItsFiguresAreShown()
    {
        withSecondNode();
        m_sandbox.write("site/gcc",
                        "#!/bin/bash\n[[ $SLURM_JOB_ID ]] && echo 41.2.0 || exec /usr/bin/gcc \"$@\"\n");
        m_sandbox.write("site/df", "#!/bin/bash\n[[ $SLURM_JOB_ID && $1 == -Pk ]] || exec /bin/df \"$@\"\n"
                                   "echo 'scratch 99999999 1 77594624 1% /'\n");
        const auto remove = qScopeGuard([&] {
            execute({"rm", m_sandbox.path("site/gcc"), m_sandbox.path("site/df")});
        });
        VERIFY_STATUS(tfbuild(verifying("sleep 1; prove", m_request)), 0);
        QCOMPARE(HostFacts::fromJson(last().hostFacts).tool("gcc").version.toString(), "41.2.0");
        const QString journal = readAll(findRun("last").journal());
        QCOMPARE(journal.count(R"("type":"job-start")"), 2);
        QVERIFY(journal.contains(R"("type":"resources")"));
        QCOMPARE(journal.count(R"("disk_free_gib":74,"event")"), journal.count(R"("type":"resources")"));
    }

    void aModulesProgramsComeBeforeTheSystems_data()
    {
        QTest::addColumn<QString>("login");
        QTest::newRow("not set up") << "";
        QTest::newRow("loaded by the login, and undone")
            << "source /etc/profile.d/modules.sh; module load newer; "
               "PATH=${PATH#*:};";
    }

    void aModulesProgramsComeBeforeTheSystems()
    {
        QFETCH(QString, login);
        m_sandbox.write("newer/bin/seq", "#!/bin/sh\necho from the module\n");
        m_sandbox.write("modules/newer",
                        "#%Module\nprepend-path PATH " + m_sandbox.path("newer/bin").toUtf8());
        const Finished done = execute(QStringList{"bash", "-c", login + R"( exec "$@")", "-", tfbuildProgram}
                                          + verifying("seq 1; prove", m_request + "modules = ['newer']"),
                                      {{"MODULEPATH", m_sandbox.path("modules")}});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(lastLog(), "\nfrom the module\n");
    }

    void theJobOfAKilledDriverIsEnded()
    {
        VERIFY_STATUS(tfbuild(verifying("hold; prove", m_request) << "--detach"), 0);
        QVERIFY(isHolding());
        QVERIFY(killProcess(
            readAll(lastJobFolder(findRun("last")) + "/driver").split(' ').value(1).toLongLong()));
        VERIFY_STATUS(tfbuild({"follow", "last"}), 1);
        QCOMPARE(SlurmCluster::jobs(), QStringList());
        m_sandbox.write("fake/go", {});
        VERIFY_STATUS(tfbuild({"resume", "last"}), 0);
    }
};

QTEST_GUILESS_MAIN(SlurmTest)
#include "tst_slurm.moc"
