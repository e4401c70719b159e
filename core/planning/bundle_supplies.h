#pragma once

#include "core/recipe/setup.h"
#include "core/recipe/supplies.h"

namespace tfb {

// What the machine without internet needs. Packages are read from its own plan, so the two cannot drift
// apart.
Supplies suppliesFor(const Bundling &bundling);

// The source's part of them. None if it is built in, or is no repository.
QList<RepositorySupply> sourceSupplies(const Inputs &target);

// The target's build as this machine would do it, in a workspace root of its own.
Bundling bundlingOf(const Inputs &target, const HostFacts &thisMachine, const QString &workspaceRoot);

// For a machine whose facts name none. It is that of RHEL 8.
Version glibcOrAssumed(const HostFacts &host);

} // namespace tfb
