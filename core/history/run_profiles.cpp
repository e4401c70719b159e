#include "core/history/run_profiles.h"

#include "core/base/stopping.h"
#include "core/runner/build_machine.h"

#include <QHash>

namespace tfb {

QList<RunsOfProfile> runsByProfile()
{
    QList<RunsOfProfile> groups;
    QHash<QByteArray, qsizetype> groupOfText;
    for (const RunFolder &folder : listRuns()) {
        throwIfStopRequested();
        QFile file(folder.profile());
        const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        // Without a profile, only its own journal names a run's machine.
        if (text.isEmpty() || !groupOfText.contains(text)) {
            groupOfText[text] = groups.size();
            groups.append({.answers = machineOf(folder), .runs = {}});
        }
        groups[groupOfText[text]].runs << folder;
    }
    return groups;
}

} // namespace tfb
