#include "ui/run/run_buttons.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/journal/run_ending.h"
#include "core/runner/launcher.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMessageBox>

namespace tfb {
namespace {

struct CancelWords
{
    QString button;
    QString question;
    QString consequence;
    QString yes;
    QString no;
    QString activity;
};

CancelWords cancelWordsFor(const RunState &run)
{
    if (run.reuse.action == Reuse::Action::Bundle) {
        return {.button = Tr::tr("&Cancel the download"),
                .question = Tr::tr("Cancel the download?"),
                .consequence =
                    Tr::tr("You can resume the download later. The files that have arrived are kept."),
                .yes = Tr::tr("Cancel the download"),
                .no = Tr::tr("Keep downloading"),
                .activity = Tr::tr("Cancelling the download…")};
    }
    if (!run.plan.compiles()) {
        return {.button = Tr::tr("&Cancel the run"),
                .question = Tr::tr("Cancel the run?"),
                .consequence = Tr::tr("You can resume the run later. Finished work is kept."),
                .yes = Tr::tr("Cancel the run"),
                .no = Tr::tr("Let it continue"),
                .activity = Tr::tr("Cancelling the run…")};
    }
    return {.button = Tr::tr("&Cancel the build"),
            .question = Tr::tr("Cancel the build?"),
            .consequence = Tr::tr("You can resume the build later. Finished work is kept, but the files that "
                                  "are being compiled now will be compiled again."),
            .yes = Tr::tr("Cancel the build"),
            .no = Tr::tr("Keep building"),
            .activity = Tr::tr("Cancelling the build…")};
}

} // namespace

RunButtons::RunButtons(RunFolder folder)
    : m_folder(std::move(folder))
    , m_note(hintLabel())
    , m_cancel(pushButton("cancel", {}, [this] { confirmCancel(); }))
    , m_resume(pushButton("resume", {}, [this] { resume(); }))
    , m_start(primary(pushButton("resume", Tr::tr("&Start the build"), [this] { resume(); })))
    , m_change(pushButton("change", Tr::tr("Edit settin&gs"), [this] { emit settingsRequested(); }))
{
    m_note->setAlignment(Qt::AlignVCenter);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(pushButton("allRuns", Tr::tr("&Back"), [this] { emit closeRequested(); }));
    row->addWidget(m_note, 1);
    row->addWidget(
        pushButton("exportReport", Tr::tr("&Export a report…"), [this] { emit exportRequested(); }));
    for (QPushButton *button : {m_change, m_cancel, m_resume, m_start}) {
        row->addWidget(button);
        button->hide();
    }
    connect(&PendingChanges::instance(), &PendingChanges::startedOrEnded, this,
            [this](const QString &subject) {
                if (subject != m_folder.path)
                    return;
                ++m_changeCount;
                refresh();
            });
}

void RunButtons::present(const Reading &reading)
{
    m_reading = reading;
    refresh();
}

RunButtons::NextStep RunButtons::nextStep() const
{
    const RunState &run = m_reading.run;
    const std::optional<Failure> failure = failureOfRun(run);
    if (!failure || !run.canResume())
        return NextStep::None;
    if (run.outcome.cure)
        return NextStep::Apply;
    // A check that gives a command is about the machine, which other settings would not change.
    const bool needsOtherSettings = failure->isRefusal && failure->command.isEmpty() && !run.onlyVerifies();
    return needsOtherSettings ? NextStep::EditSettings : NextStep::Resume;
}

QPushButton *RunButtons::createNextStepButton()
{
    const std::optional<Cure> &cure = m_reading.run.outcome.cure;
    switch (nextStep()) {
    case NextStep::None:
        return nullptr;
    case NextStep::Apply:
        m_onCard = pushButton("applyCure",
                              cure && cure->needsFolder ? Tr::tr("&Pick a folder and resume…")
                                                        : Tr::tr("A&pply and resume"),
                              [this] { applyAndResume(); });
        break;
    case NextStep::Resume:
        m_onCard = pushButton("resume", Tr::tr("&Resume"), [this] { resume(); });
        break;
    case NextStep::EditSettings:
        m_onCard = pushButton("change", m_change->text(), [this] { emit settingsRequested(); });
        break;
    }
    refresh();
    return primary(m_onCard);
}

void RunButtons::refresh()
{
    const RunState &run = m_reading.run;
    if (run.id.isEmpty())
        return;
    const NextStep next = nextStep();
    const bool isInterrupted = run.state() == State::Interrupted;
    m_cancel->setVisible(run.isRunning() || (isInterrupted && run.canResume()));
    m_cancel->setText(cancelWordsFor(run).button);
    m_resume->setVisible(next == NextStep::Apply || next == NextStep::EditSettings);
    m_resume->setText(next == NextStep::Apply ? Tr::tr("&Resume without the fix")
                                              : Tr::tr("Check again and &resume"));
    m_start->setVisible(run.isOnlyRehearsed() && run.canResume());
    m_change->setVisible(run.canResume() && !isInterrupted && !run.onlyVerifies()
                         && next != NextStep::EditSettings);

    // Until the run has been read again after a change, its buttons would offer that change a second time.
    const bool isOutOfDate = m_reading.changeCount != m_changeCount;
    const bool isBusy = PendingChanges::instance().isChanging(m_folder.path) || isCancelling();
    for (QPushButton *button : {m_cancel, m_resume, m_start, m_change, m_onCard.data()}) {
        if (button != nullptr)
            button->setEnabled(!isBusy && !isOutOfDate);
    }
    m_note->setText(note());
}

QString RunButtons::note() const
{
    const RunState &run = m_reading.run;
    if (isCancelling())
        return cancelWordsFor(run).activity;
    if (!run.isRunning())
        return Tr::tr("Run %1 took %2.").arg(run.id, durationText(run.elapsedMilliseconds()));
    const QString leaving = run.leavingAdvice();
    return leaving.isEmpty() ? Tr::tr("You can close this window. The run continues in the background.")
                             : leaving;
}

void RunButtons::applyAndResume()
{
    const std::optional<Cure> shown = m_reading.run.outcome.cure;
    QString newRoot;
    if (shown && shown->needsFolder) {
        newRoot = QFileDialog::getExistingDirectory(this, Tr::tr("Choose the folder to build in"),
                                                    QDir::homePath());
        if (newRoot.isEmpty())
            return;
    }
    PendingChanges::instance().start(
        this, {.subject = m_folder.path, .activity = Tr::tr("Resuming the run…")},
        [folder = m_folder, shown, newRoot] {
            resumeRun(folder, newRoot.isEmpty() ? shown : offeredCure(folder, newRoot));
        });
}

void RunButtons::resume()
{
    PendingChanges::instance().start(this,
                                     {.subject = m_folder.path, .activity = Tr::tr("Resuming the run…")},
                                     [folder = m_folder] { resumeRun(folder); });
}

void RunButtons::confirmCancel()
{
    const CancelWords words = cancelWordsFor(m_reading.run);
    QMessageBox box(QMessageBox::Question, words.question, words.consequence, QMessageBox::NoButton, this);
    QPushButton *stop = box.addButton(words.yes, QMessageBox::DestructiveRole);
    stop->setObjectName("confirmCancel");
    box.setDefaultButton(box.addButton(words.no, QMessageBox::RejectRole));
    box.exec();
    if (box.clickedButton() != stop)
        return;
    PendingChanges::instance().start(this, {.subject = m_folder.path, .activity = words.activity},
                                     [folder = m_folder] { cancelRun(folder); });
}

} // namespace tfb
