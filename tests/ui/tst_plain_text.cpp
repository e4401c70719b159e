#include "tests/support/sandbox.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/highlighter.h"

#include <QMainWindow>
#include <QStatusBar>

using namespace tfb;
using namespace tfb::test;

class PlainTextTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QString noticeOfANewWindow()
    {
        QMainWindow window;
        const QStatusBar *status = window.statusBar();
        auto *view = new CodeView("Bash");
        view->setCode("echo hello");
        window.setCentralWidget(view);
        window.show();
        return view->toPlainText() + ": " + status->currentMessage();
    }

private slots:
    void withoutAHighlighterCodeIsShownAndThatIsSaidOnce()
    {
        QCoreApplication::setOrganizationName("tfbuild");
        const QByteArray path = qgetenv("PATH");
        const auto restorePath = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", m_sandbox.path().toUtf8());
        if (hasHighlighter())
            QSKIP("The highlighter is linked into this build.");
        VERIFY_CONTAINS(noticeOfANewWindow(), "echo hello: Code is shown without colours");
        QCOMPARE(noticeOfANewWindow(), "echo hello: ");
    }
};

QTEST_MAIN(PlainTextTest)
#include "tst_plain_text.moc"
