#include "wizards/draft.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/planning/guidance.h"
#include "core/planning/small_fixes.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/profile.h"
#include "core/runner/build_machine.h"
#include "core/source/mirror.h"
#include "ui/widgets/window_words.h"

namespace tfb {

// The answers that decide what gatherInputs() reads.
static QStringList sourceKey(const Answers &answers)
{
    QStringList key = valuesOfKeys(answers, &Key::namesInput);
    if (!recipeOf(answers).description().hasOwnBranches)
        key << releaseTag(answers);
    return key;
}

static HostFacts readFactsOrExplain(const QString &path)
{
    HostFacts facts;
    const QString problem = failureOf([&] { facts = loadHostFacts(path); });
    if (!problem.isEmpty())
        facts.problem = problem;
    else if (facts.arch.isEmpty() && facts.problem.isEmpty())
        facts.problem =
            Tr::tr("%1 does not describe a machine. Choose a facts file that this app has saved on the "
                   "other machine.")
                .arg(path);
    return facts;
}

Draft::Draft(const Answers &answers)
    : m_toPropose(answers.recipe.isEmpty() ? ToPropose::Recipe : ToPropose::Nothing)
    , m_saved(answers)
{
    m_inputs.answers = answers;
    if (answers.recipe.isEmpty()) {
        m_inputs.answers.recipe = recipeNames().first();
        m_inputs.answers.route = "prebuilt";
    }
    if (answers.tensorflow.isEmpty())
        m_suggestedVersion = QString();
    m_inputs.workspaceRoot = workspaceRootFor(answers, {});
    connect(this, &Draft::changed, this, [this] { m_checks.reset(); });
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200);
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        if (m_probedFor != machineKey())
            probe();
        if (m_askedFor != sourceKey(this->answers()))
            rereadSource();
    });
    recheck();
}

Draft::~Draft()
{
    m_transfer->cancelled = true;
}

QString Draft::problem() const
{
    try {
        requireStorable(answers());
        return {};
    } catch (const Error &error) {
        // It starts with the key, as a profile has it.
        const QString key = error.message().section(' ', 0, 0);
        return error.message().replace(0, key.size(), settingLabel(key));
    }
}

QStringList Draft::machineKey() const
{
    return {answers().host, answers().workspaceRoot, answers().tokenFile, m_factsFile};
}

QString Draft::workspaceRoot() const
{
    const QString &described = m_inputs.host.defaultWorkspaceRoot;
    if (!m_factsFile.isEmpty() && answers().workspaceRoot.isEmpty() && !described.isEmpty())
        return described;
    return workspaceRootFor(answers(), m_inputs.host);
}

void Draft::takeAnswers(Answers answers)
{
    const Answers &before = m_inputs.answers;
    // One recipe's source is never right for another, or for its practice build.
    if (answers.recipe != before.recipe || answers.practice != before.practice) {
        m_sources[{before.recipe, before.practice}] = {.source = before.source, .ref = before.ref};
        const SourceChoice earlier = m_sources.value({answers.recipe, answers.practice});
        answers.source = earlier.source;
        answers.ref = earlier.ref;
    }
    // One recipe can make nothing of what another has read.
    if (answers.recipe != before.recipe) {
        m_read.abandon();
        static_cast<Sources &>(m_inputs) = {};
        m_askedFor.clear();
        m_readFor.clear();
    }
    m_inputs.answers = answers;
    emit replaced();
}

void Draft::replace(const Answers &answers)
{
    takeAnswers(answers);
    answersChanged();
}

Answers Draft::proposedAnswers() const
{
    Answers open = answers();
    if (m_suggestedVersion)
        open.tensorflow.clear();
    Answers proposed =
        (hasRecipe() ? proposalWithinRecipe(open, m_inputs.host) : proposalFor(open, m_inputs.host)).answers;
    proposed.tensorflow = answers().tensorflow; // announce() suggests one
    return proposed;
}

void Draft::chooseRecipe(const QString &recipe)
{
    Answers chosen = answers();
    chosen.recipe = recipe;
    chosen.practice = false;
    takeAnswers(chosen);
    m_toPropose = isProbing() ? ToPropose::Route : ToPropose::Nothing;
    replace(proposedAnswers());
}

void Draft::chooseRoute(const QString &route, bool practice)
{
    m_toPropose = ToPropose::Nothing;
    Answers chosen = answers();
    chosen.route = route;
    chosen.practice = practice;
    replace(chosen);
}

void Draft::setFactsFile(const QString &path)
{
    if (std::exchange(m_factsFile, path) != path)
        announce();
}

void Draft::apply(const Cure &cure)
{
    try {
        replace(withChanges(answers(), cure.changes));
    } catch (const Error &) {
        emit changed(); // The offer was stale, and the new checks make another.
    }
}

const CheckGroups &Draft::checks() const
{
    if (!m_checks)
        m_checks = withSmallFixes(groupedChecks(m_inputs), m_inputs);
    return *m_checks;
}

void Draft::answersChanged()
{
    m_wasEdited = true;
    if (m_suggestedVersion != answers().tensorflow)
        m_suggestedVersion.reset();
    if (m_downloadUrl != sourceLocation(answers()))
        cancelDownload();
    announce();
}

// The version follows the suggestion, which depends on the source and the machine, until the user gives one.
void Draft::announce()
{
    m_inputs.workspaceRoot = workspaceRoot();
    const QString suggested = recipeOf(answers()).versionGuide(m_inputs).suggestion.toString();
    if (m_suggestedVersion && !suggested.isEmpty() && suggested != m_suggestedVersion) {
        m_suggestedVersion = suggested;
        m_inputs.answers.tensorflow = suggested;
        emit replaced();
    }
    m_typingPause.start();
    emit changed();
}

void Draft::recheck()
{
    probe();
    rereadSource();
    announce();
}

void Draft::probe()
{
    m_probedFor = machineKey();
    const auto look = [asked = answers(), file = m_factsFile] {
        return file.isEmpty() ? probeOrExplain(asked) : readFactsOrExplain(file);
    };
    m_probe.start(look, [this](const HostFacts &facts) {
        m_inputs.host = facts;
        if (m_toPropose != ToPropose::Nothing) {
            takeAnswers(proposedAnswers());
            m_toPropose = ToPropose::Nothing;
            rereadSource();
        }
        announce();
    });
}

void Draft::rereadSource()
{
    m_askedFor = sourceKey(answers());
    m_read.start([asked = answers()] { return gatherInputs(asked, {}); },
                 [this](const Sources &read) {
                     static_cast<Sources &>(m_inputs) = read;
                     m_readFor = m_askedFor;
                     announce();
                 });
}

bool Draft::isReadingSource() const
{
    return m_readFor != sourceKey(answers());
}

void Draft::download()
{
    m_downloadUrl = sourceLocation(answers());
    m_downloadError.clear();
    m_transfer = std::make_shared<Transfer>();
    const auto work = [url = m_downloadUrl, transfer = m_transfer] {
        try {
            updateMirror(url, [&](int received, int total) {
                transfer->percent = total > 0 ? static_cast<int>(100LL * received / total) : 0;
                return !transfer->cancelled;
            });
            return QString();
        } catch (const Error &error) {
            return error.message();
        }
    };
    m_download.start(work, [this](const QString &error) {
        m_downloadError = error;
        m_readFor.clear();
        rereadSource();
        emit changed();
    });
    emit changed();
}

void Draft::cancelDownload()
{
    m_transfer->cancelled = true;
    m_download.abandon();
    m_downloadError.clear();
    emit changed();
}

} // namespace tfb
