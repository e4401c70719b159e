// What the app says of a run, in the user's language.

#include "core/base/tr.h"
#include "core/journal/cache_hits.h"
#include "core/journal/run_state.h"
#include "core/model/shell.h"

#include <QDateTime>

namespace tfb {

QString stateName(State state)
{
    const QStringList names{Tr::tr("Waiting"), Tr::tr("Running"), Tr::tr("Succeeded"), Tr::tr("Skipped"),
                            Tr::tr("Failed"),  Tr::tr("Stopped"), Tr::tr("Cancelled"), Tr::tr("Interrupted")};
    return names[static_cast<int>(state)];
}

QString Artifact::title() const
{
    return StringMap{{"wheel", Tr::tr("Python package (wheel)")},
                     {"activate", Tr::tr("Activation script")},
                     {"cpp-package", Tr::tr("C++ package")},
                     {"java-package", Tr::tr("Java package")},
                     {"c-library", Tr::tr("C library")},
                     {"conda-recipe", Tr::tr("conda recipe")},
                     {"conda-channel", Tr::tr("Local conda channel")},
                     {"benchmark", Tr::tr("Benchmark figures")}}
        .value(kind, kind);
}

QString RunState::titleOfStage(const QString &stage) const
{
    if (stage == "build" && onlyRehearses)
        return Tr::tr("Rehearsal");
    if (stage == "build" && !plan.compiles())
        return Tr::tr("Installation");
    return stageTitle(stage);
}

// With its day, unless that is today.
static QString clockText(qint64 milliseconds)
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(milliseconds);
    return time.toString(time.date() == QDate::currentDate() ? "HH:mm" : "yyyy-MM-dd HH:mm");
}

QString RunState::activityText() const
{
    if (!isCutOff)
        return activity;
    if (const std::optional<qint64> since = unknownSince())
        return Tr::tr("The connection to %1 is lost, so the build's state is unknown since %2. The build "
                      "does not need the connection, and the app keeps trying to reconnect.")
            .arg(host, clockText(*since));
    return Tr::tr("The connection to %1 is lost. The app keeps trying to reconnect.").arg(host);
}

void RunState::markInterrupted()
{
    outcome = {State::Interrupted,
               {},
               m_detachedBecause.isEmpty()
                   ? Tr::tr("The background process that watched over this run ended unexpectedly.")
                   : m_detachedBecause,
               job ? Tr::tr("The build does not need the app, so it may still be going or have finished. "
                            "Resume the run to find out.")
                   : Tr::tr("Resume the run. Finished steps are kept.")};
    if (const std::optional<qint64> since = unknownSince()) {
        const QString unknown =
            Tr::tr("The state of the build on %1 is unknown since %2.").arg(host, clockText(*since));
        outcome.message = QString(unknown + ' ' + m_detachedBecause).trimmed();
    }
}

QString RunState::leavingAdvice() const
{
    if (host.isEmpty() || !isRunning() || isCutOff)
        return {};
    if (!job || !job->isUnderWay)
        return Tr::tr("Keep this computer connected until the first step has started on %1.").arg(host);
    const QList<Step> planned = plan.steps();
    for (qsizetype index = 0; index < planned.size(); ++index) {
        const bool isAhead = index >= steps.size() || !steps[index].isDone();
        if (isAhead && !planned[index].submission.isEmpty() && !planned[index].assumptions.isEmpty())
            return Tr::tr("Keep this computer connected until the app has checked a compute node. If the "
                          "node differs from %1, the build waits for the app to make a new plan.")
                .arg(host);
    }
    return Tr::tr("You can switch this computer off. The build continues on %1.").arg(host);
}

QString RunState::cacheText() const
{
    // The rehearsal does some of the compile's work.
    QStringList counts;
    for (const StepRecord &step : steps)
        counts << step.facts["actions"];
    counts.removeAll(QString());
    return cacheHitText(counts.join(", "), state() == State::Failed);
}

QString RunState::stateText() const
{
    if (const std::optional<qint64> since = unknownSince())
        return Tr::tr("Unknown since %1").arg(clockText(*since));
    switch (resultState) {
    case ResultState::Gone:
        return Tr::tr("Result is gone");
    case ResultState::Unsafe:
        return Tr::tr("Unsafe settings");
    case ResultState::Mended:
        return Tr::tr("Replaced");
    case ResultState::Refuted:
        return Tr::tr("Failed a later verification");
    default:
        if (isOnlyRehearsed())
            return Tr::tr("Rehearsed, not built");
        return isOnlyBuilt() ? Tr::tr("Built, not verified") : stateName(state());
    }
}

QString RunState::resultProblem() const
{
    switch (resultState) {
    case ResultState::Gone:
        return Tr::tr("This run's result has been deleted or moved. Repeat the run to get the result back.");
    case ResultState::Unsafe:
        return Tr::tr(
            "This result has unsafe settings: once a model's weights change, it computes wrong numbers.");
    case ResultState::Mended:
        return Tr::tr("This result had unsafe settings. Run %1 repaired it, and this result's scripts now "
                      "use the repaired copy.")
            .arg(mendedBy);
    case ResultState::Refuted:
        return Tr::tr("This result failed a later verification, in run %1. Do not use it until it has been "
                      "verified again.")
            .arg(refutedBy);
    default:
        return {};
    }
}

QString RunState::sourceWarning() const
{
    const auto check = std::ranges::find(checks, "source", &Check::id);
    return check != checks.end() && check->level == Level::Warn ? check->message + ' ' + check->advice
                                                                : QString();
}

QList<Guide> RunState::guides() const
{
    if (artifacts.isEmpty() || !resultProblem().isEmpty())
        return {};
    QList<Guide> all = plan.guides;
    if (!host.isEmpty()) {
        for (Guide &guide : all)
            guide.instructions.first().text.prepend(Tr::tr("The result is on %1.").arg(host) + ' ');
        return all;
    }
    const auto script = std::ranges::find(artifacts, "activate", &Artifact::kind);
    if (script == artifacts.end())
        return all;

    // The run's copy outlives the result, and then says what has happened.
    if (!all.isEmpty() && !all.first().instructions.isEmpty())
        all.first().instructions.first().code = "source " + shellQuote(script->path);
    return all;
}

QString RunState::verdict() const
{
    if (!resultProblem().isEmpty())
        return resultProblem();
    switch (state()) {
    case State::Succeeded:
        return benchmark ? plan.claim + '\n' + benchmark->summary() : plan.claim;
    case State::Stopped:
        return Tr::tr("STOP: %1").arg(outcome.message);
    case State::Running:
        return isProven() ? Tr::tr("Still running.")
                          : Tr::tr("Still running. Nothing has been verified yet.");
    default:
        return outcome.message;
    }
}

} // namespace tfb
