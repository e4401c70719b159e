#pragma once

#include "core/recipe/inputs.h"
#include "tests/support/sandbox.h"

namespace tfb::test {

// Returns standard output. A failure ends the test program.
QString runGit(const QString &repository, const QStringList &arguments);
void commitAll(const QString &repository);

// A git repository of the practice workspace. "main" has configs for 2.19 to 2.21, the branch
// "next" and the tag "v2" add 2.22, and "old" has neither configs nor a range.
QString makeRepository(const Sandbox &sandbox, const QString &name = "source");

// Puts a run of the published zentf, as the first release stored it, into the sandbox's history, and returns
// its id. Its workspace has no environment.
QString storeFirstReleaseZentf(const Sandbox &sandbox);

// Every file's name, size and time, .git included, to show that nothing was written.
QString snapshotOf(const QString &folder);

// A 16-core EPYC with Ubuntu 24.04, on which nothing is amiss. `changes` is merged into it.
HostFacts goodMachine(const QByteArray &changes = "{}");

// Without one, the app would download Bazel's official release, and tests use only package registries.
bool hasConda();
inline const char *const needsConda =
    "These tests install Bazel from conda-forge. Install micromamba, mamba or conda.";

// A Python with the stock TensorFlow 2.21, made once in the build folder for all tests. They must not change
// it.
QString stockPython();

} // namespace tfb::test
