#pragma once

#include "tests/support/sandbox.h"

namespace tfb::test {

// A real venv with nothing in it but pip, for faults that no real TensorFlow shows on demand.
class EmptyVenv
{
public:
    EmptyVenv(const Sandbox &sandbox, const QString &name);

    QString folder() const { return m_sandbox.path(m_name); }
    QString python() const { return folder() + "/bin/python"; }
    // Installs a package of one module. `metadata` has further lines such as Requires-Dist.
    void add(const QString &package, const QString &version, const QString &module, const QByteArray &code,
             const QByteArray &metadata = {}) const;
    // A TensorFlow that dies of an illegal instruction, and a NumPy that finds no AVX.
    void actAsWithoutAvx() const;

private:
    const Sandbox &m_sandbox;
    QString m_name;
    QString m_sitePackages; // in the sandbox
};

// An nvidia-smi and a driver that list one RTX 4090, which can run nothing. Returns the variables that show
// them.
StringMap pretendedGpu(const Sandbox &sandbox);

} // namespace tfb::test
