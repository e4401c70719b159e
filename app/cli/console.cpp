#include "app/cli/console.h"

#include "core/base/error.h"
#include "core/base/parts.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/journal/run_folder.h"
#include "core/journal/run_progress.h"
#include "core/results/use.h"

#include <QDateTime>
#include <QJsonDocument>
#include <cerrno>
#include <cstring>
#include <sys/ioctl.h>
#include <unistd.h>

namespace tfb::cli {

constexpr int labelWidth = 13;

int exitStatusOf(State state)
{
    switch (state) {
    case State::Running:
    case State::Succeeded:
        return Fine;
    case State::Stopped:
        return Stop;
    case State::Cancelled:
        return Cancelled;
    default:
        return StepFailed;
    }
}

void printBytes(const QByteArray &bytes)
{
    const auto size = static_cast<size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
        throw Error(Tr::tr("Cannot write the output: %1. The output is incomplete.")
                        .arg(QString::fromLocal8Bit(std::strerror(errno))));
    }
}

void print(const QString &line)
{
    printBytes(line.toUtf8() + '\n');
}

void printError(const QString &line)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

void printJson(const QJsonObject &object)
{
    printBytes(QJsonDocument(object).toJson());
}

int terminalColumns()
{
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || qgetenv("TERM") == "dumb")
        return 0;
    return size.ws_col > 0 ? size.ws_col : 80;
}

bool usesColour()
{
    return qEnvironmentVariableIsEmpty("NO_COLOR") && terminalColumns() > 0;
}

static QString labelled(const QString &label, Level level, const QString &text)
{
    static const QStringList colours{"32", "0", "33", "1;31"};
    const QString padded = QString(label + ' ').leftJustified(labelWidth);
    return (usesColour() ? "\x1b[" + colours[static_cast<int>(level)] + 'm' + padded + "\x1b[0m" : padded)
           + text.trimmed().replace('\n', '\n' + QString(labelWidth, ' '));
}

static Level levelOf(State state)
{
    if (state == State::Failed || state == State::Stopped)
        return Level::Stop;
    return state == State::Succeeded ? Level::Ok : Level::Unknown;
}

QString checksText(const Checks &checks)
{
    QStringList entries;
    for (const Check &check : checks)
        entries.append(labelled(levelName(check.level), check.level,
                                check.title + ": " + check.message + '\n' + check.fix()));
    return entries.join('\n');
}

QString wrapped(const QString &text, int width)
{
    static const QRegularExpression numbered(R"(^\d\. )");
    QStringList lines;
    for (const QString &paragraph : text.split('\n')) {
        const QString indent = paragraph.contains(numbered) ? "    " : " ";
        lines.append(" ");
        for (const QString &word : paragraph.split(' ', Qt::SkipEmptyParts)) {
            if (lines.last().size() > indent.size() && lines.last().size() + word.size() >= width)
                lines.append(indent);
            lines.last() += ' ' + word;
        }
    }
    return lines.join('\n');
}

QString linesText(const Finding &finding)
{
    QStringList lines{finding.place().isEmpty() ? Tr::tr("From the log")
                                                : Tr::tr("From the log: %1").arg(finding.place())};
    for (const LogLine &line : finding.lines)
        lines << (line.number == finding.line ? ">" : " ") + QString::number(line.number).rightJustified(6)
                     + "  " + line.text;
    return lines.join('\n');
}

QString findingsText(const QList<Finding> &findings)
{
    QStringList entries;
    for (const Finding &finding : findings) {
        entries << wrapped(QString(finding.heading() + ": " + finding.summary()).trimmed());
        if (!finding.explanation.isEmpty())
            entries << "  "
                           + wrapped(finding.explanation + ' '
                                     + (finding.severity == Severity::Earlier ? "" : finding.advice))
                                 .replace("\n", "\n  ");
    }
    return entries.join('\n');
}

// Why the run ended, and what would help.
static QStringList outcomeParagraphs(const RunState &run)
{
    const Outcome &outcome = run.outcome;
    const std::optional<Finding> root = run.rootFinding();
    QStringList paragraphs{QString(run.verdict() + '\n' + outcome.fix).trimmed()};
    if (root && !outcome.explanation.isEmpty())
        paragraphs =
            QStringList{firstLineOf(run.verdict()), outcome.title + '\n' + wrapped(outcome.explanation),
                        linesText(*root), Tr::tr("What to do") + '\n' + wrapped(outcome.fix)};
    if (outcome.cure) {
        const QString command =
            "tfbuild resume " + run.id + (outcome.cure->needsFolder ? " --apply --folder DIR" : " --apply");
        paragraphs << Tr::tr("Suggested fix") + "\n  " + outcome.cure->text().replace("\n", "\n  ") + "\n  "
                          + Tr::tr("To apply this change and resume the run: %1").arg(command);
    }
    return paragraphs;
}

static QStringList progressLines(const RunState &run)
{
    const std::optional<StepPosition> position = stepPositionOf(run);
    if (!position)
        return {run.activityText()};
    return {position->text(), run.activityText() == position->title ? QString() : run.activityText(),
            timeLeftText(run, QDateTime::currentMSecsSinceEpoch())};
}

QString namedTitle(const QString &name, const QString &title)
{
    return name.isEmpty() ? title : '"' + name + "\"  " + title;
}

QJsonObject runJson(const RunState &run)
{
    QJsonObject json = run.toJson();
    json["name"] = nullIfEmpty(RunFolder{run.folder}.name());
    return json;
}

QString runText(const RunState &run)
{
    QStringList stages;
    for (const StageSummary &stage : run.stages()) {
        const QString time = stage.state == State::Pending ? QString() : durationText(stage.milliseconds);
        const QString name = run.onlyRehearses && stage.id == "build" ? "rehearsal" : stage.id;
        stages.append(
            labelled(stateName(stage.state), levelOf(stage.state), name.leftJustified(labelWidth) + time));
    }
    Checks otherStops = run.checks;
    otherStops.removeIf(
        [&](const Check &check) { return check.level != Level::Stop || check.id == run.outcome.cause; });

    QStringList ending = progressLines(run);
    if (!run.isRunning())
        ending = QStringList{outcomeParagraphs(run).join("\n\n")
                             + (run.outcome.explanation.isEmpty() ? "" : "\n")};
    if (run.progress && run.isRunning())
        ending << Tr::tr("%1 of %2 build actions are done").arg(run.progress->done).arg(run.progress->total);
    if (run.resultState == ResultState::Unsafe)
        ending << Tr::tr("To repair this result and verify it again: %1").arg("tfbuild mend " + run.id);
    // Once the build has ended, what it did says more.
    const std::optional<Rehearsal> rehearsal =
        run.isRunning() || run.onlyRehearses ? run.rehearsal() : std::nullopt;
    if (rehearsal)
        ending << rehearsal->estimateText();
    ending << run.sourceWarning() << run.cacheText();
    for (const Artifact &artifact : run.resultProblem().isEmpty() ? run.artifacts : QList<Artifact>())
        ending << artifact.title() + ": " + artifact.path;
    for (const Guide &guide : run.guides()) {
        const QString first = guide.instructions.value(0).code;
        if (guide.id == "python")
            ending << Tr::tr("To use the result: %1").arg(first);
        else if (run.plan.artifacts.contains(guide.id + "-package"))
            ending << Tr::tr("To use the result from %1: %2, then follow README.txt in that folder")
                          .arg(guide.title, first);
        else
            ending << '\n' + guide.text().trimmed();
    }
    if (!run.guides().isEmpty() && hasOwnEnvironment(run) && !run.plan.python.isEmpty())
        ending << Tr::tr("To use the result in Jupyter, in your own environment or on another machine: %1")
                      .arg("tfbuild use --help");
    if (run.outcome.line > 0)
        ending
            << Tr::tr("Log: %1, line %2").arg(RunFolder{run.folder}.log(), QString::number(run.outcome.line));
    if (run.isOnlyRehearsed())
        ending << Tr::tr("To start the full build, keeping what was already compiled: %1")
                      .arg("tfbuild resume " + run.id);
    else if (run.canResume())
        ending << Tr::tr("To resume the run: %1").arg("tfbuild resume " + run.id);
    if (run.isRunning())
        ending << run.leavingAdvice() << Tr::tr("To watch the run: %1").arg("tfbuild follow " + run.id);
    ending.removeAll(QString());

    QStringList charts;
    for (const Comparison &chart : run.benchmark ? run.benchmark->comparisons() : QList<Comparison>())
        charts << chart.text();

    QStringList paragraphs{QString("%1\n%2: %3, %4")
                               .arg(namedTitle(RunFolder{run.folder}.name(), run.title), run.id,
                                    run.stateText(), durationText(run.elapsedMilliseconds())),
                           stages.join('\n'),
                           run.resultProblem().isEmpty() ? checksText(run.evidence() + otherStops)
                                                         : QString(),
                           rehearsal ? checksText(rehearsal->checks()) : QString(),
                           charts.join('\n'),
                           run.ruleProblems.join('\n'),
                           ending.join('\n')};
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

} // namespace tfb::cli
