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
         Tr::tr("These tools will still download packages from the package index or mirror that they are set "
                "to use: %1.")
             .arg(online.join(", ")),
         Tr::tr("If this machine cannot reach an index or mirror, add the packages to the offline sources. "
                "For pip, add a \"wheels\" folder: run the command below in TensorFlow's source folder, with "
                "the same Python version as the build. For conda, add a local channel named \"conda\"."),
         QString("pip download -d wheels -r %1 && pip download -d wheels '%2'")
             .arg(lockFileName(setup), requirement)}};
}

} // namespace tfb
