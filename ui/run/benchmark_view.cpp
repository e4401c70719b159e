#include "ui/run/benchmark_view.h"

#include "core/base/tr.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QPainter>

namespace tfb {
namespace {

// A bar to the median, and a dot for each repeat.
class Bar final : public QWidget
{
public:
    Bar(Samples samples, double scaleEnd, bool isHighlighted)
        : m_samples(std::move(samples))
        , m_scaleEnd(scaleEnd)
        , m_isHighlighted(isHighlighted)
    {
        setObjectName("bar");
        setAccessibleName(m_samples.text());
        setFixedHeight(fontMetrics().height() * 5 / 2);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        constexpr double dot = 3;
        const auto place = [&](double value) { return (width() - dot - 1) * value / m_scaleEnd; };
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRectF(0, 0, std::max(1.0, place(m_samples.median())), height()),
                         m_isHighlighted ? QColor(0x4c, 0x9b, 0xe8) : QColor(0x88, 0x88, 0x88, 0x77));
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().windowText());
        painter.setOpacity(0.7);
        for (const double value : std::as_const(m_samples.values))
            painter.drawEllipse(QPointF(std::max(dot, place(value)), height() / 2.0), dot, dot);
    }

private:
    Samples m_samples;
    double m_scaleEnd;
    bool m_isHighlighted;
};

QLayout *charts(const Benchmark &benchmark)
{
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(12);
    int row = 0;
    for (const Comparison &chart : benchmark.comparisons()) {
        QLabel *title = headingLabel(chart.title, 1);
        title->setContentsMargins(0, 10, 0, 0);
        grid->addWidget(title, row++, 0, 1, 3);
        for (const auto &[name, samples] : chart.bars) {
            grid->addWidget(lineLabel(name), row, 0);
            grid->addWidget(new Bar(samples, chart.highest(), name == benchmark.name), row, 1);
            grid->addWidget(lineLabel(samples.text()), row++, 2);
        }
    }
    return grid;
}

} // namespace

QWidget *benchmarkView(const Benchmark &benchmark)
{
    QStringList settings;
    for (const QString &name : benchmark.plugin.settings.keys())
        settings << name + '=' + benchmark.plugin.settings[name];

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(14, 12, 14, 12);
    auto *summary = new Banner("benchmarkSummary");
    summary->present(badgeOf(benchmark.outcome() == "faster" ? Level::Ok : Level::Warn), benchmark.summary(),
                     {});
    layout->addWidget(summary);
    layout->addLayout(charts(benchmark));
    layout->addSpacing(10);
    layout->addWidget(hintLabel(Tr::tr("Each bar ends at the median, and each dot is one measurement.") + ' '
                                + benchmark.method().join(' ')));
    layout->addSpacing(10);
    layout->addWidget(headingLabel(Tr::tr("Settings used in the benchmark"), 1));
    layout->addWidget(copyableText(settings.join(' ')));
    layout->addStretch(1);
    return scrolling(content);
}

} // namespace tfb
