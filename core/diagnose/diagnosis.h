#pragma once

#include "core/diagnose/finding.h"
#include "core/diagnose/match_collector.h"

namespace tfb {

// What a log comes to.
struct Diagnosis
{
    static constexpr int mostFindings = 50;

    enum class Verdict { Explained, Unrecognised, Succeeded, NoFailure };

    Verdict verdict = Verdict::NoFailure;
    std::optional<Finding> root; // the cause, or else the first real error
    QList<Finding> findings;     // the root first, then by severity and line
    QStringList cures;           // that the root's rule proposes
    StringMap values;            // that the root's lines hold
    qint64 lineCount = 0;

    QString title() const;
    QString explanation() const;
    QString fix() const;
    QJsonObject toJson() const;
};

// Gives the values of wording.h's machineValueNames(), knowing those in a finding's lines. It is called
// only if an explanation has use for them, since probing takes a moment.
using MachineValues = std::function<StringMap(const StringMap &known)>;

Diagnosis diagnose(const MatchCollector &matches, const MachineValues &machineValues = {});

} // namespace tfb
