#pragma once

#include "core/model/check.h"
#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

namespace tfb {

// What changes for a build whose offline sources are a bundle. With any other folder, nothing does.

Checks bundleChecks(const Inputs &inputs, const Setup &setup);
void addBundleSteps(Plan &plan, const Inputs &inputs, const Setup &setup);

// The choices that decide what a bundle holds, as its manifest records them.
StringMap bundlePurpose(const Inputs &inputs, const Setup &setup);
// Fills a repository cache for Bazel from the bundle in a folder.
Step copyDownloadsStep(const Inputs &inputs, const Setup &setup, const QString &folder, const QString &cache);

// The first few of many.
QString someNamesOf(const QStringList &names);

} // namespace tfb
