#pragma once

#include "wizards/draft_page.h"

class QLabel;
class QPushButton;

namespace tfb {

class Banner;
class CheckList;
class CommandsView;
class SummaryView;

class ReviewPage final : public DraftPage
{
public:
    struct Actions
    {
        std::function<void()> rehearse;
        std::function<void()> bundle;
        std::function<void(const QString &key)> change;
    };

    ReviewPage(Draft &draft, const Actions &actions);

    void saveProfile();
    void exportScript();

private:
    QWidget *createSummaryTab();
    QLayout *createButtons(const Actions &actions);
    bool present() override;
    void presentVerdict(const Checks &checks);

    Banner *m_verdict;
    SummaryView *m_summary;
    CheckList *m_checks;
    QLabel *m_earlierTimes;
    QLabel *m_untested;
    LatestJob m_estimate;
    CommandsView *m_commands;
    QPushButton *m_exportScript;
    QPushButton *m_rehearse;
    Plan m_plan;
};

} // namespace tfb
