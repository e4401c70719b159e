#include "core/journal/timeline.h"

#include "core/journal/journal.h"

namespace tfb {

static QList<Timeline::Use> thinned(const QList<Timeline::Use> &samples)
{
    constexpr qsizetype mostSamples = 300;
    const qsizetype stride = samples.size() / mostSamples + 1;
    QList<Timeline::Use> kept;
    for (qsizetype first = 0; first < samples.size(); first += stride) {
        Timeline::Use merged{samples[first].time};
        QList<double> loads;
        for (const Timeline::Use &sample : samples.mid(first, stride)) {
            merged.memoryGib = std::max(merged.memoryGib, sample.memoryGib);
            if (sample.cpuPercent)
                loads << *sample.cpuPercent;
        }
        if (!loads.isEmpty())
            merged.cpuPercent =
                std::accumulate(loads.begin(), loads.end(), 0.0) / static_cast<double>(loads.size());
        kept << merged;
    }
    return kept;
}

double Timeline::peakMemoryGib() const
{
    return samples.isEmpty() ? 0 : std::ranges::max(samples, {}, &Use::memoryGib).memoryGib;
}

QJsonObject Timeline::toJson() const
{
    const auto seconds = [](qint64 time) { return static_cast<double>(time) / 1000; };
    QJsonArray stages;
    for (const Span &span : spans)
        stages << QJsonObject{{"id", span.stage}, {"from", seconds(span.from)}, {"to", seconds(span.to)}};
    QJsonArray uses;
    for (const Use &use : samples)
        uses << QJsonObject{{"at", seconds(use.time)},
                            {"memory_gib", use.memoryGib},
                            {"cpu_percent", use.cpuPercent ? QJsonValue(*use.cpuPercent) : QJsonValue()}};
    return {{"stages", stages}, {"samples", uses}, {"memory_total_gib", memoryTotalGib}};
}

Timeline readTimeline(const RunFolder &folder)
{
    Timeline timeline;
    qint64 previous = 0;
    bool isInStep = false;
    bool isInJob = false;
    readJournal(folder.journal(), 0, [&](const QJsonObject &record) {
        const QString type = record["type"].toString();
        // While a job is open, only its own times count, since the runner may be catching up hours later.
        if (isInJob && !record.contains("at") && type != "end")
            return;
        const qint64 time = record["at"].toInteger(record["time"].toInteger());
        if (previous > 0 && type != "attempt" && type != "cure")
            timeline.length += std::max<qint64>(0, time - previous);
        previous = type == "job-end" ? record["time"].toInteger() : std::max(previous, time);
        isInJob = type == "job-start" || (isInJob && type != "job-end" && type != "end");
        if (isInStep)
            timeline.spans.last().to = timeline.length;

        if (type == "step-start") {
            if (timeline.spans.isEmpty() || timeline.spans.last().stage != record["stage"].toString())
                timeline.spans.append({record["stage"].toString(), timeline.length, timeline.length});
            isInStep = true;
        } else if (type == "step-end" || type == "end") {
            isInStep = false;
        } else if (type == "resources") {
            timeline.memoryTotalGib =
                std::max(timeline.memoryTotalGib, record["memory_total_gib"].toDouble());
            timeline.samples.append({timeline.length, record["memory_used_gib"].toDouble()});
            if (record.contains("cpu_percent"))
                timeline.samples.last().cpuPercent = record["cpu_percent"].toDouble();
        } else if (type == "cure") {
            timeline.appliedChanges << record["summary"].toString();
        }
    });
    timeline.samples = thinned(timeline.samples);
    return timeline;
}

} // namespace tfb
