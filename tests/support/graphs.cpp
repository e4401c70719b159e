#include "tests/support/graphs.h"

#include <protozero/pbf_writer.hpp>

namespace tfb::test {

using protozero::pbf_writer;

static void addAttribute(pbf_writer &node, const char *name, const std::string &value)
{
    pbf_writer entry(node, 5);
    entry.add_string(1, name);
    entry.add_message(2, value);
}

static std::string shapeAttribute(const std::optional<zentf::Shape> &shape)
{
    std::string message;
    pbf_writer writer(message);
    if (!shape)
        writer.add_bool(3, true);
    for (const qint64 size : shape.value_or(zentf::Shape()))
        pbf_writer(writer, 2).add_int64(1, size);
    std::string attribute;
    pbf_writer(attribute).add_message(7, message);
    return attribute;
}

QByteArray graphBytes(const QList<zentf::GraphNode> &nodes)
{
    std::string bytes;
    pbf_writer graph(bytes);
    for (const zentf::GraphNode &node : nodes) {
        pbf_writer writer(graph, 1);
        writer.add_string(1, node.name.toStdString());
        writer.add_string(2, node.op.toStdString());
        for (const QString &input : node.inputs)
            writer.add_string(3, input.toStdString());
        std::string type;
        pbf_writer(type).add_enum(6, node.dataType);
        addAttribute(writer, "dtype", type);
        addAttribute(writer, "shape", shapeAttribute(node.shape));
    }
    return QByteArray::fromStdString(bytes);
}

QList<zentf::GraphNode> classifierNodes()
{
    return {{"pixels", "Placeholder", {}, 1, zentf::Shape{-1, 8, 8, 3}},
            {"weights", "Const", {}, 1, {}},
            {"unused", "Const", {}, 1, {}},
            {"dense/MatMul", "MatMul", {"pixels:0", "weights"}, 0, {}},
            {"scores", "Softmax", {"dense/MatMul", "^weights"}, 0, {}}};
}

} // namespace tfb::test
