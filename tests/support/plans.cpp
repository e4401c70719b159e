#include "tests/support/plans.h"

#include "core/host/local_host.h"
#include "core/recipe/profile.h"
#include "tests/support/sandbox.h"
#include "tests/support/sources.h"

#include <QStandardPaths>

namespace tfb::test {

static QList<Step> plannedSteps(const Inputs &inputs)
{
    QList<Step> steps;
    for (const Stage &stage : recipePlan(inputs).stages)
        steps += stage.steps;
    return steps;
}

Step stepOf(const Inputs &inputs, const QString &id)
{
    const QList<Step> steps = plannedSteps(inputs);
    const auto found = std::ranges::find(steps, id, &Step::id);
    if (found != steps.end())
        return *found;
    failMissing("step " + id);
    return {};
}

QString wordsOf(const Inputs &inputs, const QString &id)
{
    return stepOf(inputs, id).command.argv.join(' ');
}

QStringList stageIds(const Inputs &inputs)
{
    QStringList ids;
    std::ranges::transform(recipePlan(inputs).stages, std::back_inserter(ids), &Stage::id);
    return ids;
}

QStringList stepIds(const Inputs &inputs)
{
    QStringList ids;
    std::ranges::transform(plannedSteps(inputs), std::back_inserter(ids), &Step::id);
    return ids;
}

QString verdictOf(const Inputs &inputs, const QString &id)
{
    const std::optional<Check> check = findCheck(recipeChecks(inputs), id);
    return check ? levelId(check->level) + ": " + check->message + ' ' + check->fix() : "none";
}

Finished perform(const Step &step)
{
    LocalHost host;
    for (const PlanFile &file : step.files)
        host.writeFile(file.path, file.content.toUtf8(), file.executable);
    QDir().mkpath(step.command.cwd);
    QStringList argv = step.command.argv;
    if (argv.isEmpty())
        return {}; // stepOf() has failed the test.
    // The environment that it would run in is not made.
    if (argv.first().endsWith("/bin/python") && !QFile::exists(argv.first()))
        argv.first() = QStandardPaths::findExecutable("python3");
    return execute(QStringList{"env", "-C", step.command.cwd} + argv, step.command.env);
}

Inputs inputsFor(const Sandbox &sandbox, const QString &recipe, const QString &tensorflow,
                 const QString &lines, const QString &machine)
{
    QString text = QString("recipe = '%1'\ntensorflow = %2\n%3\n[%1]\n%4")
                       .arg(recipe, tensorflow, lines.section('|', -2, -2), lines.section('|', -1));
    return gatherInputs(parseProfile(text.replace("; ", "\n"), sandbox.path()),
                        goodMachine('{' + QString(machine).replace('\'', '"').toUtf8() + '}'));
}

Inputs cured(const Inputs &inputs, const QString &id)
{
    const std::optional<Cure> cure = checkNamed(recipeChecks(inputs), id).cure;
    if (!cure)
        failMissing("cure for " + id);
    return gatherInputs(withChanges(inputs.answers, cure.value_or(Cure()).changes), inputs.host);
}

QString firstProblem(const Inputs &inputs)
{
    const Checks checks = recipeChecks(inputs);
    return firstStop(checks) == nullptr ? QString() : firstStop(checks)->message;
}

void addCheckColumns()
{
    for (const char *name : {"tensorflow", "lines", "machine", "expected"})
        QTest::addColumn<QString>(name);
}

void addCheckRow(const char *tensorflow, const QString &lines, const QString &machine, const char *expected)
{
    QTest::newRow(expected) << tensorflow << lines << machine << expected;
}

void verifyCheckRow(const Sandbox &sandbox, const QString &recipe)
{
    QFETCH(QString, tensorflow);
    QFETCH(QString, lines);
    QFETCH(QString, machine);
    QFETCH(QString, expected);
    const QString verdict =
        verdictOf(inputsFor(sandbox, recipe, tensorflow, lines, machine), expected.section(' ', 0, 0));
    QVERIFY2(verdict.startsWith(expected.section(' ', 1, 1)), qPrintable(verdict));
    VERIFY_CONTAINS(verdict, expected.section(' ', 2));
}

} // namespace tfb::test
