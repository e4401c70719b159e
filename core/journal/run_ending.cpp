#include "core/journal/run_ending.h"

#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/journal/run_progress.h"

namespace tfb {

static std::optional<Check> refusingCheckOf(const RunState &run)
{
    const Check *stop = firstStop(run.checks);
    if (run.state() != State::Stopped || stop == nullptr || stop->id != run.outcome.cause)
        return std::nullopt;
    return *stop;
}

static QString problemTitleOf(const RunState &run)
{
    if (const std::optional<Check> check = refusingCheckOf(run))
        return Tr::tr("The check \"%1\" did not pass").arg(check->title);
    if (!run.outcome.title.isEmpty())
        return run.outcome.title;
    const bool endedInStep = run.isPlanned && !run.steps.isEmpty() && !run.steps.last().isDone();
    return endedInStep ? Tr::tr("The step \"%1\" did not succeed").arg(run.steps.last().title)
                       : Tr::tr("The run could not go on");
}

static QString whereItEndedText(const RunState &run)
{
    const std::optional<StepPosition> position = stepPositionOf(run);
    if (!position)
        return {};
    return Tr::tr("The run had reached step %1 of %2, \"%3\".")
        .arg(QString::number(position->number), QString::number(position->count), position->title);
}

std::optional<Failure> failureOfRun(const RunState &run)
{
    const Outcome &outcome = run.outcome;
    if (run.isRunning() || run.state() == State::Succeeded)
        return std::nullopt;
    Failure failure{.title = problemTitleOf(run), .whatHappened = outcome.message, .advice = outcome.fix};
    if (run.state() == State::Cancelled) {
        failure.title = Tr::tr("You cancelled this run");
        failure.whatHappened = whereItEndedText(run);
    } else if (run.state() == State::Interrupted) {
        failure.title = run.unknownSince() ? Tr::tr("Contact with the build was lost")
                                           : Tr::tr("The run was interrupted");
    } else if (run.state() == State::Stopped) {
        failure.title = Tr::tr("STOP: %1").arg(failure.title);
        failure.whatHappened = QString(outcome.message + '\n' + outcome.explanation).trimmed();
    } else if (!outcome.explanation.isEmpty()) {
        // The message names the step, and then quotes the error.
        failure.whatHappened = outcome.explanation + '\n' + firstLineOf(outcome.message);
        failure.errorLine = outcome.message.section('\n', 1);
    }
    if (const std::optional<Check> check = refusingCheckOf(run)) {
        failure.advice = check->advice;
        failure.command = check->command;
        failure.isRefusal = true;
    }
    return failure;
}

QString stateLineOf(const RunState &run)
{
    if (run.state() == State::Failed || run.state() == State::Stopped)
        return Tr::tr("%1: %2").arg(stateName(run.state()), problemTitleOf(run));
    if (!run.isRunning() || run.unknownSince())
        return run.stateText();
    const std::optional<StepPosition> position = stepPositionOf(run);
    return position ? position->text() : Tr::tr("Preparing the run");
}

bool hasDisappointingBenchmark(const RunState &run)
{
    return run.benchmark && run.benchmark->outcome() != "faster";
}

} // namespace tfb
