#include "app/gui/main_window.h"
#include "tests/support/gui.h"
#include "ui/manual/manual_view.h"

using namespace tfb;
using namespace tfb::test;

class ManualTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    // Those of its links and pictures that lead into the manual.
    static QList<QUrl> targetsIn(const ManualView &view)
    {
        QList<QUrl> targets;
        for (const QTextFormat &format : view.document()->allFormats()) {
            const QString target =
                format.isImageFormat() ? format.toImageFormat().name() : format.toCharFormat().anchorHref();
            if (!target.isEmpty() && QUrl(target).isRelative())
                targets << view.source().resolved(QUrl(target));
        }
        return targets;
    }

private slots:
    void helpOpensItAndItsLinksWork()
    {
        MainWindow window;
        window.show();
        window.findChild<QAction *>("openManual")->trigger();
        auto *view = shown<QTextBrowser>(window, "manual");
        QVERIFY(view != nullptr);
        const QString contents = view->toPlainText();
        QTest::keyClick(view, Qt::Key_Tab);
        QTest::keyClick(view, Qt::Key_Return);
        QCOMPARE(view->source().fileName(), "first-build.md");
        QVERIFY(click(window, "manualBack"));
        QCOMPARE(view->toPlainText(), contents);
    }

    void everyLinkAndPictureLeadsSomewhere()
    {
        const QStringList pages = QDir(":/manual/docs").entryList({"*.md"});
        QVERIFY(pages.contains("first-build.md") && pages.contains("status.md"));
        ManualView view;
        QList<QUrl> targets;
        for (const QString &page : pages) {
            view.showPage(page);
            targets += targetsIn(view);
        }
        QVERIFY(targets.size() > 100);
        for (const QUrl &target : std::as_const(targets)) {
            QVERIFY2(QFile::exists(':' + target.path()), qPrintable(target.toString()));
            if (!target.hasFragment())
                continue;
            view.showPage("README.md");
            view.setSource(target);
            const QTextCursor place = view.textCursor();
            QVERIFY2(place.position() > 0 && place.blockFormat().headingLevel() > 0,
                     qPrintable(target.toString()));
        }
    }
};

QTEST_MAIN(ManualTest)
#include "tst_manual.moc"
