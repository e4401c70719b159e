#include "core/doctor/environments.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/parts.h"
#include "core/base/tr.h"

namespace tfb {

QString Environment::text() const
{
    const StringMap kinds{{"active", Tr::tr("The active environment, %1")},
                          {"venv", Tr::tr("The virtual environment %1")},
                          {"conda", Tr::tr("The conda environment %1")},
                          {"kernel", Tr::tr("Jupyter's kernel %1")},
                          {"path", Tr::tr("The default %1 on PATH")}};
    const QString what = kinds.value(kind, "%1").arg(name);
    return tensorflow.isEmpty() ? what : Tr::tr("%1, with TensorFlow %2").arg(what, tensorflow);
}

QJsonObject Environment::toJson() const
{
    return {{"kind", kind}, {"python", python}, {"tensorflow", nullIfEmpty(tensorflow)}, {"name", name}};
}

QList<Environment> findEnvironments(Host &host, const QString &folder)
{
    const QString listing =
        host.run(resourceText("host/find_pythons.sh"), {folder}, std::chrono::seconds(60)).text;
    QList<Environment> found;
    for (const QString &line : listing.split('\n')) {
        const QStringList fields = line.split('\t');
        // python and python3 in one folder are the same.
        const auto isSame = [&](const Environment &other) {
            return folderOf(other.python) == folderOf(fields[1]);
        };
        if (fields.size() == 4 && std::ranges::none_of(found, isSame))
            found.append(
                {.kind = fields[0], .python = fields[1], .tensorflow = fields[2], .name = fields[3]});
    }
    std::stable_partition(found.begin(), found.end(), [](const Environment &one) {
        return one.kind == "active" || !one.tensorflow.isEmpty();
    });
    return found;
}

} // namespace tfb
