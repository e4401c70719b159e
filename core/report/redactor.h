#pragma once

#include "core/base/secrets.h"
#include "core/model/answers.h"
#include "core/model/host_facts.h"
#include "core/report/document.h"

#include <QRegularExpression>

namespace tfb {

// Takes secrets out of what is shared, and on request the names of users and machines.
class Redactor
{
public:
    Redactor(const RunState &run, bool hidesNames);
    // For what comes from no run. It always hides names.
    Redactor(KnownSecrets secrets, const Answers &answers, const HostFacts &machine);

    QString text(const QString &original) const;
    QJsonValue json(const QJsonValue &original) const;
    Document document(Document original) const;

private:
    struct HiddenName
    {
        QRegularExpression pattern;
        QString standIn;
    };

    void hideNames(const Answers &answers, QStringList hosts, const QStringList &homes);

    KnownSecrets m_secrets;
    QList<HiddenName> m_hiddenNames;
};

} // namespace tfb
