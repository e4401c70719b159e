#pragma once

#include "core/base/version.h"
#include "core/source/checkout.h"

namespace tfb {

// What one ref of a TensorFlow checkout says. What it does not say is null or empty.
struct TensorFlowContents
{
    bool hasConfigure = false;
    Version version;
    Version bazel;
    QList<Version> toolkits; // that its hermetic CUDA permits
    QList<Version> cudnns;
    StringMap settings;          // configure.py and .bazelrc, as they would be built
    QStringList editedInFolder;  // of those, the ones that differ from the last commit
    QStringList editedInHistory; // and from the release's tag
};

struct TensorFlowSource : Checkout, TensorFlowContents
{
};

// With no ref it reads the tag, or HEAD where there is no such tag. It never downloads: TensorFlow's history
// is several gigabytes, so a run fetches just one commit of a URL.
TensorFlowSource readTensorFlowSource(const QString &location, const QString &ref, const QString &tag);

// A workspace in resources/stand-ins.
TensorFlowSource readStandIn(const QString &name);
QList<PlanFile> readStandInFiles(const QString &name);

} // namespace tfb
