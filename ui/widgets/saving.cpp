#include "ui/widgets/saving.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>

namespace tfb {

bool saveAs(QWidget *parent, const QString &title, const QString &suggestedName,
            const std::function<QByteArray()> &content, bool executable, const std::function<void()> &onSaved)
{
    QFileDialog dialog(parent, title, QDir::homePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().value(0);
    const Change saving{.subject = path,
                        .activity = Tr::tr("Saving %1…").arg(path),
                        .confirmation = Tr::tr("Saved %1").arg(path)};
    return attempt(parent, [&] {
        const auto save = [path, bytes = content(), executable] { saveFile(path, bytes, executable); };
        PendingChanges::instance().start(parent, saving, save, onSaved);
    });
}

} // namespace tfb
