#pragma once

#include "core/model/answers.h"
#include "core/model/check.h"
#include "core/model/host_facts.h"
#include "core/model/installation.h"

namespace tfb {

// What a recipe has to do with the doctor.

// An existing environment, on its machine.
struct Examination
{
    HostFacts host;
    Installation installation;
    Answers machine; // they name it, and nothing else

    // What the rules of "explain" make of the trial's output, if they know it.
    QString loggedCause = {};
    QString loggedExplanation = {};
    QString loggedFix = {};
    StringMap loggedValues = {};
};

// A run of the app's that leads to a working TensorFlow.
struct NextStep
{
    QString summary;
    Answers answers;
};

// One thing that the doctor looked at.
struct Observation
{
    Check check;
    QString cause = {}; // of a warning or STOP; "explain" has the same ids where it knows the fault
    std::optional<NextStep> next = {};
};

// The cheapest TensorFlow that uses a machine's hardware.
struct Offer
{
    QString package; // for pip, with any extra; empty if pip has none that works there
    NextStep next;
    QString whyNotPip = {};
};

} // namespace tfb
