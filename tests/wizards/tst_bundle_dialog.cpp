#include "app/gui/main_window.h"
#include "tests/support/bundles.h"
#include "tests/support/gui.h"
#include "tests/support/sources.h"

#include <QJsonDocument>

using namespace tfb;
using namespace tfb::test;

class BundleDialogTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static bool askForBundle(const QWidget &window, const QString &folder, const QString &facts)
    {
        bool isFilledIn = false;
        const auto fillIn = [&](QWidget &dialog) {
            isFilledIn = !shown<QPushButton>(dialog, "startBundle")->isEnabled()
                         && type(dialog, "bundleFolder", folder) && type(dialog, "bundleFacts", facts)
                         && click(dialog, "startBundle");
            if (!isFilledIn)
                dialog.close();
        };
        return clickAndAnswer(window, "makeBundle", fillIn) && isFilledIn && changesHaveEnded();
    }

private slots:
    void theReviewPageMakesABundleForAnotherMachine()
    {
        writeWheel(m_sandbox, "index", "numpy-2.2-py3-none-any");
        qputenv("PIP_NO_INDEX", "1");
        qputenv("PIP_FIND_LINKS", m_sandbox.path("index").toUtf8());
        // It has a Bazel, so NumPy is all that it needs.
        const HostFacts machine = goodMachine(R"({"tools": {"bazel": "7.7.0"}})");
        const QString facts = m_sandbox.write("facts.json", QJsonDocument(machine.toJson()).toJson());
        MainWindow window;
        window.show();
        window.openProfile(m_sandbox.write(
            "profile.toml", "recipe = 'power9'\ntensorflow = 2.21\npractice = true\nenvironment = 'venv'"));
        while (shown<QPushButton>(window, "makeBundle") == nullptr)
            QVERIFY(clickWizard(window, QWizard::NextButton));

        QVERIFY(askForBundle(window, m_sandbox.path("index"), facts));
        QVERIFY(waitUntil([&] { return shown<QMessageBox>(window) != nullptr; }));
        VERIFY_CONTAINS(shown<QMessageBox>(window)->text(), "files that the app did not make");
        shown<QMessageBox>(window)->close();

        QVERIFY(askForBundle(window, m_sandbox.path("bundle"), facts));
        QVERIFY(bannerSays(window, "verdict", "The bundle is in " + m_sandbox.path("bundle"), 120));
        QVERIFY(QFile::exists(m_sandbox.path("bundle/wheels/numpy-2.2-py3-none-any.whl")));
    }
};

QTEST_MAIN(BundleDialogTest)
#include "tst_bundle_dialog.moc"
