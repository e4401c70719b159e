#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tfb {

// Where file dialogs start: the folder of the file that the user last opened or saved.
QString usualFolder();
void rememberFolderOf(const QString &path);
// Empty if the user chooses none.
QString askForFileToOpen(QWidget *parent, const QString &title, const QString &filter = {});

// Asks for a file name, and saves there in the background. `content` is called before this returns.
// Returns whether the saving has begun.
bool saveAs(QWidget *parent, const QString &title, const QString &suggestedName,
            const std::function<QByteArray()> &content, bool executable = false,
            const std::function<void()> &onSaved = {});

} // namespace tfb
