#pragma once

#include <QFile>

namespace tfb {

// The sign that a run has a live runner. The kernel drops it however that process dies. It belongs
// to the open file, so a launcher can hand it to the runner with no gap, and readers can test it
// without taking it.
class RunnerLock
{
public:
    explicit RunnerLock(const QString &path);

    bool tryLock();
    int descriptor() const { return m_file.handle(); }

    static bool isHeld(const QString &path);

private:
    QFile m_file;
};

} // namespace tfb
