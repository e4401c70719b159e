#pragma once

#include "core/diagnose/finding.h"
#include "core/diagnose/line_splitter.h"
#include "core/diagnose/pattern_set.h"
#include "core/model/plan.h"

#include <optional>

namespace tfb {

// Reads one step's output for its evidence, facts, progress and errors.
class StepWatcher
{
public:
    // Later error lines are still in the log, but would only bury the first ones.
    static constexpr int mostFindings = 50;

    StepWatcher(Step step, qint64 linesBefore);

    void feed(QByteArrayView block);

    // What has turned up since the last call.
    QList<Finding> takeFindings();
    std::optional<Progress> takeProgress();

    // Call once, after the last block. Returns the finding that makes the step a STOP, if any.
    std::optional<Finding> conclude(int exitStatus);

    Checks evidence() const { return m_evidence; }
    StringMap facts() const { return m_facts; }
    // The error line that best tells why the step failed.
    std::optional<Finding> firstError() const { return m_firstError; }

private:
    enum class Role { Evidence, Contrary, Alarm, Fact, Progress, Rule };
    struct Purpose
    {
        Role role;
        qsizetype index;
    };

    QStringList collectPatterns();
    void readLine(std::string_view line);
    void readProgress(const QStringList &captures);
    void refute(qsizetype index, const QString &seen);
    Finding add(bool isStop, const QString &cause, const QString &message, const QString &advice);

    Step m_step;
    QList<Purpose> m_purposes;
    PatternSet m_patterns;
    LineSplitter m_splitter;
    qint64 m_line;

    Checks m_evidence;
    StringMap m_facts;
    QList<Finding> m_fresh;
    QStringList m_reported;
    QMap<qsizetype, Finding> m_refutations;
    std::optional<Finding> m_firstAlarm;
    std::optional<Finding> m_firstError;
    int m_errorRank = -1;
    std::optional<Progress> m_progress;
};

} // namespace tfb
