#include "tests/support/installations.h"

#include <QDir>

namespace tfb::test {

EmptyVenv::EmptyVenv(const Sandbox &sandbox, const QString &name)
    : m_sandbox(sandbox)
    , m_name(name)
{
    const Finished made = execute({"python3", "-m", "venv", "--clear", folder()});
    if (made.status != 0)
        qFatal("Cannot make a venv: %s", made.all().constData());
    m_sitePackages =
        name + "/lib/" + QDir(folder() + "/lib").entryList({"python3*"}).first() + "/site-packages/";
}

void EmptyVenv::add(const QString &package, const QString &version, const QString &module,
                    const QByteArray &code, const QByteArray &metadata) const
{
    const QString about = m_sitePackages + QString(package).replace('-', '_') + '-' + version + ".dist-info/";
    m_sandbox.write(m_sitePackages + module + "/__init__.py", code);
    m_sandbox.write(about + "METADATA",
                    QString("Name: %1\nVersion: %2\n").arg(package, version).toUtf8() + metadata);
    m_sandbox.write(about + "RECORD", module.toUtf8() + "/__init__.py,,\n");
}

void EmptyVenv::actAsWithoutAvx() const
{
    add("tensorflow", "2.21.0", "tensorflow", "import os, signal\nos.kill(os.getpid(), signal.SIGILL)");
    add("numpy", "2.4.6", "numpy",
        "import sys\nsys.modules['numpy._core._multiarray_umath'] = sys.modules[__name__]\n"
        "__cpu_features__ = {'SSSE3': True, 'SSE42': True, 'AVX': False}");
}

StringMap pretendedGpu(const Sandbox &sandbox)
{
    const QString source = TESTS_FOLDER "/support/fake_libcuda.c";
    const QString folder = sandbox.path("gpu");
    sandbox.write("gpu/nvidia-smi", "#!/bin/sh\necho 'NVIDIA GeForce RTX 4090, 575.51, 8.9, GPU-1'\n");
    for (const char *name : {"/libcuda.so.1", "/libnvidia-ml.so.1"}) {
        const Finished made = execute({"cc", "-shared", "-fPIC", source, "-o", folder + name});
        if (made.status != 0)
            qFatal("Cannot compile the driver: %s", made.all().constData());
    }
    return {{"PATH", folder + ':' + qEnvironmentVariable("PATH")},
            {"LD_LIBRARY_PATH", folder},
            {"CUDA_VISIBLE_DEVICES", "0"}};
}

} // namespace tfb::test
