#pragma once

#include "core/base/secrets.h"
#include "core/report/document.h"

#include <QRegularExpression>

namespace tfb {

// Takes secrets out of what is shared, and on request the names of users and machines.
class Redactor
{
public:
    Redactor(const RunState &run, bool hidesNames);

    QString text(const QString &original) const;
    QJsonValue json(const QJsonValue &original) const;
    Document document(Document original) const;

private:
    struct HiddenName
    {
        QRegularExpression pattern;
        QString standIn;
    };

    KnownSecrets m_secrets;
    QList<HiddenName> m_hiddenNames;
};

} // namespace tfb
