#pragma once

#include <QStringList>

namespace tfb {

inline constexpr int handedOverDescriptor = 3;

// Starts a program that outlives this one. Unlike
// QProcess::startDetached, it passes on no ignored signal (which would defeat Cancel) and no open
// file (which would keep pipes and locks alive), except `handOver` as handedOverDescriptor.
void startDetached(const QStringList &argv, int handOver = -1);

} // namespace tfb
