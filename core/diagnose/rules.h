#pragma once

#include <QList>
#include <QString>

namespace tfb {

// A kind of error line, from resources/rules/errors.toml.
struct Rule
{
    QString id;
    QString cause;
    QString pattern;
    QString example;
};

const QList<Rule> &errorRules();

} // namespace tfb
