#pragma once

#include "core/base/json.h"

namespace tfb {

// A rule's texts hold {name} or {name|words for when it is unknown}, and [[passages]] that are left
// out unless all their values are known.
QString filledIn(const QString &text, const StringMap &values);

QStringList valueNamesIn(const QString &text);

// The values that come from the machine or the run, not from a rule's patterns.
QStringList machineValueNames();
// Those, and what is read from the shape of any error.
QStringList builtInValueNames();

} // namespace tfb
