#include "ui/widgets/ssh_question.h"

#include "core/base/tr.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QLineEdit>

namespace tfb {

static std::optional<QString> askToTrustHostKey(const QString &question)
{
    QStringList lines = question.split('\n');
    lines.removeLast(); // It says what to type, and the buttons take its place.
    const QString text = Tr::tr("This is the first connection to this machine. Compare the fingerprint "
                                "with one from its administrator.")
                         + "\n\n" + lines.join('\n');
    if (!confirm(nullptr, Tr::tr("Trust this machine?"), text, Tr::tr("Trust it")))
        return std::nullopt;
    return "yes";
}

std::optional<QString> askForSsh(const QString &question)
{
    if (question.contains("(yes/no"))
        return askToTrustHostKey(question);
    QDialog dialog;
    dialog.setWindowTitle(Tr::tr("Log in to the build machine"));
    dialog.setMinimumWidth(460);
    auto *answer = new QLineEdit;
    answer->setObjectName("secret");
    answer->setAccessibleName(question);
    answer->setEchoMode(QLineEdit::Password);
    // ssh may only be telling the user something, such as to touch a security key.
    answer->setHidden(!qEnvironmentVariableIsEmpty("SSH_ASKPASS_PROMPT"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(textLabel(question.trimmed()));
    layout->addWidget(answer);
    layout->addWidget(hintLabel(Tr::tr("It goes to ssh, and is not stored.")));
    layout->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(answer->text()) : std::nullopt;
}

} // namespace tfb
