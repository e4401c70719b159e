#include "wizards/build_wizard.h"

#include "core/base/tr.h"
#include "wizards/bundle_dialog.h"
#include "wizards/keys_page.h"
#include "wizards/machine_page.h"
#include "wizards/options_page.h"
#include "wizards/recipe_pages.h"
#include "wizards/review_page.h"
#include "wizards/version_page.h"

#include <QKeyEvent>
#include <QPushButton>

namespace tfb {

static QList<DraftPage *> pagesOf(const Recipe &recipe, Draft &draft)
{
    if (const MakePages makePages = ownPageMakers().value(recipe.name))
        return makePages(draft);
    if (recipe.keys().isEmpty())
        return {};
    return {new KeysPage(draft, recipe)};
}

BuildWizard::BuildWizard(const Answers &answers)
    : m_draft(answers)
{
    setWindowFlags(Qt::Widget);
    setWizardStyle(ClassicStyle);
    setOptions(NoBackButtonOnStartPage);
    setButtonText(FinishButton, Tr::tr("&Start the build"));
    addPage(new VersionPage(m_draft));
    addPage(new MachinePage(m_draft));
    for (const Recipe *recipe : recipes()) {
        for (DraftPage *own : pagesOf(*recipe, m_draft))
            m_recipeOfPage[addPage(own)] = recipe->name;
    }
    addPage(new OptionsPage(m_draft));
    addPage(new ReviewPage(
        m_draft, [this] { emit rehearsalRequested(m_draft.answers()); }, [this] { askForBundle(); }));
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
    const QString &recipe = m_draft.answers().recipe;
    ids.removeIf([&](int id) {
        return m_recipeOfPage.value(id, recipe) != recipe
               || !static_cast<const DraftPage *>(page(id))->isNeeded();
    });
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

void BuildWizard::askForBundle()
{
    BundleDialog dialog(m_draft.answers(), this);
    if (dialog.exec() == QDialog::Accepted)
        emit bundleRequested(m_draft.answers(), dialog.folder(), dialog.factsFile());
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
        QAbstractButton *onward = button(nextId() < 0 ? FinishButton : NextButton);
        (focused != nullptr ? focused : onward)->click();
    } else if (event->key() != Qt::Key_Escape) { // One stray Escape would discard every answer.
        QWizard::keyPressEvent(event);
    }
}

} // namespace tfb
