#include "app/gui/main_window.h"
#include "core/recipe/profile.h"
#include "core/recipes/power9/options.h"
#include "tests/support/gui.h"
#include "tests/support/sandbox.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/code_view.h"

#include <QAbstractItemModelTester>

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
        QVERIFY(click(window, "newBuild"));
        QVERIFY(bannerSays(window, "versionVerdict", "ufcg-ibm"));
        QVERIFY(choose(window, "versions", 1));
        QVERIFY(bannerSays(window, "versionVerdict", "Keras 3"));
        QVERIFY(click(window, "compareVersions"));
        auto *versions = shown<QTreeView>(window, "refs");
        const QAbstractItemModelTester versionsTester(versions->model());
        clickCell(*versions, 0);
        QVERIFY(bannerSays(window, "versionVerdict", "ufcg-ibm"));
        QVERIFY(click(window, "route-source"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(click(window, "condaPackage"));
        QVERIFY(clickWizard(window, QWizard::NextButton));

        QVERIFY(
            bannerSays(window, "patchesVerdict", "not been tried on the real files of TensorFlow 2.21: C"));
        auto *list = shown<QTreeView>(window, "patches");
        const QAbstractItemModelTester patchesTester(list->model());
        clickCell(*list, 3, 1);
        VERIFY_CONTAINS(shown<CodeView>(window, "diff")->toPlainText(), "+#include <cstdint>");
        list->setCurrentIndex(list->model()->index(3, 0));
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
