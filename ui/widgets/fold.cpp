#include "ui/widgets/fold.h"

#include <QBoxLayout>
#include <QToolButton>

namespace tfb {

Fold::Fold(const QString &name, const QString &title, QWidget *content)
    : m_button(new QToolButton)
{
    m_button->setObjectName(name);
    m_button->setText(title);
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setArrowType(Qt::RightArrow);
    m_button->setIconSize({10, 10});
    m_button->setAutoRaise(true);
    m_button->setCheckable(true);
    m_button->setFocusPolicy(Qt::StrongFocus);
    connect(m_button, &QToolButton::toggled, this, [this, content](bool isOpen) {
        m_button->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(isOpen);
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_button, 0, Qt::AlignLeading);
    layout->addWidget(content, 1);
    content->hide();
}

void Fold::setTitle(const QString &title)
{
    m_button->setText(title);
}

void Fold::setOpen(bool isOpen)
{
    m_button->setChecked(isOpen);
}

} // namespace tfb
