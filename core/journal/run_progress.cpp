#include "core/journal/run_progress.h"

#include "core/base/tr.h"

namespace tfb {

static QString roughTimeText(double seconds)
{
    const double minutes = seconds / 60;
    if (minutes < 90)
        return Tr::tr("%n minute(s)", nullptr, std::max(1, qRound(minutes)));
    return Tr::tr("%n hour(s)", nullptr, qRound(minutes / 60));
}

static QString timeLeftByRehearsal(const Rehearsal &rehearsal, double secondsSpent)
{
    // As wide as the range that the rehearsal itself gives.
    constexpr double spread = 2;
    // The rehearsal cannot time what Bazel hands to CMake.
    if (!rehearsal.seconds || !rehearsal.foreignBuilds.isEmpty())
        return {};
    const double least = *rehearsal.seconds / spread - secondsSpent;
    const double most = *rehearsal.seconds * spread - secondsSpent;
    if (most < 0)
        return {};
    if (least < 60)
        return Tr::tr("Up to %1 left in this step (rough estimate from the rehearsal)")
            .arg(roughTimeText(most));
    return Tr::tr("Between %1 and %2 left in this step (rough estimate from the rehearsal)")
        .arg(roughTimeText(least), roughTimeText(most));
}

QString StepPosition::text() const
{
    return Tr::tr("Step %1 of %2: %3").arg(QString::number(number), QString::number(count), title);
}

std::optional<StepPosition> stepPositionOf(const RunState &run)
{
    const QList<Step> planned = run.plan.steps();
    if (!run.isPlanned || planned.isEmpty())
        return std::nullopt;
    const qsizetype done = std::ranges::find_if_not(run.steps, &StepRecord::isDone) - run.steps.begin();
    const qsizetype index = std::min(done, planned.size() - 1);
    return StepPosition{.number = static_cast<int>(index + 1),
                        .count = static_cast<int>(planned.size()),
                        .title = planned[index].title};
}

QString timeLeftText(const RunState &run, qint64 now)
{
    if (!run.isRunning() || run.isCutOff || run.steps.isEmpty() || run.steps.last().state != State::Running)
        return {};
    if (const std::optional<qint64> left = run.estimator.remainingMilliseconds(now)) {
        return Tr::tr("About %1 left in this step (estimate)")
            .arg(roughTimeText(static_cast<double>(*left) / 1000));
    }
    const std::optional<Rehearsal> rehearsal = run.rehearsal();
    if (!rehearsal || run.plan.steps().value(run.steps.size() - 1).role != Step::Role::Compile)
        return {};
    return timeLeftByRehearsal(*rehearsal, static_cast<double>(now - run.steps.last().startedAt) / 1000);
}

} // namespace tfb
