#pragma once

#include "core/journal/run_ending.h"
#include "ui/widgets/banner.h"

class QGridLayout;
class QPushButton;

namespace tfb {

// Why a run ended early: what happened, the fix, and the button that goes on.
class FailureCard final : public Banner
{
public:
    // The button is null for a run that cannot be resumed.
    FailureCard(const RunState &run, const Failure &failure, QPushButton *nextStep);

private:
    void addRow(const QString &heading, QWidget *content);

    QGridLayout *m_rows;
};

} // namespace tfb
