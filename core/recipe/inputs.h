#pragma once

#include "core/model/answers.h"
#include "core/model/host_facts.h"
#include "core/model/reuse.h"
#include "core/source/checkout.h"
#include "core/source/offline_folder.h"

namespace tfb {

// What has been read of the files that the answers name.
struct Sources
{
    Checkout checkout; // what is built
    OfflineFolder offline;
    QString usersChanges; // to the checkout, such as the text of their patches
    ByType own;           // what only the recipe can make sense of

    // Of what is built that no commit pins.
    QString digest() const;
};

// Everything that a recipe may know. Recipes read nothing else, so equal inputs give equal plans.
struct Inputs : Sources
{
    Answers answers;
    HostFacts host;
    std::optional<HostFacts> computeNode; // once a Slurm job has described it
    // Set while those are the login node's facts, to the likeness that the job must find.
    QString assumedLikeness;
    QString workspaceRoot;
    StringMap stepFacts; // yielded by steps that have run

    // One of these is set to verify a result without building.
    QString existingPython;
    QString existingPackage;
    Reuse reuse;

    QString runId = anyRunId; // names the result
    bool resuming = false;
    bool keepsEarlierRef = false; // the ref is that of the run's first attempt, not one that the user named
    bool distrustsCaches = false; // the user has applied the cure that clears them
    bool onlyRehearses = false;
    bool compiledUnrehearsed =
        false; // an earlier attempt finished the compile, so a rehearsal comes too late

    bool onlyVerifies() const
    {
        return !existingPython.isEmpty() || !existingPackage.isEmpty() || reuse.buildsNothing();
    }
    bool compiles() const { return answers.fromSource() && !onlyVerifies(); }
};

// On the build machine.
QString workspaceRootFor(const Answers &answers, const HostFacts &host);
QString resultsFolder(const Inputs &inputs);

} // namespace tfb
