#pragma once

#include "core/model/answers.h"
#include "core/model/host_facts.h"
#include "core/source/graph_file.h"
#include "core/source/java_source.h"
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
    StringMap stepFacts; // yielded by steps that have run
    JavaSource java;
    GraphFile model;
    // One of these is set to verify a result without building.
    QString existingPython;
    QString existingPackage;
    bool resuming = false;

    bool onlyVerifies() const { return !existingPython.isEmpty() || !existingPackage.isEmpty(); }
};

// The chosen ones, once each and in the order in which they are proved, and those of them that get a package.
QStringList chosenInterfaces(const Answers &answers);
QStringList packagedInterfaces(const Answers &answers);
QString interfaceName(const QString &interface);

QString workspaceRootFor(const Answers &answers);

// Whether the answers call for reading a source, and from where. Empty means the embedded one.
bool needsSource(const Answers &answers);
QString sourceLocation(const Answers &answers);

// Reads the sources, the model and the offline folder. Downloads nothing.
Inputs gatherInputs(const Answers &answers, const HostFacts &host);

} // namespace tfb
