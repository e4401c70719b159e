#include "core/recipes/zentf/tables.h"
#include "core/source/tensorflow_source.h"
#include "tests/support/bundles.h"
#include "tests/support/sources.h"
#include "tests/support/web_server.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

// Each practice build from a bundle of real packages, with no network, a new home folder and empty caches.
class BundledBuildsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    QString profile(const QString &recipe, const QString &lines) const
    {
        const QString text = "recipe = '" + recipe
                             + "'\ntensorflow = 2.21\npractice = true\noffline_sources = 'my bundle'\n"
                             + lines;
        return m_sandbox->write("profile.toml", text.toUtf8());
    }

    Finished bundle(const QString &profile, const StringMap &env = {}) const
    {
        const QString facts = m_sandbox->write("facts.json", tfbuild({"probe", "--json"}).out.toUtf8());
        return tfbuild({"bundle", profile, "-o", m_sandbox->path("my bundle"), "--facts", facts}, env);
    }

    Finished buildOffline(const QString &profile) const
    {
        const QString home = m_sandbox->path("offline");
        QDir().mkpath(home);
        // Bazel reaches its server through the loopback interface.
        return execute({"unshare", "-n", "bash", "-c", R"(ip link set lo up && exec "$@")", "-", "env", "-i",
                        "HOME=" + home, "PATH=" + qEnvironmentVariable("PATH"), "LANG=C.UTF-8",
                        "CUDA_VISIBLE_DEVICES=-1", tfbuildProgram, "run", profile, "--json"});
    }

    // Starlark that has Bazel download an archive of these files.
    QString serveArchive(const WebServer &server, const QString &name, StringMap files) const
    {
        files["WORKSPACE"] = "\n";
        for (auto file = files.begin(); file != files.end(); ++file)
            m_sandbox->write("archives/" + name + '/' + file.key(), file->toUtf8());
        // Many projects' archives have the same name.
        const QString archive = m_sandbox->write("served/" + name + "/v1.tar.gz", {});
        execute({"tar", "-czf", archive, "-C", m_sandbox->path("archives/" + name), "."});
        return QString("http_archive(name = '%1', url = '%2%1/v1.tar.gz', sha256 = '%3')\n")
            .arg(name, server.url(), execute({"sha256sum", archive}).out.left(64));
    }

    void append(const QString &file, const QString &text) const
    {
        m_sandbox->write(file, (readAll(m_sandbox->path(file)) + text).toUtf8());
    }

    static QString loadsHttpArchive()
    {
        return "load('@bazel_tools//tools/build_defs/repo:http.bzl', 'http_archive')\n";
    }

    // A file that WORKSPACE can load from.
    static StringMap starlarkFiles(const QString &text) { return {{"BUILD", "\n"}, {"defs.bzl", text}}; }

    // ZenDNN's own repositories, as git will find them without leaving this machine.
    QString standInsForClones(const QStringList &urls) const
    {
        QString config = "[protocol \"https\"]\nallow = never\n";
        for (const QString &url : urls) {
            const QString folder = "upstream/" + url.section('/', -1).remove(".git");
            m_sandbox->write(folder + "/file", url.toUtf8());
            runGit(m_sandbox->path(folder), {"init", "-q"});
            commitAll(m_sandbox->path(folder));
            runGit(m_sandbox->path(folder), {"tag", "v1"});
            config += QString("[url \"%1\"]\ninsteadOf = %2\n").arg(m_sandbox->path(folder), url);
        }
        return m_sandbox->write("gitconfig", config.toUtf8());
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(hasConda(), needsConda);
        SKIP_WITHOUT("ip");
        if (execute({"unshare", "-n", "true"}).status != 0)
            QSKIP("Only root can take the network away from a process.");
        qputenv("CUDA_VISIBLE_DEVICES", "-1");
    }

    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void thePracticeBuildNeedsNoNetwork_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("lines");
        QTest::newRow("power9") << "power9"
                                << "[power9]\nconda_package = true";
        QTest::newRow("cuda") << "cuda"
                              << "[cuda]\ncards = 'RTX 5080'";
        QTest::newRow("cpu") << "cpu"
                             << "[cpu]\nproduct = 'lite'";
        QTest::newRow("zentf") << "zentf"
                               << "";
    }

    void thePracticeBuildNeedsNoNetwork()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, lines);
        const QString answers = profile(recipe, lines);
        VERIFY_STATUS(bundle(answers), 0);

        const QDir packages(m_sandbox->path("my bundle/conda/linux-64"));
        const QString python = packages.entryList({"python-3*"}).value(0);
        damageFile(packages.filePath(python));
        const Finished refused = buildOffline(answers);
        VERIFY_STATUS(refused, 3);
        VERIFY_CONTAINS(refused.out, "Damaged or unreadable: conda/linux-64/" + python);
        QCOMPARE(refused.json()["stages"].toArray().size(), 0);
        VERIFY_STATUS(bundle(answers), 0);

        const QString before = snapshotOf(m_sandbox->path("my bundle"));
        const Finished built = buildOffline(answers);
        VERIFY_STATUS(built, 0);
        QCOMPARE(built.json()["state"], "succeeded");
        QCOMPARE(snapshotOf(m_sandbox->path("my bundle")), before);
    }

    void bazelNamesWhatDependenciesOfDependenciesNeed()
    {
        const WebServer server(m_sandbox->path("served"));
        for (const PlanFile &file : readStandIn("cuda").embeddedFiles)
            m_sandbox->write("tensorflow/" + file.path, file.content.toUtf8());
        const QString inner = serveArchive(server, "inner", starlarkFiles("VALUE = 1\n"));
        const QString outer = serveArchive(
            server, "outer", starlarkFiles(loadsHttpArchive() + "def dependencies():\n    " + inner));
        append("tensorflow/WORKSPACE", loadsHttpArchive() + outer
                                           + "load('@outer//:defs.bzl', 'dependencies')\ndependencies()\n"
                                             "load('@inner//:defs.bzl', 'VALUE')\n");
        const QString source = m_sandbox->path("tensorflow");
        runGit(source, {"init", "-q", "-b", "main"});
        commitAll(source);
        runGit(source, {"tag", "-a", "-m", "Release", "v2.21.0"});
        // Without a checksum, Bazel tries only https. The server has none, but the attempt is logged.
        m_sandbox->write(
            "tensorflow/unpinned.bzl",
            "def _unpinned(context):\n"
            "    context.download(context.attr.url, 'file', allow_fail = True)\n"
            "    context.file('BUILD')\n"
            "    context.file('defs.bzl', 'UNPINNED = 1')\n"
            "unpinned = repository_rule(implementation = _unpinned, attrs = {'url': attr.string()})\n");
        append("tensorflow/WORKSPACE",
               QString("load('//:unpinned.bzl', 'unpinned')\n"
                       "unpinned(name = 'unpinned', url = '%1inner/v1.tar.gz')\n"
                       "load('@unpinned//:defs.bzl', 'UNPINNED')\n"
                       "load('@bazel_tools//tools/build_defs/repo:git.bzl', 'git_repository')\n"
                       "git_repository(name = 'cloned', remote = '%2', tag = 'v2.21.0')\n"
                       "load('@cloned//:settings.bzl', 'VALUE_NAMES')\n")
                   .arg(server.url().replace("http:", "https:"), source));
        commitAll(source);
        const QString lines = "source = 'file://" + source + "'\n%1[cuda]\ncards = 'RTX 5080'";

        const Finished withGap = bundle(profile("cuda", lines.arg("ref = 'main'\n")));
        VERIFY_STATUS(withGap, 0);
        VERIFY_CONTAINS(withGap.out, "will stop at these repositories: cloned, unpinned.");
        QCOMPARE(processesUnder(m_sandbox->path("home/workspaces")), QStringList());

        const QString answers = profile("cuda", lines.arg(""));
        const Finished whole = bundle(answers);
        VERIFY_STATUS(whole, 0);
        VERIFY_LACKS(whole.out, "will stop at");
        QVERIFY(QDir(source).removeRecursively());
        VERIFY_STATUS(buildOffline(answers), 0);
    }

    void zendnnsClonesAndMavenComeAlong()
    {
        SKIP_WITHOUT("mvn");
        const WebServer server(m_sandbox->path("served"));
        const QString source = makeRepository(*m_sandbox);
        const QString json = zentf::tables().clones["JSON"];
        StringMap backend = starlarkFiles("VALUE = 1\n");
        backend[zentf::tables().backendPins] =
            "set(JSON_GIT_REPO \"" + json + "\")\nset(JSON_GIT_TAG \"v1\")\n";
        StringMap rules = starlarkFiles("OTHER = 1\n");
        rules["toolchains/BUILD"] = "toolchain_type(name = 'type')\n"
                                    "[\n"
                                    "    toolchain(name = 'preinstalled_%s_toolchain' % tool, toolchain = "
                                    "':type', toolchain_type = ':type')\n"
                                    "    for tool in ['cmake', 'ninja', 'make', 'pkgconfig']\n"
                                    "]\n";
        const QString config = "source/version_configs/tf_2.19/workspace.bzl";
        m_sandbox->write(config,
                         (loadsHttpArchive()
                          + readAll(source + "/version_configs/tf_2.21/workspace.bzl").section('\n', 1)
                          + "    " + serveArchive(server, "zendnnl_repo", backend) + "    "
                          + serveArchive(server, "rules_foreign_cc", rules))
                             .toUtf8());
        append("source/WORKSPACE",
               "load('@zendnnl_repo//:defs.bzl', 'VALUE')\nload('@rules_foreign_cc//:defs.bzl', 'OTHER')\n");
        commitAll(source);
        // TensorFlow-Java is published for this version.
        const QString answers =
            m_sandbox->profile("practice = true\noffline_sources = 'my bundle'\nsource = 'file://" + source
                                   + "'\n[zentf]\ninterfaces = ['java']\nallow_config_fallback = true",
                               "2.18.0");
        const QString gitConfig =
            standInsForClones(zentf::tables().clones.values() + zentf::tables().submodules.values());

        const Finished made = bundle(answers, {{"GIT_CONFIG_GLOBAL", gitConfig}});
        VERIFY_STATUS(made, 0);
        VERIFY_CONTAINS(made.out, json + " at v1: " + m_sandbox->path("my bundle/json.git"));
        QVERIFY(QDir(source).removeRecursively());
        const Finished built = buildOffline(answers);
        VERIFY_STATUS(built, 0);
        VERIFY_CONTAINS(built.out, "verified in Java");
    }
};

QTEST_GUILESS_MAIN(BundledBuildsTest)
#include "tst_bundled_builds.moc"
