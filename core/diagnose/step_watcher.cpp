#include "core/diagnose/step_watcher.h"

#include "core/base/parts.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/diagnose/interpreted_line.h"

#include <QRegularExpression>

namespace tfb {

static QString withDetail(const QString &problem, const QString &detail)
{
    if (problem.isEmpty() || detail.isEmpty())
        return problem + detail;
    return Tr::tr("%1 The output showed: %2").arg(problem, detail);
}

StepWatcher::StepWatcher(Step step, qint64 linesBefore)
    : m_step(std::move(step))
    , m_patterns(collectPatterns())
    , m_line(linesBefore)
{
    for (const Evidence &piece : m_step.evidence)
        m_evidence.append({.id = piece.id,
                           .level = Level::Unknown,
                           .title = piece.title,
                           .message = Tr::tr("The run did not reach this check.")});
}

// The order is that in which readLine() lets them claim a line.
QStringList StepWatcher::collectPatterns()
{
    QStringList patterns;
    const auto collect = [&](Role role, const auto &items, auto patternOf) {
        for (qsizetype i = 0; i < items.size(); ++i) {
            m_purposes.append({role, i});
            patterns.append(std::invoke(patternOf, items[i]));
        }
    };
    collect(Role::Fact, m_step.yields.values(), std::identity());
    collect(Role::Milestone, m_step.milestones, [](const QString &text) { return "\\Q" + text + "\\E"; });
    collect(Role::Queue, QStringList{R"(^tfbuild: Slurm job (\d+) is (\w+) (.*))"}, std::identity());
    collect(Role::Evidence, m_step.evidence, &Evidence::pattern);
    collect(Role::Contrary, m_step.evidence, &Evidence::contrary);
    collect(Role::Alarm, m_step.alarms, &Alarm::pattern);
    // Bazel's count has spaces in it, and Ninja's has none.
    collect(Role::Progress, QStringList{R"(^\[([0-9,]+) ?/ ?([0-9,]+)\] *(.*))"}, std::identity());
    return patterns;
}

void StepWatcher::feed(QByteArrayView block)
{
    m_splitter.feed(block, [this](std::string_view line) { readLine(line); });
}

void StepWatcher::readLine(std::string_view line)
{
    ++m_line;
    for (const int matched : m_patterns.match(line)) {
        const Purpose purpose = m_purposes[matched];
        const auto seen = [&] { return readable(m_patterns.captures(matched, line).value(0)); };
        switch (purpose.role) {
        case Role::Fact:
            // Whole, since a program reads it.
            m_facts[m_step.yields.keys().at(purpose.index)] =
                withoutSecrets(withoutControls(m_patterns.captures(matched, line).value(0))).trimmed();
            continue;
        case Role::Milestone:
            m_milestone = Tr::tr("%1, part %2 of %3: %4")
                              .arg(m_step.title)
                              .arg(purpose.index + 1)
                              .arg(m_step.milestones.size())
                              .arg(m_step.milestones[purpose.index]);
            continue;
        case Role::Queue:
            readQueueState(m_patterns.captures(matched, line));
            return;
        case Role::Evidence:
            if (m_evidence[purpose.index].level == Level::Unknown) {
                m_evidence[purpose.index].level = Level::Ok;
                m_evidence[purpose.index].message = seen();
            }
            return;
        case Role::Contrary:
            refute(purpose.index, seen());
            return;
        case Role::Alarm: {
            const Alarm &alarm = m_step.alarms[purpose.index];
            const Finding finding = addStop(alarm.id, withDetail(alarm.problem, seen()), alarm.advice);
            m_firstAlarm = m_firstAlarm.value_or(finding);
            return;
        }
        case Role::Progress:
            readProgress(m_patterns.captures(matched, line));
            return;
        }
    }
}

void StepWatcher::readQueueState(const QStringList &captures)
{
    const StringMap reasons{{"Resources", Tr::tr("no node is free")},
                            {"Priority", Tr::tr("other jobs are ahead in the queue")},
                            {"None", Tr::tr("just submitted")}};
    const QString &job = captures[0];
    const QString &state = captures[1];
    const QString separator = ", expected to start ";
    // Why it waits, or where it runs.
    const QString detail = textBefore(readable(captures[2]), separator).remove('(').remove(')');
    const QString start = textAfter(readable(captures[2]), separator);
    if (state == "PENDING" && start.isEmpty())
        m_milestone = Tr::tr("%1: Slurm job %2 is waiting in the queue (%3)")
                          .arg(m_step.title, job, reasons.value(detail, detail));
    else if (state == "PENDING")
        m_milestone = Tr::tr("%1: Slurm job %2 is waiting in the queue (%3), and is expected to start at %4")
                          .arg(m_step.title, job, reasons.value(detail, detail), start);
    else if (state == "RUNNING")
        m_milestone = Tr::tr("%1: Slurm job %2 is running on %3").arg(m_step.title, job, detail);
    else
        m_milestone = Tr::tr("%1: Slurm job %2 is %3").arg(m_step.title, job, state);
}

void StepWatcher::readProgress(const QStringList &captures)
{
    static const QRegularExpression action(R"(^(?<action>.*); (?<seconds>\d+)s\b)");
    const auto count = [&](int index) { return QString(captures[index]).remove(',').toInt(); };
    const QRegularExpressionMatch match = action.match(captures[2]);
    m_progress = Progress{.done = count(0),
                          .total = count(1),
                          .action = readable(match.captured("action")),
                          .actionSeconds = match.captured("seconds").toInt()};
}

void StepWatcher::refute(qsizetype index, const QString &seen)
{
    if (m_refutations.contains(index))
        return;
    const Evidence &piece = m_step.evidence[index];
    m_evidence[index] = {.id = piece.id,
                         .level = Level::Stop,
                         .title = piece.title,
                         .message = withDetail(piece.problem, seen),
                         .advice = piece.advice};
    m_refutations[index] = addStop(piece.id, m_evidence[index].message, piece.advice);
}

Finding StepWatcher::addStop(const QString &cause, const QString &message, const QString &advice)
{
    // A flood of them must not fill the journal.
    constexpr qsizetype mostStops = 100;
    Finding finding{.step = m_step.id,
                    .line = m_line,
                    .severity = Severity::Stop,
                    .cause = cause,
                    .message = message,
                    .advice = advice};
    if (m_stopMessages.size() < mostStops && !m_stopMessages.contains(message)) {
        m_stopMessages.append(message);
        m_untakenStops.append(finding);
    }
    return finding;
}

QList<Finding> StepWatcher::takeStops()
{
    return std::exchange(m_untakenStops, {});
}

std::optional<Progress> StepWatcher::takeProgress()
{
    return std::exchange(m_progress, std::nullopt);
}

std::optional<Finding> StepWatcher::conclude(int exitStatus)
{
    // After a crash, absent evidence says nothing. After a refutation, the step gave up on purpose,
    // and only what it could not have reported on itself counts as missing.
    const bool refuted = !m_refutations.isEmpty();
    for (qsizetype i = 0; i < m_evidence.size(); ++i) {
        const bool wasDue = refuted ? m_step.evidence[i].contrary.isEmpty() : exitStatus == 0;
        if (wasDue && m_evidence[i].level == Level::Unknown)
            refute(i, {});
    }
    if (!m_refutations.isEmpty())
        return m_refutations.first();
    return exitStatus == 0 ? std::nullopt : m_firstAlarm;
}

} // namespace tfb
