#include "core/base/files.h"
#include "core/report/report.h"
#include "tests/support/random.h"
#include "tests/support/sandbox.h"

#include <QSysInfo>
#include <QTextDocument>
#include <QXmlStreamReader>

using namespace tfb;
using namespace tfb::test;

class ReportsTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    const RunFolder m_stored{TESTS_FOLDER "/formats/build-1"};

    QString everythingIn(const QString &id, const QStringList &options) const
    {
        QString all;
        for (const QString &format : reportFormats) {
            const QString file = m_sandbox.path("report." + format);
            tfbuild(QStringList{"report", id, "-o", file} + options);
            all += format == "zip" ? execute({"unzip", "-p", file}).out : readAll(file);
        }
        return all;
    }

private slots:
    void aStoredBuildIsReportedWholeAndInOrder()
    {
        QStringList headings;
        std::ranges::transform(reportDocument(m_stored, false).sections, std::back_inserter(headings),
                               &Section::heading);
        headings.removeAll("Errors and notices in the log");
        QCOMPARE(headings, QStringList({"Evidence", "How to use it from Python", "Files", "Settings",
                                        "Machine and tools", "Source", "Skipped checks and applied fixes",
                                        "Timeline", "Checks before the build", "Commands", "Profile"}));
        const QString html = runReport(m_stored, "html");
        QCOMPARE(html.count(QRegularExpression("points=.([0-9.,]+ ){5}")), 2);
        VERIFY_CONTAINS(html, readRun(m_stored).artifacts.last().sha256);
        VERIFY_CONTAINS(html, "ref = &quot;" + readRun(m_stored).source["commit"]);
    }

    void aFailureIsFollowedByItsAdviceAsAList()
    {
        m_sandbox.write("failed/journal.jsonl", R"({"type":"attempt","time":1}
{"type":"end","state":"failed","message":"It failed.\nerror: x","cause_title":"No x","explanation":"There is no x.","fix":"Try these:\n1. Run: pip install 'x<2'\n2. Ask.\nThen resume."}
)");
        const RunFolder failed{m_sandbox.path("failed")};
        QCOMPARE(reportDocument(failed, false).verdict,
                 QStringList({"No x", "There is no x.\nIt failed.", "error: x"}));
        VERIFY_CONTAINS(
            QString(runReport(failed, "md")),
            "## What to do\n\nTry these:\n\n1. Run: pip install 'x\\<2'\n2. Ask.\n\nThen resume.\n");
        VERIFY_CONTAINS(
            QString(runReport(failed, "html")),
            QRegularExpression(R"(<ol>\s*<li>Run: pip install 'x&lt;2'</li>\s*<li>Ask.</li>\s*</ol>)"));
    }

    void thePauseBeforeAResumeIsNoPartOfTheTimeline()
    {
        m_sandbox.write("paused/journal.jsonl", R"({"type":"attempt","time":1000}
{"type":"step-start","stage":"build","time":2000}
{"type":"resources","memory_used_gib":7,"memory_total_gib":8,"time":5000}
{"type":"cure","summary":"Use 2 jobs.","time":800000}
{"type":"attempt","time":900000}
{"type":"step-end","time":902000}
)");
        const Timeline timeline = readTimeline({m_sandbox.path("paused")});
        QCOMPARE(timeline.length, 6000);
        QCOMPARE(timeline.spans.first().to - timeline.spans.first().from, 5000);
        QCOMPARE(timeline.peakMemoryGib(), 7);
        QCOMPARE(timeline.appliedChanges, QStringList{"Use 2 jobs."});
    }

    void secretsAlwaysGoAndNamesOnRequest()
    {
        const QString host = QSysInfo::machineHostName();
        const QString id = m_sandbox.verify(
            "echo first; seq 5000; echo ERROR: /home/bea/x ana-lima@$HOSTNAME API_TOKEN=hunter2 "
            "ghp_$(printf 'z%.0s' {1..36}); exit 1");
        qputenv("USER", "ana-lima");
        const QString named = everythingIn(id, {});
        VERIFY_CONTAINS(named, "/home/bea/x ana-lima@" + host);
        VERIFY_CONTAINS(named, "\nfirst\n1\n2\n");
        const QString anonymous = everythingIn(id, {"--anonymous"});
        VERIFY_CONTAINS(anonymous, "/home/USER/x USER@HOST");
        VERIFY_LACKS(anonymous, QRegularExpression("/bea|ana-lima|@" + host));
        VERIFY_LACKS(named + anonymous, QRegularExpression("hunter2|ghp_"));

        execute({"unzip", "-q", m_sandbox.path("report.zip"), "-d", m_sandbox.path("unpacked")});
        QCOMPARE(tfbuild({"status", m_sandbox.path("unpacked/" + id), "--json"}).json()["state"], "failed");
        VERIFY_CONTAINS(tfbuild({"delete", m_sandbox.path("unpacked/" + id)}).err,
                        "outside the folder where the app keeps its runs");
    }

    void aDamagedRunStillHasEveryReport()
    {
        Random random(5);
        const QStringList records = readAll(m_stored.journal()).split('\n');
        for (int round = 0; round < 25; ++round) {
            m_sandbox.write(
                "damaged/journal.jsonl",
                random.damaged(records.mid(0, 2 + random.below(records.size())).join('\n')).toUtf8());
            m_sandbox.write("damaged/profile.toml", random.damaged(readAll(m_stored.profile())).toUtf8());
            for (const QString &format : reportFormats)
                QVERIFY(runReport({m_sandbox.path("damaged")}, format, true).size() > 100);
        }
    }

    void markdownFitsAnIssueAndKeepsWhatMatters()
    {
        Document document = reportDocument(m_stored, false);
        document.sections.append({.heading = "Huge",
                                  .rows = QList<QStringList>(9000, {"a", "b"}),
                                  .code = QString("line\n").repeated(90'000)});
        const QString text = renderMarkdown(document);
        QVERIFY(text.size() <= longestGitHubIssue);
        VERIFY_CONTAINS(text, "Shortened to fit");
        VERIFY_CONTAINS(text, "## Evidence");
        QCOMPARE(text.count("```") % 2, 0);
    }

    void noPartOfAPageCanBeMarkup()
    {
        const QString text = "\"><script>&amp;";
        const Timeline timeline{
            .spans = {{.stage = text, .from = 0, .to = 1}}, .samples = {}, .appliedChanges = {}};
        const Section section{.heading = text,
                              .paragraphs = {text},
                              .columns = {text, text},
                              .rows = {{text, text}},
                              .code = text,
                              .charts = {{.title = text, .bars = {{text, Samples{{1, 2}}}}}},
                              .instructions = {{text, text}},
                              .timeline = timeline,
                              .isLong = true};
        QXmlStreamReader page(renderHtml(
            {.title = text, .tone = text, .state = text, .verdict = {text}, .sections = {section}}));
        QSet<QString> holders;
        QString tag;
        while (!page.atEnd()) {
            page.readNext();
            if (page.isStartElement())
                tag = page.name().toString();
            else if (page.isCharacters() && page.text() == text)
                holders << tag;
            QVERIFY(tag != "script");
        }
        QVERIFY2(!page.hasError(), qPrintable(page.errorString()));
        QCOMPARE(holders,
                 QSet<QString>({"title", "h1", "strong", "p", "a", "h2", "text", "th", "td", "pre"}));
    }

    void theXmlOfAPageIsAlsoHtml()
    {
        const Document empty;
        const QString html = renderHtml(empty);
        QVERIFY(html.startsWith("<!DOCTYPE html>"));
        VERIFY_CONTAINS(html, "<title></title>");
        VERIFY_CONTAINS(html, "<nav></nav>");
        VERIFY_CONTAINS(html, resourceText("report.css"));
        VERIFY_CONTAINS(renderRichText(empty, {}), resourceText("report-print.css"));
    }

    void textThatLooksLikeMarkupStaysText()
    {
        Random random(9);
        for (int round = 0; round < 300; ++round) {
            const QString text =
                QString(random.pick({"", "1. ", "# ", "- ", "[a](b)", "<img src=x>", "```", "    "})
                        + random.awkwardText() + 'x')
                    .simplified();
            const Document document{
                .title = "Title", .tone = "failed", .state = "Failed", .verdict = {text}, .sections = {}};
            QTextDocument read;
            read.setMarkdown(renderMarkdown(document));
            QCOMPARE(read.toPlainText().split('\n').last(), text);
            read.setHtml(renderRichText(document, {}));
            VERIFY_CONTAINS(read.toPlainText(), text);
        }
    }
};

QTEST_MAIN(ReportsTest)
#include "tst_reports.moc"
