#include "core/results/use.h"

#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/paths.h"
#include "core/base/secrets.h"
#include "core/base/stopping.h"
#include "core/base/tr.h"
#include "core/base/version.h"
#include "core/history/run_details.h"
#include "core/journal/result_state.h"
#include "core/model/shell.h"
#include "core/planning/planning.h"
#include "core/recipe/kit/delivery.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/profile.h"
#include "core/report/script.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace tfb {
namespace {

using namespace std::chrono_literals;
using Action = Reuse::Action;

// The run that owns the result, and the machine that it is on.
struct Result
{
    RunState run;
    Answers answers;
    std::unique_ptr<Host> host;
};

RunState ownerOf(const RunFolder &folder)
{
    const RunState run = readRun(folder);
    if (run.reuse.action == Action::Prove)
        return readRun(findRun(run.reuse.run));
    return run.mendedBy.isEmpty() ? run : readRun(findRun(run.mendedBy));
}

Result openResult(const RunFolder &folder)
{
    const RunState run = ownerOf(folder);
    if (run.resultState == ResultState::Unsafe)
        throw Error(run.resultProblem() + ' '
                    + Tr::tr("Repair the result first: %1").arg("tfbuild mend " + run.id));
    if (run.reuse.action == Action::Bundle)
        throw Error(Tr::tr(
            "This run only makes a bundle, and builds nothing. Choose the run that built from the bundle."));
    if (run.artifacts.isEmpty())
        throw Error(Tr::tr("This run has no result, because it has not passed verification."));
    if (run.plan.result.isEmpty())
        throw Error(Tr::tr(
            "This run's result has no folder of its own. Repeat the run to get a result in its own folder."));
    const Answers answers = loadRunProfile(RunFolder{run.folder}.profile());
    std::unique_ptr<Host> host = openHost(answers);
    if (!host->ask(R"([[ -d $1 && -e $2 ]])", {run.plan.result, run.plan.vitalFile()}))
        throw Error(
            Tr::tr("This result is gone: %1 no longer exists. Build it again.").arg(run.plan.vitalFile()));
    return {run, answers, std::move(host)};
}

// One that is fit to be passed on.
Result openOwnResult(const RunFolder &folder, bool needsPython)
{
    Result result = openResult(folder);
    if (result.run.resultState == ResultState::Refuted)
        throw Error(result.run.resultProblem());
    if (!hasOwnEnvironment(result.run))
        throw Error(
            Tr::tr("This run verified one of your own environments. Choose the run that built the result."));
    if (needsPython && !result.run.plan.artifacts.contains("activate"))
        throw Error(Tr::tr("This result was not built for Python. Start a new build that includes Python."));
    return result;
}

// Returns what a file of resources/helpers prints.
QString runHelper(const Result &result, const QString &python, const QString &helper,
                  const QStringList &arguments)
{
    const Command needs{.argv = {}, .downloads = true, .passedOn = {"JUPYTER_DATA_DIR"}};
    // The workspace may be gone by now, so pip's temporary files go beside the result.
    const QString script = keepOnlyNeededVariables(needs) + R"sh(
scratch=$(mktemp -d -p "$1" .scratch-XXXXXX 2>/dev/null || mktemp -d) || exit 1
trap 'rm -rf -- "$scratch"' EXIT
own_home=$HOME
)sh" + adaptUsersSettings(needs, R"("$scratch")", R"("${1%/*}")")
                           + R"(cd / && HOME=$own_home LC_ALL=C.UTF-8 "${@:2}" 2>&1 || exit 1)";
    const Host::Output output = result.host->run(
        script,
        QStringList{folderOf(result.run.plan.result), python, "-s", "-c", resourceText("helpers/" + helper)}
            + arguments,
        60min);
    if (output.succeeded)
        return output.text;
    const QString text = withoutSecrets(output.text).trimmed();
    if (text.contains("STOP: "))
        throw Error(textAfterLast(text, "STOP: "));
    const QStringList lines = text.split('\n');
    const QStringList lastLines = lines.last(std::min<qsizetype>(6, lines.size()));
    throw Error(Tr::tr("%1 failed. The last lines of its output were:").arg(python) + '\n'
                + lastLines.join('\n'));
}

// A new proof of the result has no use for one.
Answers withoutModel(const Answers &answers)
{
    return recipeOf(answers).withModel(answers, {}, {});
}

QString installScript(const Result &result)
{
    Answers answers = withoutModel(result.answers);
    answers.host.clear();
    answers.scheduler = "none";
    answers.python = result.run.packages["python"];
    Inputs inputs = gatherInputs(answers, HostFacts::fromJson(result.run.hostFacts));
    inputs.workspaceRoot = anyRunId;
    inputs.reuse = {
        .action = Action::Unpack, .result = anyRunId, .oldEnvironment = prefixOf(result.run.plan.python)};
    Plan plan = recipePlan(inputs);
    plan.sharedFolders.clear();
    return archiveScript(plan, recipeTitle(answers));
}

bool wasEdited(const Artifact &artifact)
{
    QFile file(artifact.path);
    return file.open(QIODevice::ReadOnly)
           && QCryptographicHash::hash(file.readAll(), QCryptographicHash::Sha256).toHex() != artifact.sha256;
}

} // namespace

QString registerKernel(const RunFolder &folder)
{
    const Result result = openOwnResult(folder, true);
    const RunState &run = result.run;
    const QString made = QDateTime::fromMSecsSinceEpoch(run.createdAt).toString("yyyy-MM-dd HH:mm");
    const QString output =
        runHelper(result, run.plan.python, "register_kernel.py",
                  QStringList{run.plan.result, QString("--title=%1 (%2)").arg(run.title, made)}
                      + run.plan.installArguments.filter("--option="));
    return textAfterLast(output, "KERNEL ").trimmed();
}

QString PackageChange::text() const
{
    if (before.isEmpty())
        return Tr::tr("Add %1 %2.").arg(name, after);
    if (before == after)
        return Tr::tr("Replace %1 %2 with the package from this result.").arg(name, before);
    return (Version::fromString(after) < Version::fromString(before) ? Tr::tr("Downgrade %1 from %2 to %3.")
                                                                     : Tr::tr("Upgrade %1 from %2 to %3."))
        .arg(name, before, after);
}

QJsonObject PackageChange::toJson() const
{
    return {{"name", name}, {"from", nullIfEmpty(before)}, {"to", after}};
}

QList<PackageChange> previewInstallation(const RunFolder &folder, const QString &python)
{
    const Result result = openOwnResult(folder, true);
    const Plan &plan = result.run.plan;
    if (plan.installArguments.isEmpty())
        throw Error(Tr::tr("This result is a conda package, which pip cannot install. Use the result's own "
                           "environment instead."));
    if (python.contains("/tfbuild-results/"))
        throw Error(Tr::tr("%1 belongs to a result that the app made, and the app never changes its results. "
                           "Choose one of your own environments.")
                        .arg(python));
    const QString output = runHelper(result, python, "install_result.py",
                                     QStringList{plan.result, "--preview"} + plan.installArguments
                                         + installerLimits(result.answers));
    QList<PackageChange> changes;
    for (const QString &line : output.split('\n')) {
        if (const QStringList words = line.split(' '); words.size() == 4 && words[0] == "CHANGE")
            changes.append({words[1], words[2] == "-" ? QString() : words[2], words[3]});
    }
    std::stable_partition(changes.begin(), changes.end(),
                          [](const PackageChange &change) { return !change.before.isEmpty(); });
    return changes;
}

RunFolder startInstallation(const RunFolder &folder, const QString &python)
{
    const Result result = openOwnResult(folder, true);
    return startRun(recipeOf(result.answers).forPython(withoutModel(result.answers)), python, {},
                    {.action = Action::Install, .run = result.run.id, .result = result.run.plan.result});
}

void packResult(const RunFolder &folder, const QString &archive)
{
    static const QRegularExpression ending(R"(\.(tar\.gz|tgz)$)");
    static const QRegularExpression troublesome("[^A-Za-z0-9_.+@-]");
    if (!archive.contains(ending))
        throw Error(Tr::tr("The archive is a gzipped tar file, so its name must end in .tar.gz or .tgz."));
    if (QFileInfo::exists(archive))
        throw Error(Tr::tr("%1 exists already. Choose another name.").arg(archive));
    if (const QFileInfo parent(QFileInfo(archive).path()); !parent.isDir() || !parent.isWritable())
        throw Error(Tr::tr("Cannot write in %1. Check that the folder exists and that you have permission to "
                           "write in it.")
                        .arg(parent.filePath()));
    const Result result = openOwnResult(folder, false);
    Host &host = *result.host;
    const Plan &plan = result.run.plan;

    const QString unique = QString::number(QCoreApplication::applicationPid());
    const QString scratch = plan.result + ".packing-" + unique;
    const QString unfinished = archive + ".part-" + unique;
    const auto cleanUp = qScopeGuard([&] {
        const Stoppable evenAfterAStop({});
        QFile::remove(unfinished);
        failureOf([&] { host.run(R"(rm -rf -- "$1")", {scratch}, 60s); });
    });
    const bool isLocal = result.answers.host.isEmpty();
    const QString packed = isLocal ? unfinished : scratch + "/archive";
    const QString name = QFileInfo(archive).fileName().remove(ending).replace(troublesome, "-");
    const QString top = name.isEmpty() || name.startsWith('.') ? "result" : name;
    host.writeFile(scratch + "/install.sh", installScript(result).toUtf8(), true);
    runHelper(result, plan.python.isEmpty() ? "python3" : plan.python, "pack_result.py",
              {plan.result, scratch + "/install.sh", packed, top});
    if (!isLocal)
        fetchFile(host, packed, unfinished);
    if (!QFile::rename(unfinished, archive))
        throw Error(Tr::tr("%1 exists already. Choose another name.").arg(archive));
}

RunFolder startProof(const RunFolder &folder, const ProofRequest &request)
{
    const Result result = openResult(folder);
    const RunState &run = result.run;
    Answers answers = result.answers;
    if (!takesModels(run) && (!request.model.isEmpty() || request.benchmarks))
        throw Error(Tr::tr("A result of the %1 recipe cannot be tried on a model or benchmarked.")
                        .arg(answers.recipe));
    if (!request.model.isEmpty())
        answers = recipeOf(answers).withModel(answers, request.model, request.modelInputs);
    Reuse reuse{
        .action = Action::Prove, .run = run.id, .result = run.plan.result, .benchmarks = request.benchmarks};
    // The run's folder has a copy of the script, and that is the one which the user was told to source.
    const auto copy = std::ranges::find(run.artifacts, "activate", &Artifact::kind);
    if (copy != run.artifacts.end() && run.host.isEmpty() && wasEdited(*copy))
        reuse.script = copy->path;
    return startRun(answers, run.existingPython, {}, reuse);
}

RunFolder startMending(const RunFolder &folder)
{
    const RunState run = readRun(folder);
    Answers answers = loadRunProfile(folder.profile());
    if (!isOfFirstRelease(run) || !run.mendedBy.isEmpty())
        throw Error(Tr::tr("This run has no result with unsafe settings, so there is nothing to repair."));
    Reuse reuse{.action = Action::Mend, .run = run.id, .oldEnvironment = firstReleaseEnvironment(run)};
    if (!run.onlyVerifies()) {
        reuse.oldPackages = packagesOf(run);
        // Its packages fit only the Python that they were installed for.
        answers.python =
            reuse.oldEnvironment.isEmpty() ? answers.python : textAfterLast(reuse.oldEnvironment, "-py");
    }
    for (const Artifact &artifact : run.artifacts) {
        if (artifact.kind == "wheel")
            reuse.wheel = artifact.path;
        if (artifact.kind == "activate")
            reuse.oldScripts << run.plan.artifacts["activate"] << artifact.path;
    }
    // One that was moved away is no longer the app's to mend.
    const std::unique_ptr<Host> host = openHost(answers);
    QStringList lost;
    for (const QString &interface : reuse.oldPackages.keys()) {
        if (!host->ask(R"([[ -d $1 ]])", {reuse.oldPackages[interface]})) {
            reuse.oldPackages.remove(interface);
            lost << interface;
        }
    }
    return startRun(recipeOf(answers).forMending(answers, lost), run.existingPython, run.existingPackage,
                    reuse);
}

bool hasOwnEnvironment(const RunState &run)
{
    return !run.plan.result.isEmpty() && run.existingPython.isEmpty();
}

bool takesModels(const RunState &run)
{
    const std::optional<Answers> answers = answersOf(run);
    return answers && recipeOf(*answers).description().takesModels;
}

} // namespace tfb
