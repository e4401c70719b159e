#pragma once

#include "core/base/json.h"
#include "core/base/version.h"

namespace tfb::power9 {

// resources/tables/power9.toml, which explains each value.
struct Stub
{
    using NamesByKind = QMap<QString, QStringList>;

    QStringList repositories;
    QString added;
    QMap<QString, NamesByKind> packages = {};
    QMap<QString, NamesByKind> starlark = {};
    StringMap files = {};
    StringMap links = {};
};

struct Tables
{
    Version tensorflow;
    Version python;
    Version bazel;
    QStringList requirements;
    QString keras;
    StringMap published; // TensorFlow version to conda channel
    QMap<QString, Stub> stubs;
};

const Tables &tables();

} // namespace tfb::power9
