#pragma once

#include "wizards/draft_page.h"

class QPushButton;

namespace tfb {

class Banner;
class CheckList;

class MachinePage final : public DraftPage
{
public:
    explicit MachinePage(Draft &draft);

private:
    bool present() override;

    Banner *m_verdict;
    CheckList *m_checks;
    QPushButton *m_recheck;
};

} // namespace tfb
