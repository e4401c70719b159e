#include "ui/widgets/highlighter.h"

#include <QTest>

using namespace tfb;

// It needs nothing else of the app, so that scripts/test-kf6 can build it alone.
class HighlighterTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!hasHighlighter())
            QSKIP("KDE Syntax-Highlighting is not installed.");
    }

    void coloursLandOnTheRightCharacters()
    {
        const QString code = "echo é <in &&\n\n\tcat >out \"日本\" # the end\n";
        const QList<ColouredSpan> light = highlight(code, "Bash", false);
        QVERIFY(!light.isEmpty());
        QCOMPARE(code.mid(light.last().start, light.last().length).trimmed(), "# the end");
        QVERIFY(highlight(code, "Bash", true).last().colour != light.last().colour);
    }

    void aPatchShowsWhatItAddsAndRemoves()
    {
        const QList<ColouredSpan> spans =
            highlight("--- a/x\n+++ b/x\n@@ -1 +1 @@\n-old\n+new\n", "Diff", false);
        QVERIFY(spans.size() > 2);
        QVERIFY(spans.last().colour != spans[spans.size() - 2].colour);
    }
};

QTEST_GUILESS_MAIN(HighlighterTest)
#include "tst_highlighter.moc"
