#include "wizards/build_wizard.h"

#include "core/base/tr.h"
#include "wizards/cuda/gpu_page.h"
#include "wizards/machine_page.h"
#include "wizards/options_page.h"
#include "wizards/power9/patches_page.h"
#include "wizards/power9/route_page.h"
#include "wizards/review_page.h"
#include "wizards/version_page.h"
#include "wizards/zentf/interfaces_page.h"

#include <QKeyEvent>
#include <QPushButton>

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
    m_recipePages = {{"zentf", {addPage(new InterfacesPage(m_draft))}},
                     {"cuda", {addPage(new GpuPage(m_draft))}},
                     {"power9", {addPage(new RoutePage(m_draft)), addPage(new PatchesPage(m_draft))}}};
    addPage(new OptionsPage(m_draft));
    addPage(new ReviewPage(m_draft));
    for (const int id : pageIds())
        m_titles[id] = page(id)->title();
    numberPages();
    connect(&m_draft, &Draft::changed, this, &BuildWizard::numberPages);
    connect(this, &QWizard::currentIdChanged, this, [this] {
        if (auto *page = dynamic_cast<DraftPage *>(currentPage()))
            page->enter();
    });
}

QList<int> BuildWizard::path() const
{
    QList<int> ids = pageIds();
    for (auto pages = m_recipePages.begin(); pages != m_recipePages.end(); ++pages) {
        if (pages.key() != m_draft.answers().recipe)
            ids.removeIf([&](int id) { return pages->contains(id); });
    }
    if (!m_draft.answers().fromSource())
        ids.removeAll(m_recipePages["power9"].last());
    return ids;
}

int BuildWizard::nextId() const
{
    const QList<int> ids = path();
    return ids.value(ids.indexOf(currentId()) + 1, -1);
}

void BuildWizard::numberPages()
{
    const QList<int> ids = path();
    for (const int id : ids) {
        const QString title =
            Tr::tr("%1 of %2: %3").arg(ids.indexOf(id) + 1).arg(ids.size()).arg(m_titles[id]);
        if (page(id)->title() != title)
            page(id)->setTitle(title);
    }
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
    // Inside another window, any button that has once had the focus stays a default one, Cancel too.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        QAbstractButton *focused = qobject_cast<QPushButton *>(focusWidget());
        (focused != nullptr ? focused : button(nextId() < 0 ? FinishButton : NextButton))->click();
    } else if (event->key() != Qt::Key_Escape) { // One stray Escape would discard every answer.
        QWizard::keyPressEvent(event);
    }
}

} // namespace tfb
