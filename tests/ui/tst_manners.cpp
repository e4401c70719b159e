#include "app/gui/main_window.h"
#include "core/base/application.h"
#include "tests/support/gui.h"
#include "ui/theme/theme.h"
#include "ui/widgets/glossary.h"

#include <QtWidgets>

using namespace tfb;
using namespace tfb::test;

// What makes it a desktop app, whatever it builds.
class MannersTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QProcess m_bus;
    static constexpr QSize smallScreen{1024, 640};

    // The controls that Tab reaches and a screen reader could not name.
    static QStringList nameless(const QWidget &window)
    {
        QStringList found;
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0
                || widget->focusProxy() != nullptr || widget->inherits("QTabBar"))
                continue;
            const QAccessibleInterface *seen = QAccessible::queryAccessibleInterface(widget);
            if (seen->text(QAccessible::Name).isEmpty() && seen->relations(QAccessible::Label).isEmpty())
                found << widget->metaObject()->className() + (' ' + widget->objectName());
        }
        return found;
    }

    // The texts that share their Alt key with another.
    static QString clashes(const QWidget &window)
    {
        QStringList texts;
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            if (!widget->isVisible())
                continue;
            if (widget->inherits("QAbstractButton") || widget->inherits("QLabel"))
                texts << widget->property("text").toString();
            if (const auto *menus = qobject_cast<const QMenuBar *>(widget))
                std::ranges::transform(menus->actions(), std::back_inserter(texts), &QAction::text);
            if (const auto *tabs = qobject_cast<const QTabBar *>(widget))
                for (int tab = 0; tab < tabs->count(); ++tab)
                    texts << tabs->tabText(tab);
        }
        QMap<QString, QStringList> byKey;
        for (const QString &text : std::as_const(texts)) {
            if (const qsizetype mark = text.indexOf('&'); mark >= 0)
                byKey[text.mid(mark + 1, 1).toLower()] << text;
        }
        QStringList found;
        for (const QStringList &sharing : std::as_const(byKey))
            found += sharing.size() > 1 ? sharing : QStringList();
        return found.join(", ");
    }

    // The parts that are cut off at the side, in a window of the smallest size that we promise.
    static QStringList cutOff(const QWidget &window)
    {
        QStringList found;
        if (window.size() != smallScreen)
            found << QString("the window is %1x%2").arg(window.width()).arg(window.height());
        for (const QScrollArea *area : window.findChildren<QScrollArea *>()) {
            if (area->isVisible() && area->horizontalScrollBar()->maximum() > 0)
                found << "an area that scrolls sideways";
        }
        for (const QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
            if (button->isVisible() && !button->text().isEmpty()
                && button->width() < button->sizeHint().width())
                found << button->text();
        }
        return found;
    }

    static QString faults(const QWidget &window)
    {
        QTest::qWait(30); // Layouts settle in later events.
        return (nameless(window) + cutOff(window)).join(", ") + clashes(window);
    }

    static void speak(const QString &language)
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        qputenv(languageVariable, language.toUtf8());
        setUpApplication("tests");
    }

    static bool tabTo(const QString &name)
    {
        for (int press = 0; press < 80; ++press) {
            QWidget *focused = QApplication::focusWidget();
            if (focused == nullptr || focused->objectName() == name)
                return focused != nullptr;
            QTest::keyClick(focused, Qt::Key_Tab);
        }
        return false;
    }

    static bool press(const QString &name, Qt::Key key = Qt::Key_Space)
    {
        if (!waitUntil([&] { return tabTo(name); }))
            return false;
        QTest::keyClick(QApplication::focusWidget(), key);
        return true;
    }

private slots:
    void initTestCase()
    {
        m_sandbox.write("bin/nvidia-smi", "#!/bin/bash\necho 'NVIDIA GeForce RTX 5080, 575.57.08, 12.0'\n");
        // Nothing is built, so the plans need not depend on this machine's tools.
        m_sandbox.write("bin/micromamba", "#!/bin/sh\necho 2.0.0\n");
        m_sandbox.write("bin/df", "#!/bin/bash\necho 'disk 999999999 1 900000000 1% /'\n");
        qputenv("PATH", m_sandbox.path("bin:").toUtf8() + qgetenv("PATH"));
        m_bus.start("dbus-daemon",
                    {"--session", "--print-address", "--address=unix:dir=" + m_sandbox.path()});
        QVERIFY(m_bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.readAll().trimmed());
    }

    void cleanupTestCase()
    {
        m_bus.terminate();
        m_bus.waitForFinished();
    }

    void theDesktopsDarkModeIsFollowed()
    {
        const MainWindow window;
        for (const bool dark : {true, false}) {

            QVERIFY(waitUntil([&] {
                execute({"dbus-send", "--session", "/org/freedesktop/portal/desktop",
                         "org.freedesktop.portal.Settings.SettingChanged",
                         "string:org.freedesktop.appearance", "string:color-scheme",
                         dark ? "variant:uint32:1" : "variant:uint32:0"});
                return isDark(QApplication::palette()) == dark;
            }));
        }
    }

    void theWindowKeepsItsSize()
    {
        MainWindow first;
        first.show();
        first.resize(760, 555);
        first.close();
        QCOMPARE(MainWindow().size(), QSize(760, 555));
    }

    void termsAreFoundAsWholeWords()
    {
        QStringList names;
        std::ranges::transform(termsIn("Refuses hermetic wheels of this compute capability"),
                               std::back_inserter(names), &Term::name);
        QCOMPARE(names, QStringList({"Compute capability", "Hermetic", "Wheel"}));
    }

    void aRunKeepsTheMachineAwakeAndSaysWhenItEnds()
    {
        // Stand-ins, since a test has no desktop to ask.
        m_sandbox.write("bin/systemd-inhibit",
                        "#!/bin/bash\necho \"$1\" >\"$0.held\"\n\"${@: -1}\"\nrm \"$0.held\"\n");
        m_sandbox.write("bin/notify-send", "#!/bin/bash\necho \"$*\" >>\"$0.said\"\n");
        const QString held = m_sandbox.path("bin/systemd-inhibit.held");
        m_sandbox.verify("exit 1");
        m_sandbox.verify("until grep -s sleep " + held.toUtf8() + "; do sleep 0.1; done; prove", {},
                         {{"TFBUILD_NOTIFY", "1"}});
        QVERIFY(waitUntil([&] { return !QFile::exists(held); }));
        VERIFY_CONTAINS(readAll(m_sandbox.path("bin/notify-send.said")), "-- Succeeded");
        VERIFY_LACKS(readAll(m_sandbox.path("bin/notify-send.said")), "Failed");
    }

    // These come last, since the language stays.
    void eachWizardWorksFromTheKeyboardAndFitsASmallScreen_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("language");
        for (const char *language : {"en", "pt_BR"}) {
            for (const char *recipe : {"zentf", "cuda", "power9", "cpu"})
                QTest::addRow("%s in %s", recipe, language) << recipe << "practice = true" << language;
            QTest::addRow("ready-made in %s", language) << "cuda"
                                                        << "route = 'prebuilt'" << language;
            QTest::addRow("from source in %s", language) << "cuda"
                                                         << "jobs = 999" << language;
        }
    }

    void eachWizardWorksFromTheKeyboardAndFitsASmallScreen()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, way);
        QFETCH(QString, language);
        speak(language);
        MainWindow window;
        window.resize(smallScreen);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.openProfile(m_sandbox.write(
            "wizard.toml", QString("recipe = '%1'\ntensorflow = 2.21\n%2").arg(recipe, way).toUtf8()));
        QVERIFY(waitUntil([&] { return shown<QWizard>(window) != nullptr; }));
        const auto *wizard = shown<QWizard>(window);
        for (;;) {
            QVERIFY(waitUntil([&] { return canGoOn(window); }, 60));
            for (const char *unfolding :
                 {"advanced", "useSlurm", "showGrid", "compareVersions", "javaInterface", "benchmark"})
                QVERIFY(shown<QWidget>(window, unfolding) == nullptr || press(unfolding));
            QCOMPARE(faults(window), QString());
            QVERIFY(shown<QWidget>(window, "javaInterface") == nullptr || press("javaInterface"));
            QVERIFY(shown<QWidget>(window, "useSlurm") == nullptr || press("useSlurm"));
            if (wizard->nextId() < 0)
                break;
            const int page = wizard->currentId();
            QVERIFY(shown<QWidget>(window, "thisMachine") != nullptr
                        ? press("thisMachine", Qt::Key_Return)
                        : press(wizard->button(QWizard::NextButton)->objectName()));
            QVERIFY(wizard->currentId() != page);
        }
        QVERIFY(tabTo(wizard->button(QWizard::FinishButton)->objectName()));
    }

    void theDoctorsPageHasNamesAndKeys()
    {
        const QString notPython = m_sandbox.write("not-python", "#!/bin/sh\necho It is no Python\n");
        for (const char *language : {"pt_BR", "en"}) {
            speak(language);
            MainWindow window;
            window.resize(smallScreen);
            window.show();
            QVERIFY(click(window, "doctor"));
            QVERIFY(type(window, "doctorPython", notPython));
            QVERIFY(click(window, "examine"));
            QVERIFY(bannerSays(window, "doctorVerdict", "It is no Python"));
            QCOMPARE(faults(window), QString());
        }
    }

    void theRunsPagesHaveNamesAndKeys()
    {
        m_sandbox.verify("echo 'cc1plus: out of memory allocating 9 bytes'; exit 1", {},
                         {{languageVariable, "en"}});
        for (const char *language : {"pt_BR", "en"}) {
            speak(language);
            MainWindow window;
            window.resize(smallScreen);
            window.show();
            QTRY_VERIFY(shown<QWidget>(window, "openRun") != nullptr);
            QTRY_VERIFY_WITH_TIMEOUT(!shown<QLabel>(window, "machineAdvice")->text().isEmpty(), 30'000);
            QCOMPARE(faults(window), QString());
            QVERIFY(click(window, "diskUse"));
            QCOMPARE(faults(window), QString());
            window.showStart();
            QVERIFY(click(window, "openRun"));
            QVERIFY(bannerSays(window, "verdict", "memory"));
            for (int tab = 0; tab < shown<QTabWidget>(window, "runTabs")->count(); ++tab) {
                shown<QTabWidget>(window, "runTabs")->setCurrentIndex(tab);
                QCOMPARE(faults(window), QString());
            }
        }
    }
};

QTEST_MAIN(MannersTest)
#include "tst_manners.moc"
