#include "tests/support/toy_runs.h"

#include "core/journal/runner_lock.h"
#include "core/runner/runner.h"

namespace tfb::test {

Step toyStep(const Sandbox &sandbox, const QString &id, const QString &script)
{
    const QString traced = "printf '%s ' " + id + " >>../trace; " + script;
    return {.id = id, .title = id, .command = {{"bash", "-c", traced}, {}, sandbox.path("ws")}};
}

Plan toyPlan(const Sandbox &sandbox, const QList<Step> &steps)
{
    return {sandbox.path("ws"), {}, {{"build", steps}}, {toyStep(sandbox, "cleanup")}, {}};
}

QString takeTrace(const Sandbox &sandbox)
{
    const QString trace = readIfThere(sandbox.path("trace"));
    QFile::remove(sandbox.path("trace"));
    return trace.trimmed();
}

RunState attemptRun(Host &host, const RunFolder &folder, const MakePlan &plan)
{
    RunnerLock lock(folder.runnerLock());
    lock.tryLock();
    JournalWriter(folder.journal()).append("attempt");
    Runner(folder, host, [&](const RunState &, Host &, const ReportActivity &) {
        return Prepared{{}, {}, [](const StringMap &) { return Checks(); }, plan};
    }).run();
    return readRun(folder);
}

QString lastJobFolder(const RunFolder &folder)
{
    QString last;
    readJournal(folder.journal(), 0, [&](const QJsonObject &record) {
        if (record["type"] == "job-start")
            last = record["folder"].toString();
    });
    if (last.isEmpty())
        failMissing("job in " + folder.journal());
    return last;
}

QString logOnHost(const RunFolder &folder)
{
    return readAll(lastJobFolder(folder) + "/log") + readAll(lastJobFolder(folder) + "/clean-up");
}

} // namespace tfb::test
