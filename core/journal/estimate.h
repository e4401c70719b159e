#pragma once

#include "core/diagnose/finding.h"

#include <optional>

namespace tfb {

// Guesses the time that Bazel still needs, and says nothing while a guess would mislead.
class Estimator
{
public:
    void add(qint64 time, const Progress &progress);
    std::optional<qint64> remainingMilliseconds(qint64 now) const;

private:
    struct Point
    {
        qint64 time;
        Progress progress;
    };

    QList<Point> m_recent; // since the total last jumped, and no older than a few minutes
};

} // namespace tfb
