#pragma once

#include "core/recipes/zentf/graph_file.h"

namespace tfb::test {

// A GraphDef with these nodes, and of their attributes only the type and shape.
QByteArray graphBytes(const QList<zentf::GraphNode> &nodes);

// Images of ?x8x8x3 in "pixels", and "scores" as the only last node.
QList<zentf::GraphNode> classifierNodes();

} // namespace tfb::test
