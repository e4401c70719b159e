#pragma once

#include "core/host/host.h"

#include <QJsonObject>

namespace tfb {

// A Python of the user's.
struct Environment
{
    QString kind; // active, venv, conda, kernel or path
    QString python;
    QString tensorflow; // its version, if that can be seen without starting Python
    QString name;

    // Such as "conda environment lab, with TensorFlow 2.21.0".
    QString text() const;
    QJsonObject toJson() const;
};

// The one that the user most likely means comes first. The folder is that of their work, or empty for home.
QList<Environment> findEnvironments(Host &host, const QString &folder);

} // namespace tfb
