#pragma once

#include "tests/support/sandbox.h"

#include <QAbstractItemView>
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

// On the wizard's first page. The way is "prebuilt", "source" or "practice".
bool chooseBuild(const QWidget &window, const QString &recipe, const QString &way);
// Clicks Next until the last page is reached.
bool goToReview(const QWidget &window);
// Clicks the middle of a cell.
void clickCell(QAbstractItemView &view, int row, int column = 0);
// What the review shows on its second tab for a stage, counted from 0.
QString reviewedCommands(const QWidget &window, int stage);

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
