#include "core/planning/planning.h"
#include "core/recipe/kit/source_steps.h"
#include "core/recipes/zentf/source_reader.h"
#include "core/report/script.h"
#include "core/source/export.h"
#include "tests/support/company_proxy.h"
#include "tests/support/servers.h"
#include "tests/support/sources.h"

#include <QDir>
#include <QTcpServer>

using namespace tfb;
using namespace tfb::test;

// Whatever git can clone, and however it was cloned, is a source.
class ClonesTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QString m_origin = makeRepository(m_sandbox);
    int m_copies = 0;

    QString clone(const QString &name, const QStringList &options) const
    {
        runGit(m_sandbox.path(), QStringList{"clone", "-q"} << options << "file://" + m_origin << name);
        return m_sandbox.path(name);
    }

    // Runs the plan's own steps in the driver. The output is in `out`, and the copy's folder in `err`.
    Finished copyAsABuildWould(const Checkout &source, const StringMap &variables = {})
    {
        Setup setup;
        setup.workspace = m_sandbox.path(QString("workspace-%1").arg(++m_copies));
        const Plan plan{
            setup.workspace, {}, {{"env", copySourceSteps({}, setup, source, setup.sourceCopy())}}, {}, {}};
        const Finished done = execute({m_sandbox.write("copy.sh", planScript(plan, {}).toUtf8())}, variables);
        return {.status = done.status, .out = done.out + done.err, .err = setup.sourceCopy()};
    }

    void verifyThatBothWaysDownload(const QString &url, const StringMap &variables)
    {
        const Finished listed = tfbuild({"versions", url, "--json"}, variables);
        VERIFY_STATUS(listed, 0);
        QCOMPARE(listed.json()["ref"], "main");
        QCOMPARE(listed.json()["commit"], runGit(m_origin, {"rev-parse", "main"}));

        // TensorFlow's own source is too large to mirror, so a step on the build machine fetches it.
        Checkout notDownloaded;
        notDownloaded.location = url;
        const Finished copied = copyAsABuildWould(notDownloaded, variables);
        VERIFY_STATUS(copied, 0);
        QCOMPARE(readAll(copied.err + "/configure.py"), readAll(m_origin + "/configure.py"));
    }

private slots:
    void initTestCase() { runGit(m_origin, {"config", "uploadpack.allowFilter", "true"}); }

    void aSparseOrPartialCloneIsBuiltWholeAndLeftAlone_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QStringList>("afterwards");
        const QStringList nothing{"status"};
        QTest::newRow("sparse") << QStringList{"--sparse"} << nothing;
        QTest::newRow("sparse-index")
            << QStringList{"--sparse"} << QStringList{"sparse-checkout", "reapply", "--sparse-index"};
        QTest::newRow("blobless") << QStringList{"--filter=blob:none"} << nothing;
        QTest::newRow("treeless") << QStringList{"--filter=tree:0"} << nothing;
        QTest::newRow("shallow") << QStringList{"--depth=1"} << nothing;
    }

    void aSparseOrPartialCloneIsBuiltWholeAndLeftAlone()
    {
        QFETCH(QStringList, options);
        QFETCH(QStringList, afterwards);
        const QString folder = clone(QTest::currentDataTag(), options);
        runGit(folder, afterwards);
        const QString before = snapshotOf(folder);

        const zentf::SourceFacts source = zentf::readSource(folder, {});
        QCOMPARE(source.problem, QString());
        QCOMPARE(source.ref, "main");
        QCOMPARE(source.support.configs.size(), 3);
        QVERIFY(!source.hasUncommittedChanges);

        const Finished copied = copyAsABuildWould(source);
        VERIFY_STATUS(copied, 0);
        VERIFY_STATUS(execute({"diff", "-r", "--exclude=.git", m_origin, copied.err}), 0);
        exportCommit(folder, source.commit, folder + "-sent");
        VERIFY_STATUS(execute({"diff", "-r", "--exclude=.git", m_origin, folder + "-sent"}), 0);
        QCOMPARE(snapshotOf(folder), before);

        m_sandbox.write(folder + "/README.md", "Changed\n");
        QVERIFY(zentf::readSource(folder, {}).hasUncommittedChanges);
    }

    void aPartialCloneThatLacksFilesIsAStopWhoseCommandCuresIt_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("ref");
        QTest::newRow("partial-and-sparse") << QStringList{"--filter=blob:none", "--sparse"} << "main";
        QTest::newRow("other-branch") << QStringList{"--filter=blob:none"} << "next";
        QTest::newRow("other-branch-treeless") << QStringList{"--filter=tree:0"} << "v2";
    }

    void aPartialCloneThatLacksFilesIsAStopWhoseCommandCuresIt()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, ref);
        Answers answers = practiceAnswers();
        answers.source = clone(QTest::currentDataTag(), options);
        answers.ref = ref;
        const QString before = snapshotOf(answers.source);
        const Check stop = checkNamed(recipeChecks(gatherInputs(answers, goodMachine())), "source");
        QCOMPARE(stop.level, Level::Stop);
        VERIFY_CONTAINS(stop.message, "partial clone");
        QCOMPARE(snapshotOf(answers.source), before);

        VERIFY_STATUS(execute({"env", "-u", "GIT_NO_LAZY_FETCH", "bash", "-c", stop.command}), 0);
        const Inputs cured = gatherInputs(answers, goodMachine());
        QCOMPARE(checkNamed(recipeChecks(cured), "source").level, Level::Ok);
        VERIFY_STATUS(copyAsABuildWould(cured.checkout), 0);
    }

    void aCredentialHelperBehindACompanysProxy()
    {
        const CompanyProxy proxy(m_sandbox);
        const QString url = proxy.publish(m_origin, "private/plugin.git");
        m_sandbox.write("bin/git-credential-company",
                        "#!/bin/sh\necho username=ada\necho password=pa55word\n");
        const QString path = qEnvironmentVariable("PATH");
        const auto restorePath = qScopeGuard([&] { qputenv("PATH", path.toUtf8()); });
        qputenv("PATH", QString(path + ':' + m_sandbox.path("bin")).toUtf8());
        // The authority is named only to pip, and the proxy only in capitals.
        StringMap variables{{"https_proxy", ""},
                            {"HTTPS_PROXY", proxy.address()},
                            {"no_proxy", ""},
                            {"NO_PROXY", ""},
                            {"PIP_CERT", proxy.authority()},
                            {"GIT_CONFIG_GLOBAL", m_sandbox.write("gitconfig", {})}};

        const Finished refused = tfbuild({"versions", url}, variables);
        VERIFY_STATUS(refused, 2);
        VERIFY_CONTAINS(refused.err, "without asking for a password");
        VERIFY_LACKS(refused.err, "pa55word");

        m_sandbox.write("gitconfig", "[credential]\nhelper = company\n");
        verifyThatBothWaysDownload(url, variables);
    }

    void anSshKeyWithNoAgent()
    {
        const SshServer server(m_sandbox);
        // git itself cannot clone past a banner.
        m_sandbox.write("ssh/login", "#!/bin/sh\nexec sh -c \"$SSH_ORIGINAL_COMMAND\"\n");
        verifyThatBothWaysDownload("ssh://server" + m_origin,
                                   {{"GIT_SSH_COMMAND", "ssh -F " + server.config()}});
    }

    void aSilentServerTimesOut_data()
    {
        QTest::addColumn<QString>("scheme");
        for (const char *scheme : {"http", "https", "git", "ssh"})
            QTest::newRow(scheme) << scheme;
    }

    void aSilentServerTimesOut()
    {
        QFETCH(QString, scheme);
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        Checkout source;
        source.location = QString("%1://127.0.0.1:%2/plugin.git").arg(scheme).arg(silent.serverPort());
        const StringMap variables{{"TFBUILD_GIT_SECONDS", "1"}, {"no_proxy", "127.0.0.1"}};
        const Finished listed = tfbuild({"versions", source.location}, variables);
        VERIFY_STATUS(listed, 2);
        VERIFY_CONTAINS(listed.err, "the server does not answer");

        const Finished copied = copyAsABuildWould(source, variables);
        VERIFY_STATUS(copied, 3);
        VERIFY_CONTAINS(copied.out, "\nSTOP: The git server has said nothing");
        QTRY_COMPARE(processesUnder(QString::number(silent.serverPort())), QStringList());
    }
};

QTEST_GUILESS_MAIN(ClonesTest)
#include "tst_clones.moc"
