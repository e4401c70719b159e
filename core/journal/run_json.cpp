// A run as --json and reports give it to programs.

#include "core/journal/run_state.h"

#include <QDateTime>

namespace tfb {

QJsonObject StageSummary::toJson() const
{
    return {{"id", id}, {"state", stateId(state)}, {"seconds", static_cast<double>(milliseconds) / 1000}};
}

static QJsonValue resultJson(const RunState &run)
{
    static const QStringList ids{"none", "ready", "gone", "unsafe", "mended", "refuted"};
    if (run.resultState == ResultState::None)
        return {};
    return QJsonObject{{"state", ids[static_cast<int>(run.resultState)]},
                       {"folder", nullIfEmpty(run.plan.result)},
                       {"python", nullIfEmpty(run.plan.python)},
                       {"later_run", nullIfEmpty(run.mendedBy.isEmpty() ? run.refutedBy : run.mendedBy)}};
}

QJsonObject RunState::toJson() const
{
    QJsonObject json = outcome.toJson();
    json["id"] = id;
    json["title"] = title;
    json["practice"] = practice;
    json["verdict"] = verdict();
    json["verified"] = isVerified();
    json["result"] = resultJson(*this);
    json["packages"] = toJsonObject(packages);
    json["folder"] = folder;
    json["machine"] = nullIfEmpty(host);
    json["activity"] = nullIfEmpty(isRunning() ? activityText() : QString());
    const std::optional<qint64> since = unknownSince();
    json["unknown_since"] =
        since ? QJsonValue(QDateTime::fromMSecsSinceEpoch(*since).toUTC().toString(Qt::ISODate))
              : QJsonValue();
    json["cache"] = nullIfEmpty(cacheText());
    json["workspace"] = nullIfEmpty(plan.workspace);
    json["created"] = QDateTime::fromMSecsSinceEpoch(createdAt).toUTC().toString(Qt::ISODate);
    json["seconds"] = static_cast<double>(elapsedMilliseconds()) / 1000;
    json["runner_pid"] = isRunning() && runnerPid > 0 ? QJsonValue(runnerPid) : QJsonValue();
    json["step"] = steps.isEmpty() ? QJsonValue() : steps.last().id;
    json["stages"] = toJsonArray(stages());
    json["checks"] = toJsonArray(checks);
    QList<Finding> failures = findings;
    QList<Finding> notes = findings;
    failures.removeIf(std::not_fn(&Finding::isFailure));
    notes.removeIf(std::mem_fn(&Finding::isFailure));
    json["findings"] = toJsonArray(failures);
    json["notes"] = toJsonArray(notes);
    json["rule_problems"] = QJsonArray::fromStringList(ruleProblems);
    json["evidence"] = toJsonArray(evidence());
    json["patches"] = toJsonArray(patchResults());
    json["artifacts"] = toJsonArray(artifacts);
    json["usage"] = toJsonArray(guides());
    json["benchmark"] = benchmark ? QJsonValue(benchmark->toJson()) : QJsonValue();
    const std::optional<Rehearsal> rehearsed = rehearsal();
    json["rehearsal"] = rehearsed ? QJsonValue(rehearsed->toJson()) : QJsonValue();
    json["rehearse_only"] = onlyRehearses;
    json["versions"] = toJsonObject(reuse.action == Reuse::Action::Bundle ? StringMap() : stepFacts);
    if (progress)
        json["progress"] = QJsonObject{{"done", progress->done}, {"total", progress->total}};
    return json;
}

} // namespace tfb
