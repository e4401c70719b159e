#include "core/planning/own_micromamba.h"

#include "core/base/parts.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/recipe/kit/checks.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/profile.h"

#include <QRegularExpression>

namespace tfb {
namespace {

// Empty where there is no micromamba, or the processor is not known.
QString releaseFileFor(const QString &arch)
{
    const StringMap platforms{{"x86_64", "64"}, {"aarch64", "aarch64"}, {"ppc64le", "ppc64le"}};
    return platforms.contains(arch) ? "micromamba-linux-" + platforms[arch] : QString();
}

// Empty for the makers' own release.
QString mirrorOf(const Inputs &inputs)
{
    if (inputs.offline.files.contains(releaseFileFor(inputs.host.arch)))
        return inputs.offline.path;
    const QString &mirror = inputs.answers.micromambaMirror;
    return mirror.startsWith('~') && !inputs.host.home.isEmpty() ? resolveAtHome(mirror, inputs.host.home)
                                                                 : mirror;
}

} // namespace

bool couldUseOwnMicromamba(const Inputs &inputs)
{
    return chooseConda(inputs).isEmpty() && inputs.answers.environment != "venv" && !inputs.onlyVerifies()
           && !releaseFileFor(inputs.host.arch).isEmpty()
           && (!inputs.offline.isUsed() || !mirrorOf(inputs).isEmpty());
}

void offerOwnMicromamba(Checks &checks, const Checks &checksWithIt, const Answers &answers)
{
    Answers withIt = answers;
    withIt.condaTool = "own";
    const Cure cure{Tr::tr("Download the package manager micromamba (18 MB) into the workspace, and use it "
                           "to install what is missing from conda-forge."),
                    changesBetween(answers, withIt)};
    const QString offer = Tr::tr("The app can also download its own micromamba (a package manager) and "
                                 "install what the build needs, without administrator rights.");
    for (Check &check : checks) {
        const auto after = std::ranges::find(checksWithIt, check.id, &Check::id);
        const Level levelAfter = after == checksWithIt.end() ? Level::Ok : after->level;
        if (check.level < Level::Warn || levelAfter >= check.level || check.cure)
            continue;
        check.advice = QString(check.advice.remove(condaAdvice()) + ' ' + offer).simplified();
        check.cure = cure;
    }
}

Checks ownMicromambaChecks(const Inputs &inputs, const Setup &setup)
{
    static const QRegularExpression urlOrFolder("^(https?://|/|~/)");
    if (inputs.answers.condaTool != "own" || setup.conda.isEmpty() || inputs.onlyVerifies())
        return {};
    const auto result = [](Level level, const QString &message, const QString &advice = {}) {
        return Checks{{"micromamba", level, "micromamba", message, advice}};
    };
    const QString &arch = inputs.host.arch;
    const QString mirror = mirrorOf(inputs);
    if (!arch.isEmpty() && releaseFileFor(arch).isEmpty())
        return result(Level::Stop, Tr::tr("There is no micromamba for the %1 architecture.").arg(arch),
                      Tr::tr("Let the app choose the conda tool."));
    if (mirror.isEmpty() && inputs.offline.isUsed())
        return result(Level::Stop,
                      Tr::tr("The build is offline, and micromamba is not in the offline sources."),
                      Tr::tr("Download the file %1 from micromamba's release page, and put it in the offline "
                             "sources folder.")
                          .arg(releaseFileFor(arch.isEmpty() ? "x86_64" : arch)));
    if (!mirror.isEmpty() && !mirror.contains(urlOrFolder))
        return result(Level::Stop,
                      Tr::tr("\"%1\" is not a valid download address for micromamba.").arg(mirror.left(100)),
                      Tr::tr("Write an address that starts with https://, or the full path of a folder on "
                             "the build machine."));
    const QString folder = folderOf(setup.condaProgram);
    return result(
        Level::Ok,
        mirror.isEmpty()
            ? Tr::tr("The official micromamba (18 MB) will be downloaded into %1, and its SHA-256 checksum "
                     "will be checked.")
                  .arg(folder)
            : Tr::tr("micromamba will be copied from %1 into %2, and its SHA-256 checksum will be checked.")
                  .arg(mirror, folder));
}

Step fetchMicromambaStep(const Inputs &inputs, const Setup &setup, const QString &file)
{
    QStringList arguments{file, mirrorOf(inputs)};
    arguments.removeAll(QString());
    Step fetch =
        hostScriptStep(inputs, setup, "get-micromamba", Tr::tr("Get micromamba and check its SHA-256"),
                       "fetch_micromamba.sh", arguments);
    fetch.command.downloads = true;
    fetch.alarms = {{"micromamba", "^STOP: (.*)"}};
    return fetch;
}

void addOwnMicromamba(Plan &plan, const Inputs &inputs, const Setup &setup)
{
    if (inputs.answers.condaTool != "own")
        return;
    const auto usesIt = [&](const Step &step) { return step.command.argv.contains(setup.condaProgram); };
    for (Stage &stage : plan.stages) {
        const auto first = std::ranges::find_if(std::as_const(stage.steps), usesIt);
        if (first == stage.steps.cend())
            continue;
        stage.steps.insert(first - stage.steps.cbegin(),
                           fetchMicromambaStep(inputs, setup, setup.condaProgram));
        return;
    }
}

} // namespace tfb
