#include "ui/history/home_page.h"

#include "core/base/tr.h"
#include "ui/history/machine_card.h"
#include "ui/history/run_list.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QTimer>

namespace tfb {

HomePage::HomePage(MachineProbe &probe)
    : m_probe(probe)
    , m_placeOfRuns(new QVBoxLayout)
{
    QLabel *heading = headingLabel(Tr::tr("Get TensorFlow working on your hardware"), 1.6);
    heading->setTextInteractionFlags(Qt::NoTextInteraction);
    auto *card = new MachineCard(probe);
    connect(card, &MachineCard::newBuildRequested, this, &HomePage::newBuildRequested);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 4);
    layout->setSpacing(10);
    layout->addWidget(heading);
    layout->addWidget(card);
    layout->addLayout(createLesserButtons());
    layout->addSpacing(6);
    layout->addLayout(m_placeOfRuns, 1);
    m_placeOfRuns->addStretch();
    setFocusProxy(card);
}

QLayout *HomePage::createLesserButtons()
{
    auto *row = new QHBoxLayout;
    const auto offer = [&](const QString &name, const QString &text, const QString &description,
                           void (HomePage::*signal)()) {
        QPushButton *button = pushButton(name, text, [this, signal] { emit(this->*signal)(); });
        button->setToolTip(description);
        button->setAccessibleDescription(description);
        row->addWidget(button);
    };
    offer("doctor", Tr::tr("Check my &installation"),
          Tr::tr("Find out whether the TensorFlow that you already have works, and how to fix it."),
          &HomePage::doctorRequested);
    offer("explainLog", Tr::tr("E&xplain a log"),
          Tr::tr("Find out why a build failed. Open its log, or drop or paste the log into this window."),
          &HomePage::logRequested);
    offer("openProfile", Tr::tr("O&pen saved settings"),
          Tr::tr("Start from a file of settings that you or a colleague saved."),
          &HomePage::profileRequested);
    offer("practice", Tr::tr("&Test this machine"),
          Tr::tr("Start a practice build. It builds a small sample in minutes, to test that building works "
                 "on this machine."),
          &HomePage::practiceRequested);
    row->addStretch();
    offer("diskUse", Tr::tr("Disk &use"), Tr::tr("See what the app keeps on disk, and free some space."),
          &HomePage::diskUseRequested);
    return row;
}

// Probing and reading a long history would compete with drawing the first frame.
void HomePage::paintEvent(QPaintEvent * /*event*/)
{
    if (!std::exchange(m_wasPainted, true))
        QTimer::singleShot(0, this, &HomePage::startBackgroundWork);
}

void HomePage::startBackgroundWork()
{
    auto *runs = new RunList;
    connect(runs, &RunList::runChosen, this, &HomePage::runChosen);
    connect(runs, &RunList::answersRequested, this, &HomePage::answersRequested);
    m_placeOfRuns->insertWidget(0, runs, 1);
    m_probe.start();
}

} // namespace tfb
