#include "core/report/report.h"

#include "core/log/log_index.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/report/document.h"
#include "core/report/script.h"

#include <QDateTime>
#include <QFile>
#include <QJsonDocument>
#include <QXmlStreamWriter>

namespace tfb {
namespace {

QString profileOf(const RunFolder &folder)
{
    QFile file(folder.profile());
    return file.open(QIODevice::ReadOnly) ? withoutSecrets(QString::fromUtf8(file.readAll())) : QString();
}

// Around the line that shows why the run ended, or else the end of the log.
QString logExcerpt(const RunFolder &folder, const RunState &run)
{
    constexpr qint64 length = 60;
    LogIndex log(folder.log());
    log.extend();
    const qint64 start = run.outcome.line > 0 ? run.outcome.line - length / 3 : log.lineCount();
    qint64 number = std::max<qint64>(0, std::min(start, log.lineCount() - length));
    QString text;
    for (const QString &line : log.lines(number, length))
        text += QString::number(++number).rightJustified(6) + "  " + line + '\n';
    return text;
}

Section checksSection(const QString &heading, const Checks &checks)
{
    Section section{heading, {}, {Tr::tr("Result"), Tr::tr("What"), Tr::tr("Details")}};
    for (const Check &check : checks)
        section.rows.append(
            {levelName(check.level), check.title, QString(check.message + '\n' + check.fix()).trimmed()});
    return section;
}

Section summarySection(const RunState &run)
{
    Section section{Tr::tr("This run")};
    section.rows = {
        {Tr::tr("Id"), run.id},
        {Tr::tr("Started"), QDateTime::fromMSecsSinceEpoch(run.createdAt).toString("yyyy-MM-dd HH:mm t")},
        {Tr::tr("Working time"), durationText(run.elapsedMilliseconds())},
        {Tr::tr("Source"), run.source["location"]},
        {Tr::tr("Ref"), run.source["ref"]},
        {Tr::tr("Commit"), run.source["commit"].isEmpty() ? run.stepFacts["commit"] : run.source["commit"]},
        {Tr::tr("Python"), run.existingPython},
        {Tr::tr("Package"), run.existingPackage},
        {Tr::tr("TensorFlow"), run.stepFacts["tensorflow"]},
        {Tr::tr("TensorFlow-Java"), run.stepFacts["tensorflow_java"]},
        {Tr::tr("gcc"), run.stepFacts["gcc"]},
        {Tr::tr("Bazel"), run.stepFacts["bazel"]},
        {Tr::tr("Caches"), run.cacheText()},
        {Tr::tr("Build machine"), run.host},
        {Tr::tr("Workspace"), run.plan.workspace}};
    section.rows.removeIf([](const QStringList &row) { return row.last().isEmpty(); });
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
    section.columns = {Tr::tr("Setting"), benchmark.name, Tr::tr("stock TensorFlow")};
    for (auto setting = benchmark.plugin.settings.begin(); setting != benchmark.plugin.settings.end();
         ++setting)
        section.rows.append({setting.key(), setting.value(), benchmark.stock.settings[setting.key()]});
    return section;
}

Document describe(const RunFolder &folder, const RunState &run)
{
    Section stages{Tr::tr("Stages"), {}, {Tr::tr("Stage"), Tr::tr("State"), Tr::tr("Time")}};
    for (const StageSummary &stage : run.stages()) {
        stages.rows.append({stageTitle(stage.id), stateName(stage.state),
                            stage.state == State::Pending ? QString() : durationText(stage.milliseconds)});
    }
    Section findings{Tr::tr("Findings"), {}, {Tr::tr("Log line"), Tr::tr("Kind"), Tr::tr("Details")}};
    for (const Finding &finding : run.findings) {
        findings.rows.append(
            {QString::number(finding.line), severityName(finding.severity),
             QStringList{finding.title, finding.explanation, finding.message}.join('\n').trimmed()});
    }
    Section artifacts{Tr::tr("Results")};
    for (const Artifact &artifact : run.artifacts) {
        artifacts.rows.append(
            {artifact.title(),
             artifact.path + (artifact.sha256.isEmpty() ? "" : "\nSHA-256 " + artifact.sha256)});
    }

    Document document{run.title,
                      run.isOnlyBuilt() ? "unverified" : stateId(run.state()),
                      run.stateText(),
                      {run.verdict(), run.outcome.explanation, run.outcome.fix},
                      {}};
    document.verdict.removeAll(QString());
    document.sections = {checksSection(Tr::tr("Evidence"), run.evidence()), benchmarkSection(run), artifacts};
    for (const Guide &guide : run.guides())
        document.sections.append(
            {Tr::tr("To use it from %1").arg(guide.title), {}, {}, {}, {}, {}, guide.instructions});
    document.sections += {
        findings,
        summarySection(run),
        stages,
        checksSection(Tr::tr("Checks before the build"), run.checks),
        patchesSection(run),
        {Tr::tr("Profile"),
         {Tr::tr("Save this as a file and give it to \"tfbuild run\" to repeat the build.")},
         {},
         {},
         profileOf(folder)},
        {Tr::tr("Commands"), {}, {}, {}, run.plan.stages.isEmpty() ? QString() : planCommands(run.plan)},
        {Tr::tr("From the log"), {}, {}, {}, logExcerpt(folder, run)},
    };
    document.sections.removeIf([](const Section &section) {
        return section.rows.isEmpty() && section.code.isEmpty() && section.charts.isEmpty()
               && section.instructions.isEmpty();
    });
    return document;
}

QByteArray json(const RunFolder &folder, const RunState &run)
{
    QJsonObject object = run.toJson();
    object["format"] = 1;
    object["host"] = run.hostFacts;
    object["source"] = toJsonObject(run.source);
    object["profile"] = profileOf(folder);
    object["plan"] = run.plan.toJson();
    object["log_excerpt"] = logExcerpt(folder, run);
    return QJsonDocument(object).toJson();
}

// One test case for the checks and one for each stage. A run that did not succeed always fails one.
QByteArray junit(const RunFolder &folder, const RunState &run)
{
    const auto isFault = [](const StageSummary &stage) {
        return stage.state != State::Succeeded && stage.state != State::Pending;
    };
    QList<StageSummary> cases = run.stages();
    const bool refused = cases.isEmpty() || firstStop(run.checks) != nullptr;
    cases.prepend({"checks", refused ? run.state() : State::Succeeded});
    if (run.state() != State::Succeeded && std::ranges::none_of(cases, isFault))
        cases.append({"run", run.state()});
    if (run.isOnlyBuilt())
        cases.append({"verify-on-the-gpu", State::Pending});

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", run.title);
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", QString::number(std::ranges::count_if(cases, isFault)));
    xml.writeAttribute("skipped",
                       QString::number(std::ranges::count(cases, State::Pending, &StageSummary::state)));
    for (const StageSummary &stage : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", run.practice ? "tfbuild.practice" : "tfbuild");
        xml.writeAttribute("name", stage.id);
        xml.writeAttribute("time", QString::number(static_cast<double>(stage.milliseconds) / 1000, 'f', 3));
        if (stage.state == State::Pending) {
            xml.writeEmptyElement("skipped");
        } else if (isFault(stage)) {
            xml.writeStartElement("failure");
            xml.writeAttribute("type", stateId(stage.state));
            xml.writeAttribute("message", withoutControls(run.verdict()));
            xml.writeCharacters(withoutControls(run.outcome.explanation + ' ' + run.outcome.fix).trimmed()
                                + "\n\n" + logExcerpt(folder, run));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace

QByteArray runReport(const RunFolder &folder, const QString &format)
{
    const RunState run = readRun(folder);
    if (format == "html")
        return renderHtml(describe(folder, run)).toUtf8();
    if (format == "md")
        return renderMarkdown(describe(folder, run)).toUtf8();
    if (format == "json")
        return json(folder, run);
    if (format == "junit")
        return junit(folder, run);
    throw Error(
        Tr::tr("There is no report format \"%1\". Use one of: %2.").arg(format, reportFormats.join(", ")));
}

} // namespace tfb
