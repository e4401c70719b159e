#include "core/journal/run_summary.h"

#include "core/base/parts.h"
#include "core/base/stopping.h"
#include "core/journal/result_state.h"
#include "core/journal/run_ending.h"

#include <QJsonDocument>

namespace tfb {

static QString newsOf(const RunState &run)
{
    if (run.isRunning())
        return run.activityText();
    const bool isNotFaster = run.benchmark && run.resultProblem().isEmpty() && hasDisappointingBenchmark(run);
    return isNotFaster ? run.benchmark->summary() : run.verdict();
}

static QByteArray summaryText(const RunState &run)
{
    const bool isCutShort = run.state() == State::Interrupted && run.mayBeWorking();
    const QJsonObject json{{"id", run.id},
                           {"name", RunFolder{run.folder}.name()},
                           {"title", run.title},
                           {"machine", run.host},
                           {"workspace", run.plan.workspace},
                           {"bundle", run.reuse.bundleFolder},
                           {"tensorflow", run.stepFacts["tensorflow"]},
                           {"first_release_paths", QJsonArray::fromStringList(firstReleasePaths(run))},
                           {"created", run.createdAt},
                           {"elapsed", run.elapsedMilliseconds()},
                           {"state", static_cast<int>(run.state())},
                           {"result", static_cast<int>(run.resultState)},
                           {"verifies", run.plan.verifies},
                           {"only_verifies", run.onlyVerifies()},
                           {"only_rehearses", run.onlyRehearses},
                           {"not_faster", hasDisappointingBenchmark(run)},
                           {"may_be_working", run.isRunning() || isCutShort},
                           {"state_text", run.stateText()},
                           {"news", firstLineOf(newsOf(run))}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

StampedSummary summariseRun(RunReader &reader)
{
    const CachedReading reading = readThroughCache(reader, "summary", summaryText);
    const QJsonObject json = QJsonDocument::fromJson(reading.content).object();
    return {.summary = {.id = json[u"id"].toString(),
                        .folder = reader.folder().path,
                        .name = json[u"name"].toString(),
                        .title = json[u"title"].toString(),
                        .host = json[u"machine"].toString(),
                        .workspace = json[u"workspace"].toString(),
                        .bundleFolder = json[u"bundle"].toString(),
                        .tensorflow = json[u"tensorflow"].toString(),
                        .firstReleasePaths = stringsFromJson(json[u"first_release_paths"]),
                        .createdAt = json[u"created"].toInteger(),
                        .elapsedMilliseconds = json[u"elapsed"].toInteger(),
                        .state = static_cast<State>(json[u"state"].toInt()),
                        .resultState = static_cast<ResultState>(json[u"result"].toInt()),
                        .verifies = json[u"verifies"].toBool(),
                        .onlyVerifies = json[u"only_verifies"].toBool(),
                        .onlyRehearses = json[u"only_rehearses"].toBool(),
                        .wasNotFaster = json[u"not_faster"].toBool(),
                        .mayBeWorking = json[u"may_be_working"].toBool(),
                        .stateText = json[u"state_text"].toString(),
                        .news = json[u"news"].toString()},
            .stamp = reading.stamp};
}

RunSummary summariseRun(const RunFolder &folder)
{
    RunReader reader(folder);
    return summariseRun(reader).summary;
}

QList<RunSummary> summariseRuns()
{
    QList<RunSummary> runs;
    for (const RunFolder &folder : listRuns()) {
        throwIfStopRequested();
        runs << summariseRun(folder);
    }
    return runs;
}

} // namespace tfb
