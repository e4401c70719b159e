#pragma once

#include "core/model/key.h"
#include "core/recipe/inputs.h"
#include "core/recipes/zentf/graph_file.h"
#include "core/recipes/zentf/java_source.h"
#include "core/recipes/zentf/source_facts.h"

namespace tfb::zentf {

inline constexpr int maximumBatchSize = 65536;
inline constexpr int fewestRepeats = 3;
inline constexpr int mostRepeats = 100;

// The answers that only this recipe has. An empty or zero value lets it choose.
struct Options
{
    QStringList interfaces{"python"};
    bool allowConfigFallback = false;
    QString javaFrom = "auto";
    QString javaSource;
    QString javaRef;
    QString model;
    QStringList modelInputs;
    QStringList modelOutputs;
    int batchSize = 32;
    bool benchmark = false;
    QString benchmarkPrecision = "fp32";
    int benchmarkThreads = 0;
    int benchmarkRepeats = 5;

    bool wants(const QString &interface) const { return interfaces.contains(interface); }
    // C++ and Java share one.
    bool wantsSharedLibrary() const { return wants("cpp") || wants("java"); }
    bool operator==(const Options &) const = default;
};

QList<Key> optionKeys();
const Options &optionsOf(const Answers &answers);
const Options &optionsOf(const Inputs &inputs);

// What has been read of the files that the answers name.
struct Facts
{
    SourceContents source;
    JavaSource java;
    GraphFile model;
};

const Facts &factsOf(const Inputs &inputs);

// A file dialog can only choose a SavedModel's saved_model.pb, but the model is the folder around it.
QString modelPath(const QString &chosen);

} // namespace tfb::zentf
