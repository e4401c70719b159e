#include "core/report/charts.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/plan.h"

#include <QRectF>

namespace tfb {
namespace {

constexpr double chartWidth = 900;
const QString chartBlue = "#3b8fe0";
const QString chartOrange = "#e07b1a";
const QString chartGrey = "#8a9199";

QString svgOf(const QString &title, double height, const QString &shapes)
{
    return QString(R"(<svg role="img" viewBox="0 0 %1 %2" font-family="sans-serif" font-size="13">)")
               .arg(chartWidth)
               .arg(height)
           + "<title>" + title.toHtmlEscaped() + "</title>\n" + shapes + "</svg>\n";
}

QString svgText(double x, double y, const QString &text, const QString &anchor = "start",
                const QString &colour = "currentColor")
{
    return QString(R"(<text x="%1" y="%2" text-anchor="%3" fill="%4">)").arg(x).arg(y).arg(anchor, colour)
           + text.toHtmlEscaped() + "</text>\n";
}

QString svgBox(const QRectF &box, const QString &colour, double opacity = 1)
{
    return QString(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5" fill-opacity="%6"/>)")
               .arg(box.x())
               .arg(box.y())
               .arg(box.width())
               .arg(box.height())
               .arg(colour)
               .arg(opacity)
           + '\n';
}

QString svgLine(const QList<QPointF> &points, const QString &colour, const QString &dashes)
{
    QStringList places;
    for (const QPointF &point : points)
        places << QString("%1,%2").arg(point.x(), 0, 'f', 1).arg(point.y(), 0, 'f', 1);
    return QString(
               R"(<polyline fill="none" stroke-width="2" stroke-linejoin="round" stroke="%1" stroke-dasharray="%2" points="%3"/>)")
               .arg(colour, dashes, places.join(' '))
           + '\n';
}

// Of the memory that is fitted, and of all processors, between 0 and 1.
double memoryShare(const Timeline &timeline, const Timeline::Use &use)
{
    return std::clamp(use.memoryGib / std::max(timeline.memoryTotalGib, 0.1), 0.0, 1.0);
}

double loadShare(const Timeline::Use &use)
{
    return std::clamp(use.cpuPercent.value_or(0) / 100, 0.0, 1.0);
}

} // namespace

// A bar to the median, and a dot for each repeat.
QString comparisonSvg(const Comparison &chart)
{
    constexpr double left = 150;
    constexpr double span = 530;
    const auto length = [&](double value) { return span * value / chart.highest(); };
    QString shapes = svgText(0, 18, chart.title);
    double top = 28;
    for (const auto &bar : chart.bars) {
        shapes += svgText(0, top + 16, bar.first)
                  + svgBox({left, top, length(bar.second.median()), 22},
                           &bar == &chart.bars.first() ? chartBlue : chartGrey)
                  + svgText(left + span + 16, top + 16, bar.second.text());
        for (const double value : bar.second.values)
            shapes += QString(R"(<circle r="3" cx="%1" cy="%2" fill="currentColor"/>)")
                          .arg(left + length(value))
                          .arg(top + 11);
        top += 30;
    }
    return svgOf(chart.title, top, shapes);
}

// A row for each stage, above the use of memory and processors on the same axis of time.
QString timelineSvg(const Timeline &timeline)
{
    constexpr double rowHeight = 20;
    constexpr double left = 130;
    constexpr double span = chartWidth - left - 4;
    const auto at = [&](qint64 time) {
        return left
               + span * static_cast<double>(time) / static_cast<double>(std::max<qint64>(timeline.length, 1));
    };

    QStringList stages;
    for (const Timeline::Span &one : timeline.spans)
        stages << one.stage;
    stages.removeDuplicates();
    const QRectF plot(left, rowHeight * static_cast<double>(stages.size()) + 12, span, 130);

    QString shapes = svgBox(plot, chartGrey, 0.12);
    for (const Timeline::Span &one : timeline.spans) {
        const double top = rowHeight * static_cast<double>(stages.indexOf(one.stage));
        shapes += svgBox({at(one.from), top + 3, std::max(2.0, at(one.to) - at(one.from)), rowHeight - 6},
                         chartGrey)
                  + svgBox({at(one.from), plot.top(), 1, plot.height()}, chartGrey, 0.5);
    }
    for (qsizetype row = 0; row < stages.size(); ++row)
        shapes +=
            svgText(left - 10, rowHeight * static_cast<double>(row) + 15, stageTitle(stages[row]), "end");

    QList<QPointF> memory;
    QList<QPointF> load;
    for (const Timeline::Use &use : timeline.samples) {
        memory << QPointF(at(use.time), plot.bottom() - plot.height() * memoryShare(timeline, use));
        if (use.cpuPercent)
            load << QPointF(at(use.time), plot.bottom() - plot.height() * loadShare(use));
    }
    const double axis = plot.bottom() + 17;
    const double legend = axis + 22;
    shapes += svgLine(load, chartOrange, "5,3") + svgLine(memory, chartBlue, "none")
              + svgText(left - 10, plot.top() + 10, "100%", "end")
              + svgText(left - 10, plot.bottom(), "0%", "end") + svgText(left, axis, durationText(0))
              + svgText(plot.center().x(), axis, durationText(timeline.length / 2), "middle")
              + svgText(plot.right(), axis, durationText(timeline.length), "end")
              + svgLine({{left, legend - 4}, {left + 28, legend - 4}}, chartBlue, "none")
              + svgText(left + 36, legend,
                        Tr::tr("Memory, of %1. Peak: %2")
                            .arg(gibText(timeline.memoryTotalGib), gibText(timeline.peakMemoryGib())))
              + svgLine({{left + 340, legend - 4}, {left + 368, legend - 4}}, chartOrange, "5,3")
              + svgText(left + 376, legend, Tr::tr("Processor"));
    return svgOf(Tr::tr("Timeline"), legend + 8, shapes);
}

QString timelineText(const Timeline &timeline)
{
    constexpr qsizetype widest = 60;
    const QString levels = "▁▂▃▄▅▆▇█";
    const qsizetype stride = timeline.samples.size() / widest + 1;
    const auto line = [&](const QString &name, const auto &share) {
        QString text = name.leftJustified(13);
        for (qsizetype first = 0; first < timeline.samples.size(); first += stride)
            text +=
                levels[qRound(7 * share(std::ranges::max(timeline.samples.mid(first, stride), {}, share)))];
        return text + '\n';
    };
    return line(Tr::tr("Processor"), loadShare)
           + line(Tr::tr("Memory"), [&](const Timeline::Use &use) { return memoryShare(timeline, use); })
           + Tr::tr("Memory, of %1. Peak: %2")
                 .arg(gibText(timeline.memoryTotalGib), gibText(timeline.peakMemoryGib()));
}

} // namespace tfb
