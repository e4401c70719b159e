#include "ui/theme/desktop_colours.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace tfb {

static const QString appearanceGroup = "org.freedesktop.appearance";
static const QString schemeKey = "color-scheme";

DesktopColours::DesktopColours(QObject *parent)
    : QObject(parent)
{
    // Without an address, connecting would try to start a bus.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Settings", "Read");
    question << appearanceGroup << schemeKey;
    // Qt does this on its bus thread, often too late for connect().
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, question.path(), question.interface(), "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished,
            this, [this](QDBusPendingCallWatcher *call) {
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                    takeSetting(appearanceGroup, schemeKey, reply.value());
            });
}

void DesktopColours::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    constexpr uint dark = 1;
    if (group != appearanceGroup || key != schemeKey)
        return;
    // An answer, unlike a signal, is wrapped twice.
    const QVariant inner = value.variant().value<QDBusVariant>().variant();
    const bool prefersDark = (inner.isValid() ? inner : value.variant()).toUInt() == dark;
    if (std::exchange(m_prefersDark, prefersDark) != prefersDark)
        emit changed();
}

} // namespace tfb
