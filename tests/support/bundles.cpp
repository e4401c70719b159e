#include "tests/support/bundles.h"

#include <QDir>

namespace tfb::test {

void writeWheel(const Sandbox &sandbox, const QString &folder, const QString &file,
                const QStringList &requirements)
{
    const QString program = R"(
import sys, zipfile
path, name, version, *requirements = sys.argv[1:]
lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
lines += [f"Requires-Dist: {requirement}" for requirement in requirements]
with zipfile.ZipFile(path, "w") as wheel:
    wheel.writestr(f"{name}-{version}.dist-info/METADATA", "\n".join(lines) + "\n")
    wheel.writestr(f"{name}-{version}.dist-info/WHEEL", "Wheel-Version: 1.0\n")
)";
    QDir().mkpath(sandbox.path(folder));
    const QStringList command{"python3", "-c", program, sandbox.path(folder + '/' + file + ".whl")};
    if (execute(command + file.split('-').mid(0, 2) + requirements).status != 0)
        failMissing("wheel " + file);
}

void damageFile(const QString &path)
{
    const QDateTime modified = QFileInfo(path).lastModified();
    QFile file(path);
    file.setPermissions(file.permissions() | QFile::WriteOwner);
    char first = 0;
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered)
        || !file.getChar(&first)) {
        failMissing("file " + path);
        return;
    }
    file.seek(0);
    file.putChar(static_cast<char>(first ^ 1));
    file.setFileTime(modified, QFileDevice::FileModificationTime);
}

} // namespace tfb::test
