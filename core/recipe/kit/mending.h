#pragma once

#include "core/recipe/examination.h"

namespace tfb {

// For the doctor's advice.

// The answers for a recipe on the examined machine.
Answers answersThere(const Examination &examination, const QString &recipe, const Version &tensorflow,
                     const QString &route);
// The installed version if the app can provide it too, or else the one that it suggests.
Version releaseToKeep(const Installation &installation);

// For pip: all that this TensorFlow does not work with, though its metadata allows it.
QStringList knownLimitsOf(const Version &tensorflow);
// Installs these beside the TensorFlow that is there, which stays as it is.
QString installBesideTensorFlow(const Installation &installation, const QStringList &arguments);
// For packages whose releases are numbered like TensorFlow's, such as tf-keras.
QString installCompanions(const Installation &installation, const QStringList &names);
// Removes every TensorFlow, since they share their files, and installs this package in that version.
QString replaceTensorFlow(const Installation &installation, const QString &package, const QString &version);

} // namespace tfb
