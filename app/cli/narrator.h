#pragma once

#include "core/journal/run_folder.h"

#include <QFile>

namespace tfb::cli {

// Shows a run's warnings and log as they come, and in a terminal a progress bar below them.
class Narrator
{
public:
    Narrator(const RunFolder &folder, qint64 logOffset);

    void update(const RunState &state);

private:
    void say(const QByteArray &lines);
    void sayLog(bool isOver);
    void showBar(const QString &bar);

    QFile m_log;
    qint64 m_offset;
    QByteArray m_pending;
    QString m_activity;
    QString m_leavingAdvice;
    QString m_bar;
    bool m_warned = false;
    bool m_estimated = false;
};

} // namespace tfb::cli
