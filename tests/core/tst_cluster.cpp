#include "core/base/secrets.h"
#include "core/journal/cache_hits.h"
#include "core/planning/planning.h"
#include "core/recipe/placement/caches.h"
#include "core/recipe/placement/slurm.h"
#include "tests/support/plans.h"
#include "tests/support/random.h"

using namespace tfb;
using namespace tfb::test;

// Slurm's and the caches' settings, as far as checks and plans go, and what builds leave on the disk.
class ClusterTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    Inputs practice(const QString &lines) const
    {
        return inputsFor(m_sandbox, "zentf", "2.21", "practice = true; " + lines + '|',
                         "'tools': {'sbatch': '23.11'}");
    }

private slots:
    void timesAreReadAsSlurmAndPeopleWriteThem()
    {
        for (const char *typed : {"90", "90:00", "1:30:00", "0-1:30", "1h 30min", " 1H30M", "90 minutes"})
            QCOMPARE(doubledTime(typed), "3:00:00");
        QCOMPARE(doubledTime("1-12"), "72:00:00");
        for (const char *typed : {"64G", "64 GB", "64gib", "65536M"})
            QCOMPARE(doubledMemory(typed), "128G");
        QCOMPARE(doubledMemory("1,5G"), "3G");

        Random random(11);
        static const QRegularExpression clock(R"(\A(\d+:[0-5]\d:00)?\z)");
        static const QRegularExpression amount(R"(\A(\d+[MG])?\z)");
        for (int round = 0; round < 2000; ++round) {
            QVERIFY(doubledTime(random.damaged("1-12:30:00")).contains(clock));
            QVERIFY(doubledMemory(random.damaged("128.5 GiB")).contains(amount));
        }
    }

    void badSettingsAreRefused()
    {
        VERIFY_CONTAINS(verdictOf(practice("[slurm]; time = 'soon'"), "slurm"),
                        "stop: \"soon\" is not a time");
        VERIFY_CONTAINS(verdictOf(practice("[slurm]; gpus = 'many'"), "slurm"), "stop");
        VERIFY_CONTAINS(verdictOf(practice("[cache]; remote = 'cache.lab'"), "remote-cache"), "stop");
        VERIFY_CONTAINS(verdictOf(practice("[cache]; executor = 'http://a'"), "remote-cache"), "only gRPC");
        VERIFY_CONTAINS(errorOf([&] { practice("[cache]; remote = 'https://me:hunter2@a'"); }),
                        "password or token");
    }

    void optionsAreTakenAsPeopleWriteThem()
    {
        const auto optionsOf = [](const QStringList &typed) {
            Answers answers;
            answers.slurmOptions = typed;
            const std::optional<Check> mistake = mistakeInRequest(answers);
            return mistake ? mistake->message : sbatchOptions(answers).join('|');
        };
        for (const QStringList &typed :
             QList<QStringList>{{"--reservation=night", "--exclusive"},
                                {"--reservation", "night", " --exclusive "},
                                {"--reservation=night --exclusive"},
                                {"#SBATCH --reservation 'night'", "#SBATCH --exclusive"}})
            QCOMPARE(optionsOf(typed), "--reservation=night|--exclusive");
        QCOMPARE(optionsOf({"--comment=my $(build)", "-L x"}), "--comment=my $(build)|-Lx");
        VERIFY_CONTAINS(optionsOf({"exclusive"}), "is not an option");
        VERIFY_CONTAINS(optionsOf({"-t 4:00:00"}), "has a setting of its own");
        VERIFY_CONTAINS(optionsOf({"--array=1-4"}), "could not follow");

        Random random(12);
        for (int round = 0; round < 2000; ++round) {
            Answers answers;
            answers.slurmOptions = {random.damaged("--reservation night --exclusive")};
            // Any other word would be taken for the job's script.
            for (const QString &option : mistakeInRequest(answers) ? QStringList() : sbatchOptions(answers))
                QVERIFY2(option.startsWith('-'), qPrintable(option));
        }
    }

    void heavyStepsShareAJobAndTheNodeSizesThem()
    {
        Inputs inputs = practice("[slurm]; partition = 'a b'; time = '8h'; cores = 6; memory = '64G'; gpus = "
                                 "'a100:1'; qos = 'long'; constraint = 'zen4&ib'; options = ['--exclusive']; "
                                 "modules = ['gcc/13']");
        const QString where = "sbatch --constraint=zen4&ib --cpus-per-task=%1 --gres=gpu:a100:1 --mem=%2 "
                              "--partition=a b --qos=long --time=%3";
        const auto submissionOf = [&](const char *id) {
            return stepOf(inputs, id).submission.join(' ').remove(QRegularExpression(R"(^\S*/)"));
        };
        for (const char *id : {"rehearse-samples", "compile", "describe-environment"})
            QCOMPARE(submissionOf(id), where.arg("6", "64G", "8:00:00 --exclusive"));
        QCOMPARE(submissionOf("probe-node"), where.arg("1", "1G", "0:05:00"));
        QCOMPARE(submissionOf("rehearse-analysis"), "");
        VERIFY_CONTAINS(wordsOf(inputs, "compile"), "gcc/13");
        QCOMPARE(stepIds(inputs).first(), "probe-node");
        VERIFY_CONTAINS(stepIds(inputs).join(' '), "rehearse-analysis fresh-env rehearse-samples compile");
        VERIFY_CONTAINS(stepIds(practice("rehearse = false; scheduler = 'slurm'")).join(' '),
                        "fetch fresh-env compile");

        inputs.computeNode = inputs.host;
        inputs.computeNode->memoryGib = 8;
        VERIFY_CONTAINS(wordsOf(inputs, "compile"), "--jobs=2");
        // As the small job sees it, where a cluster enforces its limits.
        inputs.computeNode->usableCpus = 1;
        inputs.computeNode->memoryGib = 1;
        inputs.computeNode->memoryIsLimited = true;
        VERIFY_CONTAINS(wordsOf(inputs, "compile"), "--jobs=6");
    }

    void aDiskThatMayHaveAQuotaIsNotCalledFine()
    {
        m_sandbox.write("site/df", "#!/bin/bash\n[[ $1 == -PT ]] && kind=lustre\necho Filesystem\n"
                                   "echo 10.0.0.1@o2ib:/scratch $kind 9000000000 1 8000000000 1% /scratch\n");
        const StringMap site{{"PATH", m_sandbox.path("site") + ':' + qEnvironmentVariable("PATH")}};
        const QString facts = m_sandbox.write("facts.json", tfbuild({"probe", "--json"}, site).out.toUtf8());
        const Finished done =
            tfbuild({"check", m_sandbox.profile("practice = true"), "--facts", facts, "--json"});
        const Check disk = checkNamed(listFromJson<Check>(done.json()["checks"]), "disk");
        QCOMPARE(disk.level, Level::Warn);
        VERIFY_CONTAINS(disk.fix(), "lfs quota");
    }

    void anUnseenNodeIsTakenForPower9OnlyInARealBuild()
    {
        const auto bazelFor = [this](const QString &lines) {
            return recipeSetup(inputsFor(m_sandbox, "power9", "2.21", lines + "; scheduler = 'slurm'|",
                                         "'tools': {'bazel': null}"))
                .bazel.from;
        };
        QVERIFY(bazelFor("practice = false") == BazelChoice::From::Source);
        QVERIFY(bazelFor("practice = true") != BazelChoice::From::Source);
    }

    void nativeCodeInASharedCacheIsWarnedOf()
    {
        const QString remote = "[cache]; remote = 'grpcs://cache.lab'";
        VERIFY_CONTAINS(verdictOf(practice("opt_flags = '-march=native'; " + remote), "native-code-shared"),
                        "warn");
        QCOMPARE(verdictOf(practice(remote), "native-code-shared"), "none");
        QCOMPARE(verdictOf(practice("opt_flags = '-march=native'"), "native-code-shared"), "none");
    }

    void localCachesAreOnByDefault()
    {
        VERIFY_CONTAINS(wordsOf(practice({}), "compile"), "/disk-cache");
        VERIFY_CONTAINS(wordsOf(practice({}), "compile"), "/repository-cache");
        VERIFY_LACKS(wordsOf(practice("[cache]; disk = false"), "compile"), "--disk_cache");
        QCOMPARE(
            cacheHitText("12 processes: 3 disk cache hit, 3 remote cache hit, 4 internal, 2 linux-sandbox"),
            "6 of 8 build actions came from a cache (75%).");
    }

    void credentialsAreRemovedFromText()
    {
        for (const char *text : {"--remote_header=x-key=hunter22", "Authorization: Bearer hunter22",
                                 "{\"Authorization\": [\"Basic hunter22\"]}", "x-api-key=hunter22",
                                 "grpcs://me:hunter22@lab", "--client_env=GITHUB_TOKEN=hunter22"})
            VERIFY_LACKS(withoutSecrets(text), "hunter22");
    }

    void onlyWhatTheAppMadeIsListedAndCleared()
    {
        const QString root = "home/workspaces/";
        m_sandbox.write(root + "disk-cache/ac/1", QByteArray(100'000, 'x'));
        m_sandbox.write(root + "zentf-1/owner", "20260101-120000-abcd");
        m_sandbox.write(root + "zentf-1/lock", {});
        m_sandbox.write(root + "zentf-thesis/draft.tex", "mine");
        const QJsonArray listed = tfbuild({"storage", "--json"}).json()["storage"].toArray();
        QCOMPARE(listed.size(), 2);
        QCOMPARE(listed[0]["name"], "disk-cache");

        VERIFY_STATUS(tfbuild({"clear", "zentf-thesis"}), 2);
        VERIFY_CONTAINS(
            execute({"flock", m_sandbox.path(root + "zentf-1/lock"), tfbuildProgram, "clear", "disk-cache"})
                .err,
            "is using");
        QVERIFY(tfbuild({"clear", "disk-cache", "--json"}).json()["freed"].toInteger() >= 100'000);
        QCOMPARE(QDir(m_sandbox.path(root)).entryList({"?*-*"}), QStringList({"zentf-1", "zentf-thesis"}));
    }
};

QTEST_GUILESS_MAIN(ClusterTest)
#include "tst_cluster.moc"
