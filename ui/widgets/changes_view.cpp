#include "ui/widgets/changes_view.h"

#include "core/base/tr.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QProgressBar>

namespace tfb {

ChangesView::ChangesView()
    : m_busyBar(new QProgressBar)
    , m_text(lineLabel({}))
{
    m_busyBar->setAccessibleName(Tr::tr("Progress"));
    m_busyBar->setRange(0, 0);
    m_busyBar->setTextVisible(false);
    m_busyBar->setFixedSize(64, 12);
    m_text->setObjectName("pendingChanges");
    m_text->setMinimumWidth(1); // A long path must not widen the window.
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_busyBar);
    layout->addWidget(m_text, 1);

    const PendingChanges *changes = &PendingChanges::instance();
    connect(changes, &PendingChanges::startedOrEnded, this, &ChangesView::present);
    connect(changes, &PendingChanges::failed, this, [this] { m_confirmation.clear(); });
    connect(changes, &PendingChanges::succeeded, this, [this](const QString &confirmation) {
        m_confirmation = confirmation;
        m_confirmationExpiry.start(std::chrono::seconds(15));
    });
    m_confirmationExpiry.setSingleShot(true);
    connect(&m_confirmationExpiry, &QTimer::timeout, this, [this] {
        m_confirmation.clear();
        present();
    });
    present();
}

void ChangesView::present()
{
    const QStringList activities = PendingChanges::instance().activities();
    m_busyBar->setVisible(!activities.isEmpty());
    m_text->setText(activities.isEmpty() ? m_confirmation : activities.join("  ·  "));
}

bool finishChangesBeforeQuitting(QWidget *window)
{
    PendingChanges &changes = PendingChanges::instance();
    if (changes.isEmpty())
        return true;

    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Finishing before the app closes"));
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 72);
    QPushButton *stay = pushButton("stayOpen", Tr::tr("&Keep the window open"), [&] { dialog.reject(); });
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(pushButton("quitNow", Tr::tr("&Quit now"), [&] { dialog.accept(); }));
    buttons->addStretch();
    buttons->addWidget(stay);
    auto *layout = new QVBoxLayout(&dialog);
    layout->setSpacing(12);
    layout->addWidget(textLabel(Tr::tr("The app closes as soon as this work is finished. If you quit now, "
                                       "it may be left half done.")));
    layout->addWidget(new ChangesView);
    layout->addLayout(buttons);
    stay->setDefault(true);
    stay->setFocus();

    QObject::connect(&changes, &PendingChanges::failed, &dialog, &QDialog::reject);
    QObject::connect(&changes, &PendingChanges::succeeded, &dialog, [&] {
        if (changes.isEmpty())
            dialog.accept();
    });
    return dialog.exec() == QDialog::Accepted;
}

} // namespace tfb
