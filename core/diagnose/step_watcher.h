#pragma once

#include "core/diagnose/finding.h"
#include "core/diagnose/pattern_set.h"
#include "core/log/line_splitter.h"
#include "core/model/plan.h"

#include <optional>

namespace tfb {

// Reads one step's output for its evidence, facts and progress.
class StepWatcher
{
public:
    StepWatcher(Step step, qint64 linesBefore);

    void feed(QByteArrayView block);

    // What has turned up since the last call.
    QList<Finding> takeStops();
    std::optional<Progress> takeProgress();
    // The step's title with the milestone or the state in Slurm's queue that it has reached, or empty.
    QString takeMilestone() { return std::exchange(m_milestone, {}); }

    // Call once, after the last block. Returns the finding that makes the step a STOP, if any.
    std::optional<Finding> conclude(int exitStatus);

    Checks evidence() const { return m_evidence; }
    StringMap facts() const { return m_facts; }

private:
    enum class Role { Evidence, Contrary, Alarm, Fact, Progress, Milestone, Queue };
    struct Purpose
    {
        Role role;
        qsizetype index;
    };

    QStringList collectPatterns();
    void readLine(std::string_view line);
    void readQueueState(const QStringList &captures);
    void readProgress(const QStringList &captures);
    void refute(qsizetype index, const QString &seen);
    Finding addStop(const QString &cause, const QString &message, const QString &advice);

    Step m_step;
    QList<Purpose> m_purposes;
    PatternSet m_patterns;
    LineSplitter m_splitter;
    qint64 m_line;

    Checks m_evidence;
    StringMap m_facts;
    QList<Finding> m_untakenStops;
    QStringList m_stopMessages;
    QMap<qsizetype, Finding> m_refutations;
    std::optional<Finding> m_firstAlarm;
    std::optional<Progress> m_progress;
    QString m_milestone;
};

} // namespace tfb
