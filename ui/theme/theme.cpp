#include "ui/theme/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>
#include <QProxyStyle>
#include <QStyle>
#include <QStyleOption>
#include <QSvgRenderer>

namespace tfb {
namespace {

// Mid tones, which carry a white glyph and stand out on light and dark alike.
const QColor green(0x2b, 0x8a, 0x3e);
const QColor red(0xd6, 0x33, 0x3a);
const QColor amber(0xc7, 0x77, 0x00);
const QColor blue(0x1c, 0x7e, 0xd6);
const QColor grey(0x7d, 0x85, 0x8d);

struct ThemeColours
{
    QColor window;
    QColor base;
    QColor text;
    QColor faintText;
    QColor link;
};

const ThemeColours darkColours{
    .window = 0x32363b, .base = 0x232629, .text = 0xeff0f1, .faintText = 0xa6acb2, .link = 0x74b9ff};
const ThemeColours lightColours{
    .window = 0xf1f2f3, .base = 0xffffff, .text = 0x1d2125, .faintText = 0x646b72, .link = 0x1455a8};

QPalette paletteOf(const ThemeColours &colours)
{
    QPalette palette(colours.window, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, QColor(0x1c, 0x6f, 0xc4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faintText);
    }
    return palette;
}

// Fusion outlines a box darker than the window, so in the dark an empty one cannot be seen.
class DarkFusion final : public QProxyStyle
{
public:
    DarkFusion()
        : QProxyStyle("Fusion")
    {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isRound = element == PE_IndicatorRadioButton;
        if (!isRound && element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
            return;
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = isRound ? box.width() / 2 : 1;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(grey);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(box, radius, radius);
        painter->restore();
    }
};

QPainterPath strokesOf(Badge::Glyph glyph)
{
    QPainterPath path;
    const auto stroke = [&](const QPolygonF &points) { path.addPolygon(points); };
    switch (glyph) {
    case Badge::Glyph::Tick:
        stroke({{18, 33}, {28, 43}, {46, 23}});
        break;
    case Badge::Glyph::Cross:
        stroke({{21, 21}, {43, 43}});
        stroke({{43, 21}, {21, 43}});
        break;
    case Badge::Glyph::Bang:
        stroke({{32, 16}, {32, 35}});
        stroke({{32, 47}, {32, 48}});
        break;
    case Badge::Glyph::Question:
        stroke({{23, 22}, {28, 16}, {37, 16}, {41, 23}, {32, 33}, {32, 36}});
        stroke({{32, 48}, {32, 49}});
        break;
    case Badge::Glyph::Play:
        stroke({{26, 21}, {43, 32}, {26, 43}, {26, 21}});
        break;
    case Badge::Glyph::Pause:
        stroke({{25, 21}, {25, 43}});
        stroke({{39, 21}, {39, 43}});
        break;
    case Badge::Glyph::Ring:
        break;
    }
    return path;
}

} // namespace

void applyTheme(const QString &name)
{
    static const QString desktopStyle = QApplication::style()->name();
    // Styles other than Fusion may ignore the palette.
    if (name == "dark") {
        QApplication::setStyle(new DarkFusion);
        QApplication::setPalette(paletteOf(darkColours));
    } else if (name == "light") {
        QApplication::setStyle(new QProxyStyle("Fusion"));
        QApplication::setPalette(paletteOf(lightColours));
    } else {
        if (QApplication::style()->name() != desktopStyle)
            QApplication::setStyle(desktopStyle);
        QApplication::setPalette(QPalette());
    }
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QIcon applicationIcon()
{
    // QIcon reads SVG only through a plug-in that may be missing.
    QSvgRenderer drawing(QString(":/icon.svg"));
    QIcon icon;
    for (const int size : {32, 128}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QIcon Badge::icon() const
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 6));
    painter.setBrush(glyph == Glyph::Ring ? QBrush() : QBrush(colour));
    painter.drawEllipse(4, 4, 56, 56);
    painter.strokePath(strokesOf(glyph), QPen(Qt::white, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

Badge badgeOf(Level level)
{
    switch (level) {
    case Level::Ok:
        return {Badge::Glyph::Tick, green};
    case Level::Warn:
        return {Badge::Glyph::Bang, amber};
    case Level::Stop:
        return {Badge::Glyph::Cross, red};
    default:
        return {Badge::Glyph::Question, grey};
    }
}

Badge badgeOf(Severity severity)
{
    const QList<Level> levels{Level::Stop, Level::Stop, Level::Warn, Level::Unknown, Level::Ok};
    return badgeOf(levels[static_cast<int>(severity)]);
}

Badge badgeOf(State state)
{
    switch (state) {
    case State::Pending:
        return {Badge::Glyph::Ring, grey};
    case State::Running:
        return {Badge::Glyph::Play, blue};
    case State::Failed:
    case State::Stopped:
        return badgeOf(Level::Stop);
    case State::Cancelled:
    case State::Interrupted:
        return {Badge::Glyph::Pause, amber};
    default:
        return badgeOf(Level::Ok);
    }
}

Badge badgeOf(const RunState &run)
{
    if (run.resultState == ResultState::Unsafe || run.resultState == ResultState::Refuted)
        return badgeOf(Level::Stop);
    if (run.resultState == ResultState::Gone || run.resultState == ResultState::Mended)
        return {Badge::Glyph::Ring, grey};
    if (run.isOnlyRehearsed())
        return {Badge::Glyph::Pause, badgeOf(Level::Ok).colour};
    return run.isOnlyBuilt() ? badgeOf(Level::Warn) : badgeOf(run.state());
}

} // namespace tfb
