#include "core/planning/bundle_steps.h"

#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/planning/bundle_supplies.h"
#include "core/planning/bundle_use.h"
#include "core/planning/own_micromamba.h"
#include "core/planning/planning.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/tool_tables.h"

#include <QJsonDocument>

namespace tfb {
namespace {

// The tool that can make a venv for the helpers, or empty.
QString pythonForHelpers(const HostFacts &host)
{
    for (auto tool = host.tools.begin(); tool != host.tools.end(); ++tool) {
        if (tool.key().startsWith("python") && tool->version >= Version(3, 9)
            && !host.pythonsWithoutVenv.contains(tool.key()))
            return tool.key();
    }
    return {};
}

QString condaPlatformOf(const QString &arch)
{
    return arch == "x86_64" ? "linux-64" : "linux-" + arch;
}

// Two environments may need the same packages. Their steps then have the same id.
QList<Step> withoutRepeatedSteps(const QList<Step> &steps)
{
    QList<Step> distinct;
    for (const Step &step : steps) {
        if (std::ranges::count(distinct, step.id, &Step::id) == 0)
            distinct << step;
    }
    return distinct;
}

} // namespace

QString mirroredFact(const QString &location)
{
    return "bundle_mirrored_" + shortHash(location);
}

BundleSteps::BundleSteps(Bundling bundling, const QString &workspace)
    : m_bundling(std::move(bundling))
    , m_target(recipeSetup(m_bundling.target))
{
    m_inputs.host = m_bundling.here.host;
    m_inputs.answers.passedVariables = m_bundling.here.answers.passedVariables;
    m_inputs.answers.micromambaMirror = m_bundling.here.answers.micromambaMirror;
    if (!surelyHasConda(m_inputs))
        m_inputs.answers.condaTool = "own";

    m_setup.workspace = workspace;
    m_setup.environment = m_setup.inWorkspace("tools/env");
    m_setup.python = toolTables().defaultPython;
    m_setup.basePython = pythonForHelpers(m_inputs.host);
    m_setup.conda = m_setup.basePython.isEmpty() ? chooseConda(m_inputs) : QString();
    m_setup.condaProgram = m_inputs.answers.condaTool == "own"
                               ? m_setup.inWorkspace("tools/micromamba/bin/micromamba")
                               : programOf(m_inputs, chooseConda(m_inputs));
}

Step BundleSteps::helper(const QString &id, const QString &title, const QStringList &files,
                         const QStringList &arguments) const
{
    QStringList helpers = files + QStringList{"bundle_folder.py"};
    helpers.removeDuplicates();
    Step step =
        helperStep(m_inputs, m_setup, helpers, QStringList{m_bundling.target.offline.path} + arguments);
    step.id = id;
    step.title = title;
    step.command.downloads = !files.isEmpty();
    // The user's git and credential helpers may be anywhere on theirs.
    step.command.env.remove("PATH");
    step.alarms = {{"bundle", "^STOP: (.*)"}};
    return step;
}

Step BundleSteps::provideTools() const
{
    Step step = createEnvironment(m_inputs, m_setup);
    step.id = "bundle-tools";
    step.title = Tr::tr("Create a Python environment for the downloads");
    return step;
}

Step BundleSteps::begin() const
{
    return helper("bundle-begin", Tr::tr("Check what the bundle's folder already contains"), {}, {"begin"});
}

Step BundleSteps::keep(const QString &origin, const QString &name) const
{
    return helper("bundle-" + name, Tr::tr("Copy %1 into the bundle").arg(name), {}, {"keep", origin, name});
}

Step BundleSteps::mirror(const RepositorySupply &repository) const
{
    const QString name = mirrorNameOf(repository.location);
    Step step =
        helper("bundle-" + name, Tr::tr("Download the git repository %1").arg(name), {"bundle_git.py"},
               {"--location=" + repository.location, "--name=" + name, "--ref=" + repository.ref,
                "--commit=" + repository.commit});
    step.files.append(
        {m_setup.inWorkspace("helpers/fetch_with_git.sh"), resourceText("host/fetch_with_git.sh")});
    step.yields = {{mirroredFact(repository.location), "^Mirrored: (.*)"}};
    return step;
}

QList<Step> BundleSteps::askBazel() const
{
    const Inputs &here = m_bundling.here;
    const QString bazel = recipeSetup(here).bazel.program;
    const QString cache = here.workspaceRoot + "/repository-cache";
    const QString logs = here.workspaceRoot + "/download-logs";

    QList<Step> steps{copyDownloadsStep(m_inputs, m_setup, m_bundling.target.offline.path, cache)};
    for (const Stage &stage : recipePlan(here).stages)
        steps << stage.steps;
    const auto compile = std::ranges::find(steps, Step::Role::Compile, &Step::role);
    if (compile == steps.end())
        return {};
    *compile = withoutBuilding(*compile);
    steps.resize(compile - steps.begin() + 1);
    for (Step &step : steps) {
        if (step.command.downloads && step.command.argv.contains(bazel)
            && step.command.argv.contains("build"))
            step.command.argv = inlineScript("with_download_log", {logs}) + step.command.argv;
    }

    Step uncached = helperStep(m_inputs, m_setup, {"bundle_bazel.py", "wire_format.py"}, {logs});
    uncached.id = "bundle-uncached";
    uncached.title = Tr::tr("Look for downloads that Bazel cannot reuse");
    uncached.yields = {{uncachedFact, "^Repositories that no cache can hold: (.*)"}};
    return steps << uncached << keep(cache, bazelDownloadsName);
}

QList<Step> BundleSteps::askBuildTools(const Supplies &supplies) const
{
    if (!m_bundling.asksBazel && supplies.steps.isEmpty())
        return {};
    QList<Step> steps{basicStep(m_inputs, m_setup, "bundle-workspace",
                                Tr::tr("Create a workspace for the build tools' downloads"),
                                {"mkdir", "-p", recipeSetup(m_bundling.here).workspace})};
    if (m_bundling.asksBazel)
        steps << askBazel() << recipePlan(m_bundling.here).cleanup;
    steps << supplies.steps;
    for (auto folder = supplies.keptFolders.begin(); folder != supplies.keptFolders.end(); ++folder)
        steps << keep(folder.value(), folder.key());
    return steps;
}

QList<Step> BundleSteps::programs() const
{
    using From = BazelChoice::From;
    const Inputs &target = m_bundling.target;
    QList<Step> steps;
    if (target.answers.condaTool == "own" && !m_target.conda.isEmpty()) {
        const QString name = "micromamba-" + condaPlatformOf(target.host.arch);
        const QString file = m_setup.inWorkspace("tools/" + name);
        Step fetch = fetchMicromambaStep(m_inputs, m_setup, file);
        fetch.id = "bundle-get-micromamba";
        fetch.command.argv = inlineScript("as_on_processor", {target.host.arch}) + fetch.command.argv.mid(1);
        steps << fetch << keep(file, name);
    }
    const BazelChoice &bazel = m_target.bazel;
    if (target.compiles() && m_target.usesBazel()
        && (bazel.from == From::Release || bazel.from == From::Source)) {
        const QString pinned = bazel.from == From::Source
                                   ? toolTables().bazelSourceChecksums.value(bazel.version.toString())
                                   : QString();
        steps << helper("bundle-bazel", Tr::tr("Download %1").arg(lastPartOf(bazel.location)),
                        {"bundle_download.py"}, {bazel.location, "--sha256=" + pinned});
    }
    return steps;
}

StringMap BundleSteps::targetForConda() const
{
    const HostFacts &host = m_bundling.target.host;
    // Without the last two, conda would pick builds for this machine's processor model and GPU.
    StringMap variables{{"CONDA_SUBDIR", condaPlatformOf(host.arch)},
                        {"CONDA_OVERRIDE_GLIBC", glibcOrAssumed(host).toString()},
                        {"CONDA_OVERRIDE_ARCHSPEC", host.arch},
                        {"CONDA_OVERRIDE_CUDA", ""}};
    if (const Version kernel = findVersion(host.kernel); !kernel.isNull())
        variables["CONDA_OVERRIDE_LINUX"] = kernel.toString();
    return variables;
}

QString BundleSteps::solutionOf(const CondaSupply &supply) const
{
    const QStringList question = supply.channels + supply.packages + targetForConda().values();
    return m_setup.inWorkspace("tools/solutions/" + shortHash(question.join('\n')) + ".json");
}

Step BundleSteps::condaPackages(const CondaSupply &supply) const
{
    QStringList arguments{m_setup.condaProgram, "--solution=" + solutionOf(supply)};
    for (const QString &channel : supply.channels)
        arguments << "--channel=" + channel;
    Step step =
        helper("bundle-conda-" + shortHash(arguments.join('\n')),
               Tr::tr("Download conda packages: %1").arg(someNamesOf(supply.packages)),
               {"bundle_conda.py", "bundle_download.py"}, arguments << "--packages" << supply.packages);
    step.command.env.insert(targetForConda());
    return step;
}

Step BundleSteps::wheels(const WheelSupply &supply, const QList<CondaSupply> &environments) const
{
    const HostFacts &host = m_bundling.target.host;
    QStringList arguments{"--python=" + m_target.python.toString(), "--arch=" + host.arch,
                          "--glibc=" + glibcOrAssumed(host).toString()};
    const auto environment = std::ranges::find(environments, supply.prefix, &CondaSupply::prefix);
    if (!supply.prefix.isEmpty() && environment != environments.end())
        arguments << "--conda-solution=" + solutionOf(*environment);
    arguments << "--requirements" << supply.requirements;

    QStringList names;
    for (const QString &word : supply.requirements) {
        if (!word.startsWith('-'))
            names << lastPartOf(word);
    }
    return helper("bundle-wheels-" + shortHash(arguments.join('\n')),
                  Tr::tr("Download Python packages: %1").arg(someNamesOf(names)), {"bundle_wheels.py"},
                  arguments);
}

QList<Step> BundleSteps::packages(const Supplies &supplies) const
{
    QList<Step> steps;
    for (const CondaSupply &supply : supplies.conda)
        steps << condaPackages(supply);
    for (const WheelSupply &supply : supplies.wheels)
        steps << wheels(supply, supplies.conda);
    return withoutRepeatedSteps(steps);
}

Step BundleSteps::seal(const QJsonObject &description) const
{
    Step step = helper("bundle-seal", Tr::tr("Record the SHA-256 checksum of every file"), {},
                       {"seal", QJsonDocument(description).toJson(QJsonDocument::Compact)});
    step.evidence = {claim("bundle", Tr::tr("Checksums"), Tr::tr("The list of checksums was not written."),
                           Tr::tr("Read the end of the log, then resume."))};
    return step;
}

Step BundleSteps::clearUp() const
{
    Step step = basicStep(
        m_inputs, m_setup, "bundle-clear", Tr::tr("Remove the working files"),
        inlineScript("clear_bundle_work", {m_setup.inWorkspace("tools"), m_bundling.here.workspaceRoot}));
    // So that the checks run once more, on the finished bundle.
    step.yields = {{"bundle_cleared", "^Cleared at (.*)"}};
    return step;
}

void BundleSteps::addMicromambaIfNeeded(Plan &plan) const
{
    addOwnMicromamba(plan, m_inputs, m_setup);
}

} // namespace tfb
