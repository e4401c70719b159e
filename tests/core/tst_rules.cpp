#include "core/base/files.h"
#include "core/log/log_text.h"
#include "core/log/word_finder.h"
#include "core/recipe/profile.h"
#include "core/rules/rule_file.h"
#include "core/rules/wording.h"
#include "tests/support/logs.h"
#include "tests/support/random.h"
#include "tests/support/sandbox.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

class RulesTest : public QObject
{
    Q_OBJECT

    const QString m_rule = R"([[rule]]
id = "licence"
cause = "licence-server"
pattern = 'no licence from (?P<server>\S+)'
example = "icx: no licence from flex01"
what = "{server} gave no licence."
)";

    static std::shared_ptr<const RuleBook> bookWith(const QString &text)
    {
        return std::make_shared<RuleBook>(StringMap{{"mine.toml", text}});
    }

    static QString causeOf(const QByteArray &log, const std::shared_ptr<const RuleBook> &book)
    {
        return diagnosisOf(log, book).root.value_or(Finding()).cause;
    }

private slots:
    void builtInRulesPassWhatUsersRulesMust()
    {
        QCOMPARE(builtInRules()->problems(), QStringList());
        QStringList ids;
        for (const QString &name : QDir(":/rules").entryList()) {
            for (const Rule &rule : parseRuleFile(resourceText("rules/" + name), name).rules) {
                QVERIFY2(RuleBook::problemWith(rule).isEmpty(),
                         qPrintable(rule.id + ": " + RuleBook::problemWith(rule)));
                ids.append(rule.id);
            }
        }
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void everyPatternHasLongWordsToLookFor()
    {
        const RuleBook &book = *builtInRules();
        for (int pattern = 0; pattern < book.patterns().size(); ++pattern) {
            const QStringList words = book.scanner().wordsOf(pattern);
            QVERIFY2(!words.isEmpty(), qPrintable(book.patterns()[pattern]));
            for (const QString &word : words)
                QVERIFY2(word.toUtf8().size() >= qsizetype(WordFinder::fastLength), qPrintable(word));
        }
    }

    void eachExampleIsClaimedByItsRuleAndReadsWell()
    {
        static const QRegularExpression leftover(R"(\[\[|\{\w+[|}]| [.,:]( |$)| \(\))");
        QStringList faults;
        for (const Rule &rule : builtInRules()->rules()) {
            for (const QString &example : rule.role < Rule::Role::Success ? rule.examples : QStringList()) {
                const Diagnosis diagnosis = diagnosisOf(example.toUtf8());
                const auto finding = std::ranges::find(diagnosis.findings, rule.id, &Finding::rule);
                const Finding root = diagnosis.root.value_or(Finding());
                if (finding == diagnosis.findings.end() || (root.rule != rule.id && root.cause != rule.cause))
                    faults << rule.id + " lost to " + diagnosis.findings.value(0).rule;
                else if (QString(finding->explanation + ' ' + finding->advice).contains(leftover))
                    faults << rule.id + " says " + finding->explanation + ' ' + finding->advice;
                else if (!rule.cause.isEmpty()
                         && (finding->explanation.isEmpty() || finding->advice.isEmpty()
                             || rule.title.isEmpty()))
                    faults << rule.id + " lacks words";
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theWordFilterLosesNoMatch()
    {
        const RuleBook &book = *builtInRules();
        QList<Pattern> patterns;
        for (const QString &pattern : book.patterns())
            patterns.append(Pattern(pattern));
        Random random(3);
        for (const Rule &rule : book.rules()) {
            for (int round = 0; round < 8; ++round) {
                const QString example = random.pick(rule.examples);
                std::string text = (round == 0 ? example : random.damaged(example)).toStdString() + '\n';
                normalise(text);
                std::vector<int> found;
                book.scanner().scan(text, [&](std::string_view, qint64, const std::vector<int> &matched) {
                    found.insert(found.end(), matched.begin(), matched.end());
                });
                std::vector<int> expected;
                for (const QByteArray &line : QByteArray::fromStdString(text).split('\n')) {
                    for (int index = 0; index < patterns.size(); ++index) {
                        if (patterns[index].matches(
                                LineScanner::subjectOf(book.patterns()[index], line.toStdString())))
                            expected.push_back(index);
                    }
                }
                QVERIFY2(found == expected, text.c_str());
            }
        }
    }

    void aUsersRuleComesFirstAndCanReplaceOneOfOurs()
    {
        const Diagnosis diagnosis =
            diagnosisOf("a.cc:1:1: error: no licence from {probably}%1\n", bookWith(m_rule));
        QCOMPARE(diagnosis.root->cause, "licence-server");
        QCOMPARE(diagnosis.explanation(), "{probably}%1 gave no licence.");
        QCOMPARE(
            causeOf("Disk quota exceeded\n", bookWith(QString(m_rule).replace("\"licence\"", "\"quota\""))),
            "");
        // No word of three letters stands in this one.
        QCOMPARE(
            causeOf("ok\nE 17\n", bookWith("[[rule]]\nid='e'\ncause='e'\npattern='^E \\d+$'\nexample='E 1'")),
            "e");
    }

    void readsARuleCopiedFromAWebPage()
    {
        const auto book = bookWith("```toml\n" + QString(m_rule).replace(" = ", "\u00a0=\u00a0") + "```\n");
        QCOMPARE(book->problems(), QStringList());
        QCOMPARE(causeOf("no licence from a\n", book), "licence-server");
    }

    void aBadRuleIsNamedByLineAndTheRestLoad_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("problem");
        const QString start = "id = 'bad'\nexample = 'abc'\n";
        QTest::newRow("regex") << start + "pattern = 'abc('"
                               << "mine.toml:1: The pattern abc( is not valid";
        QTest::newRow("example") << start + "pattern = 'xyz'"
                                 << "mine.toml:1: No pattern of this rule matches";
        QTest::newRow("everything") << start + "pattern = 'a*'"
                                    << "mine.toml:1: The pattern a* matches an empty";
        QTest::newRow("no pattern") << start << "mine.toml:1: A rule needs";
        QTest::newRow("key") << start + "patern = 'abc'"
                             << "mine.toml:4: unknown key patern";
        QTest::newRow("type") << start + "pattern = 5"
                              << "mine.toml:4: pattern must be text";
        QTest::newRow("syntax") << start + R"(pattern = "abc\d")"
                                << "mine.toml:4: This is not valid TOML";
        QTest::newRow("value") << start + "pattern = 'abc'\nfix = '{x}'"
                               << "mine.toml:1: No pattern captures a value for {x}";
        QTest::newRow("cure") << start + "pattern = 'abc'\ncure = 'sudo'"
                              << "mine.toml:5: cure cannot be";
        QTest::newRow("rank") << start + "pattern = 'abc'\nrank = 9"
                              << "mine.toml:5: rank must be";
    }

    void aBadRuleIsNamedByLineAndTheRestLoad()
    {
        QFETCH(QString, lines);
        QFETCH(QString, problem);
        const auto book = bookWith("[[rule]]\n" + lines + '\n' + m_rule);
        QCOMPARE(book->problems().size(), 1);
        VERIFY_CONTAINS(book->problems().first(), problem);
        QCOMPARE(causeOf("no licence from a\n", book), "licence-server");
        QCOMPARE(causeOf("No space left on device\n", book), "disk-full");
    }

    void opensEveryFormatAndRefusesLaterOnes()
    {
        const auto book = bookWith(readAll(TESTS_FOLDER "/formats/rules-1.toml"));
        QCOMPARE(book->problems(), QStringList());
        QCOMPARE(std::ranges::count(book->rules(), false, &Rule::isBuiltIn), 8);
        VERIFY_CONTAINS(bookWith("format = 2\n" + m_rule)->problems().join(' '), "newer release");
    }

    void aDamagedFileYieldsRulesOrProblems()
    {
        Random random(4);
        const QString text = m_rule + m_rule + m_rule;
        for (int round = 0; round < 500; ++round) {
            const RuleFile file = parseRuleFile(random.damaged(text), "f");
            QVERIFY(file.rules.size() + file.problems.size() > 0);
            for (const QString &problem : file.problems)
                QVERIFY2(problem.contains(QRegularExpression("^f:[1-9]\\d*: ")), qPrintable(problem));
        }
    }

    void whatCannotStartAKeyOrAValueIsReported()
    {
        for (const char *line : {"[=]", "[[#", "[ ", "a = {=}", "a = [}", "é = 1", "a = é", "a = 1é"}) {
            VERIFY_CONTAINS(parseRuleFile(line + ('\n' + m_rule), "f").problems.join(' '), "f:1: ");
            VERIFY_CONTAINS(errorOf([&] { parseProfile(line, "/"); }), "line 1");
        }
    }

    void keysTooDeepForTheParserAreRefused()
    {
        const QString deep = QString("a.").repeated(400'000) + "a";
        for (const QString &line : QStringList{deep + " = 1\n", '[' + deep + "]\n"}) {
            VERIFY_CONTAINS(parseRuleFile(line + m_rule, "f").problems.join(' '), "too many dots");
            VERIFY_CONTAINS(errorOf([&] { parseProfile(line, "/"); }), "too many dots");
        }
        QCOMPARE(parseRuleFile("# " + deep + '\n' + m_rule + "fix = \"\"\"" + deep + "\"\"\"", "f").problems,
                 QStringList());
    }

    void fillsInOnlyWhatIsKnown()
    {
        QCOMPARE(filledIn("{a|it}[[ of {b}]][[ in {c}]], {d|else}.", {{"a", "[[x]]"}, {"c", "{a}"}}),
                 "[[x]] in {a}, else.");
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "tst_rules.moc"
