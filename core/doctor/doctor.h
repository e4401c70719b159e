#pragma once

#include "core/doctor/environments.h"
#include "core/recipe/examination.h"

namespace tfb {

// Does TensorFlow work in an existing environment, and if not, what is the cheapest cure? Nothing is changed.

struct DoctorRequest
{
    static constexpr int defaultSeconds = 180;

    Answers machine;
    QString python = {}; // as typed; empty for the likeliest one
    QString folder = {}; // that the user starts Python in; empty for their home folder
    int seconds = defaultSeconds;
};

struct Checkup
{
    Examination examination;
    QList<Observation> observations;
    QList<Environment> environments;
    QString output; // Python's

    Checks checks() const;
    // The first of the worst, unless nothing is wrong.
    std::optional<Observation> finding() const;
    // The answer in a few words, and then in full.
    Check verdict() const;
    std::optional<NextStep> next() const;
    QJsonObject toJson() const;
};

// Throws Error if the machine cannot be reached, or has no such Python.
Checkup runDoctor(const DoctorRequest &request);

} // namespace tfb
