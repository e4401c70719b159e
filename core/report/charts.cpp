#include "core/report/charts.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/plan.h"
#include "core/report/svg_writer.h"

namespace tfb {
namespace {

using Anchor = SvgWriter::Anchor;

constexpr double chartWidth = 900;
constexpr double stageRowHeight = 20;
constexpr double labelGap = 10; // between the timeline's plot and the labels on its left
const QString chartBlue = "#3b8fe0";
const QString chartGrey = "#8a9199";
const SvgWriter::Stroke memoryStroke{.colour = chartBlue};
const SvgWriter::Stroke loadStroke{.colour = "#e07b1a", .dashes = "5,3"};

// Of the memory that is fitted, and of all processors, between 0 and 1.
double memoryShare(const Timeline &timeline, const Timeline::Use &use)
{
    return std::clamp(use.memoryGib / std::max(timeline.memoryTotalGib, 0.1), 0.0, 1.0);
}

double loadShare(const Timeline::Use &use)
{
    return std::clamp(use.cpuPercent.value_or(0) / 100, 0.0, 1.0);
}

QString memoryCaption(const Timeline &timeline)
{
    return Tr::tr("Memory used, out of %1 (peak: %2)")
        .arg(gibText(timeline.memoryTotalGib), gibText(timeline.peakMemoryGib()));
}

QStringList stagesIn(const Timeline &timeline)
{
    QStringList stages;
    for (const Timeline::Span &span : timeline.spans)
        stages << span.stage;
    stages.removeDuplicates();
    return stages;
}

double xOfTime(qint64 time, const Timeline &timeline, const QRectF &plot)
{
    const auto length = static_cast<double>(std::max<qint64>(timeline.length, 1));
    return plot.left() + plot.width() * static_cast<double>(time) / length;
}

void drawStages(SvgWriter &svg, const Timeline &timeline, const QRectF &plot)
{
    const QStringList stages = stagesIn(timeline);
    const auto topOf = [&](const QString &stage) {
        return stageRowHeight * static_cast<double>(stages.indexOf(stage));
    };
    for (const Timeline::Span &span : timeline.spans) {
        const double left = xOfTime(span.from, timeline, plot);
        const double width = std::max(2.0, xOfTime(span.to, timeline, plot) - left);
        const QRectF bar(left, topOf(span.stage) + 3, width, stageRowHeight - 6);
        const QRectF startMark(left, plot.top(), 1, plot.height());
        svg.box(bar, chartGrey);
        svg.box(startMark, chartGrey, 0.5);
    }
    for (const QString &stage : stages)
        svg.text({plot.left() - labelGap, topOf(stage) + 15}, stageTitle(stage), Anchor::End);
}

void drawUse(SvgWriter &svg, const Timeline &timeline, const QRectF &plot)
{
    QList<QPointF> memory;
    QList<QPointF> load;
    for (const Timeline::Use &use : timeline.samples) {
        const double x = xOfTime(use.time, timeline, plot);
        memory << QPointF(x, plot.bottom() - plot.height() * memoryShare(timeline, use));
        if (use.cpuPercent)
            load << QPointF(x, plot.bottom() - plot.height() * loadShare(use));
    }
    svg.line(load, loadStroke);
    svg.line(memory, memoryStroke);
}

void drawAxes(SvgWriter &svg, const Timeline &timeline, const QRectF &plot)
{
    svg.text({plot.left() - labelGap, plot.top() + 10}, "100%", Anchor::End);
    svg.text({plot.left() - labelGap, plot.bottom()}, "0%", Anchor::End);
    const double baseline = plot.bottom() + 17;
    svg.text({plot.left(), baseline}, durationText(0));
    svg.text({plot.center().x(), baseline}, durationText(timeline.length / 2), Anchor::Middle);
    svg.text({plot.right(), baseline}, durationText(timeline.length), Anchor::End);
}

void drawLegendEntry(SvgWriter &svg, const QPointF &start, const SvgWriter::Stroke &stroke,
                     const QString &text)
{
    svg.line({start + QPointF(0, -4), start + QPointF(28, -4)}, stroke);
    svg.text(start + QPointF(36, 0), text);
}

// Each character shows the highest share among the samples that it stands for.
QString sparkline(const QList<double> &shares)
{
    constexpr qsizetype widest = 60;
    const QString levels = "▁▂▃▄▅▆▇█";
    const qsizetype samplesPerCharacter = shares.size() / widest + 1;
    QString text;
    for (qsizetype first = 0; first < shares.size(); first += samplesPerCharacter) {
        const double highest = std::ranges::max(shares.mid(first, samplesPerCharacter));
        text += levels[qRound(highest * static_cast<double>(levels.size() - 1))];
    }
    return text;
}

} // namespace

void writeSvg(QXmlStreamWriter &xml, const Comparison &chart)
{
    constexpr double titleHeight = 28;
    constexpr double rowHeight = 30;
    constexpr double barLeft = 150;
    constexpr double barHeight = 22;
    constexpr double longestBar = 530;
    const auto lengthOf = [&](double value) { return longestBar * value / chart.highest(); };

    const double height = titleHeight + rowHeight * static_cast<double>(chart.bars.size());
    SvgWriter svg(xml, chart.title, {chartWidth, height});
    svg.text({0, 18}, chart.title);
    for (qsizetype row = 0; row < chart.bars.size(); ++row) {
        const auto &[label, samples] = chart.bars[row];
        const double top = titleHeight + rowHeight * static_cast<double>(row);
        const double baseline = top + 16;
        svg.text({0, baseline}, label);
        svg.box({barLeft, top, lengthOf(samples.median()), barHeight}, row == 0 ? chartBlue : chartGrey);
        svg.text({barLeft + longestBar + 16, baseline}, samples.text());
        for (const double value : samples.values)
            svg.dot({barLeft + lengthOf(value), top + barHeight / 2});
    }
}

void writeSvg(QXmlStreamWriter &xml, const Timeline &timeline)
{
    constexpr double plotLeft = 130;
    constexpr double plotHeight = 130;
    const double plotTop = stageRowHeight * static_cast<double>(stagesIn(timeline).size()) + 12;
    const QRectF plot(plotLeft, plotTop, chartWidth - plotLeft - 4, plotHeight);
    const double legendBaseline = plot.bottom() + 39;

    SvgWriter svg(xml, Tr::tr("Timeline"), {chartWidth, legendBaseline + 8});
    svg.box(plot, chartGrey, 0.12);
    drawStages(svg, timeline, plot);
    drawUse(svg, timeline, plot);
    drawAxes(svg, timeline, plot);
    drawLegendEntry(svg, {plotLeft, legendBaseline}, memoryStroke, memoryCaption(timeline));
    drawLegendEntry(svg, {plotLeft + 340, legendBaseline}, loadStroke, Tr::tr("Processor"));
}

QString timelineText(const Timeline &timeline)
{
    constexpr qsizetype labelWidth = 13;
    QList<double> load;
    QList<double> memory;
    for (const Timeline::Use &use : timeline.samples) {
        load << loadShare(use);
        memory << memoryShare(timeline, use);
    }
    const QStringList lines{Tr::tr("Processor").leftJustified(labelWidth) + sparkline(load),
                            Tr::tr("Memory").leftJustified(labelWidth) + sparkline(memory),
                            memoryCaption(timeline)};
    return lines.join('\n');
}

} // namespace tfb
