#pragma once

#include "core/base/json.h"
#include "core/model/check.h"

#include <optional>

namespace tfb {

// The name of the fact that holds a Rehearsal, as a line of JSON.
inline constexpr const char *rehearsalFact = "rehearsal";

// What a rehearsal tried before the long compile, and what it had to leave.
struct Rehearsal
{
    bool isOfCMake = false; // and not of Bazel
    int actions = 0;        // of the whole build; 0 if Bazel could not list them
    StringMap samples;      // a kind of action to the file that was made for it
    QStringList kindsLeft;
    int flags = 0; // that only some of the files get
    int flagsTried = 0;
    QStringList someFlagsLeft;
    QStringList programs;        // that the build's commands run, and that were found
    QStringList missingPrograms; // that a script of the last actions may run
    QStringList foreignBuilds;   // targets that hand their work to CMake or the like

    int jobs = 0;
    std::optional<double> seconds; // these two are estimates for the whole build
    std::optional<double> memoryGib;

    // What was shown is Ok, and what was not is Unknown.
    Checks checks() const;
    QString estimateText() const;

    QJsonObject toJson() const;
    static std::optional<Rehearsal> fromFact(const QString &fact);
};

} // namespace tfb
