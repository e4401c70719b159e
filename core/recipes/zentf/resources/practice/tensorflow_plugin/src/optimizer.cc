// A graph pass that hands plain float MatMul nodes to _PracticeMatMul.
// It edits the serialised graph, so that the plug-in needs no protobuf library.

#include "tensorflow/c/experimental/grappler/grappler.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace std::string_view_literals;

// Field numbers in graph.proto and node_def.proto.
constexpr unsigned nodeField = 1;
constexpr unsigned opField = 2;
constexpr unsigned attributeField = 5;
constexpr unsigned lengthDelimited = 2;

struct Field
{
    size_t number = 0;
    std::string_view value;
    std::string_view whole;
};

size_t takeVarint(std::string_view &bytes)
{
    size_t value = 0;
    for (unsigned shift = 0; !bytes.empty() && shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        value |= static_cast<size_t>(byte & 0x7fU) << shift;
        if (byte < 0x80)
            break;
    }
    return value;
}

// Both messages hold only length-delimited fields and, in old graphs, one varint.
std::vector<Field> fieldsOf(std::string_view bytes)
{
    std::vector<Field> fields;
    while (!bytes.empty()) {
        const std::string_view start = bytes;
        const size_t key = takeVarint(bytes);
        const size_t size = takeVarint(bytes);
        const std::string_view value = bytes.substr(0, (key & 7U) == lengthDelimited ? size : 0);
        bytes.remove_prefix(value.size());
        fields.push_back({key >> 3U, value, start.substr(0, start.size() - bytes.size())});
    }
    return fields;
}

std::string encode(unsigned number, std::string_view value)
{
    std::string bytes(1, static_cast<char>(number << 3U | lengthDelimited));
    size_t size = value.size();
    for (; size >= 0x80; size >>= 7U)
        bytes += static_cast<char>(size | 0x80U);
    bytes += static_cast<char>(size);
    return bytes.append(value);
}

std::string rewriteNode(std::string_view node)
{
    const std::vector<Field> fields = fieldsOf(node);
    const auto has = [&](unsigned number, std::string_view value) {
        return std::any_of(fields.begin(), fields.end(), [&](const Field &field) {
            return field.number == number && field.value == value;
        });
    };
    const auto attribute = [](std::string_view name, std::string_view value) {
        return encode(1, name) + encode(2, value);
    };
    constexpr std::string_view typeFloat = "\x30\x01"sv;
    constexpr std::string_view booleanTrue = "\x28\x01"sv;
    if (!has(opField, "MatMul") || !has(attributeField, attribute("T", typeFloat))
        || has(attributeField, attribute("transpose_a", booleanTrue))
        || has(attributeField, attribute("transpose_b", booleanTrue))) {
        return std::string(node);
    }

    std::string rewritten = encode(opField, "_PracticeMatMul");
    for (const Field &field : fields) {
        if (field.number != opField && field.number != attributeField)
            rewritten += field.whole;
    }
    return rewritten;
}

bool isEnabled()
{
    const char *setting = std::getenv("TFBUILD_PRACTICE_OPTS");
    return setting != nullptr && setting == "1"sv;
}

void optimize(void * /*optimizer*/, const TF_Buffer *graph, const TF_GrapplerItem * /*item*/,
              TF_Buffer *optimized, TF_Status * /*status*/)
{
    std::string bytes;
    for (const Field &field : fieldsOf({static_cast<const char *>(graph->data), graph->length})) {
        if (field.number == nodeField && isEnabled())
            bytes += encode(nodeField, rewriteNode(field.value));
        else
            bytes += field.whole;
    }
    auto *copy = static_cast<char *>(std::malloc(bytes.size()));
    optimized->data = copy;
    optimized->length = bytes.copy(copy, bytes.size());
    optimized->data_deallocator = [](void *data, size_t /*length*/) { std::free(data); };
}

} // namespace

void TF_InitGraph(TP_OptimizerRegistrationParams *params, TF_Status * /*status*/)
{
    params->struct_size = TP_OPTIMIZER_REGISTRATION_PARAMS_STRUCT_SIZE;
    params->device_type = "CPU";
    params->optimizer_configs->struct_size = TP_OPTIMIZER_CONFIGS_STRUCT_SIZE;
    params->optimizer->struct_size = TP_OPTIMIZER_STRUCT_SIZE;
    params->optimizer->optimize_func = optimize;
    if (isEnabled()) {
        // TensorFlow's own fusion would take the MatMul nodes first.
        params->optimizer_configs->remapping = TF_TriState_Off;
        std::fputs("Practice plug-in operations are on\n", stderr);
    }
}
