#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

#include <functional>

namespace tfb {

// Small parts that the screens share. Labels are plain text, so users' text is never markup.

QLabel *textLabel(const QString &text = {});
QLabel *headingLabel(const QString &text = {}, double scale = 1.1);
QLabel *hintLabel(const QString &text = {});
// One that never wraps.
QLabel *lineLabel(const QString &text);

// The name lets tests and assistive tools find it.
QPushButton *pushButton(const QString &name, const QString &text, const std::function<void()> &onClick);

// Makes it the one button of a screen that stands out.
QPushButton *primary(QPushButton *button);

// A command in a fixed font, with a Copy button.
QWidget *copyableText(const QString &text);

// The field with a Browse button beside it. Choosing a folder counts as an edit.
QWidget *withFolderButton(QLineEdit *field);
QWidget *withFileButton(QLineEdit *field, const QString &filter);

QScrollArea *scrolling(QWidget *content);

// The main window that a page or a dialog belongs to.
QWidget *outermostWindow(QWidget *widget);

// Returns at once. The message stays even if the page or dialog goes.
void showProblem(QWidget *parent, const QString &message);
// Asks before something that cannot be undone.
bool confirm(QWidget *parent, const QString &title, const QString &text, const QString &action);

// Runs the action and shows any Error that it throws. Returns whether there was none.
bool attempt(QWidget *parent, const std::function<void()> &action);

} // namespace tfb
