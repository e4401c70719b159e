#include "wizards/commands_view.h"

#include "core/base/tr.h"
#include "core/report/script.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QTabBar>

namespace tfb {

CommandsView::CommandsView()
    : m_stages(new QTabBar)
    , m_commands(new CodeView("Bash"))
    , m_note(hintLabel())
{
    m_stages->setObjectName("stageTabs");
    m_stages->setAccessibleName(Tr::tr("Stages"));
    m_stages->setExpanding(false);
    m_stages->setDrawBase(false);
    m_commands->setObjectName("commands");
    m_commands->setAccessibleName(Tr::tr("Commands"));
    m_commands->setPlaceholderText(Tr::tr("The commands will show here when the problems have been fixed."));
    connect(m_stages, &QTabBar::currentChanged, this, &CommandsView::presentStage);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(0);
    layout->addWidget(m_stages);
    layout->addWidget(m_commands, 1);
    layout->addSpacing(4);
    layout->addWidget(m_note);
}

void CommandsView::present(const Plan &plan)
{
    m_plan = plan;
    const QSignalBlocker quiet(m_stages);
    while (m_stages->count() > m_plan.stages.size())
        m_stages->removeTab(m_stages->count() - 1);
    for (int index = 0; index < m_plan.stages.size(); ++index) {
        if (index == m_stages->count())
            m_stages->addTab({});
        m_stages->setTabText(index,
                             QString("%1  %2").arg(index + 1).arg(stageTitle(m_plan.stages[index].id)));
    }
    m_note->setVisible(!plan.workspace.isEmpty());
    m_note->setText(Tr::tr("$WORKSPACE stands for %1. To run the commands yourself, export the script.")
                        .arg(plan.workspace));
    presentStage();
}

void CommandsView::presentStage()
{
    const QString stage = m_plan.stages.value(m_stages->currentIndex()).id;
    m_commands->setCode(
        stage.isEmpty() ? QString() : planCommands(m_plan, stage).replace(m_plan.workspace, "$WORKSPACE"));
}

} // namespace tfb
