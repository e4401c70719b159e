#include "tests/support/graphs.h"

namespace tfb::test {

static QByteArray varint(quint64 value)
{
    QByteArray bytes;
    for (; value >= 0x80; value >>= 7)
        bytes += static_cast<char>((value & 0x7F) | 0x80);
    return bytes + static_cast<char>(value);
}

static QByteArray numberField(quint64 id, qint64 value)
{
    return varint(id << 3) + varint(static_cast<quint64>(value));
}

static QByteArray bytesField(quint64 id, const QByteArray &bytes)
{
    return varint((id << 3) | 2) + varint(static_cast<quint64>(bytes.size())) + bytes;
}

static QByteArray attribute(const QByteArray &name, const QByteArray &value)
{
    return bytesField(5, bytesField(1, name) + bytesField(2, value));
}

static QByteArray shapeBytes(const std::optional<zentf::Shape> &shape)
{
    if (!shape)
        return numberField(3, 1);
    QByteArray dimensions;
    for (const qint64 size : *shape)
        dimensions += bytesField(2, numberField(1, size));
    return dimensions;
}

QByteArray graphBytes(const QList<zentf::GraphNode> &nodes)
{
    QByteArray graph;
    for (const zentf::GraphNode &node : nodes) {
        QByteArray fields = bytesField(1, node.name.toUtf8()) + bytesField(2, node.op.toUtf8());
        for (const QString &input : node.inputs)
            fields += bytesField(3, input.toUtf8());
        fields += attribute("dtype", numberField(6, node.dataType));
        fields += attribute("shape", bytesField(7, shapeBytes(node.shape)));
        graph += bytesField(1, fields);
    }
    return graph;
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
