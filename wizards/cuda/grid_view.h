#pragma once

#include "core/recipes/cuda/grid.h"
#include "ui/widgets/table_model.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace tfb::cuda {

// TensorFlow versions against toolkits, with the reason for the cell that has the focus.
class GridView final : public QWidget
{
public:
    using Choose = std::function<void(const Version &tensorflow, const Version &toolkit)>;

    explicit GridView(const Choose &choose);
    void present(const Grid &grid, const Version &tensorflow, const Version &toolkit);

private:
    void presentReason();

    QLabel *m_heading;
    TableModel *m_model;
    QTableView *m_table;
    QLabel *m_reason;
    QPushButton *m_use;
    Grid m_grid;
    QPoint m_chosen{-1, -1};
};

} // namespace tfb::cuda
