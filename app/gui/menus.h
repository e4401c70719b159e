#pragma once

class QMenu;
class QWidget;

namespace tfb {

// The menu entries that belong to the whole app and not to one window. Choices are remembered.

void addThemeChoices(QMenu &menu);
void addLanguageChoices(QMenu &menu);
// Before the translations are loaded. Runs that the window starts speak the same language.
void useChosenLanguage();
void showAbout(QWidget *parent);

} // namespace tfb
