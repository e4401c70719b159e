#pragma once

#include "core/journal/run_folder.h"

namespace tfb {

// What a run did over all of its attempts. Times are milliseconds of work, without the pauses between them.
struct Timeline
{
    struct Span
    {
        QString stage;
        qint64 from = 0;
        qint64 to = 0;
    };

    struct Use
    {
        qint64 time = 0;
        double memoryGib = 0;
        std::optional<double> cpuPercent = {};
    };

    QList<Span> spans;
    QList<Use> samples; // few enough to draw: each has the highest memory and mean load of its stretch
    double memoryTotalGib = 0;
    qint64 length = 0;
    QStringList appliedChanges; // by Apply and resume

    double peakMemoryGib() const;
    QJsonObject toJson() const;
};

Timeline readTimeline(const RunFolder &folder);

} // namespace tfb
