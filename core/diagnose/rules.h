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
    bool precise = false;

    // Of the errors in a failed step, the first of the highest rank is the one to show.
    int rank() const { return !cause.isEmpty() ? 2 : precise ? 1 : 0; }
};

const QList<Rule> &errorRules();

} // namespace tfb
