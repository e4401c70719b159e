#include "core/doctor/examine.h"

#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/diagnose/diagnosis.h"
#include "core/planning/cures.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/kit/mending.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/tool_tables.h"

#include <QDir>
#include <QJsonDocument>

namespace tfb {
namespace {

QString doctorsSettings(std::chrono::seconds limit)
{
    QJsonObject limits;
    for (const Version &release : toolTables().releases.keys())
        limits[release.toString()] = QJsonArray::fromStringList(knownLimitsOf(release));
    QJsonArray pythons;
    for (const Version &version : supportedPythons(toolTables().suggestedTensorFlow))
        pythons.prepend("python" + version.toString());
    QJsonArray extras;
    for (const QString &name : recipeNames()) {
        if (QFile::exists(":/doctor/doctor_" + name + ".py"))
            extras << name;
    }
    const QJsonObject settings{{"seconds", static_cast<int>(limit.count())},
                               {"limits", limits},
                               {"pythons", pythons},
                               {"extras", extras}};
    return QJsonDocument(settings).toJson(QJsonDocument::Compact);
}

// Each module's name, and then its source.
QStringList doctorsModules()
{
    QStringList files{"helpers/claims.py", "helpers/everyday_kernels.py"};
    for (const QString &name : QDir(":/doctor").entryList({"doctor*.py"}, QDir::Files))
        files << "doctor/" + name;
    for (const Recipe *recipe : recipes()) {
        for (const QString &name : recipe->doctorsHelpers())
            files << "helpers/" + name;
    }
    QStringList words;
    for (const QString &file : std::as_const(files))
        words << QFileInfo(file).baseName() << resourceText(file);
    return words;
}

} // namespace

std::variant<Installation, UnexaminedPython> inspectPython(Host &host, const QString &python,
                                                           const QString &folder, std::chrono::seconds limit)
{
    const Host::Output output =
        host.run(resourceText("host/examine.sh"),
                 QStringList{python, folder, resourceText("doctor/start.py"), doctorsSettings(limit)}
                     + doctorsModules(),
                 limit + std::chrono::seconds(100));
    if (!output.succeeded)
        throw Error(
            Tr::tr("There is no folder %1. Choose the folder in which you start Python.").arg(folder));
    // A .pth file or sitecustomize.py may print before it.
    const QJsonDocument record =
        QJsonDocument::fromJson(firstLineOf(textAfter(output.text, "\nTFBUILD-DOCTOR ")).toUtf8());
    if (record.isObject())
        return Installation::fromJson(python, record.object());
    const QString old = firstLineOf(textAfter(output.text, "\nTFBUILD-OLD-PYTHON "));
    return UnexaminedPython{
        .output = output.text, .version = findVersion(old), .hasTensorFlow = old.endsWith(" yes")};
}

Examination examinationOf(const Installation &installation, HostFacts host, const Answers &machine)
{
    if (installation.processorFeatures)
        host.cpuFeatures = installation.processorFeatures;
    Examination examination{.host = host, .installation = installation, .machine = machine};
    if (!installation.trial)
        return examination;
    const Installation::Trial &trial = *installation.trial;
    // A sound TensorFlow needs no rules, which take a moment to load.
    if (trial.stage == "done" && !trial.log.contains("\nFAIL "))
        return examination;

    MatchCollector matches(RuleBook::load());
    matches.feed(trial.log.toStdString());
    matches.finish();
    const Diagnosis diagnosis = diagnose(matches, [&](const Finding & /*finding*/, const StringMap &known) {
        return machineValues(host, known);
    });
    if (diagnosis.verdict == Diagnosis::Verdict::Explained && diagnosis.root) {
        examination.loggedCause = diagnosis.root->cause;
        examination.loggedExplanation = diagnosis.explanation();
        examination.loggedFix = diagnosis.fix();
        examination.loggedValues = diagnosis.values;
    }
    return examination;
}

} // namespace tfb
