#include "core/recipes/zentf/options.h"

#include "core/base/tr.h"

#include <QFileInfo>

namespace tfb::zentf {

static QString interfaceId(const QString &typed)
{
    return typed == "c++" ? "cpp" : typed;
}

QList<Key> optionKeys()
{
    return {{.name = "interfaces",
             .field = &Options::interfaces,
             .kind = TextKind::Name,
             .choices = {"python", "cpp", "java"},
             .tidy = interfaceId,
             .namesInput = true,
             .changesWork = true,
             .label = Tr::tr("Languages")},
            {.name = "allow_config_fallback",
             .field = &Options::allowConfigFallback,
             .label = Tr::tr("Allow another version's build settings")},
            {.name = "java_from",
             .field = &Options::javaFrom,
             .choices = {"auto", "path"},
             .label = Tr::tr("JDK from")},
            {.name = "java_source",
             .field = &Options::javaSource,
             .kind = TextKind::PathOrUrl,
             .namesInput = true,
             .label = Tr::tr("Source of TensorFlow-Java")},
            {.name = "java_ref",
             .field = &Options::javaRef,
             .namesInput = true,
             .label = Tr::tr("Branch or tag of TensorFlow-Java")},
            {.name = "model",
             .field = &Options::model,
             .kind = TextKind::Path,
             .tidy = modelPath,
             .namesInput = true,
             .label = Tr::tr("Your model")},
            {.name = "model_inputs", .field = &Options::modelInputs, .label = Tr::tr("Input nodes")},
            {.name = "model_outputs", .field = &Options::modelOutputs, .label = Tr::tr("Output nodes")},
            {.name = "batch_size",
             .field = &Options::batchSize,
             .highest = maximumBatchSize,
             .label = Tr::tr("Batch size")},
            {.name = "benchmark",
             .field = &Options::benchmark,
             .changesWork = true,
             .label = Tr::tr("Benchmark")},
            {.name = "benchmark_precision",
             .field = &Options::benchmarkPrecision,
             .choices = {"fp32", "bf16"},
             .label = Tr::tr("Precision of the benchmark")},
            {.name = "benchmark_threads",
             .field = &Options::benchmarkThreads,
             .label = Tr::tr("Threads of the benchmark")},
            {.name = "benchmark_repeats",
             .field = &Options::benchmarkRepeats,
             .lowest = fewestRepeats,
             .highest = mostRepeats,
             .label = Tr::tr("Repeats of the benchmark")}};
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
