#include "ui/run/renaming.h"

#include "core/base/tr.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace tfb {

static std::optional<QString> askForRunName(QWidget *parent, const QString &name, const QString &title)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Rename the run"));
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 72);
    auto *field = new QLineEdit(name);
    field->setObjectName("runName");
    field->setMaxLength(longestRunName);
    field->setPlaceholderText(title);
    field->selectAll();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("saveName");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Name"), field);
    form->addRow(hintLabel(
        Tr::tr("Use at most %1 characters. Leave the field empty to remove the name.").arg(longestRunName)));
    form->addRow(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(field->text()) : std::nullopt;
}

void askAndRename(QWidget *parent, const RunFolder &folder, const QString &name, const QString &title)
{
    if (const std::optional<QString> typed = askForRunName(parent, name, title)) {
        PendingChanges::instance().start(parent,
                                         {.subject = folder.path, .activity = Tr::tr("Renaming the run…")},
                                         [folder, text = *typed] { nameRun(folder, text); });
    }
}

} // namespace tfb
