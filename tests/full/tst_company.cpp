#include "core/planning/planning.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/profile.h"
#include "tests/support/company_proxy.h"
#include "tests/support/sources.h"

#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>

#include <unistd.h>

using namespace tfb;
using namespace tfb::test;

// Practice builds with real tools, for a user whose settings and folders are all in the way at once.
class CompanyTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    CompanyProxy m_proxy{m_sandbox};
    QString m_tools = m_sandbox.path("tools");
    QString m_source;

    // No name resolves but through the proxy, the home folder is read-only, and TMPDIR holds 20 MB.
    Finished asEmployee(const QStringList &argv, const QStringList &variables) const
    {
        const QString hinder = R"(mount --bind "$0/resolv.conf" /etc/resolv.conf
mount --bind -o ro "$HOME" "$HOME"
mount -t tmpfs -o size=20m tmpfs "$TMPDIR"
exec "$@")";
        const QStringList always{"HOME=" + m_sandbox.path("ada"), "TMPDIR=" + m_sandbox.path("small"),
                                 "TFBUILD_HOME=" + m_sandbox.path("home"), "https_proxy=" + m_proxy.address(),
                                 "PATH=" + m_sandbox.path("bin") + ":/usr/bin:/bin"};
        return execute(QStringList{"env", "-i"} << always << variables << "unshare"
                                                << "--mount"
                                                << "bash"
                                                << "-ec" << hinder << m_sandbox.path() << argv);
    }

    QString profileWith(const QString &tool) const
    {
        const QString lines =
            QString("practice = true\nsource = '%1'\nconda_tool = '%2'\n").arg(m_source, tool);
        // A real zentf build has this flag by itself.
        const QString flag = networkForActionsFlag(
            recipeSetup(gatherInputs(loadProfile(m_sandbox.profile(lines)), goodMachine())));
        return m_sandbox.profile(lines + "bazel_flags = ['//intranet:cloned', '@archive//:file', '" + flag
                                 + "']\n");
    }

    // As in zentf, Bazel downloads an archive, and an action clones a repository.
    QString publishSource() const
    {
        const QString origin = makeRepository(m_sandbox);
        const QString dependency = m_proxy.publish(origin, "dependency.git");
        m_sandbox.write("company/www/file.txt", "Downloaded\n");
        m_sandbox.write("source/intranet/BUILD",
                        QString("genrule(name = 'cloned', outs = ['refs'], cmd = 'git ls-remote %1 >$@')\n")
                            .arg(dependency)
                            .toUtf8());
        m_sandbox.write(
            "source/intranet/rules.bzl",
            QString(
                "def _get(context):\n    context.download('%1', 'file')\n"
                "    context.file('BUILD', 'exports_files([\"file\"])')\n\narchive = repository_rule(_get)\n")
                .arg(CompanyProxy::intranet("file.txt"))
                .toUtf8());
        m_sandbox.write("source/WORKSPACE",
                        readAll(origin + "/WORKSPACE").toUtf8()
                            + "\nload('//intranet:rules.bzl', 'archive')\narchive(name = 'archive')\n");
        commitAll(origin);
        return m_proxy.publish(origin, "private/plugin.git");
    }

private slots:
    void initTestCase()
    {
        if (geteuid() != 0 || qEnvironmentVariableIsSet("https_proxy"))
            QSKIP("This needs root, and a machine that is not behind a proxy itself.");
        const QString conda =
            tfbuild({"probe", "--json"}).json()["tool_paths"].toObject()["micromamba"].toString();
        QVERIFY2(!conda.isEmpty(), "Install micromamba.");
        VERIFY_STATUS(
            execute({conda, "create", "--yes", "--quiet", "--prefix", m_tools, "--override-channels",
                     "--channel", "conda-forge", "conda", "mamba", "git>=2.45"}),
            0);
        QDir().mkpath(m_sandbox.path("small"));
        QDir().mkpath(m_sandbox.path("bin"));
        for (const QString &program : QStringList{conda, m_tools + "/bin/conda", m_tools + "/bin/mamba"})
            QVERIFY(QFile::link(program, m_sandbox.path("bin/" + QFileInfo(program).fileName())));
        m_sandbox.write("ada/.local/share/notes.txt", {});
        m_sandbox.write("resolv.conf", "nameserver 127.0.0.1\n");
        m_sandbox.write("ada/.config/pip/pip.conf", "[global]\nrequire-virtualenv = true\nuser = true\n");
        m_sandbox.write(
            "ada/.gitconfig",
            "[credential]\nhelper = \"!f() { echo username=ada; echo password=pa55word; }; f\"\n");
        m_source = publishSource();
    }

    void anUnknownAuthorityIsNamedWithItsCure()
    {
        const Finished failed = asEmployee({tfbuildProgram, "run", "--practice", "--json"}, {});
        VERIFY_STATUS(failed, 1);
        QCOMPARE(failed.json()["cause"], "tls-certificate");
        VERIFY_CONTAINS(failed.json()["fix"].toString(), "set SSL_CERT_FILE");
    }

    void aPracticeBuildPasses_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::newRow("micromamba") << "SSL_CERT_FILE";
        QTest::newRow("mamba") << "REQUESTS_CA_BUNDLE";
        QTest::newRow("conda") << "GIT_SSL_CAINFO";
    }

    void aPracticeBuildPasses()
    {
        QFETCH(QString, variable);
        const QString tool = QTest::currentDataTag();
        const qsizetype requestsBefore = m_proxy.hosts().size();
        const Finished done = asEmployee({tfbuildProgram, "run", profileWith(tool), "--json"},
                                         {variable + '=' + m_proxy.authority()});
        const QString log = readAll(listRuns().first().log());
        QVERIFY2(done.json()["verified"].toBool(), qPrintable(done.all() + log.right(2500)));
        VERIFY_CONTAINS(log, "/bin/" + tool + " create");
        const QString workspace = done.json()["workspace"].toString();
        VERIFY_CONTAINS(readAll(workspace + "/src/bazel-bin/intranet/refs"), "refs/heads/next");
        QCOMPARE(readAll(workspace + "/output/external/archive/file"), "Downloaded\n");
        QVERIFY(m_proxy.hosts().size() > requestsBefore + 5);
        QCOMPARE(
            execute({"grep", "-rl", "pa55word", m_sandbox.path("home/runs"), m_sandbox.path("home/log")}).out,
            QString());

        // So that the next tool downloads for itself, and its action runs.
        const QString name = QFileInfo(workspace).fileName();
        for (const QString &stored : QStringList{name, "disk-cache"})
            VERIFY_STATUS(tfbuild({"clear", stored}), 0);
        VERIFY_STATUS(execute({"rm", "-r", m_sandbox.path("home/workspaces/package-cache/conda")}), 0);
    }

    void aReftableCloneIsASource()
    {
        const StringMap newGit{{"PATH", m_tools + "/bin:" + qEnvironmentVariable("PATH")}};
        const QString clone = m_sandbox.path("reftable");
        VERIFY_STATUS(execute({m_tools + "/bin/git", "clone", "-q", "--ref-format=reftable",
                               m_sandbox.path("source"), clone}),
                      0);
        const QString before = snapshotOf(clone);
        const Finished listed = tfbuild({"versions", clone, "--ref", "next", "--json"}, newGit);
        VERIFY_STATUS(listed, 0);
        QCOMPARE(listed.json()["configs"].toArray().size(), 4);
        QCOMPARE(listed.json()["commit"], runGit(m_sandbox.path("source"), {"rev-parse", "next"}));

        const Finished built = tfbuild(
            {"run", m_sandbox.profile("practice = true\nsource = 'reftable'"), "--rehearse-only", "--json"},
            newGit);
        VERIFY_STATUS(built, 0);
        const Check source = checkNamed(listFromJson<Check>(built.json()["checks"]), "source");
        QCOMPARE(source.level, Level::Ok);
        VERIFY_CONTAINS(source.message, " at main ");
        QCOMPARE(snapshotOf(clone), before);

        m_sandbox.write("old/git",
                        "#!/bin/sh\necho 'fatal: unknown repository extension found' >&2\nexit 128\n");
        VERIFY_CONTAINS(
            tfbuild({"versions", clone}, {{"PATH", m_sandbox.path("old") + ":/usr/bin:/bin"}}).err,
            "git 2.45 or newer");
    }
};

QTEST_GUILESS_MAIN(CompanyTest)
#include "tst_company.moc"
