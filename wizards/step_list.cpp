#include "wizards/step_list.h"

#include "core/base/tr.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QToolButton>

namespace tfb {

static QString buttonName(int page)
{
    return QString("step%1").arg(page);
}

static void showStanding(QToolButton &button, StepList::Entry::Standing standing)
{
    using Standing = StepList::Entry::Standing;
    const QMap<Standing, std::pair<State, QString>> looks{
        {Standing::Done, {State::Succeeded, Tr::tr("This step is done.")}},
        {Standing::Problem, {State::Failed, Tr::tr("This step has a problem.")}},
        {Standing::Current, {State::Running, Tr::tr("You are at this step.")}},
        {Standing::Ahead, {State::Pending, Tr::tr("You have not been to this step.")}}};
    button.setIcon(badgeOf(looks[standing].first).icon());
    button.setAccessibleDescription(looks[standing].second);
    QFont font = button.font();
    font.setBold(standing == Standing::Current);
    button.setFont(font);
}

StepList::StepList(std::function<void(int)> goTo)
    : m_goTo(std::move(goTo))
    , m_column(new QVBoxLayout(this))
{
    setObjectName("steps");
    setFixedWidth(fontMetrics().horizontalAdvance('0') * 23);
    m_column->setContentsMargins(8, 12, 4, 12);
    m_column->setSpacing(4);
    m_column->addStretch();
}

void StepList::present(const QList<Entry> &entries)
{
    if (std::exchange(m_entries, entries) == entries)
        return;
    // Buttons are kept, since the one that was clicked may still be handling the click.
    for (QToolButton *button : findChildren<QToolButton *>()) {
        button->setVisible(std::ranges::any_of(
            entries, [&](const Entry &entry) { return buttonName(entry.page) == button->objectName(); }));
    }
    QWidget *previous = nullptr;
    for (int row = 0; row < entries.size(); ++row) {
        const Entry &entry = entries[row];
        auto *button = findChild<QToolButton *>(buttonName(entry.page));
        if (button == nullptr) {
            button = new QToolButton;
            button->setObjectName(buttonName(entry.page));
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            button->setMinimumHeight(fontMetrics().height() * 2);
            button->setAutoRaise(true);
            connect(button, &QToolButton::clicked, this, [this, page = entry.page] { m_goTo(page); });
        }
        m_column->removeWidget(button);
        m_column->insertWidget(row, button);
        button->setText(' ' + entry.name);
        showStanding(*button, entry.standing);
        if (previous != nullptr)
            setTabOrder(previous, button);
        previous = button;
    }
}

} // namespace tfb
