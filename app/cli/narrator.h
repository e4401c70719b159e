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
    QByteArray withStepNumbers(const QByteArray &text);
    void sayLog(bool isOver);
    void showBar(const QString &bar);

    QFile m_log;
    qint64 m_offset;
    QByteArray m_pending;
    QStringList m_stepTitles;
    qsizetype m_announcedSteps = 0;
    QString m_activity;
    QString m_leavingAdvice;
    QString m_bar;
    bool m_warned = false;
    bool m_estimated = false;
};

} // namespace tfb::cli
