#include "wizards/build_wizard.h"

#include "core/model/tr.h"
#include "wizards/interfaces_page.h"
#include "wizards/machine_page.h"
#include "wizards/options_page.h"
#include "wizards/review_page.h"
#include "wizards/version_page.h"

#include <QKeyEvent>

namespace tfb {

BuildWizard::BuildWizard(const Answers &answers)
    : m_draft(answers)
{
    setWindowFlags(Qt::Widget);
    setWizardStyle(ClassicStyle);
    setOptions(NoBackButtonOnStartPage);
    setButtonText(FinishButton, Tr::tr("&Start the build"));
    addPage(new VersionPage(m_draft));
    addPage(new MachinePage(m_draft));
    addPage(new InterfacesPage(m_draft));
    addPage(new OptionsPage(m_draft));
    addPage(new ReviewPage(m_draft));
    for (const int id : pageIds())
        page(id)->setTitle(Tr::tr("%1 of %2: %3").arg(id + 1).arg(pageIds().size()).arg(page(id)->title()));
    connect(this, &QWizard::currentIdChanged, this, [this] {
        if (auto *page = dynamic_cast<DraftPage *>(currentPage()))
            page->enter();
    });
}

void BuildWizard::accept()
{
    emit startRequested(m_draft.answers());
}

void BuildWizard::reject()
{
    emit abandoned();
}

void BuildWizard::keyPressEvent(QKeyEvent *event)
{
    // One stray Escape would discard every answer.
    if (event->key() != Qt::Key_Escape)
        QWizard::keyPressEvent(event);
}

} // namespace tfb
