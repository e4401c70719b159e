#pragma once

#include "core/model/answers.h"
#include "core/model/host_facts.h"
#include "core/model/reuse.h"
#include "core/recipes/power9/patches.h"
#include "core/recipes/zentf/graph_file.h"
#include "core/recipes/zentf/java_source.h"
#include "core/recipes/zentf/source_facts.h"
#include "core/source/offline_folder.h"
#include "core/source/tensorflow_source.h"

namespace tfb {

// Everything that a recipe may know. Recipes read nothing else, so equal inputs give equal plans.
struct Inputs
{
    Answers answers;
    HostFacts host;
    std::optional<HostFacts> computeNode; // once a Slurm job has described it
    SourceFacts source;                   // zentf's
    TensorFlowSource tensorflow;          // the other recipes'
    OfflineFolder offline;
    QString workspaceRoot;
    StringMap stepFacts; // yielded by steps that have run
    JavaSource java;
    GraphFile model;
    QList<UserPatch> patches;
    // One of these is set to verify a result without building.
    QString existingPython;
    QString existingPackage;
    Reuse reuse;
    QString runId = anyRunId; // names the result
    bool resuming = false;
    bool keepsEarlierRef = false; // the ref is that of the run's first attempt, not one that the user named
    bool distrustsCaches = false; // the user has applied the cure that clears them

    const Checkout &checkout() const
    {
        return answers.recipe == "zentf" ? static_cast<const Checkout &>(source) : tensorflow;
    }
    bool onlyVerifies() const
    {
        return !existingPython.isEmpty() || !existingPackage.isEmpty() || reuse.buildsNothing();
    }
    // Of what is built that no commit pins: a folder with no history, and the user's patches.
    QString sourceDigest() const;
};

// On the build machine.
QString workspaceRootFor(const Answers &answers, const HostFacts &host);

QString resultsFolder(const Inputs &inputs);

// Whether the app downloads a copy of the source before it checks the answers.
bool needsMirror(const Answers &answers);
// Empty means the embedded one.
QString sourceLocation(const Answers &answers);

// Reads the sources, the model and the offline folder. Downloads nothing.
Inputs gatherInputs(const Answers &answers, const HostFacts &host);

} // namespace tfb
