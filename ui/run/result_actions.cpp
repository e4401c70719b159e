#include "ui/run/result_actions.h"

#include "core/base/tr.h"
#include "core/results/terminal.h"
#include "core/results/use.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"
#include "ui/run/result_dialogs.h"
#include "ui/widgets/pending_changes.h"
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
        QPushButton *button = pushButton(name, text, action);
        // After a failure, the card has the primary button.
        const bool leads = grid->count() == 0 && run.state() == State::Succeeded && name != "proveAgain";
        grid->addWidget(leads ? primary(button) : button, grid->count() / columns, grid->count() % columns);
    };
    const bool isReady = run.resultState == ResultState::Ready;
    const bool canBePassedOn = isReady && hasOwnEnvironment(run);
    if (run.resultState == ResultState::Unsafe) {
        offer("mend", Tr::tr("Repair and verify again"),
              [this] { startAndShowRun([folder = m_folder] { return startMending(folder); }); });
    }
    if (run.resultState == ResultState::Mended || run.resultState == ResultState::Refuted) {
        offer("laterRun", Tr::tr("Open the later run"), [this] { openLaterRun(); });
    }
    if (isReady && !run.guides().isEmpty())
        offer("openTerminal", Tr::tr("Open a terminal"), [this] { openInTerminal(); });
    if (canBePassedOn && run.plan.artifacts.contains("activate"))
        offer("addKernel", Tr::tr("Add to Jupyter"), [this] { addKernel(); });
    if (canBePassedOn && !run.plan.installArguments.isEmpty())
        offer("installResult", Tr::tr("Install into my environment…"), [this] { chooseEnvironment(); });
    if (canBePassedOn)
        offer("packResult", Tr::tr("Pack for another machine…"), [this] { pack(); });
    if ((isReady || run.resultState == ResultState::Refuted) && !run.plan.result.isEmpty())
        offer("proveAgain", takesModels(run) ? Tr::tr("Verify again or benchmark…") : Tr::tr("Verify again"),
              [this] { proveAgain(); });

    m_status->setObjectName("actionStatus");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_buttons);
    layout->addWidget(m_status);
    connect(&PendingChanges::instance(), &PendingChanges::startedOrEnded, this, &ResultActions::present);
    present();
}

void ResultActions::say(const QString &text)
{
    m_said = text;
    present();
}

void ResultActions::present()
{
    const QString activity = PendingChanges::instance().activityOn(m_folder.path);
    if (!activity.isEmpty())
        m_said.clear();
    m_buttons->setEnabled(activity.isEmpty() && !m_lookup.isBusy());
    m_status->setText(activity.isEmpty() ? m_said : activity);
    m_status->setVisible(!m_status->text().isEmpty());
}

void ResultActions::showLookupProblem(const QString &problem)
{
    say({});
    showProblem(this, problem);
}

void ResultActions::startAndShowRun(const std::function<RunFolder()> &start)
{
    PendingChanges::instance().startWithResult(
        this, {.subject = m_folder.path, .activity = Tr::tr("Starting the run…")}, start,
        [this](const RunFolder &started) { emit runStarted(started.path); });
}

void ResultActions::openLaterRun()
{
    const QString id = m_run.mendedBy.isEmpty() ? m_run.refutedBy : m_run.mendedBy;
    m_lookup.start([id] { return findRun(id); },
                   [this](const RunFolder &later) { emit runStarted(later.path); },
                   [this](const QString &problem) { showLookupProblem(problem); });
    say(Tr::tr("Opening %1…").arg(id));
}

void ResultActions::openInTerminal()
{
    PendingChanges::instance().start(this,
                                     {.subject = m_folder.path, .activity = Tr::tr("Opening a terminal…")},
                                     [run = m_run] { openTerminal(run); });
}

void ResultActions::addKernel()
{
    const Change adding{
        .subject = m_folder.path,
        .activity =
            Tr::tr("Adding the result to Jupyter. The first time, this downloads the package ipykernel."),
        .confirmation = Tr::tr("The result has been added to Jupyter.")};
    PendingChanges::instance().startWithResult(
        this, adding, [folder = m_folder] { return registerKernel(folder); },
        [this](const QString &kernel) {
            say(Tr::tr("Jupyter now offers this result as a kernel. Choose that kernel in your notebook. The "
                       "kernel's files are in %1.")
                    .arg(kernel));
        });
}

void ResultActions::chooseEnvironment()
{
    const QString typed = askForEnvironment(this, m_run.host);
    if (typed.isEmpty())
        return;
    struct Preview
    {
        QString python;
        QStringList changes = {};
    };
    const auto askPip = [folder = m_folder, typed] {
        const Answers machine = machineOf(folder);
        Preview preview{.python = findPython(*openHost(machine), machine, typed)};
        for (const PackageChange &change : previewInstallation(folder, preview.python))
            preview.changes << change.text();
        return preview;
    };
    const auto confirm = [this](const Preview &preview) {
        say({});
        confirmInstallation(preview.python, preview.changes);
    };
    m_lookup.start(askPip, confirm, [this](const QString &problem) { showLookupProblem(problem); });
    say(Tr::tr("Asking pip which packages would change. Nothing has been changed yet."));
}

void ResultActions::confirmInstallation(const QString &python, const QStringList &changes)
{
    if (confirmChanges(this, python, changes))
        startAndShowRun([folder = m_folder, python] { return startInstallation(folder, python); });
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
    const QString written = Tr::tr("The archive was saved as %1. Unpack it on the other machine, and run the "
                                   "script install.sh that it contains.")
                                .arg(archive);
    const Change packing{.subject = m_folder.path,
                         .activity = Tr::tr("Packing the result. This takes a minute or two."),
                         .confirmation = written};
    PendingChanges::instance().start(
        this, packing, [folder = m_folder, archive] { packResult(folder, archive); },
        [this, written] { say(written); });
}

void ResultActions::proveAgain()
{
    if (const std::optional<ProofRequest> request = takesModels(m_run) ? askForProof(this) : ProofRequest())
        startAndShowRun([folder = m_folder, request = *request] { return startProof(folder, request); });
}

} // namespace tfb
