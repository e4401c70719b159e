#include "ui/widgets/table_model.h"

#include <QTextDocument>
#include <QTreeView>

namespace tfb {

TableRow textRow(const QStringList &texts)
{
    TableRow row;
    for (const QString &text : texts)
        row.append({.text = text});
    return row;
}

TableModel::TableModel(QObject *parent)
    : QAbstractTableModel(parent)
{}

void TableModel::setTable(const QStringList &columnTitles, const QList<TableRow> &rows,
                          const QStringList &rowTitles)
{
    if (columnTitles != m_columnTitles || rowTitles != m_rowTitles || rows.size() != m_rows.size()) {
        beginResetModel();
        m_columnTitles = columnTitles;
        m_rowTitles = rowTitles;
        m_rows = rows;
        endResetModel();
    } else if (rows != m_rows) {
        m_rows = rows;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columnTitles.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const TableCell &cell = m_rows[index.row()][index.column()];
    if (role == Qt::DisplayRole)
        return cell.text;
    // A tool tip would take a user's text for markup.
    if (role == Qt::ToolTipRole && !cell.text.isEmpty())
        return Qt::convertFromPlainText(cell.text, Qt::WhiteSpaceNormal);
    if (role == Qt::DecorationRole && cell.badge)
        return cell.badge->icon();
    if (role == Qt::CheckStateRole && cell.isTicked)
        return *cell.isTicked ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::TextAlignmentRole && cell.isNumber)
        return (Qt::AlignTrailing | Qt::AlignVCenter).toInt();
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? m_columnTitles.value(section) : m_rowTitles.value(section);
}

Qt::ItemFlags TableModel::flags(const QModelIndex &index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, data(index, Qt::CheckStateRole).isValid());
    return flags;
}

bool TableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    emit tickRequested(index.row(), value.toInt() == Qt::Checked);
    return true;
}

QTreeView *rowsView(const QString &name, const QString &accessibleName, QAbstractItemModel *model)
{
    auto *view = new QTreeView;
    view->setObjectName(name);
    view->setAccessibleName(accessibleName);
    view->setModel(model);
    view->setRootIsDecorated(false);
    view->setAllColumnsShowFocus(true);
    view->setUniformRowHeights(true);
    return view;
}

} // namespace tfb
