#include "core/report/report.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/journal/journal.h"
#include "core/report/redactor.h"
#include "core/report/sections.h"
#include "core/report/zip_writer.h"

#include <QFile>
#include <QJsonDocument>
#include <QXmlStreamWriter>

namespace tfb {
namespace {

QByteArray htmlReport(const RunState &run, const Redactor &redactor)
{
    return renderHtml(redactor.document(describeRun(run))).toUtf8();
}

QByteArray jsonReport(const RunState &run, const Redactor &redactor)
{
    QJsonObject object = run.toJson();
    object["format"] = 1;
    object["name"] = nullIfEmpty(RunFolder{run.folder}.name());
    object["host"] = run.hostFacts;
    object["source"] = toJsonObject(run.source);
    object["profile"] = repeatingProfile(run);
    object["plan"] = run.plan.toJson();
    object["timeline"] = readTimeline({run.folder}).toJson();
    object["log_excerpt"] = logExcerpt(run);
    return QJsonDocument(redactor.json(object).toObject()).toJson();
}

bool isJunitFailure(const StageSummary &stage)
{
    return stage.state != State::Succeeded && stage.state != State::Pending;
}

// One for the checks and one for each stage. A run that did not succeed always fails one.
QList<StageSummary> junitCases(const RunState &run)
{
    QList<StageSummary> cases = run.stages();
    const bool refused = cases.isEmpty() || firstStop(run.checks) != nullptr;
    cases.prepend({"checks", refused ? run.state() : State::Succeeded});
    if (run.state() != State::Succeeded && std::ranges::none_of(cases, isJunitFailure))
        cases.append({"run", run.state()});
    if (!run.resultProblem().isEmpty())
        cases.append({"result", State::Stopped});
    if (run.isOnlyRehearsed())
        cases.append({"compile-and-verify", State::Pending});
    if (run.isOnlyBuilt())
        cases.append({"verify-on-the-gpu", State::Pending});
    return cases;
}

QByteArray junitReport(const RunState &run, const Redactor &redactor)
{
    const QList<StageSummary> cases = junitCases(run);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", redactor.text(run.title));
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", QString::number(std::ranges::count_if(cases, isJunitFailure)));
    xml.writeAttribute("skipped",
                       QString::number(std::ranges::count(cases, State::Pending, &StageSummary::state)));
    for (const StageSummary &stage : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", run.practice ? "tfbuild.practice" : "tfbuild");
        xml.writeAttribute("name", stage.id);
        xml.writeAttribute("time", QString::number(static_cast<double>(stage.milliseconds) / 1000, 'f', 3));
        if (stage.state == State::Pending) {
            xml.writeEmptyElement("skipped");
        } else if (isJunitFailure(stage)) {
            xml.writeStartElement("failure");
            xml.writeAttribute("type", stateId(stage.state));
            xml.writeAttribute("message", withoutControls(redactor.text(run.verdict())));
            const QString explanation = QString(run.outcome.explanation + '\n' + run.outcome.fix).trimmed();
            xml.writeCharacters(withoutControls(redactor.text(explanation + "\n\n" + logExcerpt(run))));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

// Unpacked, it is a run folder that the app opens.
QByteArray archiveReport(const RunState &run, const Redactor &redactor)
{
    constexpr qint64 block = 1 << 20;
    const RunFolder folder{run.folder};
    const RunFolder packed{run.id};
    ZipWriter zip;
    zip.beginFile(packed.path + "/report.html");
    zip.write(htmlReport(run, redactor));
    zip.beginFile(packed.path + "/report.json");
    zip.write(jsonReport(run, redactor));
    zip.beginFile(packed.profile());
    zip.write(redactor.text(repeatingProfile(run)).toUtf8());
    zip.beginFile(packed.journal());
    readJournal(folder.journal(), 0, [&](const QJsonObject &record) {
        zip.write(QJsonDocument(redactor.json(record).toObject()).toJson(QJsonDocument::Compact) + '\n');
    });
    zip.beginFile(packed.log());
    QFile log(folder.log());
    // The log of a live run may grow for ever. Blocks end with a line, so that no secret is split.
    const qint64 end = log.open(QIODevice::ReadOnly) ? log.size() : 0;
    while (log.pos() < end) {
        QByteArray lines = log.read(block);
        if (lines.isEmpty())
            break;
        lines += log.readLine(16 * block);
        zip.write(redactor.text(QString::fromUtf8(lines)).toUtf8());
    }
    return zip.finish();
}

} // namespace

Document reportDocument(const RunFolder &folder, bool hidesNames)
{
    const RunState run = readRun(folder);
    return Redactor(run, hidesNames).document(describeRun(run));
}

QByteArray runReport(const RunFolder &folder, const QString &format, bool hidesNames)
{
    if (format == "md")
        return renderMarkdown(reportDocument(folder, hidesNames)).toUtf8();
    const RunState run = readRun(folder);
    const Redactor redactor(run, hidesNames);
    if (format == "html")
        return htmlReport(run, redactor);
    if (format == "json")
        return jsonReport(run, redactor);
    if (format == "junit")
        return junitReport(run, redactor);
    if (format == "zip")
        return archiveReport(run, redactor);
    if (format == "pdf")
        throw Error(Tr::tr(
            "Only the window can make a PDF report. Open the run in the window, or print the HTML report."));
    throw Error(
        Tr::tr("There is no report format \"%1\". Use one of: %2.").arg(format, reportFormats.join(", ")));
}

} // namespace tfb
