#pragma once

#include "tests/support/sandbox.h"

#include <QWizard>

namespace tfb::test {

// These act as a user does, with real events, and only on what is visible and enabled.

template<typename Widget>
Widget *shown(const QWidget &window, const QString &name = {})
{
    for (Widget *widget : window.findChildren<Widget *>(name)) {
        if (widget->isVisible())
            return widget;
    }
    return nullptr;
}

bool click(const QWidget &window, const QString &name);
bool type(const QWidget &window, const QString &name, const QString &text);
bool choose(const QWidget &window, const QString &name, int index);

// Waits for the button to be enabled, then clicks it. After Finish it waits for the run to be started.
bool clickWizard(const QWidget &window, QWizard::WizardButton which);
bool canGoOn(const QWidget &window);

// Clicks a button that opens a dialog, and then acts in that.
bool clickAndAnswer(const QWidget &window, const QString &name, const std::function<void(QWidget &)> &answer);
bool clickAndSave(const QWidget &window, const QString &name, const QString &path);

// Goes through the export dialog. The format is its place in the list.
bool exportReport(const QWidget &window, int format, const QString &path);

// Waits for what the user has asked for, such as a start, a delete or a save, to end.
bool changesHaveEnded();

// Waits for a banner to hold the text.
bool bannerSays(const QWidget &window, const QString &name, const QString &text, int seconds = 60);

} // namespace tfb::test
