#pragma once

#include <QString>

namespace tfb {

// From Bazel's "9 processes: 4 remote cache hit, 5 internal". Empty for any other text.
QString cacheHitText(const QString &processes);

} // namespace tfb
