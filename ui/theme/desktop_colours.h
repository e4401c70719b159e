#pragma once

#include <QDBusVariant>
#include <QObject>

namespace tfb {

// Whether the desktop prefers dark windows. Qt 6.4 learns that only from a theme plug-in, which is often not
// installed, so the desktop portal is asked.
class DesktopColours : public QObject
{
    Q_OBJECT

public:
    explicit DesktopColours(QObject *parent);

    bool prefersDark() const { return m_prefersDark; }

signals:
    void changed();

private slots:
    void takeSetting(const QString &group, const QString &key, const QDBusVariant &value);

private:
    bool m_prefersDark = false;
};

} // namespace tfb
