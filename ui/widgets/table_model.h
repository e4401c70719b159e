#pragma once

#include "ui/theme/theme.h"

#include <QAbstractTableModel>

#include <optional>

class QTreeView;

namespace tfb {

struct TableCell
{
    QString text;
    std::optional<Badge> badge = {};
    std::optional<bool> isTicked = {}; // gives the cell a check box
    bool isNumber = false;

    bool operator==(const TableCell &) const = default;
};

using TableRow = QList<TableCell>;

TableRow textRow(const QStringList &texts);

// A small table of texts. While its shape stays the same, new contents keep the view's selection and scroll.
class TableModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit TableModel(QObject *parent);

    // Every row has a cell for each column.
    void setTable(const QStringList &columnTitles, const QList<TableRow> &rows,
                  const QStringList &rowTitles = {});

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    // The owner decides what a tick means, and sets the table again.
    void tickRequested(int row, bool isTicked);

private:
    QStringList m_columnTitles;
    QStringList m_rowTitles;
    QList<TableRow> m_rows;
};

// A flat list with columns, of which one whole row is chosen.
QTreeView *rowsView(const QString &name, const QString &accessibleName, QAbstractItemModel *model);

} // namespace tfb
