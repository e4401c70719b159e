#include "ui/history/run_deleter.h"

#include "core/base/tr.h"
#include "core/history/deletion.h"
#include "ui/history/runs_model.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QLocale>

namespace tfb {

// A run whose machine or files cannot be looked at may still be deleted, so a problem is only told.
static QString describeDeletion(const RunFolder &folder)
{
    const RunSummary run = summariseRun(folder);
    const QString heading = run.nameOrTitle() + '\n' + startText(run) + " · " + run.stateText + "\n\n";
    try {
        const Deletion deletion = previewDeletion(folder);
        return heading + deletion.text() + "\n\n"
               + Tr::tr("This frees %1.").arg(QLocale().formattedDataSize(deletion.bytes, 1));
    } catch (const Error &error) {
        return heading + forWindow(error.message());
    }
}

RunDeleter::RunDeleter(QWidget *asker)
    : m_asker(asker)
{}

QString RunDeleter::activity() const
{
    return m_preview.isBusy() ? Tr::tr("Finding out what would be deleted…") : QString();
}

void RunDeleter::askAndDelete(const RunFolder &folder)
{
    const auto ask = [this, folder](const QString &consequences) {
        emit activityChanged();
        if (!confirm(m_asker, Tr::tr("Delete this run?"), consequences, Tr::tr("Delete")))
            return;
        const Change deleting{.subject = folder.path,
                              .activity = Tr::tr("Deleting the run…"),
                              .confirmation = Tr::tr("The run has been deleted.")};
        PendingChanges::instance().start(m_asker, deleting, [folder] { deleteRun(folder); });
    };
    m_preview.start([folder] { return describeDeletion(folder); }, ask);
    emit activityChanged();
}

} // namespace tfb
