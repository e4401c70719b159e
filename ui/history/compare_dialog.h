#pragma once

#include "core/history/history.h"
#include "ui/widgets/latest_job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableWidget;

namespace tfb {

// What differed between one run and another.
class CompareDialog final : public QDialog
{
public:
    // The others are newest first, and at least one.
    CompareDialog(RunState run, QList<RunState> others, QWidget *parent);

private:
    void compare();
    void present(const QList<Difference> &differences);

    RunState m_run;
    QList<RunState> m_others;
    QComboBox *m_other;
    QTableWidget *m_table;
    QLabel *m_note;
    LatestJob m_comparison;
};

} // namespace tfb
