#include "ui/run/progress_panel.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDateTime>

namespace tfb {
namespace {

const QString separator = "  ·  ";

QString activityText(const RunState &run)
{
    QStringList parts{run.activity.isEmpty() ? Tr::tr("Starting") : run.activityText()};
    if (run.progress) {
        const bool isBundle = run.reuse.action == Reuse::Action::Bundle;
        parts << (isBundle ? Tr::tr("%L1 of %L2") : Tr::tr("%L1 of %L2 actions known so far"))
                     .arg(run.progress->done)
                     .arg(run.progress->total);
        if (!run.progress->action.isEmpty() && run.progress->actionSeconds >= 10)
            parts << Tr::tr("%1 for %2")
                         .arg(run.progress->action, durationText(1000LL * run.progress->actionSeconds));
    }
    return parts.join(separator);
}

QString timeText(const RunState &run)
{
    QStringList parts{Tr::tr("Elapsed %1").arg(durationText(run.elapsedMilliseconds()))};
    const std::optional<qint64> left =
        run.estimator.remainingMilliseconds(QDateTime::currentMSecsSinceEpoch());
    if (left && run.progress)
        parts << Tr::tr("about %1 min of compiling left").arg(*left / 60'000 + 1);
    return parts.join(separator);
}

QString resourcesText(const QJsonObject &sample)
{
    if (sample.isEmpty())
        return {};
    QStringList parts{Tr::tr("Memory %1 of %2")
                          .arg(gibText(sample["memory_used_gib"].toDouble()),
                               gibText(sample["memory_total_gib"].toDouble()))};
    if (sample.contains("disk_free_gib"))
        parts << Tr::tr("Disk %1 free").arg(gibText(sample["disk_free_gib"].toDouble()));
    if (sample.contains("cpu_percent"))
        parts.prepend(Tr::tr("Processor %1% busy").arg(sample["cpu_percent"].toInt()));
    return parts.join(separator);
}

} // namespace

ProgressPanel::ProgressPanel()
    : m_activity(textLabel())
    , m_bar(new QProgressBar)
    , m_time(textLabel())
    , m_resources(textLabel())
{
    m_bar->setObjectName("progress");
    m_bar->setAccessibleName(Tr::tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setMaximumHeight(12);
    m_activity->setWordWrap(false);
    m_resources->setAlignment(Qt::AlignTrailing);
    auto *figures = new QHBoxLayout;
    figures->addWidget(m_time, 2);
    figures->addWidget(m_resources, 3);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_activity);
    layout->addWidget(m_bar);
    layout->addLayout(figures);
}

void ProgressPanel::present(const RunState &run)
{
    m_activity->setText(activityText(run));
    // Without counts it is a busy indicator.
    m_bar->setRange(0, run.progress ? run.progress->total : 0);
    m_bar->setValue(run.progress ? run.progress->done : 0);
    m_time->setText(timeText(run));
    m_resources->setText(resourcesText(run.resources));
}

} // namespace tfb
