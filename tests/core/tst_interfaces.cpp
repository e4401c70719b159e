#include "core/base/files.h"
#include "core/model/benchmark.h"
#include "core/recipe/profile.h"
#include "core/recipes/zentf/java_source.h"
#include "core/report/document.h"
#include "tests/support/graphs.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::zentf;
using namespace tfb::test;

// Checks and plans for C++, Java and the benchmark. real/tst_packages.cpp runs them.
class InterfacesTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QString m_repository = makeRepository(m_sandbox);

    Inputs inputs(const QString &zentf, QByteArray machine = {}, const QString &tensorflow = "2.21",
                  const QString &top = {}) const
    {
        const QString lines =
            "source = 'source'\n" + top + "\n[zentf]\nallow_config_fallback = true\n" + zentf;
        return gatherInputs(loadProfile(m_sandbox.profile(lines, tensorflow)),
                            goodMachine('{' + machine.replace('\'', '"') + '}'));
    }

    QString commitJava(const QByteArray &version, const QByteArray &tensorflow, const QString &tag = {}) const
    {
        m_sandbox.write("java/pom.xml", "<project><parent><version>9</version></parent>\n<version>" + version
                                            + "</version></project>");
        m_sandbox.write(QString("java/") + javaWorkspaceFile,
                        "# was https://example.org/tensorflow/archive/v2.0.0.tar.gz\r\n"
                        "urls = [\"https://example.org/tensorflow/archive/refs/tags/v"
                            + tensorflow + ".tar.gz\"]\r\n");
        const QString folder = m_sandbox.path("java");
        runGit(folder, {"init", "-q"});
        commitAll(folder);
        if (!tag.isEmpty())
            runGit(folder, {"tag", tag});
        return runGit(folder, {"rev-parse", "HEAD"});
    }

    static Benchmark measured(const QList<double> &plugin, const QList<double> &stock)
    {
        return {"zentf", "<b>.pb", 32, "fp32", {{}, {plugin}, {{1}}}, {{}, {stock}, {{2}}}};
    }

private slots:
    void javaNeedsItsTools()
    {
        const auto verdict = [&](const QString &id, const QByteArray &machine, const QString &more = {}) {
            return verdictOf(inputs("interfaces = ['java']\n" + more, machine), id).simplified();
        };
        VERIFY_CONTAINS(verdict("maven", "'tools': {'mvn': null}"),
                        QRegularExpression("^stop.*sudo apt install maven"));
        VERIFY_CONTAINS(verdict("maven", "'tools': {'maven': '3.5.4'}"), "stop: Maven 3.5.4 is too old");
        VERIFY_CONTAINS(verdict("maven", "'tools': {'mvn': '3.6'}"), "ok");
        VERIFY_CONTAINS(verdict("jdk", "'tools': {'javac': null, 'java': '17.0.1'}"), "stop: No JDK");
        VERIFY_CONTAINS(verdict("jdk", "'tools': {'java': '1.8.0_402'}"),
                        "stop: JDK 1.8.0 is too old. TensorFlow-Java needs JDK 11");
        VERIFY_CONTAINS(verdict("jdk", "'tools': {'javac': '11'}, 'tool_paths': {'javac': '/jdk/bin/javac'}"),
                        "ok: JDK 11 will be used. JAVA_HOME will be set to /jdk.");
        VERIFY_CONTAINS(verdict("java-glibc", "'glibc': '2.31'"),
                        "stop: glibc 2.31 is too old. The Java interface needs glibc 2.33");
        QCOMPARE(verdict("java-glibc", "'glibc': '2.33'"), "none");
        QCOMPARE(worstLevel(recipeChecks(inputs("interfaces = ['java']"))), Level::Unknown);

        const QByteArray wrongHome = "'java_home': '/jre', 'tools': {'jdk': null, 'javac': '21'}, "
                                     "'tool_paths': {'javac': '/a jdk/bin/javac'}";
        VERIFY_CONTAINS(verdict("java-home", wrongHome),
                        QRegularExpression("^stop.*/jre.*export JAVA_HOME='/a jdk'"));
        VERIFY_CONTAINS(verdict("jdk", wrongHome, "java_from = 'path'"), "ok");
        QCOMPARE(verdictOf(inputs({}, wrongHome), "java-home"), "none");
    }

    void probesJavaHome()
    {
        SKIP_WITHOUT("mvn");
        const auto probed = [](const QString &home) {
            return HostFacts::fromJson(tfbuild({"probe", "--json"}, {{"JAVA_HOME", home}}).json());
        };
        const HostFacts wrong = probed(m_sandbox.path());
        QCOMPARE(wrong.javaHome, m_sandbox.path());
        QVERIFY(wrong.tool("jdk").absent());
        QVERIFY(wrong.tool("mvn").version >= Version(3, 6));
        const HostFacts right = probed(wrong.tool("javac").path.section('/', 0, -3) + '/');
        QVERIFY(right.tool("jdk").version >= Version(11));
        QCOMPARE(right.tool("jdk").version, wrong.tool("javac").version);
    }

    void tensorFlowJavaMatchesTensorFlow()
    {
        const auto java = [&](const char *version) { return inputs("interfaces = ['java']", {}, version); };
        VERIFY_CONTAINS(verdictOf(java("2.18"), "tensorflow-java"),
                        "ok: TensorFlow-Java 1.1.0 will be taken from Maven Central");
        QVERIFY(!stepIds(java("2.18")).contains("java-build"));
        VERIFY_CONTAINS(wordsOf(java("2.18"), "java-compile"), "-Dtensorflow.version=1.1.0");
        for (const char *none : {"2.17", "2.18.1", "2.19"}) {
            VERIFY_CONTAINS(verdictOf(java(none), "tensorflow-java"),
                            QRegularExpression("^stop.*2.16.1, 2.16.2, 2.18.0, 2.20.0, 2.21.0"));
        }
        QVERIFY(!stepIds(java("2.20")).contains("ask-maven"));
        VERIFY_CONTAINS(wordsOf(java("2.21"), "java-copy-source"), "tensorflow/java.git v1.2.0");
        const QStringList steps = stepIds(java("2.21"));
        QVERIFY(steps.indexOf("ask-maven") < steps.indexOf("java-build"));
        QVERIFY(steps.indexOf("java-build") < steps.indexOf("compile"));
    }

    void readsWhatEachRefIsBuiltOn()
    {
        commitJava("2.0.0-rc.1", "2.19.0", "v2.0.0-rc.1");
        const QString release = commitJava("2.0.0", "2.19.0", "v2.0.0");
        const QString pinned = commitJava("2.1.0-SNAPSHOT", "2.20.0");
        const QString between = commitJava("2.1.1-SNAPSHOT", "2.20.0");
        commitJava("2.2.0-SNAPSHOT", "2.22.0");
        const QString before = snapshotOf(m_sandbox.path("java"));
        const auto java = [&](const char *version, const QString &ref = {}) {
            return inputs("interfaces = ['java']\njava_source = java\njava_ref = '" + ref + '\'', {},
                          version);
        };
        QCOMPARE(stepOf(java("2.19"), "java-copy-source").command.argv.last(), release);
        QCOMPARE(stepOf(java("2.20"), "java-copy-source").command.argv.last(), between);
        QCOMPARE(stepOf(java("2.20", pinned.left(9)), "java-copy-source").command.argv.last(), pinned);
        VERIFY_CONTAINS(verdictOf(java("2.21", pinned), "tensorflow-java"),
                        QRegularExpression("^stop.*built on TensorFlow 2.20.0, not 2.21.0"));
        VERIFY_CONTAINS(verdictOf(java("2.21"), "tensorflow-java"),
                        QRegularExpression("^stop.*2.18.0, 2.19.0, 2.20.0, 2.22.0"));
        VERIFY_CONTAINS(verdictOf(java("2.19", "nope"), "tensorflow-java"),
                        "no branch, tag or commit named nope");
        VERIFY_CONTAINS(verdictOf(inputs("interfaces = ['java']\njava_source = source"), "tensorflow-java"),
                        "is not tensorflow/java");
        VERIFY_CONTAINS(verdictOf(inputs("interfaces = ['java']\njava_ref = master"), "tensorflow-java"),
                        "git clone");
        QCOMPARE(snapshotOf(m_sandbox.path("java")), before);
    }

    void theSharedLibraryIsBuiltOnce()
    {
        const Inputs all = inputs("interfaces = ['java', 'C++', 'python', 'cpp']\nbenchmark = true");
        QCOMPARE(stageIds(all),
                 QStringList({"env", "bootstrap", "configure", "build", "verify", "benchmark"}));
        QCOMPARE(wordsOf(all, "compile").count("//tensorflow_plugin:libamdcpu_plugin_cc.so"), 1);
        QCOMPARE(stepIds(all).removeDuplicates(), 0);
        QCOMPARE(stepOf(all, "compile").command.env, stepOf(inputs({}), "compile").command.env);
        for (const QString &interface : QStringList{"cpp", "java"})
            QCOMPARE(stepOf(all, "prove-" + interface).evidence.size()
                         + stepOf(all, "settings-" + interface).evidence.size(),
                     stepOf(all, "prove").evidence.size());
        QCOMPARE(Plan::fromJson(recipePlan(all).toJson()).toJson(), recipePlan(all).toJson());

        VERIFY_LACKS(wordsOf(inputs("interfaces = ['cpp']"), "compile"), "pip_package");
        VERIFY_LACKS(wordsOf(inputs({}), "compile"), "plugin_cc");
        VERIFY_CONTAINS(verdictOf(inputs("interfaces = []"), "interfaces"), "stop");
        VERIFY_CONTAINS(
            verdictOf(inputs("interfaces = ['cpp']", "'tools': {'g++': null}", "2.21", "route = 'prebuilt'"),
                      "interface-tools"),
            "sudo apt install g++");
    }

    void aModelIsCheckedBeforeAnyBuild()
    {
        m_sandbox.write("it's.pb", graphBytes(classifierNodes()));
        const QString model = "model = \"it's.pb\"\nbatch_size = 2\n";
        VERIFY_CONTAINS(verdictOf(inputs(model + "model_outputs = ['softmax_tensor']"), "model"), "stop");
        VERIFY_CONTAINS(wordsOf(inputs(model), "model-reference"),
                        "it's.pb --input pixels:0 2x8x8x3 --output scores:0");
        QCOMPARE(recipePlan(inputs(model)).stages.first().steps.last().id, "model-reference");
    }

    void aPackageIsCheckedFileByFile()
    {
        const QString script = m_sandbox.write("check.sh", resourceText("host/check_package.sh").toUtf8());
        const QString link = m_sandbox.path("a b/lib/x.so");
        const auto check = [&] {
            return execute({script, m_sandbox.path("a b"), "lib/x.so.2", "lib/x.so=x.so.2", "y-*.jar"}).out;
        };
        m_sandbox.write("a b/lib/x.so.2", "a whole library");
        QCOMPARE(check(), "FAIL files: y-*.jar\n");
        m_sandbox.write("a b/y-1.jar", "a jar");
        m_sandbox.write(link, "x.so.2"); // as a zip file leaves it
        QCOMPARE(execute({"bash", "-c", check().section("FAIL links: ", 1)}).status, 0);
        QVERIFY(QFileInfo(link).isSymLink());
        VERIFY_CONTAINS(check(), "PASS links");
        QVERIFY(QFile::remove(link) && QFile::copy(link + ".2", link));
        VERIFY_CONTAINS(check(), "PASS links");
    }

    void theBenchmarkIsTunedForTheMachine()
    {
        const auto words = [&](const QString &lines, const QByteArray &machine = {}) {
            return wordsOf(inputs("benchmark = true\n" + lines, machine), "measure");
        };
        QCOMPARE(words({}, "'cpu': {'usable': 32}").count("TF_NUM_INTRAOP_THREADS=16"), 2);
        VERIFY_CONTAINS(words({}, "'cpu': {'usable': 4}"), "OMP_NUM_THREADS=4 ");
        VERIFY_CONTAINS(words({}), "ZENDNNL_MATMUL_ALGO=1 ");
        VERIFY_LACKS(words({}).section("--stock-python", 1), "ZENDNN");
        VERIFY_CONTAINS(words("interfaces = ['cpp']"),
                        QRegularExpression("--load \\S+libamdcpu_plugin_cc.so"));

        const QString bf16 = "benchmark = true\nbenchmark_precision = BF16";
        const QByteArray zen4 = "'cpu': {'features': ['avx', 'avx2', 'avx512f', 'avx512_bf16']}";
        VERIFY_CONTAINS(verdictOf(inputs(bf16, "'cpu': {'features': ['avx2', 'avx512f']}"), "benchmark"),
                        "stop");
        VERIFY_CONTAINS(verdictOf(inputs(bf16, zen4), "benchmark"), "ok");
        VERIFY_CONTAINS(wordsOf(inputs(bf16, zen4), "measure"), "ZENDNNL_MATMUL_ALGO=4 ");
        VERIFY_CONTAINS(verdictOf(inputs("benchmark = true\nbenchmark_threads = 128"), "benchmark"), "warn");
        VERIFY_CONTAINS(errorOf([&] { inputs("benchmark_repeats = 1"); }), "from 3 to 100");
    }

    void aBenchmarkClaimsNoMoreThanItsSpreadAllows()
    {
        VERIFY_CONTAINS(measured({21, 19, 20, 22}, {10, 9, 11}).summary(),
                        "zentf is faster than standard TensorFlow: 2.05 times");
        VERIFY_CONTAINS(measured({5, 4, 6}, {10, 9, 11}).summary(),
                        "zentf is slower than standard TensorFlow: 0.50 times");
        VERIFY_CONTAINS(measured({12, 10.5, 13}, {10, 9, 11}).summary(), "not clearly faster");
        VERIFY_CONTAINS(measured({8, 7, 9.5}, {10, 9, 11}).summary(), "may be slower");
        QVERIFY(!Benchmark::fromJson(QJsonObject{{"plugin", 3}}));

        const Benchmark result = *Benchmark::fromJson(measured({5, 4, 6}, {10, 9, 20}).toJson());
        const Document document{{}, {}, {}, {}, {{"B", result.method(), {}, {}, {}, result.comparisons()}}};
        VERIFY_CONTAINS(renderHtml(document), "width=\"265\"");
        VERIFY_LACKS(renderHtml(document), "<b>");
        VERIFY_CONTAINS(renderMarkdown(document),
                        QRegularExpression("zentf +█{10} +5.00 \\(4.00 to 6.00\\)"));
    }
};

QTEST_GUILESS_MAIN(InterfacesTest)
#include "tst_interfaces.moc"
