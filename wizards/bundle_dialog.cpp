#include "wizards/bundle_dialog.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"

#include <QBoxLayout>
#include <QDir>

namespace tfb {

BundleDialog::BundleDialog(const Answers &answers, const QString &factsFile, QWidget *parent)
    : QDialog(parent)
    , m_folder(new QLineEdit(answers.offlineSources))
    , m_facts(new QLineEdit(factsFile))
{
    setWindowTitle(Tr::tr("Download for a machine without internet"));
    m_folder->setObjectName("bundleFolder");
    m_facts->setObjectName("bundleFacts");
    m_facts->setPlaceholderText(answers.host.isEmpty() ? Tr::tr("Leave it empty for a machine like this one")
                                                       : Tr::tr("Leave it empty for %1").arg(answers.host));
    QPushButton *start = pushButton("startBundle", Tr::tr("&Download"), [this] { accept(); });
    start->setDefault(true);
    start->setEnabled(!folder().isEmpty());
    connect(m_folder, &QLineEdit::textChanged, this,
            [this, start] { start->setEnabled(!folder().isEmpty()); });

    auto *form = new Form;
    form->addField(
        Tr::tr("&Folder"), withFolderButton(m_folder),
        Tr::tr("Choose a new or empty folder. If you choose an unfinished bundle, its download continues."));
    form->addField(
        Tr::tr("Facts file of that &machine"),
        withFileButton(m_facts, Tr::tr("Facts (*.json);;All files (*)")),
        Tr::tr("The output of \"tfbuild probe --json\" on the machine that will build, saved as a file."));
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(pushButton("closeBundle", Tr::tr("&Cancel"), [this] { reject(); }));
    buttons->addWidget(start);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(
        textLabel(Tr::tr("This downloads what the build needs into a folder, with checksums. Take "
                         "that bundle and the profile to the other machine, and choose the "
                         "folder there as the offline sources.")));
    layout->addLayout(form);
    layout->addStretch();
    layout->addLayout(buttons);
    const int width = fontMetrics().averageCharWidth() * 115;
    resize(width, layout->totalHeightForWidth(width));
}

QString BundleDialog::folder() const
{
    return resolvePath(cleanValue(m_folder->text()), QDir::homePath());
}

QString BundleDialog::factsFile() const
{
    return resolvePath(cleanValue(m_facts->text()), QDir::homePath());
}

} // namespace tfb
