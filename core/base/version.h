#pragma once

#include <QVersionNumber>

namespace tfb {

using Version = QVersionNumber;

// A TensorFlow version as people write it: 2.21, v2.21.0, tensorflow==2.21.0. It has two or three
// parts, as typed, and is null if the text is anything else.
Version parseTensorFlowVersion(const QString &typed);

// The first dotted number in a tool's output.
Version findVersion(const QString &text);

// With three parts, so that 2.21 and 2.21.0 compare equal.
Version padded(const Version &version);

// 2.21 for 2.21.0.
Version series(const Version &version);

QStringList toStrings(const QList<Version> &versions);

} // namespace tfb
