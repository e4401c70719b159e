#include "core/recipe/catalogue.h"
#include "tests/support/sandbox.h"
#include "ui/widgets/window_words.h"

using namespace tfb;
using namespace tfb::test;

class WindowWordsTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyHintsForProfilesAreDropped_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("shown");
        QTest::newRow("a value") << R"(Take the release (bazel_from = "release").)"
                                 << "Take the release.";
        QTest::newRow("a key") << "Choose another folder (workspace_root)."
                               << "Choose another folder.";
        QTest::newRow("a table") << "Ask for longer ([slurm] time)."
                                 << "Ask for longer.";
        QTest::newRow("two keys") << "Correct it (java_source, java_ref)."
                                  << "Correct it.";
        QTest::newRow("a word") << "It is a program (python)."
                                << "It is a program (python).";
        QTest::newRow("a longer name") << "It failed (model_inputs.txt)."
                                       << "It failed (model_inputs.txt).";
    }

    void onlyHintsForProfilesAreDropped()
    {
        QFETCH(QString, message);
        QFETCH(QString, shown);
        QCOMPARE(forWindow(message), shown);
    }

    void everyKeyHasALabel()
    {
        QVERIFY(allKeys().size() > 60);
        for (const Key &key : allKeys())
            QVERIFY2(settingLabel(key.name) != key.name, qPrintable(key.name));
    }

    void changesAreInWords()
    {
        QCOMPARE(changeInWords({"jobs", "0", "6"}), "Parallel jobs: automatic → 6");
        QCOMPARE(changeInWords({"rehearse", "true", "false"}), "Rehearse before compiling: yes → no");
        QCOMPARE(changeInWords({"bazel_from", R"("auto")", R"("release")"}),
                 "Bazel from: automatic → The official release");
        QCOMPARE(changeInWords({"bazel_flags", "[]", R"(["--a", "--b=c"])"}),
                 "Extra Bazel flags: none → --a, --b=c");
    }

    // The translation lists every text of the app and its rules.
    void noTextLeavesProfileSyntaxInTheWindow()
    {
        QStringList keys;
        for (const Key &key : allKeys())
            keys << (key.bareName().contains('_') ? key.bareName() : QString());
        keys.removeAll(QString());
        const QRegularExpression syntax("(?<![-\\w{/.])(" + keys.join('|') + ")\\b");
        QXmlStreamReader reader(readAll(TESTS_FOLDER "/../translations/tfbuild_pt_BR.ts"));
        int texts = 0;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement || reader.name() != u"source")
                continue;
            const QString text = forWindow(reader.readElementText());
            ++texts;
            const bool isAboutProfileFile = text.startsWith("pass_env takes");
            QVERIFY2(isAboutProfileFile || !text.contains(syntax), qPrintable(text));
        }
        QVERIFY(texts > 5000);
    }
};

QTEST_GUILESS_MAIN(WindowWordsTest)
#include "tst_window_words.moc"
