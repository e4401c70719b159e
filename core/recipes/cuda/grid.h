#pragma once

#include "core/recipes/cuda/goal.h"

namespace tfb::cuda {

// What is known of each TensorFlow with each toolkit, for the GPUs that the answers aim at.
struct Grid
{
    QString subject;
    QList<Version> releases;
    QList<Version> toolkits;
    QList<QList<Verdict>> rows; // one for each release

    // A table for a terminal, with its notes below it.
    QString text() const;
    QJsonObject toJson() const;
};

Grid compatibilityGrid(const Inputs &inputs);
QString standingName(Standing standing);

} // namespace tfb::cuda
