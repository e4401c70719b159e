#pragma once

#include "core/history/storage.h"
#include "ui/widgets/latest_job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace tfb {

// The caches and workspaces of each place where runs have built, with a way to delete them.
class StorageDialog final : public QDialog
{
public:
    explicit StorageDialog(QWidget *parent);

private:
    QString subject() const;
    void refresh();
    void present(const QList<Stored> &entries, const QString &note);
    void deleteCurrent();

    QList<Answers> m_places;
    QList<Stored> m_entries;
    QComboBox *m_place;
    QTreeWidget *m_list;
    QLabel *m_note;
    QPushButton *m_delete;
    LatestJob m_search;
    LatestJob m_measuring;
};

} // namespace tfb
