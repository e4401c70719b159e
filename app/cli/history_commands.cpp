#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/history/deletion.h"
#include "core/history/history.h"
#include "core/journal/run_summary.h"
#include "core/report/report.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace tfb::cli {

// As it stands in the indented list.
static QByteArray listedJson(const RunState &run)
{
    const QByteArray indent(8, ' ');
    return indent + QJsonDocument(runJson(run)).toJson().trimmed().replace('\n', '\n' + indent);
}

// Parsing each run's cached JSON only to write it again would take most of the time.
static void printRunsAsJson()
{
    printBytes("{\n    \"runs\": [");
    QByteArray separator = "\n";
    for (const RunFolder &folder : listRuns()) {
        RunReader reader(folder);
        printBytes(std::exchange(separator, ",\n") + readThroughCache(reader, "status", listedJson).content);
    }
    printBytes("\n    ]\n}\n");
}

int runs(const Arguments &arguments)
{
    if (arguments.isSet("json")) {
        printRunsAsJson();
        return Fine;
    }
    // One at a time, since the first listing of a long history takes a while.
    const QList<RunFolder> folders = listRuns();
    for (const RunFolder &folder : folders) {
        const RunSummary run = summariseRun(folder);
        print(run.id + "  " + QString(run.stateText + ' ').leftJustified(21)
              + namedTitle(run.name, run.title));
    }
    if (folders.isEmpty())
        print(Tr::tr("There are no runs yet. To test this machine with a practice build: %1")
                  .arg("tfbuild run --practice"));
    return Fine;
}

int giveName(const Arguments &arguments)
{
    const RunFolder folder = findRun(operand(arguments));
    nameRun(folder, arguments.positionalArguments().value(2));
    const QString name = folder.name();
    if (arguments.isSet("json"))
        printJson({{"id", folder.id()}, {"name", nullIfEmpty(name)}});
    else if (name.isEmpty())
        print(Tr::tr("Run %1 now has no name.").arg(folder.id()));
    else
        print(Tr::tr("Run %1 is now named \"%2\".").arg(folder.id(), name));
    return Fine;
}

int report(const Arguments &arguments)
{
    const QString output = arguments.value("output");
    const QString suffix = QFileInfo(output).suffix().toLower().replace("xml", "junit");
    const QString implied = reportFormats.contains(suffix) || suffix == "pdf" ? suffix : "html";
    const QString format = arguments.isSet("format") ? arguments.value("format").toLower() : implied;
    if (format == "zip" && (output.isEmpty() || (output == "-" && arguments.isSet("json"))))
        throw Error(Tr::tr("A zip report needs a file name. Add an option such as: -o report.zip"));
    const QByteArray content = runReport(findRun(operand(arguments)), format, arguments.isSet("anonymous"));
    if (output.isEmpty() || output == "-") {
        if (arguments.isSet("json") && format != "json")
            printJson({{"format", format}, {"report", QString::fromUtf8(content)}});
        else
            printBytes(content);
        return Fine;
    }
    saveFile(output, content);
    if (arguments.isSet("json"))
        printJson({{"format", format}, {"path", QFileInfo(output).absoluteFilePath()}});
    else
        print(Tr::tr("Wrote %1").arg(output));
    return Fine;
}

int compare(const Arguments &arguments)
{
    const RunState first = readRun(findRun(operand(arguments)));
    const RunState second = readRun(findRun(arguments.positionalArguments().value(2)));
    const QList<Difference> differences = compareRuns(first, second);
    if (arguments.isSet("json")) {
        printJson({{"first", first.id}, {"second", second.id}, {"differences", toJsonArray(differences)}});
        return Fine;
    }
    const auto side = [](const QString &sign, QString value) {
        return "\n    " + sign + (value.isEmpty() ? Tr::tr("none") : value.replace('\n', "\n      "));
    };
    print("- " + first.id + "  " + first.title + "\n+ " + second.id + "  " + second.title);
    QString group;
    for (const Difference &difference : differences) {
        if (std::exchange(group, difference.group) != difference.group)
            print('\n' + difference.groupTitle());
        print("  " + difference.name + side("- ", difference.first) + side("+ ", difference.second));
    }
    if (differences.isEmpty())
        print('\n' + Tr::tr("Nothing differs."));
    return Fine;
}

int erase(const Arguments &arguments)
{
    const RunFolder folder = findRun(operand(arguments));
    const QString id = folder.id();
    const Deletion deletion = deleteRun(folder);
    QJsonObject json = deletion.toJson();
    json["id"] = id;
    if (arguments.isSet("json"))
        printJson(json);
    else
        print(Tr::tr("Deleted %1, which freed %2.").arg(id, QLocale().formattedDataSize(deletion.bytes, 1))
              + '\n' + deletion.text());
    return Fine;
}

} // namespace tfb::cli
