#include "tests/support/sources.h"

#include <QDir>
#include <QJsonDocument>

using namespace tfb;
using namespace tfb::test;

// The app deletes and overwrites only what it made, and says so when it cannot write.
class UserFilesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    // Runs the commands in the sandbox, where no file can grow past this size. "$0" is the app.
    Finished withLittleRoom(int kibibytes, const QString &commands) const
    {
        return execute({"env", "-C", m_sandbox->path(), "bash", "-c",
                        QString("trap '' XFSZ; ulimit -f %1; ").arg(kibibytes) + commands, tfbuildProgram});
    }

    static QString modeOf(const QString &path) { return execute({"stat", "-c", "%a", path}).out.trimmed(); }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void aStrangersFolderIsLeftAlone_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"practice/src/thesis.tex", "practice/dist/mine.whl",
                                 "repository-cache/notes", "disk-cache/notes", "tfbuild-results/notes"})
            QTest::newRow(file) << file;
    }

    void aStrangersFolderIsLeftAlone()
    {
        QFETCH(QString, file);
        m_sandbox->write("theirs/" + file, "precious");
        const QString root = m_sandbox->path("theirs");
        const QString before = snapshotOf(root);
        const QString profile = m_sandbox->profile("practice = true\nworkspace_root = '" + root + '\'');

        VERIFY_CONTAINS(tfbuild({"check", profile}).out, "files which the app did not make");
        VERIFY_STATUS(tfbuild({"run", profile}), 3);
        QCOMPARE(checkNamed(readRun(findRun("last")).checks, "foreign-folder").level, Level::Stop);
        VERIFY_STATUS(tfbuild({"clear", file.section('/', 0, 0), "--folder", root}), 2);
        QCOMPARE(snapshotOf(root), before);
    }

    void workspacesBecomePrivateOldOnesToo()
    {
        m_sandbox->write("home/workspaces/zentf-old/lock", {});
        m_sandbox->write("home/workspaces/zentf-old/owner", "20260101-120000-abcd");
        m_sandbox->write("home/workspaces/photos/one", {});
        execute({"chmod", "-R", "755", m_sandbox->path("home/workspaces")});
        const RunState run = readRun(findRun(m_sandbox->verify("prove")));
        QCOMPARE(modeOf(run.plan.workspace), "700");
        QCOMPARE(modeOf(m_sandbox->path("home/workspaces/zentf-old")), "700");
        QCOMPARE(modeOf(m_sandbox->path("home/workspaces/photos")), "755");
    }

    void aReportGoesThroughAPipe()
    {
        m_sandbox->verify("prove");
        const Finished done = execute(
            {"env", "-C", m_sandbox->path(), "bash", "-c",
             R"(mkfifo pipe; timeout 20 cat pipe & "$0" report last --format md -o pipe && wait && [[ -p pipe ]])",
             tfbuildProgram});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "zentf is active");
    }

    void aFailedWriteIsAFailure()
    {
        m_sandbox->verify("prove");
        m_sandbox->write("report.html", "the earlier report");
        m_sandbox->write("facts.json", QJsonDocument(goodMachine().toJson()).toJson());
        m_sandbox->profile("practice = true");
        for (const char *command : {"plan profile.toml --facts facts.json --script >out", "report last >out",
                                    "report last -o report.html", "report last -o report.zip"}) {
            const Finished done = withLittleRoom(1, QString("\"$0\" ") + command);
            VERIFY_STATUS(done, 2);
            VERIFY_CONTAINS(done.err, "Cannot write");
        }
        QCOMPARE(readAll(m_sandbox->path("report.html")), "the earlier report");
        QVERIFY(!QFile::exists(m_sandbox->path("report.zip")));
    }

    void aFullRunsFolderEndsTheRunWithItsReason()
    {
        m_sandbox->profile("workspace_root = 'elsewhere'");
        m_sandbox->fakePython("head -c 3000000 /dev/zero | tr '\\0' '\\n'; prove");
        QDir().mkpath(m_sandbox->path("home/runs"));
        const Finished done = execute(
            {"env", "-C", m_sandbox->path(), "unshare", "--map-root-user", "--mount", "bash", "-c",
             R"(mount -t tmpfs -o size=1m tmpfs home/runs && echo mounted && "$0" verify profile.toml --python fake/python >/dev/null; "$0" status last)",
             tfbuildProgram});
        if (!done.out.contains("mounted"))
            QSKIP("This needs the right to mount a small file system.");
        VERIFY_CONTAINS(done.out, "No space left on device");
        QCOMPARE(processesUnder(m_sandbox->path("elsewhere")), QStringList());
    }
};

QTEST_GUILESS_MAIN(UserFilesTest)
#include "tst_user_files.moc"
