#include "core/recipes/zentf/model.h"

#include "core/base/parts.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace tfb::zentf {
namespace {

constexpr qsizetype mostOutputs = 16;

struct Refusal
{
    QString problem;
    QString advice;
};

QString namesText(const QStringList &names)
{
    constexpr int shown = 8;
    return names.mid(0, shown).join(", ") + (names.size() > shown ? ", …" : "");
}

bool isPlaceholder(const GraphNode &node)
{
    return node.op == "Placeholder" || node.op == "PlaceholderV2";
}

QString nodeOf(const QString &tensor)
{
    return textBefore(tensor, ":");
}

QString tensorOf(const QString &typed)
{
    static const QRegularExpression withIndex(R"(:\d+$)");
    const QString name = cleanValue(typed);
    return name.contains(withIndex) ? name : name + ":0";
}

Shape typedShape(const QString &entry)
{
    static const QRegularExpression separators(R"([\s,x×*()\[\]]+)",
                                               QRegularExpression::CaseInsensitiveOption);
    Shape shape;
    for (const QString &size : textAfter(entry, "=").split(separators, Qt::SkipEmptyParts)) {
        const bool isOpen = size == "?" || size == "-1" || size == "None";
        shape.append(isOpen ? -1 : size.toLongLong());
        if (!isOpen && shape.last() < 1) {
            throw Refusal{Tr::tr("\"%1\" does not end in a shape.").arg(entry),
                          Tr::tr("Write an input as NAME or NAME=32x224x224x3.")};
        }
    }
    return shape;
}

class ModelReader
{
public:
    ModelReader(const Options &options, const GraphFile &graph)
        : m_options(options)
    {
        static const QRegularExpression neverOutput(
            "^(Const|NoOp|Placeholder.*|Assert|Assign.*|Save.*|Restore.*)$");
        QSet<QString> consumed;
        for (const GraphNode &node : graph.nodes) {
            m_nodes[node.name] = &node;
            consumed += QSet(node.inputs.begin(), node.inputs.end());
        }
        for (const GraphNode &node : graph.nodes) {
            if (isPlaceholder(node))
                m_placeholders << node.name;
            else if (!consumed.contains(node.name) && !node.op.contains(neverOutput))
                m_ends << node.name;
        }
    }

    ModelChoice read()
    {
        const QString wideDeepOutput = "import/head/predictions/probabilities";
        m_choice.isWideDeep = m_nodes.contains("new_categorical_placeholder")
                              && m_nodes.contains("new_numeric_placeholder")
                              && m_nodes.contains(wideDeepOutput);
        if (m_choice.isWideDeep) {
            m_shapes = {{"new_numeric_placeholder:0", Shape{m_options.batchSize, 13}},
                        {"new_categorical_placeholder:0", Shape{26LL * m_options.batchSize, 2}}};
            m_ends = QStringList{wideDeepOutput};
        }
        readOutputs();
        readNamedInputs();
        for (const QString &tensor : tensorsToFeed())
            m_choice.inputs.append({tensor, shapeFor(tensor)});
        m_choice.batch =
            m_choice.isWideDeep ? m_options.batchSize : m_choice.inputs.first().second.value(0, 1);
        return m_choice;
    }

private:
    void readOutputs()
    {
        for (const QString &name : m_options.modelOutputs.isEmpty() ? m_ends : m_options.modelOutputs) {
            m_choice.outputs << tensorOf(name);
            if (!m_nodes.contains(nodeOf(m_choice.outputs.last()))) {
                throw Refusal{Tr::tr("The model has no node called %1.").arg(name),
                              Tr::tr("The model's last nodes are: %1. Enter one of them as the output node, "
                                     "or leave the output nodes empty.")
                                  .arg(namesText(m_ends))};
            }
        }
        m_choice.outputs.removeDuplicates();
        if (m_choice.outputs.isEmpty() || m_choice.outputs.size() > mostOutputs) {
            throw Refusal{
                Tr::tr("The app cannot tell which nodes are the model's outputs."),
                Tr::tr("Enter between 1 and %1 output nodes (model_outputs). The model's last nodes are: %2.")
                    .arg(QString::number(mostOutputs), namesText(m_ends))};
        }
    }

    void readNamedInputs()
    {
        for (const QString &entry : m_options.modelInputs) {
            const QString tensor = tensorOf(textBefore(entry, "="));
            if (!m_nodes.contains(nodeOf(tensor))) {
                throw Refusal{
                    Tr::tr("The model has no node called %1.").arg(textBefore(entry, "=").trimmed()),
                    Tr::tr("The model's placeholders are: %1. Enter one of them as the input node, or leave "
                           "the input nodes empty.")
                        .arg(namesText(m_placeholders))};
            }
            m_named[nodeOf(tensor)] = tensor;
            if (entry.contains('='))
                m_shapes[tensor] = typedShape(entry);
        }
    }

    // Those that the outputs depend on.
    QStringList tensorsToFeed() const
    {
        QStringList waiting;
        std::ranges::transform(m_choice.outputs, std::back_inserter(waiting), nodeOf);
        QSet<QString> seen;
        QStringList tensors;
        while (!waiting.isEmpty()) {
            const GraphNode *node = m_nodes.value(waiting.takeLast());
            if (node == nullptr || seen.contains(node->name))
                continue;
            seen << node->name;
            if (m_named.contains(node->name) || isPlaceholder(*node)) {
                tensors << m_named.value(node->name, node->name + ":0");
            } else if (node->op.startsWith("Variable") || node->op == "VarHandleOp") {
                throw Refusal{
                    Tr::tr("The model is not frozen: the variable %1 has no value in this file.")
                        .arg(node->name),
                    Tr::tr("Freeze the model with TensorFlow's function convert_variables_to_constants_v2.")};
            } else {
                waiting << node->inputs;
            }
        }
        for (const QString &name : m_named.keys()) {
            if (!seen.contains(name))
                throw Refusal{Tr::tr("The model's outputs do not depend on %1.").arg(name),
                              Tr::tr("Remove that node from the input nodes.")};
        }
        if (tensors.isEmpty())
            throw Refusal{Tr::tr("The model's outputs do not depend on any placeholder, so the app cannot "
                                 "find its input."),
                          Tr::tr("Enter the model's input node (model_inputs).")};
        tensors.sort();
        return tensors;
    }

    Shape shapeFor(const QString &tensor) const
    {
        static const QList<int> feedable{1, 2, 3, 4, 9, 10};
        const GraphNode &node = *m_nodes[nodeOf(tensor)];
        if (isPlaceholder(node) && !feedable.contains(node.dataType)) {
            throw Refusal{
                Tr::tr("The app cannot make up values for the model's input %1, because of its data type.")
                    .arg(node.name),
                Tr::tr("The app can generate float32, float64, int32, int64, uint8 and bool values. Enter a "
                       "later node with one of these types as the input node.")};
        }
        const std::optional<Shape> declared = isPlaceholder(node) ? node.shape : std::nullopt;
        Shape shape = m_shapes.value(tensor, declared.value_or(Shape{-1, -1}));
        if (shape.value(0) < 0)
            shape[0] = declared && declared->value(0) > 0 ? declared->first() : m_options.batchSize;
        const auto fits = [](qint64 fixed, qint64 size) { return fixed < 0 || fixed == size; };
        // In old graphs, an empty shape means any.
        if (declared && !declared->isEmpty() && !std::ranges::equal(*declared, shape, fits)) {
            throw Refusal{Tr::tr("The model's input %1 has the shape %2, not %3.")
                              .arg(node.name, shapeText(*declared), shapeText(shape)),
                          Tr::tr("Enter a shape that fits the model, or enter only the input's name.")};
        }
        double elements = 1;
        for (const qint64 size : shape) {
            elements *= static_cast<double>(size);
            if (size < 0) {
                throw Refusal{Tr::tr("The shape of the model's input %1 is not fixed (%2).")
                                  .arg(node.name, declared ? shapeText(*declared) : Tr::tr("any")),
                              Tr::tr("In the input nodes, enter the shape after the name, as in "
                                     "%1=%2x224x224x3 (model_inputs).")
                                  .arg(node.name, QString::number(m_options.batchSize))};
            }
        }
        if (elements > 200e6) {
            throw Refusal{
                Tr::tr("The model's input %1 would contain more than 200 million values.").arg(node.name),
                Tr::tr("Use a smaller batch size.")};
        }
        return shape;
    }

    const Options &m_options;
    QHash<QString, const GraphNode *> m_nodes;
    QStringList m_placeholders;
    QStringList m_ends;
    StringMap m_named; // node to tensor
    QMap<QString, Shape> m_shapes;
    ModelChoice m_choice;
};

// Its inputs and outputs are found when a step freezes it.
ModelChoice chooseUnfrozen(const Options &options)
{
    if (!options.modelOutputs.isEmpty()) {
        throw Refusal{Tr::tr("You cannot choose output nodes for a Keras file or SavedModel, because all of "
                             "its outputs are compared."),
                      Tr::tr("Leave the output nodes empty.")};
    }
    ModelChoice choice;
    choice.batch = options.batchSize;
    for (const QString &entry : options.modelInputs)
        choice.inputs.append({cleanValue(textBefore(entry, "=")), typedShape(entry)});
    return choice;
}

} // namespace

ModelChoice chooseModel(const Options &options, const GraphFile &graph)
{
    Refusal refusal{graph.problem, graph.advice};
    try {
        if (graph.needsFreezing)
            return chooseUnfrozen(options);
        if (graph.problem.isEmpty())
            return ModelReader(options, graph).read();
    } catch (const Refusal &thrown) {
        refusal = thrown;
    }
    return {.inputs = {}, .outputs = {}, .problem = refusal.problem, .advice = refusal.advice};
}

QString shapeText(const Shape &shape)
{
    QStringList sizes;
    for (const qint64 size : shape)
        sizes << (size < 0 ? "?" : QString::number(size));
    return sizes.join('x');
}

QStringList splitNodeList(const QString &typed)
{
    // A comma before a size belongs to a shape.
    static const QRegularExpression separator(R"([,;](?!\s*(\d|\?|-1|None\b|[)\]])))");
    QStringList entries = typed.split(separator);
    std::ranges::transform(entries, entries.begin(), cleanValue);
    entries.removeAll(QString());
    return entries;
}

} // namespace tfb::zentf
