#include "app/cli/narrator.h"

#include "app/cli/console.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/history.h"
#include "core/journal/run_progress.h"

#include <QRegularExpression>

namespace tfb::cli {

static QString activityLine(const RunState &state)
{
    std::optional<StepPosition> position = stepPositionOf(state);
    if (!position || state.isCutOff)
        return state.activityText();
    position->title = state.activityText();
    return position->text();
}

static QString progressLine(const RunState &state, int columns)
{
    constexpr qsizetype width = 20;
    qsizetype done = std::ranges::count_if(state.steps, &StepRecord::isDone);
    qsizetype total = 0;
    for (const Stage &stage : state.plan.stages)
        total += stage.steps.size();
    if (state.progress) {
        done = state.progress->done;
        total = state.progress->total;
    }
    const QString filled(std::clamp<qsizetype>(width * done / std::max<qsizetype>(total, 1), 0, width), '#');
    // A line that wrapped could not be erased.
    return QString("[%1] %2/%3  %4  %5")
        .arg(filled.leftJustified(width, '-'), QString::number(done), QString::number(total),
             durationText(state.elapsedMilliseconds()), withoutControls(activityLine(state)).simplified())
        .left(columns - 1);
}

Narrator::Narrator(const RunFolder &folder, qint64 logOffset)
    : m_log(folder.log())
    , m_offset(logOffset)
{}

void Narrator::showBar(const QString &bar)
{
    if (std::exchange(m_bar, bar) != bar)
        printBytes("\r\x1b[K" + bar.toUtf8());
}

void Narrator::say(const QByteArray &lines)
{
    if (lines.isEmpty())
        return;
    showBar({});
    printBytes(lines);
}

// The log announces each step as "==> TITLE". It may be ahead of the journal, so the plan gives the number.
QByteArray Narrator::withStepNumbers(const QByteArray &text)
{
    const QByteArray mark = "==> ";
    if (!text.contains(mark))
        return text;
    QByteArrayList lines = text.split('\n');
    for (QByteArray &line : lines) {
        if (!line.startsWith(mark))
            continue;
        const QString title = QString::fromUtf8(line.mid(mark.size()));
        // Steps may share a title, and a resume goes back to an earlier step.
        const qsizetype later = m_stepTitles.indexOf(title, m_announcedSteps);
        const qsizetype index = later >= 0 ? later : m_stepTitles.lastIndexOf(title);
        if (index < 0)
            continue;
        m_announcedSteps = index + 1;
        line += ' ' + Tr::tr("(step %1 of %2)").arg(index + 1).arg(m_stepTitles.size()).toUtf8();
    }
    return lines.join('\n');
}

void Narrator::sayLog(bool isOver)
{
    constexpr qint64 blockSize = 1 << 16;
    static const QRegularExpression colour(R"(\x1b\[[0-9;]*m)");
    if (!m_log.isOpen() && !(m_log.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && m_log.seek(m_offset)))
        return;
    const auto sayPending = [&](qsizetype size) {
        QString text = withoutSecrets(QString::fromLatin1(m_pending.left(size)));
        say(withStepNumbers((usesColour() ? text : text.remove(colour)).toLatin1()));
        m_pending.remove(0, size);
    };
    for (qint64 left = m_log.size() - m_log.pos(); left > 0; left -= blockSize) {
        // By whole lines, so that no secret is split.
        m_pending += m_log.read(blockSize);
        sayPending(m_pending.size() > 4 * blockSize ? m_pending.size() : m_pending.lastIndexOf('\n') + 1);
    }
    if (isOver)
        sayPending(m_pending.size());
}

void Narrator::update(const RunState &state)
{
    if (state.isPlanned && !std::exchange(m_warned, true)) {
        Checks warnings = state.checks;
        warnings.removeIf([](const Check &check) { return check.level != Level::Warn; });
        const std::optional<Answers> answers =
            state.isRunning() && !state.onlyVerifies() ? answersOf(state) : std::nullopt;
        const QString earlierTimes = answers ? earlierTimesText(*answers) : QString();
        for (const QString &text : {checksText(warnings), earlierTimes}) {
            if (!text.isEmpty())
                say(text.toUtf8() + "\n\n");
        }
    }
    if (std::exchange(m_activity, state.activityText()) != state.activityText()
        && (!state.isPlanned || state.isCutOff))
        say(m_activity.toUtf8() + '\n');
    m_stepTitles.clear();
    for (const Step &step : state.plan.steps())
        m_stepTitles << step.title;
    sayLog(!state.isRunning());
    if (const QString advice = state.leavingAdvice(); state.job && state.job->isUnderWay && !advice.isEmpty()
                                                      && std::exchange(m_leavingAdvice, advice) != advice)
        say(advice.toUtf8() + '\n');
    if (const std::optional<Rehearsal> rehearsal = state.rehearsal();
        rehearsal && state.isRunning() && !state.onlyRehearses && !std::exchange(m_estimated, true))
        say(rehearsal->estimateText().toUtf8() + '\n');
    const int columns = terminalColumns();
    showBar(columns > 0 && state.isRunning() && state.isPlanned ? progressLine(state, columns) : QString());
}

} // namespace tfb::cli
