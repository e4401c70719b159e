#pragma once

#include <QStringList>

#include <optional>

namespace tfb::zentf {

using Shape = QList<qint64>; // a size that is not fixed is -1

struct GraphNode
{
    QString name;
    QString op;
    QStringList inputs; // node names, without ^ or :N
    int dataType = 0;   // a placeholder's, as numbered in TensorFlow's types.proto
    std::optional<Shape> shape;
};

// The outline of a frozen TensorFlow graph: a binary GraphDef, usually named *.pb.
struct GraphFile
{
    QList<GraphNode> nodes;
    QString problem; // why it cannot be read
    QString advice;
    bool needsFreezing = false; // it is a Keras file or a SavedModel, which only Python can read
};

// Weights are skipped, so a large file takes no longer than a small one.
GraphFile readGraphFile(const QString &path);
GraphFile parseGraph(QByteArrayView bytes);

} // namespace tfb::zentf
