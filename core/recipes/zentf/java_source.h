#pragma once

#include "core/base/version.h"
#include "core/source/checkout.h"

namespace tfb::zentf {

// A state of tensorflow/java.
struct JavaRelease
{
    QString version; // Maven's
    Version tensorflow;
    QString ref;
    QString commit = {};
    bool isPublished = false;
};

struct JavaSource : Checkout
{
    JavaRelease atRef;
    // The best for each TensorFlow version: the newest tag, else the newest commit before HEAD.
    QList<JavaRelease> releases;
};

// Reads a clone or copy of tensorflow/java. A failure is in the result.
JavaSource readJavaSource(const QString &folder, const QString &ref);

// The file that names the TensorFlow that a ref is built on.
inline constexpr const char *javaWorkspaceFile = "tensorflow-core/tensorflow-core-native/WORKSPACE";

} // namespace tfb::zentf
