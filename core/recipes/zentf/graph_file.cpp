#include "core/recipes/zentf/graph_file.h"

#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/recipes/zentf/wire_format.h"

#include <QFileInfo>

namespace tfb::zentf {
namespace {

constexpr qsizetype mostNodes = 1'000'000;

QString utf8Text(QByteArrayView bytes)
{
    constexpr qsizetype longest = 4096;
    return QString::fromUtf8(bytes.first(std::min(bytes.size(), longest)));
}

// Field numbers are those of TensorFlow's graph.proto and the files that it imports.
std::optional<Shape> parseShape(QByteArrayView message)
{
    Shape shape;
    while (const std::optional<Field> field = takeField(message)) {
        if (field->isNumber(3) && field->number != 0)
            return std::nullopt; // unknown_rank
        if (field->isBytes(2))
            shape.append(static_cast<qint64>(numberIn(field->bytes, 1).value_or(0)));
    }
    return shape;
}

void parseAttribute(QByteArrayView entry, GraphNode &node)
{
    const QString name = utf8Text(bytesIn(entry, 1).value_or(QByteArrayView()));
    const QByteArrayView value = bytesIn(entry, 2).value_or(QByteArrayView());
    if (name == "dtype") {
        node.dataType = static_cast<int>(numberIn(value, 6).value_or(0));
    } else if (name == "shape") {
        if (const std::optional<QByteArrayView> shape = bytesIn(value, 7))
            node.shape = parseShape(*shape);
    }
}

GraphNode parseNode(QByteArrayView message)
{
    GraphNode node;
    while (const std::optional<Field> field = takeField(message)) {
        if (field->isBytes(1))
            node.name = utf8Text(field->bytes);
        else if (field->isBytes(2))
            node.op = utf8Text(field->bytes);
        else if (field->isBytes(3))
            node.inputs.append(textBefore(utf8Text(field->bytes).remove('^'), ":"));
        else if (field->isBytes(5))
            parseAttribute(field->bytes, node);
    }
    return node;
}

GraphFile notFrozen(const QString &problem)
{
    return {{},
            problem,
            Tr::tr("Choose a .keras file, the folder of a SavedModel, or a frozen graph in binary form.")};
}

} // namespace

GraphFile parseGraph(QByteArrayView bytes)
{
    GraphFile graph;
    try {
        while (const std::optional<Field> field = takeField(bytes)) {
            if (field->isNumber(1))
                return notFrozen(
                    Tr::tr("The file is part of a SavedModel, whose weights are in other files."));
            if (!field->isBytes(1))
                continue;
            graph.nodes.append(parseNode(field->bytes));
            if (graph.nodes.last().name.isEmpty() || graph.nodes.last().op.isEmpty())
                return notFrozen(Tr::tr("The file is not a TensorFlow graph."));
            if (graph.nodes.size() > mostNodes)
                return {
                    {}, Tr::tr("The model has more than a million nodes."), Tr::tr("Use a smaller model.")};
        }
    } catch (const DamagedMessage &) {
        if (!graph.nodes.isEmpty())
            return {
                {}, Tr::tr("The file is cut short or damaged."), Tr::tr("Download or save the model again.")};
    }
    return graph.nodes.isEmpty() ? notFrozen(Tr::tr("The file is not a TensorFlow graph.")) : graph;
}

GraphFile readGraphFile(const QString &path)
{
    const QFileInfo info(path);
    const bool isKerasFile =
        info.isFile() && QStringList{"keras", "h5", "hdf5"}.contains(info.suffix().toLower());
    if (isKerasFile || QFileInfo(path + "/saved_model.pb").isFile())
        return {.nodes = {}, .problem = {}, .advice = {}, .needsFreezing = true};
    if (info.isDir())
        return notFrozen(Tr::tr("The folder contains no saved_model.pb."));
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) {
        return {{},
                info.exists() ? Tr::tr("It cannot be read.") : Tr::tr("There is no such file."),
                Tr::tr("Correct the path, or leave it empty to use the built-in network.")};
    }
    if (file.size() > std::numeric_limits<int>::max())
        return {{},
                Tr::tr("The file is larger than 2 GiB, the size limit for a TensorFlow graph."),
                Tr::tr("Use a smaller model.")};
    const uchar *bytes = file.map(0, file.size());
    return bytes != nullptr ? parseGraph({bytes, file.size()}) : parseGraph(file.readAll());
}

} // namespace tfb::zentf
