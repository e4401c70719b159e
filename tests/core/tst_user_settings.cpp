#include "core/base/files.h"
#include "core/model/shell.h"
#include "core/planning/planning.h"
#include "core/runner/build_machine.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"

#include <QDir>
#include <QJsonArray>

using namespace tfb;
using namespace tfb::test;

// The user's settings and small folders either work, or are a STOP that can be cured.
class UserSettingsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    QString workspace() const { return m_sandbox->path("root/workspace"); }

    // What a step that downloads would print, if the user has only these variables.
    QString seenByAStep(const QString &commands, const QStringList &variables) const
    {
        const Command needs{.argv = {}, .downloads = true};
        QDir().mkpath(workspace());
        QDir().mkpath(m_sandbox->path("ada"));
        const QString script = keepOnlyNeededVariables(needs) + '\n'
                               + adaptUsersSettings(needs, workspace(), m_sandbox->path("root")) + commands;
        const Finished done = execute(
            QStringList{"env", "-i", "PATH=" + qEnvironmentVariable("PATH"), "HOME=" + m_sandbox->path("ada")}
            << variables << "bash"
            << "-c" << script);
        return (done.out + done.err).trimmed();
    }

    Checks checksOf(const QString &profileLines, const StringMap &variables) const
    {
        const Finished done = tfbuild({"check", m_sandbox->profile(profileLines), "--json"}, variables);
        return listFromJson<Check>(done.json()["checks"]);
    }

    static QByteArray certificate(const QByteArray &body)
    {
        return "-----BEGIN CERTIFICATE-----\n" + body + "\n-----END CERTIFICATE-----";
    }

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void aProxyReachesEveryToolInTheFormThatAllTake()
    {
        const QString show = "echo $https_proxy $HTTPS_PROXY $no_proxy $NO_PROXY";
        QCOMPARE(seenByAStep(show, {"HTTPS_PROXY=proxy:3128", "no_proxy=.corp"}),
                 "http://proxy:3128 http://proxy:3128 .corp .corp");
        QCOMPARE(seenByAStep(show, {"https_proxy=socks5://a:1"}), "socks5://a:1 socks5://a:1");
        QCOMPARE(seenByAStep(show, {}), QString());
    }

    void anAuthorityThatOneToolHasReachesAll_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        for (const char *name : {"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "PIP_CERT",
                                 "CONDA_SSL_VERIFY", "MAMBA_SSL_VERIFY", "GIT_SSL_CAINFO"})
            QTest::newRow(name) << name << "unused"
                                << "%1";
        QTest::newRow("pip.conf") << "UNUSED"
                                  << ".config/pip/pip.conf"
                                  << "[global]\r\ncert = %1 \r\n";
        QTest::newRow(".condarc") << "UNUSED"
                                  << ".condarc"
                                  << "ssl_verify: \"%1\"  # ours";
        QTest::newRow(".gitconfig") << "UNUSED"
                                    << ".gitconfig"
                                    << "[http \"https://git.example\"]\nsslCAInfo = %1\n";
    }

    void anAuthorityThatOneToolHasReachesAll()
    {
        QFETCH(QString, variable);
        QFETCH(QString, file);
        QFETCH(QString, content);
        // As Windows saves it, and with a key that must not be copied.
        const QString path =
            m_sandbox->write("ada/our ca.pem", "\xEF\xBB\xBF" + certificate("T1VSUw==").replace("\n", "\r\n")
                                                   + "\r\n-----BEGIN PRIVATE KEY-----\r\nS0VZ\r\n");
        m_sandbox->write("ada/" + file, content.arg(path).toUtf8());
        const QStringList named =
            seenByAStep("printenv SSL_CERT_FILE REQUESTS_CA_BUNDLE CURL_CA_BUNDLE PIP_CERT CONDA_SSL_VERIFY "
                        "MAMBA_SSL_VERIFY GIT_SSL_CAINFO",
                        {variable + '=' + path})
                .split('\n');
        QCOMPARE(named, QStringList(7, workspace() + "/authorities.pem"));
        const QString bundle = readAll(named.first());
        VERIFY_CONTAINS('\n' + bundle, '\n' + certificate("T1VSUw==") + '\n');
        VERIFY_LACKS(bundle, "S0VZ");
    }

    void settingsFilesNeedNoLastLineEnd()
    {
        const auto authority = [&](const QByteArray &body) {
            return m_sandbox->write(body + ".pem", certificate(body)).toUtf8();
        };
        m_sandbox->write("ada/.pip/pip.conf", "[global]\ncert = " + authority("UElQ"));
        m_sandbox->write("ada/.config/pip/pip.conf", "[global]\ncert = " + authority("WERH"));
        m_sandbox->write("ada/.condarc", "ssl_verify: " + authority("Q09O"));
        m_sandbox->write("ada/.gitconfig", "[http]\nsslCAInfo = " + authority("R0lU"));
        const QString bundle = seenByAStep("cat \"$SSL_CERT_FILE\"", {});
        for (const char *body : {"UElQ", "WERH", "Q09O", "R0lU"})
            VERIFY_CONTAINS(bundle, certificate(body));
    }

    void onlyARealZentfBuildGivesItsActionsTheNetwork()
    {
        makeRepository(*m_sandbox);
        const auto commandOf = [&](const QString &lines) {
            return stepOf(inputsFor(*m_sandbox, "zentf", "2.21", "source = 'source'; " + lines + '|', {}),
                          "compile")
                .command.argv.join(' ');
        };
        VERIFY_CONTAINS(commandOf({}), "--action_env=BASH_ENV=");
        VERIFY_LACKS(commandOf("practice = true"), "BASH_ENV");
    }

    void condaIsNotMadeToVerifyAgainstTheUsersWill()
    {
        m_sandbox->write("ada/.condarc", "ssl_verify: False\n");
        const QString path = m_sandbox->write("ca.pem", certificate("T1VSUw=="));
        QCOMPARE(seenByAStep("echo $CONDA_SSL_VERIFY$MAMBA_SSL_VERIFY", {"SSL_CERT_FILE=" + path}),
                 QString());
    }

    void aTemporaryFolderThatCannotServeIsReplaced()
    {
        const QString own = workspace() + "/tmp";
        QCOMPARE(seenByAStep("mktemp -u | xargs dirname", {"TMPDIR=" + m_sandbox->path("gone")}), own);
        m_sandbox->write("bin/df", "#!/bin/sh\necho Avail\necho $TFBUILD_FREE\n");
        const QStringList variables{"PATH=" + m_sandbox->path("bin") + ":/usr/bin:/bin",
                                    "TMPDIR=" + m_sandbox->path()};
        QCOMPARE(seenByAStep("echo $TMPDIR", variables + QStringList{"TFBUILD_FREE=2000000"}), own);
        QCOMPARE(seenByAStep("echo $TMPDIR", variables + QStringList{"TFBUILD_FREE=90000000"}),
                 m_sandbox->path());
    }

    void downloadsAreKeptBesideAWorkspaceThatIsOutsideTheHomeFolder()
    {
        Answers answers = practiceAnswers();
        const HostFacts host = goodMachine(R"({"home": "/home/ada"})");
        answers.workspaceRoot = "/home/ada/builds";
        QCOMPARE(recipePlan(gatherInputs(answers, host)).sharedFolders.filter("package-cache"),
                 QStringList());
        answers.workspaceRoot = "/home/adam";
        QVERIFY(recipePlan(gatherInputs(answers, host)).sharedFolders.contains("/home/adam/package-cache"));

        const QString show = "echo $PIP_CACHE_DIR $CONDA_PKGS_DIRS";
        QCOMPARE(seenByAStep(show, {}), QString());
        m_sandbox->write("root/package-cache/.tfbuild-own", {});
        QCOMPARE(seenByAStep(show, {"CONDA_PKGS_DIRS=/mine"}),
                 m_sandbox->path("root/package-cache/pip") + " /mine");
        const QStringList folder{"--folder", m_sandbox->path("root")};
        VERIFY_CONTAINS(tfbuild(QStringList{"storage", "--json"} + folder).out, "pip and conda");
        VERIFY_STATUS(tfbuild(QStringList{"clear", "package-cache"} + folder), 0);
        QVERIFY(!QFile::exists(m_sandbox->path("root/package-cache")));
    }

    void aFullHomeFolderIsReplacedByOneWithItsSettings()
    {
        m_sandbox->write("ada/.gitconfig", "mine");
        m_sandbox->write("ada/.conda/environments.txt", {});
        m_sandbox->write("root/package-cache/.tfbuild-own", {});
        QCOMPARE(seenByAStep("echo $HOME", {}), m_sandbox->path("ada"));
        // As under a quota, a file can be made but nothing written to it.
        const QString full = m_sandbox->write("full.sh", "trap '' XFSZ; ulimit -S -f 0");
        QCOMPARE(seenByAStep("cd; echo $PWD $(<.gitconfig) $(ls .conda)", {"BASH_ENV=" + full})
                     .section('\n', 0, 0),
                 workspace() + "/spare-home mine");
        QCOMPARE(QDir(m_sandbox->path("ada")).entryList({".tfbuild*"}, QDir::Files | QDir::Hidden),
                 QStringList());
    }

    void pipSettingsThatNoVariableUndoesAreAStop()
    {
        const QString file = m_sandbox->write("config/pip/pip.conf",
                                              "[global]\nuser = true\nrequire-hashes = no\n#prefix = /a\n");
        QVERIFY(!findCheck(checksOf("practice = true", {}), "pip-settings"));
        m_sandbox->write("config/pip/pip.conf", "[install]\r\ntarget=/opt/packages\r\n");
        const Check stop = checkNamed(checksOf("practice = true", {}), "pip-settings");
        QCOMPARE(stop.level, Level::Stop);
        VERIFY_CONTAINS(stop.message, file + " sets \"target\"");
        QCOMPARE(stop.command, "export PIP_CONFIG_FILE=/dev/null");
        QVERIFY(!findCheck(checksOf("practice = true", {{"PIP_CONFIG_FILE", "/dev/null"}}), "pip-settings"));
    }

    void aHomeFolderThatCannotHoldRunsIsAStop()
    {
        const QString lines = "practice = true\nworkspace_root = '" + m_sandbox->path("root") + "'";
        const Check stop =
            checkNamed(checksOf(lines, {{"TFBUILD_HOME", m_sandbox->write("a-file", {})}}), "runs-folder");
        QCOMPARE(stop.level, Level::Stop);
        QVERIFY(!findCheck(checksOf(lines, {{"TFBUILD_HOME", stop.command.section('=', 1)}}), "runs-folder"));
    }

    void aRebuildIsNotRefusedForTheSpaceThatItsWorkspaceHolds()
    {
        Answers answers = practiceAnswers();
        answers.workspaceRoot = m_sandbox->path("root");
        m_sandbox->write("root/practice/owner", "20261231-080000");
        m_sandbox->write("root/practice/lock", {});
        m_sandbox->write("root/practice/output", QByteArray(2 << 20, 'x'));
        m_sandbox->write("bin/df", "#!/bin/sh\necho '/dev/a 9000000 8000000 1048576 90% /'\n");
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", m_sandbox->path("bin").toUtf8() + ':' + path);
        HostFacts host = probeOrExplain(answers);
        qputenv("PATH", path);
        const QString workspace = m_sandbox->path("root/practice");
        QCOMPARE(host.workspaceGib.keys(), QStringList{workspace});
        QVERIFY(host.workspaceGib[workspace] > 0 && host.workspaceGib[workspace] < 0.01);

        const auto levelHolding = [&](std::optional<double> gib) {
            host.workspaceGib[workspace] = gib;
            return checkNamed(recipeChecks(gatherInputs(answers, host)), "disk").level;
        };
        QCOMPARE(levelHolding(0.002), Level::Stop);
        QCOMPARE(levelHolding(20), Level::Ok);
        QCOMPARE(levelHolding(std::nullopt), Level::Warn);
        host.diskFreeGib = 0.1;
        QCOMPARE(levelHolding(20), Level::Stop);
    }
};

QTEST_GUILESS_MAIN(UserSettingsTest)
#include "tst_user_settings.moc"
