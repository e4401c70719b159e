#pragma once

#include "core/base/json.h"

#include <optional>

namespace tfb {

// One figure for each repeat. It is never empty.
struct Samples
{
    QList<double> values;

    double median() const;
    double lowest() const;
    double highest() const;
    // "41.2 (39.8 to 44.0)"
    QString text() const;
};

// One quantity for both sides, as a chart shows it.
struct Comparison
{
    QString title;
    QList<std::pair<QString, Samples>> bars;

    double highest() const;
    // The chart in characters.
    QString text() const;
};

// What helpers/benchmark.py measured.
struct Benchmark
{
    struct Side
    {
        StringMap settings;
        Samples throughput;
        Samples latency;
    };

    QString name; // the plug-in's
    QString model;
    int batch = 0;
    QString precision;
    Side plugin;
    Side stock;

    // "faster" or "slower" only if the two sides' ranges do not meet, else "unclear".
    QString outcome() const;
    QString summary() const;
    QStringList method() const;
    QList<Comparison> comparisons() const;

    QJsonObject toJson() const;
    static std::optional<Benchmark> fromJson(const QJsonValue &value);
};

} // namespace tfb
