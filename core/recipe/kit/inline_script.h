#pragma once

#include <QStringList>

namespace tfb {

// The command that runs resources/inline/NAME.sh with these arguments. The script goes into the command as
// one line, so each of its lines must end as if the next stood beside it. Only its comments can change
// without changing a step's fingerprint.
QStringList inlineScript(const QString &name, const QStringList &arguments);

} // namespace tfb
