#include "wizards/recipe_choice.h"

#include "core/base/tr.h"
#include "core/planning/guidance.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"
#include "wizards/fields.h"

#include <QRadioButton>

namespace tfb {

RecipeChoice::RecipeChoice(Draft &draft)
    : m_draft(draft)
    , m_reason(textLabel())
{
    m_reason->setObjectName("suggestion");
    auto *form = new Form(this);
    form->setVerticalSpacing(12);
    form->addChoices(Tr::tr("What will it run on?"), createHardware());
    m_waysRow = form->addChoices(Tr::tr("How do you want it?"), createWays());
}

QWidget *RecipeChoice::createHardware()
{
    constexpr int columns = 2;
    auto *widget = new QWidget;
    auto *grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    for (const Recipe *recipe : recipes()) {
        auto *button = new QRadioButton;
        button->setObjectName("recipe-" + recipe->name);
        button->setToolTip(recipe->description().summary);
        connect(button, &QRadioButton::clicked, this, [this, name = recipe->name] {
            if (!m_draft.hasRecipe() || name != m_draft.answers().recipe)
                m_draft.chooseRecipe(name);
        });
        const int place = static_cast<int>(m_hardware.size());
        grid->addWidget(button, place / columns, place % columns);
        m_hardware[recipe->name] = button;
    }
    return widget;
}

QWidget *RecipeChoice::createWays()
{
    auto *widget = new QWidget;
    auto *column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    m_ways = {{.route = "prebuilt"}, {.route = "source"}, {.route = "source", .practice = true}};
    for (Way &way : m_ways) {
        way.button = new QRadioButton;
        way.button->setObjectName("route-" + (way.practice ? "practice" : way.route));
        connect(way.button, &QRadioButton::clicked, this,
                [this, way] { m_draft.chooseRoute(way.route, way.practice); });
        column->addWidget(way.button);
    }
    column->addSpacing(4);
    column->addWidget(m_reason);
    return widget;
}

void RecipeChoice::present()
{
    presentHardware();
    setRowVisible(m_waysRow, m_draft.hasRecipe());
    if (m_draft.hasRecipe())
        presentWays();
}

void RecipeChoice::presentHardware()
{
    const bool isKnown = m_draft.hasRecipe() && !m_draft.inputs().host.arch.isEmpty();
    const QString fitting = isKnown ? proposalFor({}, m_draft.inputs().host).answers.recipe : QString();
    for (const Recipe *recipe : recipes()) {
        const Description about = recipe->description();
        const QString name = about.hardware.isEmpty() ? about.summary : about.hardware;
        m_hardware[recipe->name]->setText(recipe->name == fitting ? Tr::tr("%1: fits this machine").arg(name)
                                                                  : name);
    }
    if (m_draft.hasRecipe())
        m_hardware[m_draft.answers().recipe]->setChecked(true);
}

QString RecipeChoice::wayText(const Way &way) const
{
    Inputs inputs = m_draft.inputs();
    inputs.answers.route = way.route;
    inputs.answers.practice = way.practice;
    QString text = way.route == "source" ? Tr::tr("Build it from source") : Tr::tr("Install it ready-made");
    if (way.practice)
        text = Tr::tr("Only do a practice build");
    const std::optional<Expectation> expected = expectationOf(inputs);
    return expected ? Tr::tr("%1, in about %2").arg(text, expected->time) : text;
}

void RecipeChoice::presentWays()
{
    const Answers &answers = m_draft.answers();
    const Description about = recipeOf(answers).description();
    const Proposal proposal = proposalWithinRecipe(answers, m_draft.inputs().host);
    const bool isKnown = !m_draft.inputs().host.arch.isEmpty();
    for (const Way &way : std::as_const(m_ways)) {
        const bool isChosen =
            way.practice == answers.practice && (way.route == "source") == answers.fromSource();
        const bool exists =
            way.practice ? !about.practiceSummary.isEmpty() : way.route == "source" || about.hasReadyMade;
        const bool isSuggested = isKnown && !way.practice && way.route == proposal.answers.route;
        way.button->setVisible(exists || isChosen);
        way.button->setText(isSuggested ? Tr::tr("%1 (suggested)").arg(wayText(way)) : wayText(way));
        if (isChosen)
            way.button->setChecked(true);
    }
    if (answers.practice)
        m_reason->setText(Tr::tr("A practice build gives you nothing to work with.") + ' '
                          + about.practiceSummary);
    else
        m_reason->setText(isKnown ? forWindow(proposal.reason) : QString());
}

} // namespace tfb
