#pragma once

#include "core/host/host.h"
#include "core/recipe/examination.h"

#include <variant>

namespace tfb {

// A Python on which the doctor's own program cannot run.
struct UnexaminedPython
{
    QString output;
    Version version = {}; // if it is only too old
    bool hasTensorFlow = false;
};

// Runs resources/doctor in the environment. It writes nothing there. The limit is that of the trial.
std::variant<Installation, UnexaminedPython> inspectPython(Host &host, const QString &python,
                                                           const QString &folder, std::chrono::seconds limit);

// Adds what the rules of "explain" make of the trial's output.
Examination examinationOf(const Installation &installation, HostFacts host, const Answers &machine);

} // namespace tfb
