#pragma once

#include "core/journal/run_folder.h"
#include "ui/widgets/latest_job.h"

#include <QObject>

namespace tfb {

// Finds out what deleting a run would remove, asks the user, and deletes it as a pending change of its
// folder.
class RunDeleter final : public QObject
{
    Q_OBJECT

public:
    explicit RunDeleter(QWidget *asker);

    void askAndDelete(const RunFolder &folder);
    // What it is doing before it asks, for which it may have to reach the run's machine. Otherwise empty.
    QString activity() const;

signals:
    void activityChanged();

private:
    QWidget *m_asker;
    LatestJob m_preview;
};

} // namespace tfb
