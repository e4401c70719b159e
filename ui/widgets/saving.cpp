#include "ui/widgets/saving.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QSettings>

namespace tfb {

QString usualFolder()
{
    return QSettings().value("folder", QDir::homePath()).toString();
}

void rememberFolderOf(const QString &path)
{
    QSettings().setValue("folder", QFileInfo(path).path());
}

QString askForFileToOpen(QWidget *parent, const QString &title, const QString &filter)
{
    QString path = QFileDialog::getOpenFileName(parent, title, usualFolder(), filter);
    if (!path.isEmpty())
        rememberFolderOf(path);
    return path;
}

bool saveAs(QWidget *parent, const QString &title, const QString &suggestedName,
            const std::function<QByteArray()> &content, bool executable, const std::function<void()> &onSaved)
{
    QFileDialog dialog(parent, title, usualFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().value(0);
    rememberFolderOf(path);
    const Change saving{.subject = path,
                        .activity = Tr::tr("Saving %1…").arg(path),
                        .confirmation = Tr::tr("Saved %1").arg(path)};
    return attempt(parent, [&] {
        const auto save = [path, bytes = content(), executable] { saveFile(path, bytes, executable); };
        PendingChanges::instance().start(parent, saving, save, onSaved);
    });
}

} // namespace tfb
