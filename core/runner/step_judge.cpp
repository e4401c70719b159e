#include "core/runner/step_judge.h"

#include "core/base/tr.h"

namespace tfb {
namespace {

QString failureText(const Step &step, std::optional<int> status)
{
    if (!status)
        return Tr::tr("The step \"%1\" was killed from outside the app.").arg(step.title);
    if (const QString signal = signalNameOf(*status); !signal.isEmpty())
        return Tr::tr("The step \"%1\" was ended by a signal: %2.").arg(step.title, signal);
    return Tr::tr("The step \"%1\" failed with exit status %2.").arg(step.title, QString::number(*status));
}

Outcome failedOutcome(const Step &step, std::optional<int> status, const Diagnosis &diagnosis,
                      qint64 lastOutputLine)
{
    Outcome outcome{.state = State::Failed,
                    .message = failureText(step, status),
                    .fix = diagnosis.fix(),
                    .line = lastOutputLine};
    if (!diagnosis.root || (diagnosis.root->line > lastOutputLine && diagnosis.root->cause.isEmpty())) {
        outcome.fix = Tr::tr("The app found no cause in the step's output. Read the end of the log, fix the "
                             "cause, then resume.");
        return outcome;
    }
    outcome.cause = diagnosis.root->cause;
    outcome.message += '\n' + diagnosis.root->message;
    outcome.line = diagnosis.root->line;
    outcome.title = diagnosis.title();
    outcome.explanation = diagnosis.explanation();
    return outcome;
}

// A STOP says what is missing. The output may also say why.
Outcome stoppedOutcome(const Finding &stop, const Diagnosis &diagnosis)
{
    Outcome outcome{.state = State::Stopped,
                    .cause = stop.cause,
                    .message = stop.message,
                    .fix = stop.advice,
                    .line = stop.line};
    if (diagnosis.verdict == Diagnosis::Verdict::Explained) {
        outcome.title = diagnosis.title();
        outcome.explanation = diagnosis.explanation();
        outcome.fix = QString(stop.advice + '\n' + diagnosis.fix()).trimmed();
    }
    return outcome;
}

} // namespace

StepJudge::StepJudge(Recorder &recorder, const Step &step, const KnownSecrets &secrets,
                     std::shared_ptr<const RuleBook> book, qint64 linesBefore,
                     const std::optional<ResourceUse> &useBefore)
    : m_recorder(recorder)
    , m_step(step)
    , m_secrets(secrets)
    , m_watcher(step, linesBefore)
    , m_diagnosis(recorder, step, std::move(book), linesBefore)
    , m_peaks(useBefore)
{}

void StepJudge::feed(const QByteArray &block)
{
    // A password may be an ordinary word, and masking it must not hide evidence.
    m_watcher.feed(block);
    m_diagnosis.feed(m_secrets.mask(block));
}

void StepJudge::publishNews()
{
    publishWatched();
    m_diagnosis.publishNews();
}

StepJudge::Judgement StepJudge::conclude(std::optional<int> exitStatus, qint64 lastOutputLine)
{
    std::optional<Finding> stop = m_watcher.conclude(exitStatus.value_or(-1));
    if (stop)
        stop->message = m_secrets.removeFrom(stop->message);
    publishWatched();
    Judgement judgement{.outcome = {State::Succeeded},
                        .fields = {{"exit_status", exitStatus ? QJsonValue(*exitStatus) : QJsonValue()},
                                   {"evidence", maskedEvidence()},
                                   {"facts", toJsonObject(m_watcher.facts())}}};
    if (!stop && exitStatus != 0) {
        judgement.notes = m_peaks.notes(exitStatus);
        m_diagnosis.feed(judgement.notes);
    }
    judgement.diagnosis = m_diagnosis.conclude(!stop && exitStatus == 0);
    if (stop)
        judgement.outcome = stoppedOutcome(*stop, judgement.diagnosis);
    else if (exitStatus != 0)
        judgement.outcome = failedOutcome(m_step, exitStatus, judgement.diagnosis, lastOutputLine);
    return judgement;
}

QJsonArray StepJudge::maskedEvidence() const
{
    Checks evidence = m_watcher.evidence();
    for (Check &piece : evidence)
        piece.message = m_secrets.removeFrom(piece.message);
    return toJsonArray(evidence);
}

void StepJudge::publishWatched()
{
    for (Finding &finding : m_watcher.takeStops()) {
        finding.message = m_secrets.removeFrom(finding.message);
        for (LogLine &line : finding.lines)
            line.text = m_secrets.removeFrom(line.text);
        m_recorder.record("finding", finding.toJson());
    }
    if (const QString milestone = m_watcher.takeMilestone(); !milestone.isEmpty())
        m_recorder.record("activity", {{"text", milestone}});
    if (!m_nextProgress.hasExpired())
        return;
    if (const std::optional<Progress> progress = m_watcher.takeProgress()) {
        m_recorder.record("progress", {{"done", progress->done},
                                       {"total", progress->total},
                                       {"action", progress->action},
                                       {"action_seconds", progress->actionSeconds}});
        m_nextProgress.setRemainingTime(std::chrono::seconds(1));
    }
}

} // namespace tfb
