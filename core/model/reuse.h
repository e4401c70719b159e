#pragma once

#include "core/base/json.h"

namespace tfb {

// What a run does with an earlier run's work. It is stored in the journal's first record.
struct Reuse
{
    enum class Action {
        None,
        Repeat,  // builds the same source again
        Prove,   // proves the result again
        Install, // installs the result into an environment of the user's, and proves it there
        Mend,    // turns a result of the first release into one with its own folder and safe settings
        Unpack,  // is the plan of an archive's install script, and never a run
        Bundle   // downloads what a build on a machine without internet needs, and uses no earlier run
    };

    Action action = Action::None;
    QString run = {};
    QString sourceDigest = {}; // for Repeat: of what no commit pins

    // These are on the build machine.
    QString result = {};
    QString script = {};         // for Prove: the Python activation script that the user was given
    QString oldEnvironment = {}; // for Mend and Unpack
    StringMap oldPackages = {};  // for Mend, by interface
    QStringList oldScripts = {}; // for Mend

    QString wheel = {};      // for Mend, on this machine
    bool benchmarks = false; // for Prove

    // These two are for Bundle.
    QString bundleFolder = {};
    QJsonObject targetFacts = {}; // of the machine that will build

    bool buildsNothing() const { return action != Action::None && action != Action::Repeat; }

    QJsonObject toJson() const;
    static Reuse fromJson(const QJsonObject &json);
};

} // namespace tfb
