#pragma once

#include "core/model/plan.h"

#include <QWidget>

class QLabel;
class QTabBar;

namespace tfb {

class CodeView;

// A plan's commands, a stage at a time.
class CommandsView final : public QWidget
{
public:
    CommandsView();
    void present(const Plan &plan);

private:
    void presentStage();

    QTabBar *m_stages;
    CodeView *m_commands;
    QLabel *m_note;
    Plan m_plan;
};

} // namespace tfb
