#include "core/diagnose/asking_for_help.h"
#include "core/diagnose/source_excerpt.h"
#include "core/rules/circumstances.h"
#include "tests/support/logs.h"
#include "tests/support/random.h"
#include "tests/support/sandbox.h"

using namespace tfb;
using namespace tfb::test;

// What a diagnosis advises, and how the log's versions choose it.
class AdviceTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static std::shared_ptr<const RuleBook> bookWith(const QString &keys)
    {
        const QString rule =
            "[[rule]]\nid = 'mine'\ncause = 'mine'\npattern = 'widget broke'\nexample = 'widget broke'\n";
        return std::make_shared<RuleBook>(StringMap{{"mine.toml", rule + keys}});
    }

private slots:
    void conditionsTellFalseFromUnknown_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("standing");
        const auto row = [](const char *text, const char *standing) {
            QTest::newRow(text) << text << standing;
        };
        row("tensorflow = 2.19", "holds");
        row("tensorflow <= 2.19", "holds");
        row("tensorflow > 2.19", "fails");
        row("tensorflow > 2.9", "holds");
        row("tensorflow<2.19.2,clang>=19", "holds");
        row("tensorflow != 2.19", "fails");
        row("clang < 19.1", "unknown");
        row("clang < 20.1", "holds");
        row("gcc >= 13", "unknown");
        row("gcc >= 13, clang = 18", "fails");
        row("system = macos|linux", "holds");
        row("system != linux", "fails");
        row("clang", "holds");
        row("gcc", "unknown");
        for (const char *malformed :
             {"system < linux", "clang >", "clang == 19", "clang = 19,", "19 < clang"})
            row(malformed, "malformed");
    }

    void conditionsTellFalseFromUnknown()
    {
        QFETCH(QString, text);
        const StringMap values{{"tensorflow", "2.19.1"}, {"clang", "19"}, {"system", "linux"}};
        const std::optional<Conditions> conditions = Conditions::parse(text);
        QString found = conditions ? "unknown" : "malformed";
        if (conditions && conditions->allHoldFor(values))
            found = "holds";
        else if (conditions && conditions->anyFailsFor(values))
            found = "fails";
        QTEST(found, "standing");
    }

    void damagedConditionsAreRefusedOrKeepTheirMeaning()
    {
        const StringMap values{{"tensorflow", "2.19.1"}, {"system", "linux"}};
        Random random(19);
        int parsed = 0;
        for (int round = 0; round < 3000; ++round) {
            const auto conditions =
                Conditions::parse(random.damaged("tensorflow >= 2.18, system != macos|windows"));
            if (!conditions)
                continue;
            ++parsed;
            const Conditions again = Conditions::parse(conditions->text()).value();
            QCOMPARE(again.allHoldFor(values), conditions->allHoldFor(values));
            QVERIFY(!(conditions->allHoldFor(values) && conditions->anyFailsFor(values)));
        }
        QVERIFY(parsed > 20);
    }

    void readsVersionsOutOfALog_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *text, const char *shown) { QTest::newRow(text) << text << shown; };
        row("ERROR: /home/a/tensorflow-2.15.0/tensorflow/cc/BUILD:1:1: x", "TensorFlow 2.15.0, Linux");
        row("/usr/lib/llvm-19/bin/clang -o bazel-out/k8-opt/a.o", "clang 19, Linux, x86_64");
        row("/usr/lib/gcc/aarch64-linux-gnu/13/include/stddef.h", "gcc 13, Linux, aarch64");
        row(R"(File "C:\Python311\Lib\site-packages\a.py")", "Python 3.11, Windows");
        row("File \"/Users/a/env/lib/python3.9/site-packages/a.py\"", "Python 3.9, macOS");
        row("You have bazel 6.5.0 installed.", "Bazel 6.5.0");
        row("--repo_env=HERMETIC_CUDA_VERSION=12.8.1 HERMETIC_CUDNN_VERSION=9.8.0", "CUDA 12.8, cuDNN 9.8.0");
        row("tensorflow 2.16.1 requires ml-dtypes~=0.3.1", "TensorFlow 2.16.1");
        // None of these says what is in use.
        row("tensorflow-text 2.19.0 requires tensorflow<2.20", "");
        row("Using cached tensorflow-2.18.0.whl Using cached tensorflow-2.17.1.whl", "");
        row("Apple clang version 17.0.0", "");
        row(R"(The supported CUDA versions are ["12.6.1", "12.8.0"])", "");
    }

    void readsVersionsOutOfALog()
    {
        QFETCH(QString, text);
        QTEST(circumstancesText(circumstancesIn({text.toStdString()})), "shown");
    }

    void theVersionNearestTheErrorCounts()
    {
        const QByteArray filler = QByteArray("[1 / 9] Compiling a.cc; 1s local\n").repeated(2000);
        const QByteArray log = "You have bazel 7.4.1 installed.\nYou have Clang 17.0.6 installed.\n" + filler
                               + "/usr/lib/llvm-19/include/a.h:1:1: error: no\n";
        QCOMPARE(circumstancesText(diagnosisOf(log).root.value().circumstances),
                 "Bazel 7.4.1, clang 19, Linux");
    }

    void versionsChooseTheRuleAndItsCures()
    {
        const auto book = bookWith(R"(versions = "tensorflow < 2.20"
fix = [{ if = "clang >= 19", do = "A." }, { unless = "build = cmake", do = "B." }, "C[[ with {tested_bazel}]].", "D.", "E."])");
        QCOMPARE(book->problems(), QStringList());
        const auto curesFor = [&](const QByteArray &more) {
            return diagnosisOf(more + "\nwidget broke\n", book).remedies.cures.join(' ');
        };
        QCOMPARE(curesFor(""), "B. C. D.");
        QCOMPARE(curesFor("TensorFlow version: 2.19.0, /usr/bin/clang-19 "), "A. B. C with 6.5.0.");
        QCOMPARE(curesFor("CMakeFiles/a.o"), "C. D. E.");
        QCOMPARE(curesFor("TensorFlow version: 2.20.0"), "");
        VERIFY_CONTAINS(diagnosisOf("widget broke\n", book).fix(),
                        "most likely fix comes first.\n1. B.\n2. C.\n3. D.");
    }

    void aMistakeInTheNewKeysIsNamed()
    {
        VERIFY_CONTAINS(bookWith("versions = '2.19 or older'")->problems().value(0),
                        "mine.toml:6: versions must read like");
        VERIFY_CONTAINS(bookWith("versions = 'tensorflo < 2.20'")->problems().value(0), "{tensorflo}");
        VERIFY_CONTAINS(bookWith("fix = [{ if = 'clang' }]")->problems().value(0), "does not say what to do");
        VERIFY_CONTAINS(bookWith("dooms = 'clang = 19'")->problems().value(0), "Only a built-in rule");
    }

    void eachLogOfARealTreeGetsItsCure_data()
    {
        QTest::addColumn<QString>("cure");
        QTest::newRow("tensorflow-tree/clang-without-crosstool.log") << "--crosstool_top=";
        QTest::newRow("tensorflow-tree/nvcc-options-reach-clang.log") << "--config=cuda_nvcc";
        QTest::newRow("tensorflow-tree/cuda-13.1.log") << "13.0 at most";
        QTest::newRow("bazel/quoted-macro.log") << "single quotes";
        QTest::newRow("tensorflow-tree/lite-cmake4.log") << "CMAKE_POLICY_VERSION_MINIMUM=3.5";
        QTest::newRow("tensorflow-tree/lite-version-macros.log") << "-DTF_MAJOR_VERSION";
    }

    void eachLogOfARealTreeGetsItsCure()
    {
        QFETCH(QString, cure);
        VERIFY_CONTAINS(diagnosisOf(sampleLog(QTest::currentDataTag())).remedies.cures.value(0), cure);
    }

    void theCatchAllsDoNotGuess_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("says");
        QTest::addColumn<QString>("neverSays");
        const auto row = [](const char *log, const char *says, const char *neverSays) {
            QTest::newRow(log) << log << says << neverSays;
        };
        row("a.cc:1:10: fatal error: widget.h: No such file or directory", "knows no fix", "-dev");
        row("a.cc:1:10: fatal error: numa.h: No such file or directory", "libnuma-dev", "knows no fix");
        row("ld.lld: error: section widget is odd", "-fuse-ld=bfd", "=lld");
        row("ld.gold: error: section widget is odd", "-fuse-ld=lld", "=gold");
        row("CMakeFiles/a.o: a.cc:(.text+0xf): undefined reference to `widget()'", "empty build folder",
            "[Bb]azel");
        row("CMakeFiles/a.o\na.cc:1:1: error: unused x [-Werror=unused]", "-Wno-error=unused", "copt");
        row("CMakeFiles/a.o\nc++: fatal error: Killed signal terminated program cc1plus", "fewer jobs",
            "[Bb]azel");
        row("ERROR: /src/BUILD:5:11: Compiling a.cc failed: (Exit 1): gcc failed", "knows no fix",
            "disk|memory");
        row("ModuleNotFoundError: No module named 'cv2'", "pip install opencv-python", "install cv2");
        row("ModuleNotFoundError: No module named 'widget'", "provides widget", "pip install");
        row("CMake Error in widget/CMakeLists.txt:", "knows no fix", "[Bb]azel");
        row("run.sh: line 2:  15 Abort trap: 6", "knows no fix", "memory");
    }

    void theCatchAllsDoNotGuess()
    {
        QFETCH(QString, log);
        QFETCH(QString, says);
        QFETCH(QString, neverSays);
        const Diagnosis diagnosis = diagnosisOf(log.toUtf8());
        VERIFY_CONTAINS(diagnosis.fix(), says);
        const QString words = diagnosis.explanation() + diagnosis.fix();
        QVERIFY2(!words.contains(QRegularExpression(neverSays)), qPrintable(words));
    }

    void aFullDiskOutranksTheParticularErrorThatFollowsIt()
    {
        const QByteArray cutShort =
            "java.io.IOException: Error downloading [https://example.org/a.zip] to /a: Premature EOF\n";
        QVERIFY(!diagnosisOf(cutShort).root.value().sources.isEmpty());
        QCOMPARE(diagnosisOf("cp: No space left on device\n" + cutShort).root.value().cause, "disk-full");
    }

    void aWarningAloneStillGivesItsCure()
    {
        const Diagnosis diagnosis = diagnosisOf("tensorflow 2.16.1 requires ml-dtypes~=0.3.1, but you have "
                                                "ml-dtypes 0.5.1 which is incompatible.\n");
        QVERIFY(!diagnosis.root);
        VERIFY_CONTAINS(diagnosis.fix(), "pip install \"ml-dtypes~=0.3.1\"");
    }

    void withoutACureItGivesWordsToSearchForAndAReport()
    {
        const Diagnosis diagnosis =
            diagnosisOf("/home/alex/tensorflow-2.19.0/widget/a.cc:12:5: error: ``` is odd\n"
                        "  see https://alex:hunter2pass@example.org\n");
        VERIFY_CONTAINS(diagnosis.fix(), "issues for: a.cc: error: ``` is odd\n");
        VERIFY_CONTAINS(diagnosisOf("ERROR: '@dep//a/b:c' is odd\n").fix(),
                        "for: ERROR: '@dep//a/b:c' is odd\n");
        const QString report = reportToPost(diagnosis.root.value());
        VERIFY_CONTAINS(report, "````text\n/home/USER/tensorflow-2.19.0/widget/a.cc:12:5: error");
        VERIFY_CONTAINS(report, "TensorFlow 2.19.0, Linux");
        QVERIFY2(!report.contains("hunter2pass"), qPrintable(report));
    }

    void showsASystemHeaderOnlyForALogOfThisMachine()
    {
        const auto findingFrom = [](const QString &source) {
            Finding finding;
            finding.file = "/etc/passwd";
            finding.fileLine = 1;
            finding.lines = {{1, "In file included from " + source + ":1:"}};
            return finding;
        };
        QVERIFY(!findSource(findingFrom("/home/elsewhere/a.cc"), {"/"}));
        QVERIFY(findSource(findingFrom(m_sandbox.write("a.cc", "")), {"/"}));
    }

    void noAdviceHasAGapOrStartsInTheMiddle()
    {
        static const QRegularExpression gap("…|^(Or|And|Also|Then)\\b");
        int particular = 0;
        for (const Rule &rule : builtInRules()->rules()) {
            particular += rule.isParticular() ? 1 : 0;
            for (const Remedy &remedy : rule.remedies)
                QVERIFY2(!remedy.text.contains(gap), qPrintable(rule.id));
            if (rule.isParticular() && rule.isFailure())
                QVERIFY2(std::ranges::count(rule.remedies, false, &Remedy::isOnlyLead) > 0,
                         qPrintable(rule.id));
        }
        QVERIFY(particular > 500);
    }
};

QTEST_GUILESS_MAIN(AdviceTest)
#include "tst_advice.moc"
