#pragma once

#include "core/recipes/zentf/options.h"

namespace tfb::zentf {

struct JavaChoice
{
    Tool jdk;     // its javac
    QString home; // empty if it is not known
    bool isFromVariable = false;

    std::optional<JavaRelease> release; // that is built on the chosen TensorFlow
    bool asksMaven = false;             // whether it has been published since the tables were made

    bool mayBuild() const { return release && !release->isPublished; }
    QString program(const QString &name) const { return home.isEmpty() ? name : home + "/bin/" + name; }
};

JavaChoice chooseJava(const Inputs &inputs, const Version &tensorflow);

// The TensorFlow versions that some TensorFlow-Java is built on, ascending.
QList<Version> versionsWithJava(const Inputs &inputs);

} // namespace tfb::zentf
