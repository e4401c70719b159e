#pragma once

#include "core/model/answers.h"
#include "core/model/host_facts.h"
#include "core/source/offline_folder.h"
#include "core/source/source_facts.h"

namespace tfb {

// Everything that a recipe may know. Recipes read nothing else, so equal inputs give equal plans.
struct Inputs
{
    Answers answers;
    HostFacts host;
    SourceFacts source;
    OfflineFolder offline;
    QString workspaceRoot;
    StringMap stepFacts;    // yielded by steps that have run
    QString existingPython; // set to verify an environment without building
    bool resuming = false;
};

QString workspaceRootFor(const Answers &answers);

// Whether the answers call for reading a source, and from where. Empty means the embedded one.
bool needsSource(const Answers &answers);
QString sourceLocation(const Answers &answers);

// Reads the source and the offline folder. Downloads nothing.
Inputs gatherInputs(const Answers &answers, const HostFacts &host);

} // namespace tfb
