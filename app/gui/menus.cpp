#include "app/gui/menus.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "ui/theme/desktop_colours.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace tfb {

struct MenuChoice
{
    QString value;
    QString text;
};

// The first choice is the default.
static void addChoices(QMenu &menu, const QString &key, const QList<MenuChoice> &choices,
                       const std::function<void()> &onChange)
{
    auto *group = new QActionGroup(&menu);
    for (const MenuChoice &choice : choices) {
        QAction *action = menu.addAction(choice.text, &menu, [key, value = choice.value, onChange] {
            QSettings().setValue(key, value);
            onChange();
        });
        action->setCheckable(true);
        action->setChecked(choice.value == QSettings().value(key, choices.first().value));
        group->addAction(action);
    }
}

void addThemeChoices(QMenu &menu)
{
    auto *desktop = new DesktopColours(&menu);
    const auto apply = [desktop] {
        const QString chosen = QSettings().value("theme", "desktop").toString();
        applyTheme(chosen);
        if (chosen == "desktop" && desktop->prefersDark() && !isDark(QApplication::palette()))
            applyTheme("dark");
    };
    QObject::connect(desktop, &DesktopColours::changed, desktop, apply);
    addChoices(menu, "theme",
               {{"desktop", Tr::tr("Same &colours as the desktop")},
                {"light", Tr::tr("&Light colours")},
                {"dark", Tr::tr("&Dark colours")}},
               apply);
    apply();
}

void addLanguageChoices(QMenu &menu)
{
    // Each language is named in itself, for those who cannot read the current one.
    addChoices(menu, "language",
               {{"", Tr::tr("Same as the &system")},
                {"en", "English"},
                {"pt_BR", "Português do Brasil (tradução automática)"}},
               [] {
                   QMessageBox::information(QApplication::activeWindow(), Tr::tr("Language"),
                                            Tr::tr("The language changes when you next open the app. Closing "
                                                   "the app does not stop a build."));
               });
}

void useChosenLanguage()
{
    if (qEnvironmentVariableIsEmpty(languageVariable))
        qputenv(languageVariable, QSettings("tfbuild", "tfbuild-gui").value("language").toByteArray());
}

void showAbout(QWidget *parent)
{
    QMessageBox::about(parent, Tr::tr("TF Build Assistant"),
                       Tr::tr("TF Build Assistant") + ' ' + QApplication::applicationVersion() + "\n\n"
                           + Tr::tr("Free software under the MIT licence. It uses Qt, under the LGPL, and "
                                    "KDE Syntax-Highlighting. "
                                    "It is not a product of Google, AMD, NVIDIA or IBM.")
                           + "\n\n" + Tr::tr("The Brazilian Portuguese translation is machine-made."));
}

} // namespace tfb
