#pragma once

#include "tests/support/sandbox.h"

namespace tfb::test {

// An empty wheel in a folder of the sandbox. `file` is its name without .whl, such as six-1.0-py3-none-any.
void writeWheel(const Sandbox &sandbox, const QString &folder, const QString &file,
                const QStringList &requirements = {});

// Changes one byte, and keeps the file's size and date.
void damageFile(const QString &path);

} // namespace tfb::test
