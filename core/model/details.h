#pragma once

#include "core/model/host_facts.h"

namespace tfb {

// One fact for people to read.
struct Detail
{
    QString id;
    QString name;
    QString value;
    QString comparedBy = {}; // if the value is in words that depend on the language

    bool differsFrom(const Detail &other) const;
};

using Details = QList<Detail>;

// Without those that have no value.
Details knownDetails(Details details);

// What the machine is.
Details describeMachine(const HostFacts &facts);
// What a build would find there.
Details describeCapacity(const HostFacts &facts);

// Empty if it is not known.
QString virtualisationText(const HostFacts &facts);

} // namespace tfb
