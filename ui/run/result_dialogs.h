#pragma once

#include "core/results/use.h"

class QWidget;

namespace tfb {

// The questions behind a result's buttons. Each returns nothing if the user cancels.

// `host` is the result's machine, or empty for this one.
QString askForEnvironment(QWidget *parent, const QString &host);
bool confirmChanges(QWidget *parent, const QString &python, const QStringList &changes);
std::optional<ProofRequest> askForProof(QWidget *parent);

} // namespace tfb
