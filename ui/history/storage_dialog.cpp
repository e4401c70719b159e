#include "ui/history/storage_dialog.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace tfb {

static QString placeName(const Answers &answers)
{
    const QString machine = answers.host.isEmpty() ? Tr::tr("This machine") : answers.host;
    return answers.workspaceRoot.isEmpty() ? machine : machine + ": " + answers.workspaceRoot;
}

StorageDialog::StorageDialog(QWidget *parent)
    : QDialog(parent)
    , m_places{Answers()}
    , m_place(new QComboBox)
    , m_list(new QTreeWidget)
    , m_note(textLabel())
    , m_delete(pushButton("deleteStored", Tr::tr("&Delete…"), [this] { deleteCurrent(); }))
{
    setWindowTitle(Tr::tr("Caches and workspaces"));
    resize(980, 420);
    m_place->setAccessibleName(Tr::tr("Build machine"));
    m_place->addItem(placeName({}));
    m_list->setObjectName("stored");
    m_list->setAccessibleName(windowTitle());
    m_list->setRootIsDecorated(false);
    m_list->setHeaderLabels({Tr::tr("Name"), Tr::tr("Size"), Tr::tr("Last used"), Tr::tr("What it is")});
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_note->setObjectName("storageNote");
    connect(m_place, &QComboBox::currentIndexChanged, this, &StorageDialog::refresh);
    connect(&PendingChanges::instance(), &PendingChanges::startedOrEnded, this,
            [this](const QString &changed) {
                if (changed == subject())
                    refresh();
            });

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_note, 1);
    buttons->addWidget(m_delete);
    buttons->addWidget(pushButton("close", Tr::tr("&Close"), [this] { accept(); }));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_place);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    const auto search = [] {
        QList<Answers> places;
        for (const RunFolder &folder : listRuns()) {
            throwIfStopRequested();
            places.append(machineOf(folder));
        }
        return places;
    };
    m_search.start(search, [this](const QList<Answers> &places) {
        for (const Answers &place : places) {
            if (m_place->findText(placeName(place)) < 0) {
                m_places.append(place);
                m_place->addItem(placeName(place));
            }
        }
    });
    refresh();
}

// What a deletion in the chosen place changes.
QString StorageDialog::subject() const
{
    return "storage of " + m_place->currentText();
}

void StorageDialog::refresh()
{
    if (PendingChanges::instance().isChanging(subject())) {
        m_measuring.abandon();
        present({}, PendingChanges::instance().activityOn(subject()));
        return;
    }
    present({}, Tr::tr("Measuring…"));
    const auto presentWithTotal = [this](const QList<Stored> &entries) {
        qint64 total = 0;
        for (const Stored &entry : entries)
            total += entry.bytes;
        present(entries, Tr::tr("%1 in all.").arg(QLocale().formattedDataSize(total, 1)));
    };
    m_measuring.start([place = m_places[m_place->currentIndex()]] { return listStorage(place); },
                      presentWithTotal, [this](const QString &problem) { present({}, problem); });
}

void StorageDialog::present(const QList<Stored> &entries, const QString &note)
{
    m_entries = entries;
    m_note->setText(note);
    m_delete->setEnabled(!entries.isEmpty());
    m_list->clear();
    for (const Stored &entry : entries) {
        const QString gap = "  ";
        const QString size = QLocale().formattedDataSize(entry.bytes, 1);
        const QString lastUse =
            entry.isBusy ? Tr::tr("In use") : QLocale().toString(entry.lastUse.date(), QLocale::ShortFormat);
        new QTreeWidgetItem(m_list, {entry.name + gap, size + gap, lastUse + gap, entry.description()});
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void StorageDialog::deleteCurrent()
{
    const Stored entry = m_entries.value(m_list->currentIndex().row());
    const QString consequences =
        entry.description() + ' ' + Tr::tr("This frees %1.").arg(QLocale().formattedDataSize(entry.bytes, 1));
    if (!confirm(this, Tr::tr("Delete %1?").arg(entry.name), consequences, Tr::tr("Delete")))
        return;
    const Change deleting{.subject = subject(),
                          .activity = Tr::tr("Deleting %1…").arg(entry.name),
                          .confirmation = Tr::tr("%1 has been deleted.").arg(entry.name)};
    PendingChanges::instance().start(
        this, deleting,
        [place = m_places[m_place->currentIndex()], name = entry.name] { clearStorage(place, name); });
}

} // namespace tfb
