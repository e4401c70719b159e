#pragma once

#include "core/history/history.h"
#include "core/journal/run_summary.h"
#include "ui/widgets/latest_job.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace tfb {

class TableModel;

// What differed between one run and another.
class CompareDialog final : public QDialog
{
public:
    // The others are newest first, and at least one.
    CompareDialog(RunSummary run, QList<RunSummary> others, QWidget *parent);

private:
    void compare();
    void present(const QList<Difference> &differences);

    RunSummary m_run;
    QList<RunSummary> m_others;
    QComboBox *m_other;
    TableModel *m_model;
    QLabel *m_note;
    LatestJob m_comparison;
};

} // namespace tfb
