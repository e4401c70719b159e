#pragma once

#include "core/recipes/zentf/options.h"

namespace tfb::zentf {

// How the user's model is run: their node names where they gave some, else those that the graph suggests.
struct ModelChoice
{
    QList<std::pair<QString, Shape>> inputs; // by tensor
    QStringList outputs;                     // tensors
    qint64 batch = 1;
    bool isWideDeep = false; // the model of zentf's Java example

    QString problem;
    QString advice;
};

ModelChoice chooseModel(const Options &options, const GraphFile &graph);

// 32x224x224x3, with ? for a size that is not fixed.
QString shapeText(const Shape &shape);

// The entries of model_inputs or model_outputs, from one line as a person types it.
QStringList splitNodeList(const QString &typed);

} // namespace tfb::zentf
