#include "core/base/paths.h"
#include "core/recipe/profile.h"
#include "tests/support/bundles.h"
#include "tests/support/plans.h"
#include "tests/support/random.h"
#include "tests/support/sources.h"
#include "tests/support/web_server.h"

#include <QDir>
#include <QJsonDocument>

using namespace tfb;
using namespace tfb::test;

// "tfbuild bundle" with real pip and git, on packages made up here. A script stands in for conda's solver.
class BundleTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    WebServer m_server{m_sandbox.path("served")};
    QString m_profile;
    QString m_facts;
    const QString m_folder = m_sandbox.path("it's a $(bundle)");
    const QString m_bazel = "bazel-7.7.0-linux-arm64";

    Finished bundle(const QString &folder = {}) const
    {
        return tfbuild(
            {"bundle", m_profile, "-o", folder.isEmpty() ? m_folder : folder, "--facts", m_facts, "--json"});
    }

    QString writeProfile(const QString &name, const QString &lines) const
    {
        const QString text = "recipe = 'power9'\ntensorflow = 2.21\npractice = true\npython = '3.12'\n"
                             "offline_sources = \""
                             + m_folder + "\"\nbazel_from = 'release'\nbazel_mirror = '" + m_server.url()
                             + "'\n" + lines;
        return m_sandbox.write(name, text.toUtf8());
    }

    Inputs buildInputs(const QByteArray &machine = R"({"arch": "aarch64", "glibc": "2.28"})") const
    {
        return gatherInputs(loadProfile(m_profile), goodMachine(machine));
    }

    QString sha256Of(const QString &name) const
    {
        return execute({"sha256sum", m_sandbox.path(name)}).out.left(64);
    }

    // Runs a helper on a new bundle, as a step would.
    Finished helper(const QString &folder, const QString &name, const QStringList &arguments,
                    const StringMap &env = {}) const
    {
        const auto python = [&](const QString &file) {
            return QStringList{"python3", m_sandbox.path("helpers/" + file), m_sandbox.path(folder)};
        };
        execute(python("bundle_folder.py") << "begin");
        return execute(python(name) + arguments, env);
    }

private slots:
    void initTestCase()
    {
        // Only the second NumPy is for Python 3.12 on Arm with glibc 2.28.
        const QStringList needs{"for_arm; platform_machine == 'aarch64'",
                                "for_x86; platform_machine == 'x86_64'", "for_312; python_version == '3.12'",
                                "for_others; python_version != '3.12'"};
        for (const char *file :
             {"numpy-2.3-cp312-cp312-manylinux_2_34_aarch64", "numpy-2.2-cp312-cp312-manylinux2014_aarch64",
              "numpy-2.4-cp312-cp312-manylinux2014_x86_64", "numpy-2.5-cp311-cp311-manylinux2014_aarch64",
              "numpy-2.6-cp312-cp312-manylinux2014_aarch64"})
            writeWheel(m_sandbox, "index", file, needs);
        for (const char *name : {"for_arm", "for_x86", "for_312", "for_others"})
            writeWheel(m_sandbox, "index", name + QString("-1.0-py3-none-any"));
        qputenv("PIP_NO_INDEX", "1");
        qputenv("PIP_FIND_LINKS", m_sandbox.path("index").toUtf8());
        m_sandbox.write("served/7.7.0/" + m_bazel, "Bazel");
        m_profile = writeProfile("profile.toml", "environment = 'venv'");
        const HostFacts facts = goodMachine(R"({"arch": "aarch64", "glibc": "2.28"})");
        m_facts = m_sandbox.write("facts.json", QJsonDocument(facts.toJson()).toJson());
        for (const QString &file : QDir(":/helpers").entryList({"bundle_*", "wire_format.py"}))
            m_sandbox.write("helpers/" + file, readAll(":/helpers/" + file).toUtf8());
        m_sandbox.write("helpers/fetch_with_git.sh", readAll(":/host/fetch_with_git.sh").toUtf8());
    }

    void theSameCommandGoesOnWhereItStopped()
    {
        const Finished failed = bundle();
        VERIFY_STATUS(failed, 1);
        VERIFY_CONTAINS(failed.out, m_bazel + ".sha256");
        VERIFY_CONTAINS(verdictOf(buildInputs(), "bundle"), "The bundle is not finished.");

        m_sandbox.write("served/7.7.0/" + m_bazel + ".sha256", sha256Of("served/7.7.0/" + m_bazel).toUtf8());
        const Finished done = bundle();
        VERIFY_STATUS(done, 0);
        QCOMPARE(done.json()["id"], failed.json()["id"]);
        QCOMPARE(done.json()["bundle"], m_folder);
        QCOMPARE(done.json()["verified"], false);
        QCOMPARE(QDir(m_folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({m_bazel, m_bazel + ".sha256", "tfbuild-bundle.json", "tfbuild-bundle.sha256",
                              "wheels"}));
    }

    void theWheelsAreForTheOtherMachine()
    {
        QCOMPARE(QDir(m_folder + "/wheels").entryList(QDir::Files),
                 QStringList({"for_312-1.0-py3-none-any.whl", "for_arm-1.0-py3-none-any.whl",
                              "numpy-2.2-cp312-cp312-manylinux2014_aarch64.whl"}));
    }

    void aBuildUsesItAndChecksItFirst()
    {
        QCOMPARE(firstProblem(buildInputs()), "");
        QCOMPARE(verdictOf(buildInputs(), "bundle-purpose"), "none");
        QCOMPARE(stepIds(buildInputs()).first(), "check-bundle");
        VERIFY_STATUS(perform(stepOf(buildInputs(), "check-bundle")), 0);
        VERIFY_CONTAINS(wordsOf(buildInputs(), "install-bazel"), m_folder + '/' + m_bazel);
    }

    void aBundleForAnotherMachineIsNamed()
    {
        VERIFY_CONTAINS(
            verdictOf(buildInputs("{}"), "bundle-purpose"),
            "stop: The bundle was made for another build: its arch is aarch64 instead of x86_64.");
        VERIFY_CONTAINS(verdictOf(buildInputs(R"({"arch": "aarch64", "glibc": "2.17"})"), "bundle-purpose"),
                        "warn: The bundle was made for another build: its glibc is 2.28 instead of 2.17.");
    }

    void damageIsNamedAndMended()
    {
        const QString wheel = "wheels/for_arm-1.0-py3-none-any.whl";
        // From then on, the app remembers that the files were whole.
        QVERIFY(waitUntil([&] {
            return buildInputs().offline.exists && !QDir(scratchFolder()).entryList({"intact-*"}).isEmpty();
        }));
        damageFile(m_folder + '/' + m_bazel);
        QVERIFY(QFile::remove(m_folder + '/' + wheel));
        const QString named = "Missing: " + wheel + ". Damaged or unreadable: " + m_bazel + '.';
        const Finished refused = tfbuild({"run", m_profile, "--json"});
        VERIFY_STATUS(refused, 3);
        QCOMPARE(refused.json()["cause"], "bundle");
        VERIFY_CONTAINS(refused.out, named);

        const Finished onHost = perform(stepOf(buildInputs(), "check-bundle"));
        VERIFY_STATUS(onHost, 3);
        QCOMPARE(onHost.out,
                 QString("STOP: %1/%2 is damaged.\nSTOP: %1/%3 is missing.\n").arg(m_folder, m_bazel, wheel));

        VERIFY_STATUS(bundle(), 0);
        QCOMPARE(readAll(m_folder + '/' + m_bazel), "Bazel");
        QVERIFY(QFile::exists(m_folder + '/' + wheel));
    }

    void aDamagedOrMissingManifestIsNamed()
    {
        for (const QString &name : QStringList{"tfbuild-bundle.json", "tfbuild-bundle.sha256"}) {
            const QString file = m_folder + '/' + name;
            const Step check = stepOf(buildInputs(), "check-bundle");
            damageFile(file);
            VERIFY_CONTAINS(firstProblem(buildInputs()), name + " is damaged.");
            damageFile(file);
            QVERIFY(QFile::rename(file, m_sandbox.path("aside")));
            VERIFY_CONTAINS(firstProblem(buildInputs()), name + " is missing.");
            VERIFY_CONTAINS(perform(check).out, name + " is missing.");
            QVERIFY(QFile::rename(m_sandbox.path("aside"), file));
        }
        QCOMPARE(firstProblem(buildInputs()), "");
    }

    void aFolderWithOtherFilesIsLeftAlone()
    {
        m_sandbox.write("mine/.notes", "Mine");
        m_sandbox.write(m_folder + "/wheels/mine.whl", "Mine");
        const QString before = snapshotOf(m_sandbox.path("mine")) + snapshotOf(m_folder);
        const StringMap complaints{{m_sandbox.path("mine"), "did not make: .notes."},
                                   {m_folder, "did not make: wheels/mine.whl."},
                                   {m_sandbox.path("mine/.notes/below"), ".notes is not a folder."}};
        for (auto complaint = complaints.begin(); complaint != complaints.end(); ++complaint) {
            const Finished refused = bundle(complaint.key());
            VERIFY_STATUS(refused, 2);
            VERIFY_CONTAINS(refused.err, complaint.value());
        }
        QCOMPARE(snapshotOf(m_sandbox.path("mine")) + snapshotOf(m_folder), before);
    }

    void badUsageSaysWhatToDo()
    {
        VERIFY_CONTAINS(tfbuild({"bundle", m_profile}).err, "-o DIR");
        const Finished unknown = tfbuild({"bundle", m_profile, "-o", m_sandbox.path("new"), "--facts",
                                          m_sandbox.write("none.json", "{}")});
        VERIFY_STATUS(unknown, 2);
        VERIFY_CONTAINS(unknown.err, "tfbuild probe --json");
        QVERIFY(!QFile::exists(m_sandbox.path("new")));
    }

    void aDownloadIsKeptOnlyIfItIsRight()
    {
        m_sandbox.write("served/broken", "Half of this arrives.");
        const QString sha256 = "--sha256=" + sha256Of("served/broken");
        VERIFY_CONTAINS(helper("files", "bundle_download.py", {m_server.url() + "broken", sha256}).err,
                        "bytes to go");
        const Finished wrong =
            helper("files", "bundle_download.py", {m_server.url() + "7.7.0/" + m_bazel, sha256});
        VERIFY_STATUS(wrong, 3);
        VERIFY_CONTAINS(wrong.out, "The file was discarded.");
        QCOMPARE(QDir(m_sandbox.path("files")).entryList(QDir::Files), QStringList{"tfbuild-bundle.json"});
    }

    void condasPackagesBecomeAChannelAndNeedNoWheels()
    {
        m_sandbox.write("served/numpy-2.1-0.conda", "NumPy");
        const QString record =
            QString(
                R"({"name": "numpy", "version": "2.1", "depends": ["python 3.11"], "subdir": )"
                R"("linux-ppc64le", "fn": "numpy-2.1-0.conda", "url": "%1numpy-2.1-0.conda", "sha256": "%2"})")
                .arg(m_server.url(), sha256Of("served/numpy-2.1-0.conda"));
        const QString solver = m_sandbox.write("solver", QString(R"(#!/bin/sh
echo '{"actions": {"FETCH": [%1], "LINK": [%1]}}')")
                                                             .arg(record)
                                                             .toUtf8());
        const QString solution = m_sandbox.path("solutions/one.json");
        VERIFY_STATUS(helper("power", "bundle_conda.py",
                             {solver, "--solution", solution, "--channel=c", "--packages", "numpy"},
                             {{"CONDA_SUBDIR", "linux-ppc64le"}}),
                      0);
        QCOMPARE(readAll(m_sandbox.path("power/conda/linux-ppc64le/numpy-2.1-0.conda")), "NumPy");
        const QString index = readAll(m_sandbox.path("power/conda/linux-ppc64le/repodata.json"));
        VERIFY_CONTAINS(index, R"("numpy-2.1-0.conda": {)");
        VERIFY_LACKS(index, m_server.url());
        QVERIFY(QFile::exists(m_sandbox.path("power/conda/noarch/repodata.json")));

        writeWheel(m_sandbox, "index", "keras-3.10-py3-none-any", {"numpy"});
        const QStringList machine{"--python=3.11", "--arch=ppc64le", "--glibc=2.28"};
        const QStringList keras{"--requirements", "keras"};
        VERIFY_STATUS(helper("power", "bundle_wheels.py", machine + keras), 1);
        VERIFY_STATUS(
            helper("power", "bundle_wheels.py", machine + QStringList{"--conda-solution", solution} + keras),
            0);
        QCOMPARE(QDir(m_sandbox.path("power/wheels")).entryList(QDir::Files),
                 QStringList{"keras-3.10-py3-none-any.whl"});
    }

    void bazelsLogNamesWhatNoCacheCanHoldHoweverItIsDamaged()
    {
        const auto field = [](int number, const QByteArray &value) {
            return static_cast<char>(number << 3 | 2) + (static_cast<char>(value.size()) + value);
        };
        const auto event = [&](const QByteArray &repository, int kind, const QByteArray &details) {
            return field(1, field(2, "repository @@" + repository) + field(kind, details)).mid(1);
        };
        const QByteArray url = field(1, "https://example.org/a.zip");
        const QByteArray log = event("unpinned", 4, url) + event("pinned", 5, url + field(3, "abc"))
                               + event("cloned", 3, field(2, "/usr/bin/git") + field(2, "fetch"))
                               + event("asked", 3, field(2, "git") + field(2, "--version"));
        const QStringList read{"python3", m_sandbox.path("helpers/bundle_bazel.py"), m_sandbox.path("logs")};
        for (qsizetype size = 0; size <= log.size(); ++size)
            m_sandbox.write(QString("logs/cut-%1.log").arg(size), log.left(size));
        QCOMPARE(execute(read).out, "Repositories that no cache can hold: cloned, unpinned\n");

        Random random(19);
        for (int round = 0; round < 200; ++round)
            m_sandbox.write(QString("logs/damaged-%1.log").arg(round),
                            random.damaged(QString::fromLatin1(log)).toLatin1());
        VERIFY_STATUS(execute(read), 0);
    }

    void aMirrorStandsInForItsSource_data()
    {
        QTest::addColumn<bool>("isUrl");
        QTest::addColumn<QString>("ref");
        QTest::addColumn<QString>("only");
        QTest::newRow("every ref") << true << "next"
                                   << "";
        QTest::newRow("one tag") << true << "v2"
                                 << "v2";
        QTest::newRow("a clone that the other machine lacks") << false << "next"
                                                              << "next";
    }

    void aMirrorStandsInForItsSource()
    {
        QFETCH(bool, isUrl);
        QFETCH(QString, ref);
        QFETCH(QString, only);
        const QString source = makeRepository(m_sandbox);
        const QString location = isUrl ? "file://" + source : source;
        const QString commit = runGit(source, {"rev-parse", "next"});
        const QString folder = "mirrors-" + ref + only;
        const QStringList mirror{"--location=" + location, "--name=source.git", "--ref=" + only};
        VERIFY_STATUS(helper(folder, "bundle_git.py", mirror), 0);
        VERIFY_STATUS(execute({"python3", m_sandbox.path("helpers/bundle_folder.py"), m_sandbox.path(folder),
                               "seal", "{}"}),
                      0);
        const QDir packs(m_sandbox.path(folder + "/source.git/objects/pack"));
        damageFile(packs.filePath(packs.entryList({"*.pack"}).value(0)));
        VERIFY_STATUS(helper(folder, "bundle_git.py", mirror), 0);
        QVERIFY(QDir(source).removeRecursively());

        const Inputs inputs = inputsFor(
            m_sandbox, "zentf", "2.21",
            QString("source = '%1'; ref = '%2'; offline_sources = '%3'|").arg(location, ref, folder), "");
        QCOMPARE(inputs.checkout.commit, commit);
        for (const char *id : {"init-source", "copy-source", "check-out"})
            VERIFY_STATUS(perform(stepOf(inputs, id)), 0);
    }
};

QTEST_GUILESS_MAIN(BundleTest)
#include "tst_bundle.moc"
