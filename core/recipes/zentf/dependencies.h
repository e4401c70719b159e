#pragma once

#include "core/recipes/zentf/source_facts.h"

namespace tfb::zentf {

// The archives that a workspace.bzl declares with literal values. The file is not run.
QList<Dependency> parseDependencies(const QString &starlark);

} // namespace tfb::zentf
