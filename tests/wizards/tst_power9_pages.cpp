#include "app/gui/main_window.h"
#include "core/recipe/profile.h"
#include "core/recipes/power9/options.h"
#include "tests/support/gui.h"
#include "tests/support/sandbox.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/code_view.h"

using namespace tfb;
using namespace tfb::test;

class Power9PagesTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

private slots:
    void throughTheRoutesAndThePatches()
    {
        m_sandbox.write("bin/uname", "#!/bin/bash\necho 'Linux 4.18.0 ppc64le'\n");
        qputenv("PATH", m_sandbox.path("bin:").toUtf8() + qgetenv("PATH"));
        MainWindow window;
        window.show();
        const auto routeSays = [&](const QString &text) {
            return waitUntil([&] {
                return findCheck(shown<CheckList>(window, "routeChecks")->checks(), "tensorflow-version")
                    .value_or(Check())
                    .message.contains(text);
            });
        };
        QVERIFY(click(window, "newBuild"));
        QVERIFY(choose(window, "target", 4));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(routeSays("ufcg-ibm"));
        QVERIFY(click(window, "routeRocketce"));
        QVERIFY(routeSays("lacks Keras 3"));
        QVERIFY(!shown<QWidget>(window, "condaPackage")->isEnabled());
        QVERIFY(click(window, "routeSource"));
        QVERIFY(click(window, "condaPackage"));
        QVERIFY(clickWizard(window, QWizard::NextButton));

        QVERIFY(bannerSays(window, "patchesVerdict", "Not checked: C"));
        auto *list = shown<QTreeWidget>(window, "patches");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(3)).center());
        VERIFY_CONTAINS(shown<CodeView>(window, "diff")->toPlainText(), "+#include <cstdint>");
        list->setCurrentItem(list->topLevelItem(3), 0);
        QTest::keyClick(list, Qt::Key_Space);
        QVERIFY(clickAndSave(window, "addPatch",
                             m_sandbox.write("mine.diff", "--- a/x\n+++ b/x\n@@ -1 +1 @@\n-old\n+new\n")));
        QVERIFY(waitUntil([&] { return shown<CodeView>(window, "diff")->toPlainText().contains("+new"); }));

        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickAndSave(window, "saveProfile", m_sandbox.path("saved.toml")));
        const Answers saved = loadProfile(m_sandbox.path("saved.toml"));
        const power9::Options &options = power9::optionsOf(saved);
        QCOMPARE(options.skipPatches + options.patches, QStringList({"D", m_sandbox.path("mine.diff")}));
        QVERIFY(options.condaPackage && saved.fromSource());
    }
};

QTEST_MAIN(Power9PagesTest)
#include "tst_power9_pages.moc"
