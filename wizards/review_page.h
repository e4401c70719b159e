#pragma once

#include "wizards/draft_page.h"

class QLabel;
class QPushButton;
class QTabBar;

namespace tfb {

class Banner;
class CheckList;
class CodeView;

class ReviewPage final : public DraftPage
{
public:
    ReviewPage(Draft &draft, const std::function<void()> &rehearse, const std::function<void()> &bundle);

private:
    bool present() override;
    void presentCommands();

    Banner *m_verdict;
    CheckList *m_checks;
    QLabel *m_earlierTimes;
    LatestJob m_estimate;
    QTabBar *m_stages;
    CodeView *m_commands;
    QPushButton *m_exportScript;
    QPushButton *m_rehearse;
    Plan m_plan;
};

} // namespace tfb
