#include "core/recipes/zentf/options.h"

#include <QFileInfo>

namespace tfb::zentf {

static QString interfaceId(const QString &typed)
{
    return typed == "c++" ? "cpp" : typed;
}

QList<Key> optionKeys()
{
    return {
        {.name = "interfaces",
         .field = &Options::interfaces,
         .kind = TextKind::Name,
         .choices = {"python", "cpp", "java"},
         .tidy = interfaceId,
         .namesInput = true,
         .changesWork = true},
        {.name = "allow_config_fallback", .field = &Options::allowConfigFallback},
        {.name = "java_from", .field = &Options::javaFrom, .choices = {"auto", "path"}},
        {.name = "java_source",
         .field = &Options::javaSource,
         .kind = TextKind::PathOrUrl,
         .namesInput = true},
        {.name = "java_ref", .field = &Options::javaRef, .namesInput = true},
        {.name = "model",
         .field = &Options::model,
         .kind = TextKind::Path,
         .tidy = modelPath,
         .namesInput = true},
        {.name = "model_inputs", .field = &Options::modelInputs},
        {.name = "model_outputs", .field = &Options::modelOutputs},
        {.name = "batch_size", .field = &Options::batchSize, .highest = maximumBatchSize},
        {.name = "benchmark", .field = &Options::benchmark, .changesWork = true},
        {.name = "benchmark_precision", .field = &Options::benchmarkPrecision, .choices = {"fp32", "bf16"}},
        {.name = "benchmark_threads", .field = &Options::benchmarkThreads},
        {.name = "benchmark_repeats",
         .field = &Options::benchmarkRepeats,
         .lowest = fewestRepeats,
         .highest = mostRepeats}};
}

const Options &optionsOf(const Answers &answers)
{
    return answers.own.get<Options>();
}

const Options &optionsOf(const Inputs &inputs)
{
    return optionsOf(inputs.answers);
}

const Facts &factsOf(const Inputs &inputs)
{
    return inputs.own.get<Facts>();
}

QString modelPath(const QString &chosen)
{
    const QFileInfo file(chosen);
    return file.fileName() == "saved_model.pb" ? file.path() : chosen;
}

} // namespace tfb::zentf
