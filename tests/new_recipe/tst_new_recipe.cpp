// The folder toy/ is all that this recipe has. The programs here are the app's own, with it in the catalogue.

#include "app/gui/main_window.h"
#include "core/recipe/profile.h"
#include "tests/support/gui.h"
#include "ui/widgets/check_list.h"

#include <QComboBox>

using namespace tfb;
using namespace tfb::test;

class NewRecipeTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static Finished withToy(const QStringList &arguments)
    {
        return execute(QStringList{QCoreApplication::applicationDirPath() + "/with_toy/tfbuild"} + arguments);
    }

    QString toyProfile(const QByteArray &ownLines) const
    {
        return m_sandbox.write("toy.toml", "recipe = 'toy'\ntensorflow = 2.21\n[toy]\n" + ownLines);
    }

private slots:
    void theHelpListsIt()
    {
        VERIFY_CONTAINS(withToy({"--help"}).out, QRegularExpression("toy +A toy that greets"));
        VERIFY_CONTAINS(withToy({"check", "--help"}).out.simplified(), "zentf, cuda, power9, cpu, toy");
        VERIFY_CONTAINS(withToy({"manual"}).out, "A toy that greets");
    }

    void itsKeysAndChecksCount()
    {
        VERIFY_STATUS(withToy({"check", toyProfile("greeting = 'Good day'")}), 0);
        const Finished rude = withToy({"check", toyProfile("greeting = 'Go away'")});
        VERIFY_STATUS(rude, 3);
        VERIFY_CONTAINS(rude.out, "It is rude.");
        VERIFY_CONTAINS(withToy({"check", toyProfile("times = 10")}).err,
                        "toy.times must be a whole number from 1 to 9");
    }

    void itIsPlannedAsItself()
    {
        const QJsonObject plan = withToy({"plan", toyProfile("times = 3"), "--json"}).json();
        QCOMPARE(plan["title"], "Greeting for TensorFlow 2.21.0");
        QCOMPARE(plan["workspace"], m_sandbox.path("home/workspaces/toy"));
        QCOMPARE(stringsFromJson(plan["stages"][0]["steps"][0]["argv"]).mid(2), QStringList({"Hello", "3"}));
    }

    void itRunsAndStorageListsItsWorkspace()
    {
        const Finished done = withToy({"run", toyProfile("times = 2")});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "Hello, 2 times");
        QCOMPARE(withToy({"storage", "--json"}).json().value("storage")[0]["name"], "toy");
        VERIFY_STATUS(withToy({"clear", "toy"}), 0);
        QVERIFY(!QFileInfo::exists(m_sandbox.path("home/workspaces/toy")));
    }

    void itsRulesExplainLogs()
    {
        const QString log = m_sandbox.write("toy.log", "Error: the toy has lost its voice\n");
        VERIFY_CONTAINS(withToy({"explain", log}).out, "Let the toy rest.");
    }

    void aProgramWithoutItRefusesIt()
    {
        const Finished done = tfbuild({"plan", toyProfile({})});
        VERIFY_STATUS(done, 2);
        VERIFY_CONTAINS(done.err, "recipe cannot be \"toy\"");
    }

    void theWizardMakesAPageOfItsKeys()
    {
        MainWindow window;
        window.show();
        QVERIFY(click(window, "newBuild"));
        QVERIFY(click(window, "recipe-toy"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));

        const auto greetingIs = [&](Level level) {
            return waitUntil([&] {
                const std::optional<Check> check =
                    findCheck(shown<CheckList>(window, "toyChecks")->checks(), "greeting");
                return check && check->level == level;
            });
        };
        QVERIFY(type(window, "greeting", "Go away"));
        QVERIFY(greetingIs(Level::Stop));
        QVERIFY(type(window, "greeting", "Good day"));
        QVERIFY(greetingIs(Level::Ok));

        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(bannerSays(window, "reviewVerdict", "Ready to start: Greeting for TensorFlow 2.21.0"));
        VERIFY_CONTAINS(reviewedCommands(window, 0), "'Good day'");
        QVERIFY(clickAndSave(window, "saveProfile", m_sandbox.path("saved.toml")));
        VERIFY_CONTAINS(readAll(m_sandbox.path("saved.toml")), "[toy]\ngreeting = \"Good day\"");
    }
};

QTEST_MAIN(NewRecipeTest)
#include "tst_new_recipe.moc"
