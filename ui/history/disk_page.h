#pragma once

#include "core/history/disk_use.h"
#include "ui/history/run_deleter.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeView;

namespace tfb {

class Banner;
class TableModel;

// Everything that the app keeps on one machine's disks, with a way to delete it.
class DiskPage final : public QWidget
{
    Q_OBJECT

public:
    DiskPage();

signals:
    void closed();

private:
    void findMachines();
    const Answers &machine() const;
    void measure();
    void present(const DiskUse &use, const QString &total);
    void presentChoice();
    void deleteChosen();

    QList<Answers> m_machines;
    QList<DiskItem> m_items;
    TableModel *m_model;
    QComboBox *m_machine;
    QLabel *m_total;
    Banner *m_problems;
    QTreeView *m_view;
    QLabel *m_cost;
    QPushButton *m_delete;
    RunDeleter m_runDeleter;
    LatestJob m_search;
    LatestJob m_measuring;
};

} // namespace tfb
