#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/following.h"
#include "core/base/tr.h"
#include "core/journal/run_summary.h"
#include "core/runner/launcher.h"

#include <QThread>

namespace tfb::cli {

// The user may have meant one of these, as when "last" is a duplicate that was refused.
static QString stillGoingText(const QList<RunSummary> &runs)
{
    QStringList paragraphs;
    for (const RunSummary &run : runs) {
        const QString sentence =
            run.state == State::Running
                ? Tr::tr("This run is still going: %1")
                : Tr::tr("This run was interrupted, but its build may still be going: %1");
        paragraphs << sentence.arg(namedTitle(run.name, run.title)) + '\n'
                          + Tr::tr("To cancel it: %1").arg("tfbuild cancel " + run.id);
    }
    return paragraphs.join("\n\n");
}

static QString cancellationText(const RunState &run, bool isCancelled)
{
    if (isCancelled)
        return runText(run);
    if (run.state() == State::Interrupted)
        return runText(run) + "\n\n" + Tr::tr("Run %1 could not be cancelled.").arg(run.id);
    return Tr::tr("Nothing was cancelled, because run %1 had already ended. Its state is: %2.")
        .arg(run.id, run.stateText());
}

int cancel(const Arguments &arguments)
{
    RunReader reader(findRun(operand(arguments)));
    const State before = reader.refresh().state();
    const auto connection = before == State::Interrupted ? logIn(arguments, reader.folder()) : nullptr;
    cancelRun(reader.folder());
    while (reader.refresh().isRunning())
        QThread::msleep(pollMilliseconds);
    const RunState &run = reader.refresh();
    const bool isCancelled = before != State::Cancelled && run.state() == State::Cancelled;

    QList<RunSummary> going = summariseRuns();
    going.removeIf(std::not_fn(&RunSummary::mayBeWorking));
    if (arguments.isSet("json")) {
        QJsonArray ids;
        for (const RunSummary &other : std::as_const(going))
            ids << other.id;
        printRun(arguments, run, {{"cancelled", isCancelled}, {"still_going", ids}});
    } else {
        print(QString(cancellationText(run, isCancelled) + "\n\n" + stillGoingText(going)).trimmed());
    }
    // Scripts are promised 0 whatever the run's state.
    return Fine;
}

} // namespace tfb::cli
