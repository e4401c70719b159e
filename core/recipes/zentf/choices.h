#pragma once

#include "core/recipe/setup.h"
#include "core/recipes/zentf/java.h"
#include "core/recipes/zentf/model.h"
#include "core/recipes/zentf/plugin.h"

namespace tfb::zentf {

struct Choices : Setup
{
    Plugin plugin;
    Version config; // the folder in version_configs
    JavaChoice java;
    int threads = 1;    // of the benchmark
    StringMap packages; // interface to folder

    QString package(const QString &interface) const { return packages[interface]; }
    QString mavenRepository() const { return inWorkspace("maven"); }
};

Choices choose(const Inputs &inputs);

bool isGccTooOld(const Tool &gcc);

// Physical ones, as far as the user may use them.
std::optional<int> usableCores(const HostFacts &host);
std::optional<bool> hasBf16(const HostFacts &host);

// The chosen ones, once each and in the order in which they are proved, and those of them that get a package.
QStringList chosenInterfaces(const Answers &answers);
QStringList packagedInterfaces(const Answers &answers);
QString interfaceName(const QString &interface);

} // namespace tfb::zentf
