#include "wizards/build_wizard.h"

#include "core/base/tr.h"
#include "ui/widgets/widgets.h"
#include "wizards/bundle_dialog.h"
#include "wizards/keys_page.h"
#include "wizards/machine_page.h"
#include "wizards/options_page.h"
#include "wizards/recipe_pages.h"
#include "wizards/review_page.h"
#include "wizards/step_list.h"
#include "wizards/version_page.h"

#include <QKeyEvent>
#include <QMessageBox>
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

BuildWizard::BuildWizard(const Answers &answers, const QString &profileName)
    : m_draft(answers)
    , m_steps(new StepList([this](int id) { goTo(id); }))
{
    setWindowFlags(Qt::Widget);
    setWizardStyle(ClassicStyle);
    setOptions(NoBackButtonOnStartPage);
    setSideWidget(m_steps);
    setTitleFormat(Qt::PlainText);
    setSubTitleFormat(Qt::PlainText);
    for (const WizardButton onward : {NextButton, FinishButton})
        primary(qobject_cast<QPushButton *>(button(onward)));
    auto *first = new VersionPage(m_draft);
    if (!profileName.isEmpty()) {
        setWindowTitle(profileName);
        first->setSubTitle(
            Tr::tr("The settings from %1 are filled in. To see them all at once, click Review at the left.")
                .arg(profileName));
    }
    addPage(first);
    m_machineId = addPage(new MachinePage(m_draft));
    for (const Recipe *recipe : recipes()) {
        for (DraftPage *own : pagesOf(*recipe, m_draft))
            m_recipeOfPage[addPage(own)] = recipe->name;
    }
    m_optionsId = addPage(new OptionsPage(m_draft));
    m_review = new ReviewPage(m_draft, {.rehearse = [this] { emit rehearsalRequested(m_draft.answers()); },
                                        .bundle = [this] { askForBundle(); },
                                        .change = [this](const QString &key) { goTo(pageWith(key)); }});
    addPage(m_review);
    connect(&m_draft, &Draft::changed, this, &BuildWizard::presentSteps);
    connect(this, &QWizard::currentIdChanged, this, [this] {
        if (auto *page = dynamic_cast<DraftPage *>(currentPage()))
            page->enter();
        presentSteps();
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
    for (const int id : path()) {
        if (id > currentId()
            && (id == m_destination || !static_cast<const DraftPage *>(page(id))->isOptional()))
            return id;
    }
    return -1;
}

void BuildWizard::presentSteps()
{
    using Standing = StepList::Entry::Standing;
    QList<StepList::Entry> entries;
    for (const int id : path()) {
        const auto *step = static_cast<const DraftPage *>(page(id));
        Standing standing = Standing::Ahead;
        if (id == currentId())
            standing = Standing::Current;
        else if (hasVisitedPage(id))
            standing = step->hasProblem() ? Standing::Problem : Standing::Done;
        const QString name =
            step->isOptional() ? Tr::tr("%1 (if needed)").arg(step->stepName()) : step->stepName();
        entries.append({.page = id, .name = name, .standing = standing});
    }
    m_steps->present(entries);
}

void BuildWizard::goTo(int id)
{
    while (currentId() > id)
        back();
    m_destination = id;
    while (currentId() < id && currentPage()->isComplete())
        next();
    m_destination = -1;
}

int BuildWizard::pageWith(const QString &key) const
{
    if (QStringList{"recipe", "tensorflow", "practice", "route", "source", "ref"}.contains(key))
        return startId();
    if (QStringList{"host", "ssh_config", "scheduler", "os_family"}.contains(key) || key.startsWith("slurm."))
        return m_machineId;
    for (const int id : path()) {
        if (m_recipeOfPage.contains(id) && key.startsWith(m_recipeOfPage[id] + '.'))
            return id;
    }
    return m_optionsId;
}

void BuildWizard::askForBundle()
{
    BundleDialog dialog(m_draft.answers(), m_draft.factsFile(), this);
    if (dialog.exec() == QDialog::Accepted)
        emit bundleRequested(m_draft.answers(), dialog.folder(), dialog.factsFile());
}

void BuildWizard::accept()
{
    if (m_draft.factsFile().isEmpty())
        emit startRequested(m_draft.answers());
    else
        m_review->exportScript();
}

void BuildWizard::reject()
{
    if (mayBeClosed())
        emit abandoned();
}

bool BuildWizard::mayBeClosed()
{
    if (!m_draft.hasUnsavedChanges())
        return true;
    QMessageBox box(
        QMessageBox::Question, Tr::tr("Discard your changes?"),
        Tr::tr(
            "Your latest changes to the settings are not saved. If you leave now, those changes are lost."),
        QMessageBox::NoButton, this);
    QPushButton *discard = box.addButton(Tr::tr("&Discard them"), QMessageBox::DestructiveRole);
    discard->setObjectName("discardSettings");
    QPushButton *save = box.addButton(Tr::tr("&Save them…"), QMessageBox::AcceptRole);
    save->setObjectName("saveSettings");
    QPushButton *stay = box.addButton(Tr::tr("&Keep editing"), QMessageBox::RejectRole);
    stay->setObjectName("keepEditing");
    box.setDefaultButton(stay);
    box.exec();
    // The wizard stays after a save, which goes on in the background and may still fail.
    if (box.clickedButton() == save)
        m_review->saveProfile();
    return box.clickedButton() == discard;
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
