#include "core/journal/run_state.h"

#include "core/base/tr.h"
#include "core/journal/journal.h"

#include <QDateTime>

namespace tfb {

static const QStringList stateIds{"pending", "running", "succeeded", "skipped",
                                  "failed",  "stopped", "cancelled", "interrupted"};

// What a job did may be recorded hours later.
static qint64 timeOfEvent(const QJsonObject &record)
{
    return record["at"].toInteger(record["time"].toInteger());
}

static State stateFrom(const QJsonValue &id)
{
    const qsizetype index = stateIds.indexOf(id.toString());
    return index < 0 ? State::Failed : static_cast<State>(index);
}

QString stateId(State state)
{
    return stateIds[static_cast<int>(state)];
}

QJsonObject Artifact::toJson() const
{
    return {{"kind", kind}, {"path", path}, {"sha256", sha256}, {"size", size}};
}

Artifact Artifact::fromJson(const QJsonObject &json)
{
    return {json["kind"].toString(), json["path"].toString(), json["sha256"].toString(),
            json["size"].toInteger()};
}

QJsonObject OpenJob::Bookmark::toJson() const
{
    return {{"events", events}, {"host_log", hostLog}, {"log", log}, {"log_lines", logLines}};
}

OpenJob::Bookmark OpenJob::Bookmark::fromJson(const QJsonObject &json)
{
    return {json["events"].toInteger(), json["host_log"].toInteger(), json["log"].toInteger(),
            json["log_lines"].toInteger()};
}

Outcome Outcome::refusedBy(const Check &stop)
{
    return {.state = State::Stopped,
            .cause = stop.id,
            .message = stop.message,
            .fix = stop.fix(),
            .cure = stop.cure};
}

Outcome Outcome::fromJson(const QJsonObject &json)
{
    return {.state = stateFrom(json["state"]),
            .cause = json["cause"].toString(),
            .message = json["message"].toString(),
            .fix = json["fix"].toString(),
            .line = json["line"].toInteger(),
            .title = json["cause_title"].toString(),
            .explanation = json["explanation"].toString(),
            .cure = Cure::fromJson(json["cure"])};
}

QJsonObject Outcome::toJson() const
{
    const QJsonValue lineOrNull = line > 0 ? QJsonValue(line) : QJsonValue();
    return {{"state", stateId(state)},    {"cause", nullIfEmpty(cause)},
            {"message", message},         {"fix", fix},
            {"line", lineOrNull},         {"cause_title", title},
            {"explanation", explanation}, {"cure", cure ? QJsonValue(cure->toJson()) : QJsonValue()}};
}

void RunState::apply(const QJsonObject &record)
{
    const QString type = record["type"].toString();
    const qint64 time = record["time"].toInteger();
    // Another run wrote these, so they do not count towards this one's time.
    if (type == "mended") {
        mendedBy = record["run"].toString();
        return;
    }
    if (type == "proven-again") {
        refutedBy = record["holds"].toBool() ? QString() : record["run"].toString();
        return;
    }
    if (type == "run") {
        format = record["format"].toInt();
        title = record["title"].toString();
        practice = record["practice"].toBool();
        host = record["machine"].toString();
        existingPython = record["python"].toString();
        existingPackage = record["package"].toString();
        reuse = Reuse::fromJson(record["reuse"].toObject());
        createdAt = m_attemptStart = time;
    } else if (type == "rehearse-only") {
        onlyRehearses = true;
    } else if (type == "attempt") {
        beginAttempt(time);
    } else if (type == "runner") {
        runnerPid = record["pid"].toInteger();
    } else if (type == "activity") {
        activity = record["text"].toString();
    } else if (type == "connection") {
        isCutOff = record["lost"].toBool();
    } else if (type == "detached") {
        m_detachedBecause = record["reason"].toString();
    } else if (type == "checks") {
        hostFacts = record["host"].toObject();
        source = mapFromJson(record["source"]);
        checks = listFromJson<Check>(record["checks"]);
        if (!record["title"].toString().isEmpty())
            title = record["title"].toString();
    } else if (type == "plan") {
        plan = Plan::fromJson(record);
        isPlanned = true;
    } else if (type.startsWith("job-")) {
        applyJobRecord(type, record);
    } else if (type == "step-start") {
        beginStep(record);
    } else if (type == "step-attach" && !steps.isEmpty()) {
        // Its output is read again from the start.
        findings.removeIf([&](const Finding &finding) { return finding.step == steps.last().id; });
        activity = steps.last().title;
        isPlanned = true;
    } else if (type == "step-end" && !steps.isEmpty()) {
        endStep(record);
    } else if (type == "finding") {
        findings.append(Finding::fromJson(record));
    } else if (type == "diagnosis") {
        findings.removeIf(
            [&](const Finding &finding) { return finding.step == record["step"] && !finding.isStop(); });
        findings += listFromJson<Finding>(record["findings"]);
    } else if (type == "rules") {
        ruleProblems = stringsFromJson(record["problems"]);
    } else if (type == "cure") {
        const Cure cure = Cure::fromJson(record).value_or(Cure());
        redoStep = cure.redoStep;
        distrustsCaches = distrustsCaches || cure.clearsCaches;
        return; // It comes at the end of a pause, which is no part of the attempt before.
    } else if (type == "progress") {
        progress = {record["done"].toInt(), record["total"].toInt(), record["action"].toString(),
                    record["action_seconds"].toInt()};
        estimator.add(time, *progress);
    } else if (type == "resources") {
        resources = record;
        if (job)
            job->lastSampleEvent = record["event"].toInteger();
    } else if (type == "end") {
        outcome = Outcome::fromJson(record);
        job.reset();
        artifacts = listFromJson<Artifact>(record["artifacts"]);
        benchmark = Benchmark::fromJson(record["benchmark"]);
        packages = mapFromJson(record["packages"]);
        wasHandedOver = wasHandedOver || (!artifacts.isEmpty() && !plan.result.isEmpty());
        if (!steps.isEmpty() && steps.last().state == State::Running) {
            steps.last().state = State::Interrupted;
            steps.last().endedAt = time;
        }
    }
    m_lastTime = time;
    if (record.contains("at") || type == "job-start" || type == "job-contact")
        m_lastNews = std::max(m_lastNews, timeOfEvent(record));
}

void RunState::applyJobRecord(const QString &type, const QJsonObject &record)
{
    if (type == "job-start") {
        job = {.folder = record["folder"].toString(),
               .bookmark = OpenJob::Bookmark::fromJson(record["bookmark"].toObject())};
        dropStepsFrom(record["first"].toInt());
    } else if (type == "job-attach" && job) {
        isPlanned = job->isUnderWay = true;
        activity = Tr::tr("Catching up with the build");
    } else if (type == "job-end") {
        job.reset();
        // From its end until the runner came back, nothing was at work.
        m_attemptStart += std::max<qint64>(0, record["time"].toInteger() - timeOfEvent(record));
    }
}

void RunState::beginAttempt(qint64 time)
{
    if (job) {
        // It has gone on working meanwhile.
        job->isUnderWay = false;
    } else {
        m_earlierAttempts += attempts > 0 ? m_lastTime - m_attemptStart : 0;
        m_attemptStart = time;
    }
    ++attempts;
    if (isOnlyRehearsed())
        onlyRehearses = false;
    outcome = {};
    artifacts.clear();
    isPlanned = isCutOff = false;
    m_detachedBecause.clear();
    activity.clear();
}

void RunState::dropStepsFrom(qsizetype index)
{
    while (steps.size() > std::max<qsizetype>(0, index)) {
        const QString replaced = steps.takeLast().id;
        findings.removeIf([&](const Finding &finding) { return finding.step == replaced; });
    }
}

void RunState::beginStep(const QJsonObject &record)
{
    dropStepsFrom(record["index"].toInt());
    if (job)
        job->isUnderWay = true;
    const StringMap field = mapFromJson(record);
    steps.append({.stage = field["stage"],
                  .id = field["id"],
                  .title = field["title"],
                  .fingerprint = field["fingerprint"],
                  .versionLimits = stringsFromJson(record["version_limits"]),
                  .startedAt = timeOfEvent(record),
                  .logOffset = record["log_offset"].toInteger(),
                  .linesBefore = record["lines_before"].toInteger()});
    if (stageMarks.isEmpty() || stageMarks.last().stage != field["stage"])
        stageMarks.append({record["heading_line"].toInteger(), field["stage"]});
    activity = field["title"];
    progress.reset();
    estimator = {};
}

void RunState::endStep(const QJsonObject &record)
{
    StepRecord &step = steps.last();
    step.state = stateFrom(record["state"]);
    step.endedAt = timeOfEvent(record);
    step.evidence = listFromJson<Check>(record["evidence"]);
    step.facts = mapFromJson(record["facts"]);
    stepFacts.insert(step.facts);
    stepFacts.remove(rehearsalFact); // It holds only as long as its step's record does.
    progress.reset();
    if (step.id == redoStep && step.isDone())
        redoStep.clear();
    if (job && record.contains("bookmark"))
        job->bookmark = OpenJob::Bookmark::fromJson(record["bookmark"].toObject());
}

bool RunState::mayBeWorking() const
{
    return job || (!steps.isEmpty() && steps.last().state == State::Running);
}

std::optional<qint64> RunState::unknownSince() const
{
    const bool isOutOfTouch = state() == State::Interrupted || (isRunning() && isCutOff);
    return job && !host.isEmpty() && isOutOfTouch ? std::optional(m_lastNews) : std::nullopt;
}

bool RunState::canResume() const
{
    const bool hasWorkLeft = state() != State::Succeeded || onlyRehearses;
    return !isRunning() && hasWorkLeft && format > 0 && format <= journalFormat;
}

std::optional<Rehearsal> RunState::rehearsal() const
{
    const auto step = std::ranges::find_if(
        steps, [](const StepRecord &one) { return one.isDone() && one.facts.contains(rehearsalFact); });
    return step == steps.end() ? std::nullopt : Rehearsal::fromFact(step->facts[rehearsalFact]);
}

qint64 RunState::now() const
{
    return isRunning() ? QDateTime::currentMSecsSinceEpoch() : m_lastTime;
}

qint64 RunState::elapsedMilliseconds() const
{
    return attempts == 0 ? 0 : m_earlierAttempts + now() - m_attemptStart;
}

QList<StageSummary> RunState::stages() const
{
    QList<StageSummary> summaries;
    for (const Stage &stage : plan.stages) {
        StageSummary summary{stage.id};
        qsizetype done = 0;
        for (const StepRecord &step : steps) {
            if (step.stage != stage.id)
                continue;
            if (summary.firstLine == 0 && step.state != State::Skipped)
                summary.firstLine = step.linesBefore + 1;
            summary.milliseconds += (step.state == State::Running ? now() : step.endedAt) - step.startedAt;
            done += step.isDone() ? 1 : 0;
            summary.state = done >= stage.steps.size() ? State::Succeeded : state();
        }
        summaries.append(summary);
    }
    return summaries;
}

Checks RunState::evidence() const
{
    Checks pieces;
    for (const StepRecord &step : steps) {
        if (step.stage == "verify" || step.stage == "benchmark")
            pieces += step.evidence;
    }
    return pieces;
}

Checks RunState::patchResults() const
{
    Checks results;
    for (const StepRecord &step : steps) {
        for (const Check &piece : step.evidence) {
            const bool isRepeat =
                piece.level == Level::Ok && std::ranges::count(results, piece.id, &Check::id) > 0;
            if (piece.id.startsWith("patch-") && !isRepeat)
                results.append(piece);
        }
    }
    return results;
}

bool RunState::isProven() const
{
    return isPlanned && plan.verifies && std::ranges::any_of(stages(), [](const StageSummary &stage) {
               return stage.id == "verify" && stage.state == State::Succeeded;
           });
}

std::optional<Finding> RunState::rootFinding() const
{
    const auto root = std::ranges::find_if(findings, [&](const Finding &finding) {
        return !steps.isEmpty() && finding.step == steps.last().id && finding.severity == Severity::Error;
    });
    return root == findings.end() || outcome.explanation.isEmpty() ? std::nullopt : std::optional(*root);
}

} // namespace tfb
