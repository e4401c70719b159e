#include "core/diagnose/step_watcher.h"
#include "core/journal/estimate.h"
#include "core/log/log_selection.h"
#include "core/log/word_finder.h"
#include "tests/support/random.h"
#include "tests/support/sandbox.h"

using namespace tfb;
using namespace tfb::test;

class LogsTest : public QObject
{
    Q_OBJECT

    static Step stepNeedingProof()
    {
        Step step{"step", "Step", {}};
        step.evidence = {{"line", "Line", "(is on)", {}, "No line.", "Mend it."},
                         {"sum", "Sum", "^PASS (.*)", "^FAIL (.*)", "Wrong sum.", {}}};
        step.yields = {{"pin", "pin ([0-9.]+)"}};
        step.alarms = {{"helper", "^STOP: (.*)"}};
        return step;
    }

    static QString causeOf(const QByteArray &output, int status)
    {
        StepWatcher watcher(stepNeedingProof(), 0);
        watcher.feed(output);
        return watcher.conclude(status).value_or(Finding()).cause;
    }

private slots:
    void exitStatusAndEvidenceDecide()
    {
        QCOMPARE(causeOf("ERROR: noise\nSTOP: noise\nis on\nPASS 1\n", 0), "");
        QCOMPARE(causeOf("PASS 1\n", 0), "line");
        QCOMPARE(causeOf("is on\n", 0), "sum");
        QCOMPARE(causeOf("is on\nPASS 1\nFAIL 2\n", 0), "sum");
        QCOMPARE(causeOf("FAIL 2\n", 3), "line");
        QCOMPARE(causeOf("Segmentation fault\n", 139), "");
        QCOMPARE(causeOf("STOP: a mirror is missing\n", 3), "helper");
    }

    void flagsAStopOnItsLine()
    {
        StepWatcher watcher(stepNeedingProof(), 100);
        watcher.feed("one\nFAIL 7");
        QVERIFY(watcher.takeStops().isEmpty());
        watcher.feed("\n");
        const Finding finding = watcher.takeStops().value(0);
        QVERIFY(finding.isStop());
        QCOMPARE(finding.line, 102);
        QCOMPARE(finding.message, "Wrong sum. The output showed: 7");
    }

    void readsTheSameHoweverOutputIsSplit()
    {
        const QByteArray output =
            "\xff\xfe is on\r\n" + QByteArray(30'000, 'x')
            + "\npin 7.7.0\na.cc:1:2: error: no\n"
              "[1,360 / 1,381] CMake: Building x; 263s local ... (2 actions)\nPASS é\r\n";
        Random random(7);
        for (int round = 0; round < 100; ++round) {
            StepWatcher watcher(stepNeedingProof(), 0);
            for (qsizetype at = 0, size = 0; at < output.size(); at += size) {
                size = 1 + random.below(round % 2 == 0 ? 9 : 9000);
                watcher.feed(output.mid(at, size));
            }
            QVERIFY(!watcher.conclude(0));
            QCOMPARE(watcher.evidence().last().message, "é");
            QCOMPARE(watcher.facts()["pin"], "7.7.0");
            const Progress progress = watcher.takeProgress().value();
            QCOMPARE(QList({progress.done, progress.total, progress.actionSeconds}),
                     QList({1360, 1381, 263}));
        }
    }

    void aFloodOfErrorsHidesNoStop()
    {
        StepWatcher watcher(stepNeedingProof(), 0);
        for (int line = 0; line < 5000; ++line)
            watcher.feed("ERROR: " + QByteArray::number(line) + '\n');
        watcher.feed("FAIL 1\n");
        QCOMPARE(watcher.takeStops().value(0).line, 5001);
    }

    void filtersAndSearchesAGrowingLogAsAPlainLoopWould()
    {
        const Sandbox sandbox;
        Random random(9);
        QString text;
        LogSelection selection(sandbox.path("log"));
        LogQuery query;
        for (int round = 0; round < 60; ++round) {
            for (int count = random.below(150); count > 0; --count)
                text += random.awkwardText() + random.pick({"\n", "\n", "z error: \n", ""});
            sandbox.write("log", text.toUtf8());
            if (round % 4 == 0) {
                query = {.show = random.below(2) == 0 ? LogQuery::Show::Errors : LogQuery::Show::Everything,
                         .search = random.pick({"*", "$home", "日本", "é"})};
                if (const int first = random.below(500); first > 250)
                    query.ranges = {{{1, 70}, {first, first + 640}}};
            }
            selection.update(query);

            const QStringList lines = text.endsWith('\n') ? text.chopped(1).split('\n') : text.split('\n');
            QStringList rows;
            qint64 hits = 0;
            for (qint64 number = 1; number <= lines.size(); ++number) {
                const QString &line = lines[number - 1];
                const bool inRange =
                    !query.ranges || number <= 70
                    || (number >= query.ranges->last().first && number <= query.ranges->last().last);
                if (!inRange || (query.show == LogQuery::Show::Errors && !line.contains(" error: ")))
                    continue;
                QCOMPARE(selection.rowOf(number), rows.size());
                QCOMPARE(selection.lineAt(rows.size()), number);
                rows.append(line);
                hits += line.contains(query.search, Qt::CaseInsensitive) ? 1 : 0;
            }
            QCOMPARE(selection.texts(0, lines.size()), rows);
            QCOMPARE(selection.hits().count(), hits);
        }
    }

    void findsEveryWordThatAPlainLoopFinds()
    {
        Random random(10);
        const auto letters = [&](int count) {
            std::string text;
            while (std::ssize(text) < count)
                text += "abA"[random.below(3)];
            return text;
        };
        for (int round = 0; round < 300; ++round) {
            const std::string text = letters(random.below(300));
            std::vector<std::string> words;
            QList<std::pair<size_t, size_t>> expected;
            for (size_t index = 0; index < 6; ++index) {
                words.push_back(letters(1 + round % 7 + random.below(6)));
                for (size_t at = 0; at + words[index].size() <= text.size(); ++at) {
                    if (qstrnicmp(&text[at], words[index].c_str(), words[index].size()) == 0)
                        expected.append({at + words[index].size() - 1, index});
                }
            }
            QList<std::pair<size_t, size_t>> found;
            std::vector<WordFinder::Hit> hits;
            WordFinder(words).find(text, text, hits);
            for (const WordFinder::Hit &hit : hits)
                found.append({hit.lastByte, hit.word});
            std::ranges::sort(found);
            std::ranges::sort(expected);
            QCOMPARE(found, expected);
        }
    }

    void findsAnyLineOfAGrowingLog()
    {
        const Sandbox sandbox;
        Random random(8);
        QString text;
        LogIndex index(sandbox.path("log"));
        for (int round = 0; round < 40; ++round) {
            for (int count = random.below(200); count > 0; --count)
                text += random.awkwardText() + random.pick({"\n", "\n", "\n\n", ""});
            sandbox.write("log", text.toUtf8());
            index.extend();
            const QStringList lines = text.endsWith('\n') ? text.chopped(1).split('\n') : text.split('\n');
            QCOMPARE(index.lineCount(), lines.size());
            const int first = random.below(lines.size());
            QCOMPARE(index.lines(first, 300), lines.mid(first, 300));
        }
        sandbox.write("log", "\x1b[31mshorter\x1b[0m\r\n");
        index.extend();
        QCOMPARE(index.lines(0, 9), QStringList{"shorter"});
    }

    void estimatesOnlyOnceItIsCredible()
    {
        Estimator estimator;
        const auto after = [&](int seconds, int done, int total, int actionSeconds = 0) {
            estimator.add(seconds * 1000LL, {done, total, {}, actionSeconds});
            return estimator.remainingMilliseconds(seconds * 1000LL);
        };
        QVERIFY(!after(0, 13, 13));
        QVERIFY(!after(70, 200, 1000));  // the total has just jumped
        QVERIFY(!after(100, 230, 1000)); // too short a stretch
        QCOMPARE(after(170, 300, 1000), 700'000);
        QVERIFY(!estimator.remainingMilliseconds(400'000)); // silent since
        QVERIFY(!after(180, 310, 1000, 120));               // one long action
    }
};

QTEST_GUILESS_MAIN(LogsTest)
#include "tst_logs.moc"
