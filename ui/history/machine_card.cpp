#include "ui/history/machine_card.h"

#include "core/base/tr.h"
#include "core/planning/guidance.h"
#include "core/runner/build_machine.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QBoxLayout>
#include <QRegularExpression>

namespace tfb {
namespace {

QString joinKnown(QStringList parts, const QString &separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString shortProcessorName(QString model)
{
    static const QRegularExpression padding(
        R"(\((R|TM)\)|^AMD (?=Ryzen)|\b\d+-Cores?\b|\b(CPU|Processor)\b|@.*| (with|w/) Radeon.*|, altivec supported)");
    return model.remove(padding).simplified();
}

QString shortGpuNames(const QList<Gpu> &gpus)
{
    static const QRegularExpression brand(R"(^(NVIDIA )?(GeForce )?)");
    QStringList names;
    for (const Gpu &gpu : gpus) {
        const qsizetype count = std::ranges::count(gpus, gpu.name, &Gpu::name);
        names << (count > 1 ? QString::number(count) + " × " : QString()) + QString(gpu.name).remove(brand);
    }
    names.removeDuplicates();
    return names.join(", ");
}

QString systemName(const HostFacts &facts)
{
    const StringMap unusual{{"rhel", "RHEL"},           {"centos", "CentOS"},
                            {"almalinux", "AlmaLinux"}, {"linuxmint", "Linux Mint"},
                            {"sles", "SLES"},           {"opensuse-leap", "openSUSE Leap"},
                            {"amzn", "Amazon Linux"},   {"ol", "Oracle Linux"}};
    const QString capitalised = facts.osId.left(1).toUpper() + facts.osId.mid(1);
    return joinKnown({unusual.value(facts.osId, capitalised), facts.osVersion}, " ");
}

} // namespace

QString machineLine(const HostFacts &facts)
{
    QStringList computer{shortProcessorName(facts.cpuModel)};
    if (facts.cores)
        computer << Tr::tr("%n core(s)", nullptr, *facts.cores);
    if (facts.memoryGib)
        computer << Tr::tr("%1 GiB of memory").arg(std::max(1, qRound(*facts.memoryGib)));
    QString gpus = shortGpuNames(facts.gpus.value_or(QList<Gpu>()) + facts.hiddenGpus);
    if (gpus.isEmpty() && facts.gpus)
        gpus = Tr::tr("no NVIDIA GPU");
    return joinKnown({joinKnown(computer, ", "), gpus, systemName(facts)}, " · ");
}

void MachineProbe::start()
{
    if (m_facts || m_job.isBusy())
        return;
    m_job.start([] { return probeOrExplain(defaultAnswers()); },
                [this](const HostFacts &facts) {
                    m_facts = facts;
                    emit finished();
                });
}

MachineCard::MachineCard(const MachineProbe &probe)
    : m_line(textLabel())
    , m_advice(textLabel())
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setAccessibleName(Tr::tr("This machine"));
    m_line->setObjectName("machineLine");
    m_line->setText(Tr::tr("Looking at this machine…"));
    m_advice->setObjectName("machineAdvice");
    QPushButton *button =
        primary(pushButton("newBuild", Tr::tr("&Get TensorFlow…"), [this] { emit newBuildRequested(); }));
    button->setToolTip(Tr::tr("Answer a few questions, and get a TensorFlow that works on your hardware."));
    button->setAccessibleDescription(button->toolTip());
    button->setMinimumSize(button->sizeHint() + QSize(32, 14));
    setFocusProxy(button);

    QLabel *heading = headingLabel(accessibleName(), 1);
    // Text that can be selected is slower to lay out, and the first frame has nothing worth copying.
    for (QLabel *label : {heading, m_line, m_advice})
        label->setTextInteractionFlags(Qt::NoTextInteraction);

    auto *texts = new QVBoxLayout;
    texts->addWidget(heading);
    texts->addWidget(m_line);
    texts->addWidget(m_advice);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->addLayout(texts, 1);
    layout->addSpacing(16);
    layout->addWidget(button);

    const auto presentWhatIsKnown = [this, &probe] {
        if (const std::optional<HostFacts> &facts = probe.facts())
            present(*facts);
    };
    connect(&probe, &MachineProbe::finished, this, presentWhatIsKnown);
    presentWhatIsKnown();
}

void MachineCard::present(const HostFacts &facts)
{
    for (QLabel *label : {m_line, m_advice})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_line->setText(facts.problem.isEmpty()
                        ? machineLine(facts)
                        : Tr::tr("The app could not examine this machine. %1").arg(forWindow(facts.problem)));
    if (facts.problem.isEmpty())
        m_advice->setText(forWindow(proposalFor({}, facts).reason));
}

} // namespace tfb
