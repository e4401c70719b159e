#include "ui/widgets/banner.h"

#include "core/base/tr.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QBoxLayout>
#include <QPainter>

namespace tfb {

QString withAdvice(const QString &explanation, const QString &advice)
{
    return advice.isEmpty() ? explanation : explanation + '\n' + Tr::tr("What to do: %1").arg(advice);
}

Banner::Banner(const QString &name)
    : m_icon(new QLabel)
    , m_headline(headingLabel({}, 1))
    , m_details(textLabel())
{
    setObjectName(name);
    auto *texts = new QVBoxLayout;
    texts->setSpacing(3);
    texts->addWidget(m_headline);
    texts->addWidget(m_details);
    m_headline->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(10);
    layout->addWidget(m_icon, 0, Qt::AlignTop);
    layout->addLayout(texts, 1);
}

void Banner::present(const Badge &badge, const QString &headline, const QString &details)
{
    m_colour = badge.colour;
    m_icon->setPixmap(badge.icon().pixmap(24));
    m_headline->setText(forWindow(headline));
    m_details->setText(forWindow(details));
    m_details->setVisible(!details.isEmpty());
    update();
}

void Banner::present(const Check &check)
{
    present(badgeOf(check.level),
            check.level == Level::Stop ? Tr::tr("STOP: %1").arg(check.message) : check.message, check.fix());
}

void Banner::presentProblems(const QStringList &problems)
{
    setVisible(!problems.isEmpty());
    if (problems.isEmpty())
        return;
    present(badgeOf(Level::Warn), problems.first().left(300),
            problems.size() > 1 ? Tr::tr("\"tfbuild rules\" lists %1 more.").arg(problems.size() - 1)
                                : QString());
}

QString Banner::text() const
{
    return m_headline->text() + '\n' + m_details->text();
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    QColor tint = m_colour;
    tint.setAlpha(36);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_colour);
    painter.setBrush(tint);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

} // namespace tfb
