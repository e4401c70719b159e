#include "core/recipes/zentf/dependencies.h"
#include "core/recipes/zentf/source_reader.h"
#include "core/source/mirror.h"
#include "tests/support/random.h"
#include "tests/support/sources.h"

#include <QDir>

using namespace tfb;
using namespace tfb::zentf;
using namespace tfb::test;

class SourceTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QString m_repository = makeRepository(m_sandbox, "it's a \"source\" $(x)");

    static QString configsOf(const SourceFacts &source)
    {
        return toStrings(source.support.configs).join(' ');
    }

private slots:
    void readsEachRefWithoutWriting()
    {
        const QString before = snapshotOf(m_repository);
        const SourceFacts head = readSource(m_repository, {});
        QCOMPARE(configsOf(head), "2.19 2.20 2.21");
        QCOMPARE(head.support.range, std::pair(Version(2, 16, 0), Version(2, 21, 0)));
        QCOMPARE(head.ref, "main");
        QCOMPARE(head.commit, runGit(m_repository, {"rev-parse", "HEAD"}));
        QCOMPARE(head.refs.keys(), QStringList({"main", "next", "old", "v2"}));
        QCOMPARE(readSource(m_repository, "v2").support.suggestion(), Version(2, 22, 0));
        QCOMPARE(readSource(m_repository, "next").support.range->first, Version(2, 19, 0));
        QCOMPARE(configsOf(readSource(m_repository, head.commit.left(9))), "2.19 2.20 2.21");
        QVERIFY(!readSource(m_repository, "old").support.range);
        QCOMPARE(snapshotOf(m_repository), before);
    }

    void readsAfreshAndOnlyWhatIsCommitted()
    {
        runGit(m_sandbox.path(), {"clone", "-q", m_repository, "clone"});
        const QString clone = m_sandbox.path("clone");
        QCOMPARE(configsOf(readSource(clone, "next")), "2.19 2.20 2.21 2.22"); // only origin/next exists
        m_sandbox.write("clone/version_configs/tf_2.9/workspace.bzl", "\n");
        m_sandbox.write("clone/README.md", "\n");
        QCOMPARE(configsOf(readSource(clone, {})), "2.19 2.20 2.21");
        QVERIFY(readSource(clone, {}).hasUncommittedChanges);
        commitAll(clone);
        QCOMPARE(configsOf(readSource(clone, {})), "2.9 2.19 2.20 2.21");

        QDir(clone + "/.git").removeRecursively();
        QCOMPARE(readSource(clone, {}).kind, SourceFacts::Kind::Folder);
        VERIFY_CONTAINS(readSource(clone, "main").problem, "no git history");
    }

    void saysWhyItCannotRead()
    {
        VERIFY_CONTAINS(readSource(m_repository, "nope").problem,
                        "named nope. The available names are: main, next, old, v2");
        VERIFY_CONTAINS(readSource(m_sandbox.path("absent"), {}).problem, "no folder");
        VERIFY_CONTAINS(readSource(m_sandbox.write("a.zip", "PK"), {}).problem, "unpack it");
    }

    void mirrorsAUrlWithProgress()
    {
        const QString origin = makeRepository(m_sandbox, "origin");
        const QString url = "file://" + origin;
        QCOMPARE(readSource(url, {}).kind, SourceFacts::Kind::NotDownloaded);
        VERIFY_CONTAINS(errorOf([&] { updateMirror(url, [](int, int) { return false; }); }), "cancelled");
        QCOMPARE(readSource(url, {}).kind, SourceFacts::Kind::NotDownloaded);

        int received = 0;
        const auto note = [&](int count, int) { return (received = count) >= 0; };
        updateMirror(url, note);
        QVERIFY(received > 0);
        QCOMPARE(readSource(url, {}).ref, "main");
        runGit(origin, {"merge", "-q", "next"});
        updateMirror(url, note);
        QCOMPARE(configsOf(readSource(url, {})), "2.19 2.20 2.21 2.22");
        VERIFY_CONTAINS(errorOf([&] { updateMirror(url + "-absent", note); }), "Cannot download");
    }

    void readsTheBazelPinFromTheSource()
    {
        SourceFacts source = readPracticeSource();
        QCOMPARE(source.bazelFor({2, 20, 0}), Version(7, 4, 1));
        QCOMPARE(source.bazelFor({2, 21, 0}), Version(7, 7, 0));
        source.configureScript = "def _get_bazel_version_for_tf(m):\n  if m >= 22:\n    return '8.1.0'\n\n"
                                 "  elif m == 19:\n    return '6.5.0'\n  else:\n    return '7.0.0'\n"
                                 "def other():\n  return '1.1.1'\n";
        QCOMPARE(toStrings({source.bazelFor({2, 19}), source.bazelFor({2, 21}), source.bazelFor({2, 23})}),
                 QStringList({"6.5.0", "7.0.0", "8.1.0"}));
        source.configureScript.clear();
        source.bazelVersionFile = {7, 2, 0};
        QCOMPARE(source.bazelFor({2, 21}), Version(7, 2, 0));
    }

    void readsDependenciesInAnyLayout()
    {
        Random random(6);
        for (int round = 0; round < 300; ++round) {
            QStringList attributes{
                "name = \"lib\"",
                "sha256='abc'",
                "build_file = clean_dep(\"//third_party:lib.BUILD\")",
                "urls = [\"https://mirror.example.org/a.zip\", \"https://example.org/a.zip#)\"]",
                "repo_mapping = f(name = {\"@a\": \"@b\"})",
                "patch_file = \"//p/q:fix.patch\"",
                "additional_build_files = {\"//x:y\": \"z/BUILD\"}"};
            QString text = "\"\"\"http_archive(name = \"doc\", url = \"u\")\"\"\"\n# http_archive(\n"
                           + random.pick({"tf_http_archive(", "http_archive ("});
            while (!attributes.isEmpty())
                text += attributes.takeAt(random.below(attributes.size()))
                        + random.pick({",", ",\n  ", ", # url = \"no\" )\n"});
            const QList<Dependency> found = parseDependencies(text + ")\n");
            QVERIFY2(found.size() == 1, qPrintable(text));
            QCOMPARE(QStringList({found[0].name, found[0].sha256, found[0].url}),
                     QStringList({"lib", "abc", "https://example.org/a.zip#)"}));
            QCOMPARE(found[0].patches, QStringList{"p/q/fix.patch"});
            QCOMPARE(found[0].addedFiles,
                     StringMap({{"third_party/lib.BUILD", "BUILD.bazel"}, {"x/y", "z/BUILD"}}));
            for (const Dependency &dependency : parseDependencies(random.damaged(text + ')')))
                VERIFY_LACKS(dependency.name, '/');
        }
    }
};

QTEST_GUILESS_MAIN(SourceTest)
#include "tst_source.moc"
