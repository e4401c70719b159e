#pragma once

#include "wizards/draft.h"

#include <QWidget>

class QAbstractButton;
class QLabel;

namespace tfb {

// Which hardware TensorFlow is for, and whether it is installed ready-made or built.
class RecipeChoice final : public QWidget
{
public:
    explicit RecipeChoice(Draft &draft);
    void present();

private:
    struct Way
    {
        QString route;
        bool practice = false;
        QAbstractButton *button = nullptr;
    };

    QWidget *createHardware();
    QWidget *createWays();
    void presentHardware();
    void presentWays();
    QString wayText(const Way &way) const;

    Draft &m_draft;
    QMap<QString, QAbstractButton *> m_hardware; // by recipe
    QList<Way> m_ways;
    QList<QWidget *> m_waysRow;
    QLabel *m_reason;
};

} // namespace tfb
