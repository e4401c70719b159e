#include "ui/run/steps_bar.h"

#include "core/base/tr.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace tfb {

StepsBar::StepsBar()
{
    setObjectName("stepsDone");
    setAccessibleName(Tr::tr("Steps finished"));
    setFixedHeight(12);
    present(std::nullopt);
}

void StepsBar::present(const std::optional<StepPosition> &position)
{
    setRange(0, position ? position->count : 1);
    setValue(position ? position->number - 1 : 0);
    update();
}

void StepsBar::paintEvent(QPaintEvent * /*event*/)
{
    constexpr double gap = 3;
    const QColor colour = badgeOf(State::Running).colour;
    const QColor track(0x88, 0x88, 0x88, 0x44);
    const double pitch = (width() + gap) / maximum();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int step = 0; step < maximum(); ++step) {
        painter.setPen(step <= value() ? QPen(colour) : QPen(Qt::NoPen));
        painter.setBrush(step < value() ? colour : track);
        painter.drawRoundedRect(QRectF(step * pitch + 0.5, 0.5, pitch - gap - 1, height() - 1), 2, 2);
    }
}

} // namespace tfb
