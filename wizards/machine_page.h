#pragma once

#include "wizards/draft_page.h"

class QCheckBox;
class QPushButton;

namespace tfb {

class Banner;
class CheckList;
class PlaceChoice;

// Where to build, and what is known of that machine.
class MachinePage final : public DraftPage
{
public:
    explicit MachinePage(Draft &draft);
    bool hasProblem() const override { return draft().isSettled() && worstLevel(checks()) == Level::Stop; }

private:
    QLayout *createControls();
    QWidget *createSlurm();
    bool present() override;
    Checks checks() const;
    bool presentVerdict(const Checks &checks);

    PlaceChoice *m_place;
    QCheckBox *m_useSlurm;
    Banner *m_verdict;
    CheckList *m_checks;
    QPushButton *m_recheck;
    QPushButton *m_saveFacts;
    QWidget *m_slurm = nullptr;
    QList<QWidget *> m_familyRow;
};

} // namespace tfb
