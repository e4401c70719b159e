#include "ui/run/progress_panel.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/journal/run_ending.h"
#include "ui/run/steps_bar.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDateTime>

namespace tfb {
namespace {

const QString separator = "  ·  ";

// Then the activity is still the title of the step that has ended.
bool isBetweenSteps(const RunState &run)
{
    return !run.steps.isEmpty() && run.steps.last().isDone() && run.activityText() == run.steps.last().title;
}

// What the step's title does not say already.
QString activityText(const RunState &run, const QString &stepTitle)
{
    QStringList parts;
    if (!run.activityText().isEmpty() && run.activityText() != stepTitle && !isBetweenSteps(run))
        parts << run.activityText();
    if (run.progress) {
        const bool isBundle = run.reuse.action == Reuse::Action::Bundle;
        parts << (isBundle ? Tr::tr("%L1 of %L2")
                           : Tr::tr("%L1 of %L2 build actions done (the total may grow)"))
                     .arg(run.progress->done)
                     .arg(run.progress->total);
        if (!run.progress->action.isEmpty() && run.progress->actionSeconds >= 10)
            parts << Tr::tr("%1 (running for %2)")
                         .arg(run.progress->action, durationText(1000LL * run.progress->actionSeconds));
    }
    return parts.join(separator);
}

// From the best source that there is.
QString timeToExpectText(const RunState &run, const QString &earlierTimes)
{
    if (QString left = timeLeftText(run, QDateTime::currentMSecsSinceEpoch()); !left.isEmpty())
        return left;
    if (!earlierTimes.isEmpty())
        return earlierTimes;
    const std::optional<Rehearsal> rehearsal = run.rehearsal();
    const bool isCompiling = !run.steps.isEmpty() && run.steps.last().stage == "build";
    return rehearsal && rehearsal->seconds && isCompiling ? rehearsal->estimateText()
                                                          : Tr::tr("The time left is not known yet.");
}

QString resourcesText(const QJsonObject &sample)
{
    if (sample.isEmpty())
        return {};
    QStringList parts{Tr::tr("Memory: %1 of %2 used")
                          .arg(gibText(sample["memory_used_gib"].toDouble()),
                               gibText(sample["memory_total_gib"].toDouble()))};
    if (sample.contains("disk_free_gib"))
        parts << Tr::tr("Disk: %1 free").arg(gibText(sample["disk_free_gib"].toDouble()));
    if (sample.contains("cpu_percent"))
        parts.prepend(Tr::tr("Processor: %1% busy").arg(sample["cpu_percent"].toInt()));
    return parts.join(separator);
}

} // namespace

ProgressPanel::ProgressPanel()
    : m_step(headingLabel())
    , m_steps(new StepsBar)
    , m_withinStep(new QProgressBar)
    , m_activity(textLabel())
    , m_time(textLabel())
    , m_resources(hintLabel())
    , m_resumed(textLabel(Tr::tr("This run has been resumed. Its log still shows the earlier attempt, with "
                                 "any errors that it had.")))
{
    m_step->setObjectName("currentStep");
    m_time->setObjectName("timeLeft");
    m_resumed->setObjectName("resumedNote");
    m_withinStep->setObjectName("progress");
    m_withinStep->setAccessibleName(Tr::tr("Progress of this step"));
    m_withinStep->setTextVisible(false);
    m_withinStep->setFixedSize(fontMetrics().averageCharWidth() * 32, 12);
    auto *withinStep = new QHBoxLayout;
    withinStep->addWidget(m_withinStep);
    withinStep->addWidget(m_activity, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_step);
    layout->addWidget(m_steps);
    layout->addWidget(m_time);
    layout->addLayout(withinStep);
    layout->addWidget(m_resources);
    layout->addWidget(m_resumed);
}

void ProgressPanel::present(const RunState &run, const QString &earlierTimes)
{
    const std::optional<StepPosition> position = stepPositionOf(run);
    m_step->setText(stateLineOf(run));
    m_steps->present(position);
    m_time->setText(Tr::tr("Running for %1").arg(durationText(run.elapsedMilliseconds())) + separator
                    + timeToExpectText(run, earlierTimes));
    const Progress counts = run.progress.value_or(Progress());
    m_withinStep->setVisible(counts.total > 0);
    m_withinStep->setRange(0, std::max(1, counts.total));
    m_withinStep->setValue(counts.done);
    m_activity->setText(activityText(run, position ? position->title : QString()));
    m_activity->setVisible(!m_activity->text().isEmpty());
    m_resources->setText(resourcesText(run.resources));
    m_resumed->setVisible(run.attempts > 1);
}

} // namespace tfb
