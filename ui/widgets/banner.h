#pragma once

#include "ui/theme/theme.h"

#include <QLabel>

namespace tfb {

// An explanation, and what to do as a paragraph of its own.
QString withAdvice(const QString &explanation, const QString &advice);

// A verdict in a tinted box.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(const QString &name);

    void present(const Badge &badge, const QString &headline, const QString &details);
    void present(const Check &check);
    // Hides it if there are none.
    void presentProblems(const QStringList &problems);
    QString text() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QColor m_colour;
    QLabel *m_icon;
    QLabel *m_headline;
    QLabel *m_details;
};

} // namespace tfb
