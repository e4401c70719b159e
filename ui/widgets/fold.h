#pragma once

#include <QWidget>

class QToolButton;

namespace tfb {

// Detail that is one click away: a line with an arrow, and below it the content, hidden at first.
class Fold final : public QWidget
{
public:
    // The name is the button's.
    Fold(const QString &name, const QString &title, QWidget *content);

    void setTitle(const QString &title);
    void setOpen(bool isOpen);

private:
    QToolButton *m_button;
};

} // namespace tfb
