#include "core/model/benchmark.h"

#include "core/base/tr.h"

#include <cmath>

namespace tfb {
namespace {

QString figure(double value)
{
    // About three digits in all.
    int decimals = 3;
    for (const double limit : {1, 10, 100}) {
        if (value >= limit)
            --decimals;
    }
    return QString::number(value, 'f', decimals);
}

Samples samplesFrom(const QJsonValue &array)
{
    Samples samples;
    for (const auto &value : array.toArray()) {
        if (value.toDouble() > 0)
            samples.values.append(value.toDouble());
    }
    return samples;
}

Benchmark::Side sideFrom(const QJsonValue &json)
{
    return {mapFromJson(json["settings"]), samplesFrom(json["throughput"]), samplesFrom(json["latency_ms"])};
}

QJsonObject sideToJson(const Benchmark::Side &side)
{
    const auto array = [](const Samples &samples) {
        QJsonArray values;
        std::ranges::for_each(samples.values, [&](double value) { values.append(value); });
        return values;
    };
    return {{"settings", toJsonObject(side.settings)},
            {"throughput", array(side.throughput)},
            {"latency_ms", array(side.latency)},
            {"median_throughput", side.throughput.median()},
            {"median_latency_ms", side.latency.median()}};
}

} // namespace

double Samples::median() const
{
    QList<double> sorted = values;
    std::ranges::sort(sorted);
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

double Samples::lowest() const
{
    return std::ranges::min(values);
}

double Samples::highest() const
{
    return std::ranges::max(values);
}

QString Samples::text() const
{
    return Tr::tr("%1 (%2 to %3)").arg(figure(median()), figure(lowest()), figure(highest()));
}

double Comparison::highest() const
{
    double top = 0;
    for (const auto &bar : bars)
        top = std::max(top, bar.second.highest());
    return top;
}

QString Comparison::text() const
{
    constexpr int labelWidth = 22;
    constexpr int barWidth = 40;
    QStringList lines{title};
    for (const auto &bar : bars) {
        const QString blocks(std::max(1, qRound(barWidth * bar.second.median() / highest())), u'█');
        lines << "  " + bar.first.leftJustified(labelWidth) + blocks.leftJustified(barWidth + 2)
                     + bar.second.text();
    }
    return lines.join('\n');
}

QString Benchmark::outcome() const
{
    if (plugin.throughput.lowest() > stock.throughput.highest())
        return "faster";
    return plugin.throughput.highest() < stock.throughput.lowest() ? "slower" : "unclear";
}

QString Benchmark::summary() const
{
    const double ratio = plugin.throughput.median() / stock.throughput.median();
    const QString times = QString::number(ratio, 'f', ratio < 0.1 ? 3 : 2);
    if (outcome() == "faster")
        return Tr::
            tr("In the benchmark, %1 is faster than standard TensorFlow: %2 times the standard throughput.")
                .arg(name, times);
    if (outcome() == "slower")
        return Tr::
            tr("In the benchmark, %1 is slower than standard TensorFlow: %2 times the standard throughput.")
                .arg(name, times);
    return (ratio < 1
                ? Tr::tr("In the benchmark, %1 may be slower than standard TensorFlow: %2 times the standard "
                         "throughput. That difference is within the variation between repeated measurements.")
                : Tr::tr("In the benchmark, %1 is not clearly faster than standard TensorFlow: %2 times the "
                         "standard throughput. That difference is within the variation between repeated "
                         "measurements."))
        .arg(name, times);
}

QStringList Benchmark::method() const
{
    QStringList lines{
        Tr::tr("Model: %1, in batches of %2.")
            .arg(model.isEmpty() ? Tr::tr("a generated network of four dense layers") : model,
                 QString::number(batch)),
        Tr::tr("Each of the two was measured %n time(s), taking turns. Every measurement used a new Python "
               "process, with 1 s of warm-up and then 2 s timed. The figures are the median, with the lowest "
               "and highest measurement.",
               nullptr, static_cast<int>(plugin.throughput.values.size())),
        Tr::tr("Standard TensorFlow ran in an environment without the plug-in, with the same numbers of "
               "threads. All its other settings were the defaults.")};
    if (precision == "bf16")
        lines << Tr::tr(
            "The plug-in was set to BF16 and standard TensorFlow used FP32, so they differ in accuracy too.");
    return lines;
}

QList<Comparison> Benchmark::comparisons() const
{
    const QString stockName = Tr::tr("standard TensorFlow");
    return {{Tr::tr("Throughput, in samples per second (higher is better)"),
             {{name, plugin.throughput}, {stockName, stock.throughput}}},
            {Tr::tr("Latency, in milliseconds per batch (lower is better)"),
             {{name, plugin.latency}, {stockName, stock.latency}}}};
}

QJsonObject Benchmark::toJson() const
{
    return {{"format", 1},
            {"name", name},
            {"model", model},
            {"batch", batch},
            {"precision", precision},
            {"plugin", sideToJson(plugin)},
            {"stock", sideToJson(stock)},
            {"outcome", outcome()},
            {"summary", summary()}};
}

std::optional<Benchmark> Benchmark::fromJson(const QJsonValue &value)
{
    Benchmark read{value["name"].toString(),      value["model"].toString(), value["batch"].toInt(),
                   value["precision"].toString(), sideFrom(value["plugin"]), sideFrom(value["stock"])};
    for (const Side *side : {&read.plugin, &read.stock}) {
        if (side->throughput.values.isEmpty() || side->latency.values.isEmpty())
            return std::nullopt;
    }
    return read;
}

} // namespace tfb
