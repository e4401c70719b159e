#pragma once

#include "core/model/host_facts.h"
#include "ui/widgets/latest_job.h"

#include <QFrame>

class QLabel;

namespace tfb {

// Such as "Ryzen 9 7950X, 16 cores, 64 GiB of memory · RTX 5080 · Ubuntu 24.04". What is unknown is left out.
QString machineLine(const HostFacts &facts);

// What this machine is. A window has one, so that it is found out once however often Home is shown.
class MachineProbe final : public QObject
{
    Q_OBJECT

public:
    // Does nothing the second time.
    void start();
    const std::optional<HostFacts> &facts() const { return m_facts; }

signals:
    void finished();

private:
    LatestJob m_job;
    std::optional<HostFacts> m_facts;
};

// Says what this machine is, and offers the next action.
class MachineCard final : public QFrame
{
    Q_OBJECT

public:
    explicit MachineCard(const MachineProbe &probe);

signals:
    void newBuildRequested();

private:
    void present(const HostFacts &facts);

    QLabel *m_line;
    QLabel *m_advice;
};

} // namespace tfb
