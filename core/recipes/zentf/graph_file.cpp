#include "core/recipes/zentf/graph_file.h"

#include "core/base/parts.h"
#include "core/base/tr.h"

#include <QFileInfo>

#include <protozero/pbf_reader.hpp>

namespace tfb::zentf {
namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;

constexpr qsizetype mostNodes = 1'000'000;

// Field numbers are those of TensorFlow's graph.proto and the files that it imports.
bool isField(const pbf_reader &message, unsigned number, pbf_wire_type type = pbf_wire_type::length_delimited)
{
    return message.tag() == number && message.wire_type() == type;
}

QString nextText(pbf_reader &message)
{
    constexpr size_t longest = 4096;
    const protozero::data_view view = message.get_view();
    return QString::fromUtf8(view.data(), static_cast<qsizetype>(std::min(view.size(), longest)));
}

std::optional<Shape> parseShape(pbf_reader message)
{
    Shape shape;
    while (message.next()) {
        if (isField(message, 3, pbf_wire_type::varint)) {
            if (message.get_uint64() != 0)
                return std::nullopt; // unknown_rank
        } else if (isField(message, 2)) {
            pbf_reader dimension = message.get_message();
            shape.append(dimension.next(1, pbf_wire_type::varint) ? dimension.get_int64() : 0);
        } else {
            message.skip();
        }
    }
    return shape;
}

void parseAttribute(const pbf_reader &entry, GraphNode &node)
{
    pbf_reader key = entry;
    pbf_reader value = entry;
    if (!key.next(1, pbf_wire_type::length_delimited) || !value.next(2, pbf_wire_type::length_delimited))
        return;
    const QString name = nextText(key);
    pbf_reader content = value.get_message();
    if (name == "dtype" && content.next(6, pbf_wire_type::varint))
        node.dataType = content.get_enum();
    else if (name == "shape" && content.next(7, pbf_wire_type::length_delimited))
        node.shape = parseShape(content.get_message());
}

GraphNode parseNode(pbf_reader message)
{
    GraphNode node;
    while (message.next()) {
        if (isField(message, 1))
            node.name = nextText(message);
        else if (isField(message, 2))
            node.op = nextText(message);
        else if (isField(message, 3))
            node.inputs.append(textBefore(nextText(message).remove('^'), ":"));
        else if (isField(message, 5))
            parseAttribute(message.get_message(), node);
        else
            message.skip();
    }
    return node;
}

GraphFile notFrozen(const QString &problem)
{
    return {{},
            problem,
            Tr::tr("Give a .keras file, the folder of a SavedModel, or a frozen graph in binary form.")};
}

} // namespace

GraphFile parseGraph(QByteArrayView bytes)
{
    GraphFile graph;
    try {
        for (pbf_reader message(bytes.data(), static_cast<size_t>(bytes.size())); message.next();) {
            if (isField(message, 1, pbf_wire_type::varint))
                return notFrozen(Tr::tr("It is part of a SavedModel, whose weights are in other files."));
            if (!isField(message, 1)) {
                message.skip();
                continue;
            }
            graph.nodes.append(parseNode(message.get_message()));
            if (graph.nodes.last().name.isEmpty() || graph.nodes.last().op.isEmpty())
                return notFrozen(Tr::tr("It is not a TensorFlow graph."));
            if (graph.nodes.size() > mostNodes)
                return {{}, Tr::tr("It has more than a million nodes."), Tr::tr("Use a smaller model.")};
        }
    } catch (const protozero::exception &) {
        if (!graph.nodes.isEmpty())
            return {{}, Tr::tr("It is cut short or damaged."), Tr::tr("Download or save it again.")};
    }
    return graph.nodes.isEmpty() ? notFrozen(Tr::tr("It is not a TensorFlow graph.")) : graph;
}

GraphFile readGraphFile(const QString &path)
{
    const QFileInfo info(path);
    const bool isKerasFile =
        info.isFile() && QStringList{"keras", "h5", "hdf5"}.contains(info.suffix().toLower());
    if (isKerasFile || QFileInfo(path + "/saved_model.pb").isFile())
        return {.nodes = {}, .problem = {}, .advice = {}, .needsFreezing = true};
    if (info.isDir())
        return notFrozen(Tr::tr("It is a folder with no saved_model.pb."));
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) {
        return {{},
                info.exists() ? Tr::tr("It cannot be read.") : Tr::tr("There is no such file."),
                Tr::tr("Correct the path, or leave it empty for the built-in network.")};
    }
    if (file.size() > std::numeric_limits<int>::max())
        return {
            {}, Tr::tr("It is larger than the 2 GiB that a graph can be."), Tr::tr("Use a smaller model.")};
    const uchar *bytes = file.map(0, file.size());
    return bytes != nullptr ? parseGraph({bytes, file.size()}) : parseGraph(file.readAll());
}

} // namespace tfb::zentf
