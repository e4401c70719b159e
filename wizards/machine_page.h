#pragma once

#include "wizards/draft_page.h"

class QPushButton;

namespace tfb {

class Banner;
class CheckList;

// Where to build, and what is known of that machine.
class MachinePage final : public DraftPage
{
public:
    explicit MachinePage(Draft &draft);

private:
    QWidget *createHosts();
    QWidget *createSlurm();
    bool present() override;

    Banner *m_verdict;
    CheckList *m_checks;
    QPushButton *m_recheck;
    QWidget *m_slurm = nullptr;
};

} // namespace tfb
