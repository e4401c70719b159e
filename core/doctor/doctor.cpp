#include "core/doctor/doctor.h"

#include "core/base/secrets.h"
#include "core/base/tr.h"
#include "core/doctor/examine.h"
#include "core/doctor/observations.h"
#include "core/probe/probe.h"
#include "core/recipe/profile.h"
#include "core/runner/build_machine.h"

namespace tfb {
namespace {

QList<Observation> observeUnexamined(const Examination &examination, const UnexaminedPython &python)
{
    const QString title = Tr::tr("Python");
    if (python.output.contains("File \"<tfbuild doctor>\"")) {
        return {{{"python", Level::Unknown, title,
                  Tr::tr("The app's own test program failed in this Python. That does not show whether "
                         "TensorFlow works. The error is in the report.")}}};
    }
    if (python.version.isNull()) {
        const QStringList lines = python.output.trimmed().split('\n');
        const QString fatal = lines.filter("Fatal Python error").value(0, lines.last()).left(300);
        return {
            {{"python", Level::Stop, Tr::tr("Python does not start"),
              fatal.isEmpty() ? Tr::tr("Python ended with no error message.") : fatal,
              Tr::tr("Check that %1 is a Python interpreter, and that PYTHONHOME is not set. If this is a "
                     "virtual environment (venv) whose Python was removed, create the environment again.")
                  .arg(examination.installation.python)},
             "python-broken"}};
    }
    if (!python.hasTensorFlow)
        return {missingTensorFlow(examination)};
    return {{{"python", Level::Unknown, title,
              Tr::tr("TensorFlow is installed, but this is Python %1, and the app can examine only Python "
                     "3.8 and later.")
                  .arg(python.version.toString())}}};
}

// The commonest reason for "No module named tensorflow" is that it was installed with another Python.
void mentionOtherEnvironments(QList<Observation> &observations, const QList<Environment> &environments)
{
    const auto other =
        std::ranges::find_if(environments, [](const Environment &one) { return !one.tensorflow.isEmpty(); });
    for (Observation &observation : observations) {
        if (observation.cause == "not-installed" && other != environments.end())
            observation.check.message += ' '
                                         + Tr::tr("You may have meant %1, which has TensorFlow %2.")
                                               .arg(other->python, other->tensorflow);
    }
}

QString choosePython(Host &host, const DoctorRequest &request, const QList<Environment> &environments)
{
    if (!request.python.isEmpty())
        return findPython(host, request.machine, request.python);
    if (environments.isEmpty())
        throw Error(
            Tr::tr("No Python was found on that machine. Give the path of an environment's bin/python."));
    return environments.first().python;
}

} // namespace

Checks Checkup::checks() const
{
    Checks all;
    std::ranges::transform(observations, std::back_inserter(all), &Observation::check);
    return all;
}

std::optional<Observation> Checkup::finding() const
{
    const auto worst =
        std::ranges::max_element(observations, {}, [](const Observation &one) { return one.check.level; });
    return worst == observations.end() || worst->check.level < Level::Warn ? std::nullopt
                                                                           : std::optional(*worst);
}

Check Checkup::verdict() const
{
    const std::optional<Installation::Trial> &trial = examination.installation.trial;
    if (const std::optional<Observation> found = finding()) {
        Check check = found->check;
        if (check.level == Level::Warn && trial && trial->computed)
            check.title = Tr::tr("TensorFlow %1 runs here, but there is a warning").arg(trial->version);
        return check;
    }
    if (!trial || !trial->computed)
        return {"verdict", Level::Unknown, Tr::tr("It is not known whether TensorFlow works here"),
                observations.last().check.message};
    QStringList shown;
    for (const Observation &observation : observations) {
        if (observation.check.id == "runs" || !shown.isEmpty())
            shown << observation.check.message;
    }
    return {"verdict", Level::Ok, Tr::tr("TensorFlow %1 works here").arg(trial->version), shown.join(' ')};
}

std::optional<NextStep> Checkup::next() const
{
    return finding().value_or(Observation()).next;
}

QJsonObject Checkup::toJson() const
{
    const Installation &installation = examination.installation;
    const Observation found = finding().value_or(Observation());
    QJsonObject packages;
    for (const Installation::Package &package : installation.packages)
        packages[package.name] = package.version;
    QJsonValue nextStep;
    if (const std::optional<NextStep> step = next())
        nextStep = QJsonObject{{"summary", step->summary}, {"profile", profileText(step->answers)}};
    return {{"level", levelId(worstLevel(checks()))},
            {"verdict", verdict().title},
            {"checks", toJsonArray(checks())},
            {"cause", nullIfEmpty(found.cause)},
            {"command", nullIfEmpty(found.check.command)},
            {"next", nextStep},
            {"python", installation.python},
            {"tensorflow", nullIfEmpty(installation.tensorflow().toString())},
            {"packages", packages},
            {"environments", toJsonArray(environments)}};
}

Checkup runDoctor(const DoctorRequest &request)
{
    const std::unique_ptr<Host> host = openHost(request.machine);
    Checkup checkup;
    checkup.environments = findEnvironments(*host, request.folder);
    const QString python = choosePython(*host, request, checkup.environments);
    HostFacts facts = probeHostWithoutTools(*host, {});
    // The quick probe does not wait for a healthy server to wake its cards.
    if (facts.gpuError == "timeout")
        facts = probeHost(*host, {});
    const auto inspected =
        inspectPython(*host, python, request.folder, std::chrono::seconds(request.seconds));

    if (const auto *installation = std::get_if<Installation>(&inspected)) {
        checkup.examination = examinationOf(*installation, facts, request.machine);
        checkup.observations = observe(checkup.examination);
        checkup.output = installation->trial.value_or(Installation::Trial()).log;
    } else {
        const auto &unexamined = std::get<UnexaminedPython>(inspected);
        Installation known;
        known.python = python;
        known.pythonVersion = unexamined.version;
        checkup.examination = examinationOf(known, facts, request.machine);
        checkup.observations = observeUnexamined(checkup.examination, unexamined);
        checkup.output = unexamined.version.isNull() ? unexamined.output : QString();
    }
    mentionOtherEnvironments(checkup.observations, checkup.environments);
    for (Observation &observation : checkup.observations)
        observation.check.message = withoutSecrets(observation.check.message);
    return checkup;
}

} // namespace tfb
