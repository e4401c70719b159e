#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/doctor/doctor_report.h"
#include "core/recipe/profile.h"
#include "core/runner/build_machine.h"

#include <QDir>

namespace tfb::cli {
namespace {

DoctorRequest doctorRequestFrom(const Arguments &arguments)
{
    constexpr int mostSeconds = 3600;
    DoctorRequest request{.machine = answersFrom(arguments),
                          .python = cleanValue(arguments.value("python")),
                          .folder = cleanValue(arguments.value("in"))};
    if (request.machine.host.isEmpty())
        request.folder =
            request.folder.isEmpty() ? QDir::currentPath() : resolvePath(request.folder, QDir::currentPath());
    if (arguments.isSet("seconds"))
        request.seconds = cleanValue(arguments.value("seconds")).toInt();
    if (request.seconds < 1 || request.seconds > mostSeconds)
        throw Error(Tr::tr("%1 must be a whole number from %2 to %3. Leave it out for the default.")
                        .arg("--seconds")
                        .arg(1)
                        .arg(mostSeconds));
    return request;
}

QString environmentsText(const QList<Environment> &environments)
{
    QStringList lines;
    for (const Environment &environment : environments)
        lines << "  " + environment.text() + ": " + environment.python;
    return lines.join('\n');
}

QString checkupText(const Checkup &checkup, bool listsOthers)
{
    constexpr qsizetype mostListed = 10;
    const Check verdict = checkup.verdict();
    // The cure comes once, at the end, where it is still on the screen.
    Checks checks = checkup.checks();
    for (Check &check : checks) {
        if (check.id == verdict.id)
            check = {check.id, check.level, check.title, check.message};
    }
    QStringList parts{checksText(checks)};

    QList<Environment> others = checkup.environments;
    others.removeIf(
        [&](const Environment &one) { return one.python == checkup.examination.installation.python; });
    if (listsOthers && !others.isEmpty())
        parts << Tr::tr("To check another of your environments, name it with --python:") + '\n'
                     + environmentsText(others.mid(0, mostListed));
    parts << QString(verdict.title + ". " + verdict.advice).trimmed();
    if (!verdict.command.isEmpty())
        parts << "  " + verdict.command;
    if (const std::optional<NextStep> next = checkup.next()) {
        parts << Tr::tr("The app can do this for you: %1 To start, save the lines below as next.toml and run "
                        "\"tfbuild run next.toml\".")
                     .arg(next->summary)
              << "  " + profileText(next->answers).trimmed().replace('\n', "\n  ");
    }
    return parts.join("\n\n");
}

} // namespace

int doctor(const Arguments &arguments)
{
    const DoctorRequest request = doctorRequestFrom(arguments);
    if (arguments.isSet("list")) {
        const QList<Environment> environments = findEnvironments(*openHost(request.machine), request.folder);
        if (arguments.isSet("json"))
            printJson({{"environments", toJsonArray(environments)}});
        else
            print(environments.isEmpty() ? Tr::tr(
                      "No Python was found on that machine. Give the path of an environment's bin/python.")
                                         : environmentsText(environments));
        return Fine;
    }

    const Checkup checkup = runDoctor(request);
    const QString output = arguments.value("output");
    if (!output.isEmpty() && output != "-")
        saveFile(resolvePath(output, QDir::currentPath()), doctorReport(checkup).toUtf8());
    if (arguments.isSet("json")) {
        QJsonObject json = checkup.toJson();
        if (output == "-")
            json["report"] = doctorReport(checkup);
        printJson(json);
    } else {
        print(output == "-" ? doctorReport(checkup) : checkupText(checkup, request.python.isEmpty()));
    }
    return worstLevel(checkup.checks()) == Level::Stop ? Stop : Fine;
}

} // namespace tfb::cli
