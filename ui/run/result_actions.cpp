#include "ui/run/result_actions.h"

#include "core/base/tr.h"
#include "core/results/terminal.h"
#include "core/results/use.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"
#include "ui/run/result_dialogs.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QGridLayout>

namespace tfb {

ResultActions::ResultActions(const RunState &run)
    : m_run(run)
    , m_folder{run.folder}
    , m_buttons(new QWidget)
    , m_status(textLabel())
{
    constexpr int columns = 3;
    auto *grid = new QGridLayout(m_buttons);
    grid->setContentsMargins({});
    grid->setColumnStretch(columns, 1);
    const auto offer = [&](const QString &name, const QString &text, const std::function<void()> &action) {
        grid->addWidget(pushButton(name, text, action), grid->count() / columns, grid->count() % columns);
    };
    const bool isReady = run.resultState == ResultState::Ready;
    const bool canBePassedOn = isReady && hasOwnEnvironment(run);
    if (run.resultState == ResultState::Unsafe) {
        offer("mend", Tr::tr("Mend it and prove it again"),
              [this] { startInBackground([folder = m_folder] { return startMending(folder); }); });
    }
    if (run.resultState == ResultState::Mended || run.resultState == ResultState::Refuted) {
        offer("laterRun", Tr::tr("Open that run"), [this] {
            attempt(this, [this] {
                emit runStarted(findRun(m_run.mendedBy.isEmpty() ? m_run.refutedBy : m_run.mendedBy).path);
            });
        });
    }
    if (isReady && !run.guides().isEmpty())
        offer("openTerminal", Tr::tr("Open a terminal"),
              [this] { attempt(this, [this] { openTerminal(m_run); }); });
    if (canBePassedOn && run.plan.artifacts.contains("activate"))
        offer("addKernel", Tr::tr("Add to Jupyter"), [this] { addKernel(); });
    if (canBePassedOn && !run.plan.installArguments.isEmpty())
        offer("installResult", Tr::tr("Install into my environment…"), [this] { chooseEnvironment(); });
    if (canBePassedOn)
        offer("packResult", Tr::tr("Pack for another machine…"), [this] { pack(); });
    if ((isReady || run.resultState == ResultState::Refuted) && !run.plan.result.isEmpty())
        offer("proveAgain", takesModels(run) ? Tr::tr("Prove again or benchmark…") : Tr::tr("Prove again"),
              [this] { proveAgain(); });

    m_status->setObjectName("actionStatus");
    m_status->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_buttons);
    layout->addWidget(m_status);
}

void ResultActions::say(const QString &text)
{
    m_status->setText(text);
    m_status->setVisible(!text.isEmpty());
}

void ResultActions::inBackground(const QString &activity, const std::function<QString()> &work,
                                 const std::function<void(const QString &)> &then)
{
    struct Answer
    {
        QString text;
        QString problem;
    };
    say(activity);
    m_buttons->setEnabled(false);
    m_job.start(
        [work] {
            Answer answer;
            answer.problem = failureOf([&] { answer.text = work(); });
            return answer;
        },
        [this, then](const Answer &answer) {
            say({});
            m_buttons->setEnabled(true);
            if (answer.problem.isEmpty())
                then(answer.text);
            else
                showProblem(this, answer.problem);
        });
}

void ResultActions::startInBackground(const std::function<RunFolder()> &start)
{
    inBackground(
        Tr::tr("Starting…"), [start] { return start().path; },
        [this](const QString &folder) { emit runStarted(folder); });
}

void ResultActions::addKernel()
{
    inBackground(
        Tr::tr("Adding the kernel. The first time, this downloads ipykernel."),
        [folder = m_folder] { return registerKernel(folder); },
        [this](const QString &kernel) {
            say(Tr::tr("Jupyter now offers this result as a kernel. Its files are in %1.").arg(kernel));
        });
}

void ResultActions::chooseEnvironment()
{
    const QString typed = askForEnvironment(this, m_run.host);
    if (typed.isEmpty())
        return;
    const auto preview = [folder = m_folder, typed] {
        const Answers machine = machineOf(folder);
        QStringList lines{findPython(*openHost(machine), machine, typed)};
        for (const PackageChange &change : previewInstallation(folder, lines.first()))
            lines << change.text();
        return lines.join('\n');
    };
    inBackground(Tr::tr("Asking pip what would change. Nothing is changed yet."), preview,
                 [this](const QString &lines) {
                     confirmInstallation(lines.section('\n', 0, 0), lines.split('\n').mid(1));
                 });
}

void ResultActions::confirmInstallation(const QString &python, const QStringList &changes)
{
    if (confirmChanges(this, python, changes))
        startInBackground([folder = m_folder, python] { return startInstallation(folder, python); });
}

void ResultActions::pack()
{
    QString archive = QFileDialog::getSaveFileName(
        this, Tr::tr("Pack for another machine"), QDir::home().filePath("tensorflow-" + m_run.id + ".tar.gz"),
        {}, nullptr, QFileDialog::DontConfirmOverwrite);
    if (archive.isEmpty())
        return;
    if (!archive.endsWith(".tar.gz") && !archive.endsWith(".tgz"))
        archive += ".tar.gz";
    inBackground(
        Tr::tr("Packing. This takes a minute or two."),
        [folder = m_folder, archive] {
            packResult(folder, archive);
            return archive;
        },
        [this](const QString &path) {
            say(Tr::tr("Wrote %1. Unpack it on the other machine, and run the install.sh in it.").arg(path));
        });
}

void ResultActions::proveAgain()
{
    if (const std::optional<ProofRequest> request = takesModels(m_run) ? askForProof(this) : ProofRequest())
        startInBackground([folder = m_folder, request = *request] { return startProof(folder, request); });
}

} // namespace tfb
