#pragma once

#include "core/model/check.h"

#include <QJsonArray>
#include <QWidget>

class QPushButton;

namespace tfb {

class Fold;

// Checks or evidence, a row each, with any fix ready to copy.
class CheckList : public QWidget
{
    Q_OBJECT

public:
    // A narrow list puts each title above its message.
    enum class Shape { Wide, Narrow };

    explicit CheckList(const QString &name, Shape shape = Shape::Wide);

    void setChecks(const Checks &checks);
    // From now on the problems come first, and the other checks are folded away below them.
    void foldPassed();
    // With one, a check that offers a change has a button for it.
    void setCureHandler(std::function<void(const Cure &)> handler) { m_cureHandler = std::move(handler); }
    const Checks &checks() const { return m_checks; }

private:
    QWidget *createRows(const Checks &checks);
    QPushButton *createFixButton(const Check &check);

    Shape m_shape;
    Checks m_checks;
    std::function<void(const Cure &)> m_cureHandler;
    QWidget *m_rows = nullptr;
    Fold *m_fold = nullptr;
    QWidget *m_folded = nullptr;
};

// The cure itself if it is short enough for a button.
QString fixButtonText(const Cure &cure);

Checks worstFirst(Checks checks);

} // namespace tfb
