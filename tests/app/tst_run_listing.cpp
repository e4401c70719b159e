#include "core/history/history_watcher.h"
#include "core/journal/journal.h"
#include "core/journal/runner_lock.h"
#include "tests/support/histories.h"

#include <QDir>
#include <QJsonArray>

using namespace tfb;
using namespace tfb::test;
using namespace std::chrono_literals;

// Runs are listed from their cache files, by names as well as ids, and never in a state that they have left.
class RunListingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    static QJsonArray listed(const StringMap &env = {})
    {
        return tfbuild({"runs", "--json"}, env).json()["runs"].toArray();
    }

    // The second listing comes from the cache files.
    static bool listsWhatTheJournalsSay()
    {
        QJsonArray expected;
        QStringList states;
        for (const RunFolder &folder : listRuns()) {
            expected << tfbuild({"status", folder.path, "--json"}).json();
            states << readRun(folder).stateText();
        }
        const auto isRight = [&] {
            QStringList summarised;
            for (const RunSummary &run : summariseRuns())
                summarised << run.stateText;
            return summarised == states && listed() == expected;
        };
        const bool wasRight = isRight();
        return wasRight && isRight();
    }

    static QStringList cacheFiles(const RunFolder &folder)
    {
        return QDir(folder.path).entryList({"*.cache*"});
    }

    QString startHeldRun() const
    {
        const QString python = m_sandbox->fakePython("hold");
        return tfbuild({"verify", m_sandbox->profile({}), "--python", python, "--detach", "--json"})
            .json()["id"]
            .toString();
    }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void anUnchangedJournalIsNotReadAgain()
    {
        const RunFolder folder = storeRun(*m_sandbox, "old");
        const RunSummary first = summariseRun(folder);
        QCOMPARE(first.title, readRun(folder).title);
        QCOMPARE(first.elapsedMilliseconds, readRun(folder).elapsedMilliseconds());
        const QJsonArray json = listed();
        const QString blankButKeepSizeAndTime =
            R"(cp -p "$0" "$0.old" && tr '{' ' ' <"$0.old" >"$0" && touch -r "$0.old" "$0")";
        VERIFY_STATUS(execute({"bash", "-c", blankButKeepSizeAndTime, folder.journal()}), 0);
        QCOMPARE(summariseRun(folder), first);
        QCOMPARE(listed(), json);

        VERIFY_STATUS(execute({"touch", "-d", "2020-01-01", folder.journal()}), 0);
        QCOMPARE(summariseRun(folder).state, State::Interrupted);
    }

    void leavingOutEarlierSamplesChangesNothingOfARunThatHasEnded()
    {
        const QString journal = readAll(TESTS_FOLDER "/formats/build-1/journal.jsonl");
        // Cut anywhere, as if its runner had died there.
        for (qsizetype size = journal.size(); size > 0; size -= 397) {
            const QString path = m_sandbox->write("cut.jsonl", journal.left(size).toUtf8());
            const auto stateWith = [&](JournalSamples samples) {
                RunState run;
                const qint64 offset = readJournal(
                    path, 0, [&](const QJsonObject &record) { run.apply(record); }, samples);
                run.markInterrupted();
                return QJsonArray{offset, run.toJson(), run.resources};
            };
            QCOMPARE(stateWith(JournalSamples::LatestBetweenOtherRecords), stateWith(JournalSamples::All));
        }
    }

    void releasedRunsAreListedAndTheirJournalsUntouched()
    {
        const RunFolder folder = storeRun(*m_sandbox, "a", "zentf-1");
        storeRun(*m_sandbox, "b");
        QVERIFY(listsWhatTheJournalsSay());
        QCOMPARE(summariseRun(folder).resultState, ResultState::Unsafe);
        QCOMPARE(readAll(folder.journal()), readAll(TESTS_FOLDER "/formats/zentf-1/journal.jsonl"));
        JournalWriter(folder.journal()).append("mended", {{"run", "b"}});
        QVERIFY(listsWhatTheJournalsSay());
        QCOMPARE(summariseRun(folder).resultState, ResultState::Mended);
    }

    void aResultThatGoesComesBackOrIsRefutedShowsSo()
    {
        const RunFolder folder = findRun(m_sandbox->verify("prove"));
        QVERIFY(listsWhatTheJournalsSay());
        for (const QString &path : {readRun(folder).plan.result, m_sandbox->path("fake/python")}) {
            QCOMPARE(summariseRun(folder).resultState, ResultState::Ready);
            QVERIFY(QDir().rename(path, path + ".away"));
            QCOMPARE(summariseRun(folder).resultState, ResultState::Gone);
            QVERIFY(listsWhatTheJournalsSay());
            QVERIFY(QDir().rename(path + ".away", path));
        }
        m_sandbox->fakePython("echo 'FAIL numbers: 4.8'; exit 3");
        VERIFY_STATUS(tfbuild({"prove", folder.id()}), 3);
        QCOMPARE(summariseRun(folder).resultState, ResultState::Refuted);
        QVERIFY(listsWhatTheJournalsSay());
    }

    void aRunIsLiveOnlyWhileItsRunnerIs()
    {
        const RunFolder folder{m_sandbox->path("home/runs/live")};
        m_sandbox->write(folder.journal(), shortJournal() + "{\"type\":\"attempt\"}\n");
        HistoryWatcher watcher;
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(watcher.refresh().runs.value(0).state, State::Interrupted);
            QCOMPARE(listed().first()["state"], "interrupted");
            RunnerLock runner(folder.runnerLock());
            QVERIFY(runner.tryLock());
            QCOMPARE(watcher.refresh().runs.value(0).state, State::Running);
            QCOMPARE(listed().first()["state"], "running");
        }
        QVERIFY(QDir(folder.path).removeRecursively());
        QVERIFY(watcher.refresh().runs.isEmpty());
    }

    void theWorkspaceOfALiveRunIsKeptEvenBeforeItIsLocked()
    {
        const QString workspace = readRun(findRun(m_sandbox->verify("prove"))).plan.workspace;
        const RunFolder folder = findRun("last");
        RunnerLock runner(folder.runnerLock());
        QVERIFY(waitUntil([&] { return runner.tryLock(); }));
        JournalWriter(folder.journal()).append("attempt");
        VERIFY_CONTAINS(tfbuild({"clear", QFileInfo(workspace).fileName()}).err, "A build is using");
        QVERIFY(QFile::exists(workspace));
        JournalWriter(folder.journal()).append("end", {{"state", "failed"}});
    }

    void aCacheFileThatIsCutOrChangedAtAnyByteIsMadeAgain()
    {
        const LongHistory history(*m_sandbox, 1, shortJournal());
        const RunFolder folder = findRun("last");
        const RunSummary right = summariseRun(folder);
        QCOMPARE(right.news, "It broke.");
        QCOMPARE(cacheFiles(folder).size(), 1);
        const QString path = folder.path + '/' + cacheFiles(folder).first();
        const QByteArray whole = readAll(path).toUtf8();
        for (qsizetype place = 0; place < whole.size(); ++place) {
            for (const QByteArray &damaged : {whole.first(place), QByteArray(whole).replace(place, 1, "#")}) {
                QFile file(path);
                QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
                file.write(damaged);
                QCOMPARE(summariseRun(folder), right);
            }
        }
        QCOMPARE(readAll(path), whole);
    }

    void aCacheFileThatCannotBeWrittenIsDoneWithout()
    {
        const RunFolder folder = storeRun(*m_sandbox, "old");
        QVERIFY(listsWhatTheJournalsSay());
        const QStringList files = cacheFiles(folder);
        // Permissions alone do not stop root.
        for (const QString &name : files)
            QVERIFY(QDir(folder.path).remove(name) && QDir(folder.path).mkdir(name));
        QVERIFY(listsWhatTheJournalsSay());
        QVERIFY(QFile::setPermissions(folder.path, QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(listsWhatTheJournalsSay());
        QCOMPARE(cacheFiles(folder), files);
    }

    void aCopiedFolderAndAnotherLanguageAreReadAnew()
    {
        const LongHistory history(*m_sandbox, 1, shortJournal());
        VERIFY_CONTAINS(tfbuild({"runs"}).out, "Failed");
        VERIFY_CONTAINS(tfbuild({"runs"}, {{"TFBUILD_LANGUAGE", "pt_BR"}}).out, "Falhou");
        VERIFY_CONTAINS(tfbuild({"runs"}).out, "Failed");
        QVERIFY(listsWhatTheJournalsSay());
        VERIFY_STATUS(execute({"cp", "-a", findRun("last").path, m_sandbox->path("home/runs/copy")}), 0);
        QVERIFY(listsWhatTheJournalsSay());
    }

    void theNewestComeFirstAndEveryRunGetsItsTurn()
    {
        const LongHistory history(*m_sandbox, 200, shortJournal());
        const QList<RunFolder> folders = listRuns();
        HistoryWatcher watcher;
        const HistoryWatcher::Listing first = watcher.refresh({}, 0ms);
        QVERIFY(!first.isComplete);
        QCOMPARE(first.runs.size(), 1);
        QCOMPARE(first.runs.first().id, "20200101-000199");
        QCOMPARE(watcher.refresh({}, 60s).runs, summariseRuns());

        nameRun(folders[198], "in view");
        nameRun(folders[199], "out of view");
        const QList<RunSummary> next = watcher.refresh({folders[198].path}).runs;
        QCOMPARE(next[198].name, "in view");
        QCOMPARE(next[199].name, "");
        for (int poll = 0; poll < 3; ++poll)
            watcher.refresh();
        QCOMPARE(watcher.refresh().runs[199].name, "out of view");
    }

    void aRunIsNamedAndFoundByItsName()
    {
        const RunFolder folder = storeRun(*m_sandbox, "20200101-aaa");
        storeRun(*m_sandbox, "20200102-bbb");
        QVERIFY(listed().last()["name"].isNull());
        const QJsonObject named{{"id", "20200101-aaa"}, {"name", "Tese <b>é</b>"}};
        QCOMPARE(tfbuild({"name", "aaa", " Tese\n<b>é</b> ", "--json"}).json(), named);
        QCOMPARE(listed().last()["name"], named["name"]);
        QCOMPARE(tfbuild({"status", "Tese <b>é</b>", "--json"}).json()["id"], "20200101-aaa");
        VERIFY_CONTAINS(tfbuild({"runs"}).out, "\"Tese <b>é</b>\"");
        VERIFY_CONTAINS(tfbuild({"status", "aaa"}).out, "\"Tese <b>é</b>\"");
        VERIFY_LACKS(tfbuild({"complete", "status"}).out, "Tese");
        QCOMPARE(readAll(folder.journal()), readAll(TESTS_FOLDER "/formats/build-1/journal.jsonl"));

        VERIFY_STATUS(tfbuild({"name", "aaa", "thesis"}), 0);
        VERIFY_CONTAINS(tfbuild({"complete", "status"}).out, "\nthesis");
        VERIFY_CONTAINS(tfbuild({"name", "thesis"}).err, "TEXT is missing");
        VERIFY_CONTAINS(tfbuild({"name", "thesis", QString(61, 'x')}).err, "at most 60 characters");
        VERIFY_CONTAINS(tfbuild({"name", "thesis", "\x1b[31m"}).err, "control character");
        VERIFY_CONTAINS(tfbuild({"name", "thesis", "last"}).err, "newest run");
        VERIFY_CONTAINS(tfbuild({"name", "thesis", ""}).out, "has no name");
        QCOMPARE(folder.name(), "");
        nameRun(folder, QString("🚀").repeated(60));
        QCOMPARE(folder.name(), QString("🚀").repeated(60));
    }

    void aNameNeverTakesThePlaceOfAnId()
    {
        const RunFolder older = storeRun(*m_sandbox, "20200101-aaa");
        const RunFolder newer = storeRun(*m_sandbox, "20200102-bbb");
        nameRun(older, newer.id());
        QCOMPARE(findRun(newer.id()).path, newer.path);
        nameRun(older, "bbb");
        VERIFY_CONTAINS(errorOf([] { findRun("bbb"); }), "20200101-aaa, 20200102-bbb");
        nameRun(older, "2");
        QCOMPARE(findRun("2").path, older.path);
        nameRun(newer, "2");
        VERIFY_CONTAINS(errorOf([] { findRun("2"); }), "Several runs match");
    }

    void cancellingARefusedDuplicateNamesTheBuildThatGoesOn()
    {
        const QString real = startHeldRun();
        const QString refused = startHeldRun();
        QCOMPARE(readRun(findRun("last")).outcome.cause, "workspace-busy");
        const Finished done = tfbuild({"cancel", "last"});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "Nothing was cancelled, because run " + refused + " had already ended");
        VERIFY_CONTAINS(done.out, "tfbuild cancel " + real);
        const QJsonObject json = tfbuild({"cancel", "last", "--json"}).json();
        QCOMPARE(json["cancelled"], false);
        QCOMPARE(json["still_going"], QJsonArray({QJsonValue(real)}));
        QVERIFY(readRun(findRun(real)).isRunning());

        const QJsonObject second = tfbuild({"cancel", real, "--json"}).json();
        QCOMPARE(second["cancelled"], true);
        QCOMPARE(second["still_going"], QJsonArray());
        VERIFY_CONTAINS(tfbuild({"cancel", real}).out, "Nothing was cancelled");
    }
};

QTEST_GUILESS_MAIN(RunListingTest)
#include "tst_run_listing.moc"
