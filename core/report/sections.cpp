#include "core/report/sections.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/history.h"
#include "core/journal/run_ending.h"
#include "core/log/log_index.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/profile.h"
#include "core/report/script.h"

#include <QDateTime>

namespace tfb {
namespace {

Section checksSection(const QString &heading, Checks checks)
{
    std::ranges::stable_sort(checks, std::greater(), &Check::level);
    Section section{.heading = heading, .columns = {Tr::tr("Result"), Tr::tr("Check"), Tr::tr("Details")}};
    for (const Check &check : checks)
        section.rows.append(
            {levelName(check.level), check.title, QString(check.message + '\n' + check.fix()).trimmed()});
    return section;
}

Section detailsSection(const QString &heading, const Details &details)
{
    Section section{heading};
    for (const Detail &detail : details) {
        if (!detail.value.isEmpty())
            section.rows.append({detail.name, detail.value});
    }
    return section;
}

Section foldedSection(Section section)
{
    section.isLong = true;
    return section;
}

Section foldedCodeSection(const QString &heading, const QString &code)
{
    return {.heading = heading, .code = code, .isLong = true};
}

QString numberedLine(qint64 number, const QString &text)
{
    return QString::number(number).rightJustified(6) + "  " + text + '\n';
}

Section askedSection(const RunState &run)
{
    Details details{{"run", Tr::tr("Run"), run.id},
                    {"started", Tr::tr("Started"),
                     QDateTime::fromMSecsSinceEpoch(run.createdAt).toString("yyyy-MM-dd HH:mm t")}};
    if (const std::optional<Answers> answers = answersOf(run)) {
        const Answers defaults;
        for (const ProfileChange &change : changesBetween(defaults, *answers))
            details.append({change.key, change.key, cleanValue(change.to)});
    }
    return detailsSection(Tr::tr("Settings"), details);
}

Section machineSection(const RunState &run)
{
    Details details = machineDetails(run);
    QStringList installed;
    const QJsonObject found = run.hostFacts["tools"].toObject();
    for (const Detail &tool : toolDetails(run)) {
        if (found.contains(tool.id))
            installed << tool.name + ' ' + tool.value;
        else
            details << tool;
    }
    details.append({"installed", Tr::tr("Installed"), installed.join(", ")});
    details.append({"workspace", Tr::tr("Workspace"), run.plan.workspace});
    return detailsSection(Tr::tr("Machine and tools"), details);
}

Section packagesSection(const RunState &run)
{
    Details details;
    QStringList others;
    for (const Detail &package : packageDetails(run)) {
        if (isImportantPackage(package.id))
            details << package;
        else
            others << package.name + ' ' + package.value;
    }
    details.append({"others", Tr::tr("Others"), others.join(", ")});
    return detailsSection(Tr::tr("Packages"), details);
}

// Where the user chose to do without a check, or to depart from what the app would do.
Section waiversSection(const RunState &run, const Timeline &timeline)
{
    const Answers answers = answersOf(run).value_or(defaultAnswers());
    StringMap byKey = recipeOf(answers).waivers(answers);
    if (run.practice)
        byKey["practice"] =
            Tr::tr("Only a small practice project was built, and the hardware checks were skipped.");
    if (!answers.warningsAsErrors)
        byKey["warnings_as_errors"] = Tr::tr("Compiler warnings were not treated as errors.");
    if (!answers.rehearse && !run.rehearsal())
        byKey["rehearse"] = Tr::tr("The rehearsal before compiling was skipped.");
    byKey["os_family"] = answers.osFamily;

    Details details;
    for (auto waiver = byKey.begin(); waiver != byKey.end(); ++waiver)
        details.append({waiver.key(), waiver.key(), waiver.value()});
    details.append({"cures", Tr::tr("Fixes applied"), timeline.appliedChanges.join('\n')});
    return detailsSection(Tr::tr("Skipped checks and applied fixes"), details);
}

Section timelineSection(const RunState &run, const Timeline &timeline)
{
    Section section{.heading = Tr::tr("Timeline"),
                    .columns = {Tr::tr("Stage"), Tr::tr("State"), Tr::tr("Time")}};
    const QString workingTime = Tr::tr("Working time: %1.").arg(durationText(run.elapsedMilliseconds()));
    section.paragraphs << QString(workingTime + ' ' + run.cacheText()).trimmed();
    if (timeline.samples.size() > 1) {
        section.timeline = timeline;
        if (answersOf(run).value_or(Answers()).usesSlurm())
            section.paragraphs << Tr::tr(
                "The chart shows the memory and processor of the login node, not those of the Slurm jobs.");
    }
    for (const StageSummary &stage : run.stages())
        section.rows.append({run.titleOfStage(stage.id), stateName(stage.state),
                             stage.state == State::Pending ? QString() : durationText(stage.milliseconds)});
    return section;
}

Section findingsSection(const RunState &run)
{
    Section section{Tr::tr("Errors and notices in the log")};
    QList<Finding> findings = run.findings;
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    for (const Finding &finding : std::as_const(findings)) {
        QString lines;
        for (const LogLine &line : finding.lines)
            lines += numberedLine(line.number, line.text);
        const QString words = finding.heading() + ": " + finding.summary() + '\n' + finding.explanation + '\n'
                              + (finding.isFailure() ? finding.advice : QString());
        section.instructions.append({words.trimmed(), lines});
    }
    section.isLong = std::ranges::none_of(findings, &Finding::isFailure);
    return section;
}

Section patchesSection(const RunState &run)
{
    Section section = checksSection(Tr::tr("Patches"), run.patchResults());
    for (const PlannedPatch &patch : run.plan.patches) {
        if (patch.applies)
            section.instructions.append(
                {QString("%1: %2. %3 %4").arg(patch.id, patch.title, patch.reason, patch.status),
                 patch.diff});
    }
    section.isLong = true;
    return section;
}

Section rehearsalSection(const RunState &run)
{
    const std::optional<Rehearsal> rehearsal = run.rehearsal();
    if (!rehearsal)
        return {};
    Section section = checksSection(Tr::tr("Rehearsal"), rehearsal->checks());
    section.paragraphs << rehearsal->estimateText();
    section.isLong = !run.onlyRehearses;
    return section;
}

Section benchmarkSection(const RunState &run)
{
    Section section{Tr::tr("Benchmark")};
    if (!run.benchmark)
        return section;
    const Benchmark &benchmark = *run.benchmark;
    section.paragraphs = {benchmark.summary(), benchmark.method().join(' ')};
    section.charts = benchmark.comparisons();
    section.columns = {Tr::tr("Setting"), benchmark.name, Tr::tr("standard TensorFlow")};
    for (auto setting = benchmark.plugin.settings.begin(); setting != benchmark.plugin.settings.end();
         ++setting)
        section.rows.append({setting.key(), setting.value(), benchmark.stock.settings[setting.key()]});
    return section;
}

Section artifactsSection(const RunState &run)
{
    Details details;
    for (const Artifact &artifact : run.artifacts)
        details.append({artifact.kind, artifact.title(),
                        artifact.path + (artifact.sha256.isEmpty() ? "" : "\nSHA-256 " + artifact.sha256)});
    return detailsSection(Tr::tr("Files"), details);
}

QStringList verdictParagraphs(const RunState &run)
{
    const std::optional<Failure> failure = failureOfRun(run);
    QStringList paragraphs{run.verdict()};
    if (failure && run.resultProblem().isEmpty())
        paragraphs = QStringList{failure->title, failure->whatHappened, failure->errorLine};
    paragraphs.removeAll(QString());
    return paragraphs;
}

Section fixSection(const RunState &run)
{
    const std::optional<Failure> failure = failureOfRun(run);
    Section section{Tr::tr("What to do")};
    if (failure && !(failure->advice + failure->command).isEmpty())
        section.instructions.append({failure->advice, failure->command});
    if (run.outcome.cure)
        section.instructions.append(
            {Tr::tr("\"Apply and resume\" in the app makes this change: %1").arg(run.outcome.cure->summary)});
    return section;
}

// What the verdict rests on comes first, then how to use the result, then how it was made.
QList<Section> sectionsOf(const RunState &run)
{
    const Timeline timeline = readTimeline({run.folder});
    const QString commands = run.plan.stages.isEmpty() ? QString() : planCommands(run.plan);
    const QString excerpt = run.state() == State::Succeeded ? QString() : logExcerpt(run);
    QList<Section> leading{fixSection(run), checksSection(Tr::tr("Evidence"), run.evidence()),
                           benchmarkSection(run)};
    QList<Section> details{artifactsSection(run),
                           foldedSection(askedSection(run)),
                           machineSection(run),
                           foldedSection(packagesSection(run)),
                           detailsSection(Tr::tr("Source"), sourceDetails(run)),
                           waiversSection(run, timeline),
                           timelineSection(run, timeline)};
    Section checks = checksSection(Tr::tr("Checks before the build"), run.checks);
    checks.isLong = firstStop(run.checks) == nullptr;
    // Each of these is folded unless it bears on the verdict.
    for (const Section &section : {checks, rehearsalSection(run), findingsSection(run)})
        (section.isLong ? details : leading) << section;
    leading << foldedCodeSection(Tr::tr("Log lines"), excerpt);
    for (const Guide &guide : run.guides())
        leading.append({.heading = Tr::tr("How to use it from %1").arg(guide.title),
                        .instructions = guide.instructions});
    const Section profile{
        .heading = Tr::tr("Profile"),
        .paragraphs = {Tr::tr(
            "Save this text as a file, and give the file to \"tfbuild run\" to repeat the build.")},
        .code = repeatingProfile(run)};
    details << patchesSection(run) << foldedCodeSection(Tr::tr("Commands"), commands)
            << foldedSection(profile);
    return leading + details;
}

} // namespace

QString repeatingProfile(const RunState &run)
{
    QString text;
    // One that has been damaged since is shown as it is.
    if (!failureOf([&] { text = profileText(repeatingAnswers(run)); }).isEmpty())
        failureOf([&] { text = readUserText(RunFolder{run.folder}.profile()); });
    return text;
}

QString logExcerpt(const RunState &run)
{
    constexpr qint64 length = 60;
    LogIndex log(RunFolder{run.folder}.log());
    log.extend();
    const qint64 start = run.outcome.line > 0 ? run.outcome.line - length / 3 : log.lineCount();
    qint64 number = std::max<qint64>(0, std::min(start, log.lineCount() - length));
    QString text;
    for (const QString &line : log.lines(number, length))
        text += numberedLine(++number, line);
    return text;
}

Document describeRun(const RunState &run)
{
    const bool isUnverified = run.isOnlyBuilt() || run.isOnlyRehearsed() || !run.resultProblem().isEmpty();
    const QString name = RunFolder{run.folder}.name();
    Document document{.title = name.isEmpty() ? run.title : Tr::tr("%1: %2").arg(name, run.title),
                      .tone = isUnverified ? "unverified" : stateId(run.state()),
                      .state = run.stateText(),
                      .verdict = verdictParagraphs(run),
                      .sections = sectionsOf(run)};
    if (document.tone == "succeeded" && hasDisappointingBenchmark(run))
        document.tone = "not-faster";
    document.sections.removeIf([](const Section &section) {
        return section.rows.isEmpty() && section.code.isEmpty() && section.charts.isEmpty()
               && section.instructions.isEmpty();
    });
    return document;
}

} // namespace tfb
