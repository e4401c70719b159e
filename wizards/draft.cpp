#include "wizards/draft.h"

#include "core/base/error.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/profile.h"
#include "core/runner/build_machine.h"
#include "core/source/mirror.h"

namespace tfb {

// The answers that decide what gatherInputs() reads.
static QStringList sourceKey(const Answers &answers)
{
    QStringList key = valuesOfKeys(answers, &Key::namesInput);
    if (!recipeOf(answers).description().hasOwnBranches)
        key << releaseTag(answers);
    return key;
}

Draft::Draft(const Answers &answers)
{
    m_inputs.answers = answers;
    if (answers.recipe.isEmpty())
        m_inputs.answers.recipe = recipeNames().first();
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
        return error.message();
    }
}

void Draft::replace(const Answers &answers)
{
    // One recipe can make nothing of what another has read.
    if (answers.recipe != m_inputs.answers.recipe) {
        m_read.abandon();
        static_cast<Sources &>(m_inputs) = {};
        m_askedFor.clear();
        m_readFor.clear();
    }
    m_inputs.answers = answers;
    emit replaced();
    answersChanged();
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
        m_checks = groupedChecks(m_inputs);
    return *m_checks;
}

void Draft::answersChanged()
{
    m_inputs.workspaceRoot = workspaceRootFor(answers(), m_inputs.host);
    if (m_downloadUrl != sourceLocation(answers()))
        cancelDownload();
    m_typingPause.start();
    emit changed();
}

void Draft::recheck()
{
    probe();
    rereadSource();
    emit changed();
}

void Draft::probe()
{
    m_probedFor = machineKey();
    m_probe.start([asked = answers()] { return probeOrExplain(asked); },
                  [this](const HostFacts &facts) {
                      m_inputs.host = facts;
                      m_inputs.workspaceRoot = workspaceRootFor(answers(), facts);
                      emit changed();
                  });
}

void Draft::rereadSource()
{
    m_askedFor = sourceKey(answers());
    m_read.start([asked = answers()] { return gatherInputs(asked, {}); },
                 [this](const Sources &read) {
                     static_cast<Sources &>(m_inputs) = read;
                     m_readFor = m_askedFor;
                     emit changed();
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
