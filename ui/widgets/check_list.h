#pragma once

#include "core/model/check.h"

#include <QJsonArray>
#include <QWidget>

namespace tfb {

// Checks or evidence, a row each, with any fix ready to copy.
class CheckList : public QWidget
{
    Q_OBJECT

public:
    // A narrow list puts each title above its message.
    enum class Shape { Wide, Narrow };

    explicit CheckList(const QString &name, Shape shape = Shape::Wide);

    void setChecks(const Checks &checks);
    // With one, a check that offers a change has a button for it.
    void setCureHandler(std::function<void(const Cure &)> handler) { m_cureHandler = std::move(handler); }
    const Checks &checks() const { return m_checks; }

private:
    Shape m_shape;
    Checks m_checks;
    std::function<void(const Cure &)> m_cureHandler;
    QWidget *m_rows = nullptr;
};

Checks worstFirst(Checks checks);

} // namespace tfb
