#include "core/recipe/kit/offline_packages.h"

#include "core/base/tr.h"

#include <QUrl>

namespace tfb {

QString lockFileName(const Setup &setup)
{
    return QString("requirements_lock_%1.txt").arg(setup.python.toString().replace('.', '_'));
}

StringMap offlinePipSettings(const Inputs &inputs)
{
    if (!inputs.offline.isUsed())
        return {};
    // Otherwise pip runs with --isolated, and ignores both the variables below and the user's own index.
    StringMap settings{{"RULES_PYTHON_PIP_ISOLATED", "0"}};
    if (inputs.offline.folders.contains("wheels")) {
        // As a URL, because pip splits the variable at spaces.
        const QString wheels =
            QUrl::fromLocalFile(inputs.offline.pathOf("wheels")).toString(QUrl::FullyEncoded);
        settings.insert({{"PIP_NO_INDEX", "1"}, {"PIP_FIND_LINKS", wheels}});
    }
    return settings;
}

Checks offlinePackageChecks(const Inputs &inputs, const Setup &setup, const QString &requirement)
{
    const QStringList &folders = inputs.offline.folders;
    QStringList online;
    if (!folders.contains("wheels"))
        online.append("pip");
    if (!setup.conda.isEmpty() && !folders.contains("conda"))
        online.append(setup.conda);
    if (!inputs.offline.exists || inputs.answers.practice || online.isEmpty())
        return {};
    return {
        {"offline-packages", Level::Warn, Tr::tr("Offline packages"),
         Tr::tr("Packages still come from the index or mirror that is set for: %1.").arg(online.join(", ")),
         Tr::tr("If this machine reaches none, add a \"wheels\" folder, made as below in TensorFlow's source "
                "with the same "
                "Python version, and for conda a local channel named \"conda\"."),
         QString("pip download -d wheels -r %1 && pip download -d wheels '%2'")
             .arg(lockFileName(setup), requirement)}};
}

} // namespace tfb
