#include "app/gui/main_window.h"

#include "app/gui/menus.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/planning/planning.h"
#include "core/recipe/profile.h"
#include "core/runner/launcher.h"
#include "core/runner/start_bundle.h"
#include "ui/doctor/doctor_page.h"
#include "ui/history/disk_page.h"
#include "ui/history/home_page.h"
#include "ui/log/explain_page.h"
#include "ui/manual/manual_view.h"
#include "ui/run/run_page.h"
#include "ui/theme/theme.h"
#include "ui/widgets/changes_view.h"
#include "ui/widgets/glossary.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/saving.h"
#include "ui/widgets/widgets.h"
#include "wizards/build_wizard.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>

namespace tfb {

static const QString newRunSubject = "new run";

static bool isAnotherWindowOpen(const MainWindow *window)
{
    return std::ranges::any_of(QApplication::topLevelWidgets(), [window](const QWidget *other) {
        return other != window && other->isVisible() && dynamic_cast<const MainWindow *>(other) != nullptr;
    });
}

MainWindow::MainWindow(QString sshConfig, Showing showing)
    : m_sshConfig(std::move(sshConfig))
{
    followTitleOfPage();
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1120, 760).boundedTo(screen()->availableSize() - QSize(0, 40)));
    if (showing == Showing::AtOnce)
        show();
    setWindowIcon(applicationIcon());
    createStatusBar();
    createMenus();
    showStart();
    // Qt would show them a moment later, perhaps after the first frame.
    for (QWidget *part : std::initializer_list<QWidget *>{menuBar(), statusBar(), centralWidget()})
        part->show();
}

void MainWindow::createStatusBar()
{
    statusBar()->setSizeGripEnabled(false);
    auto *changes = new ChangesView;
    changes->setContentsMargins(12, 0, 0, 0);
    statusBar()->addWidget(changes, 1);
}

bool MainWindow::mayLeavePage()
{
    auto *wizard = qobject_cast<BuildWizard *>(centralWidget());
    // It is disabled while its run starts, and the run keeps the settings.
    return wizard == nullptr || !wizard->isEnabled() || wizard->mayBeClosed();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!mayLeavePage() || (!isAnotherWindowOpen(this) && !finishChangesBeforeQuitting(this))) {
        event->ignore();
        return;
    }
    QSettings().setValue("geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::createMenus()
{
    QMenu *file = menuBar()->addMenu(Tr::tr("&File"));
    file->addAction(Tr::tr("&Get TensorFlow…"), QKeySequence::New, this,
                    [this] {
                        if (mayLeavePage())
                            showWizard({});
                    })
        ->setObjectName("newBuildAction");
    file->addAction(Tr::tr("&Open saved settings…"), QKeySequence::Open, this, &MainWindow::chooseProfile);
    file->addSeparator();
    file->addAction(Tr::tr("Check my &installation"), QKeySequence(Qt::CTRL | Qt::Key_I), this, [this] {
        if (mayLeavePage())
            showDoctor();
    });
    file->addAction(Tr::tr("&Explain a log…"), QKeySequence(Qt::CTRL | Qt::Key_L), this,
                    &MainWindow::chooseLog);
    file->addAction(Tr::tr("&Paste a log"), QKeySequence::Paste, this, &MainWindow::pasteLog);
    file->addSeparator();
    file->addAction(Tr::tr("&Disk use"), this, [this] { windowToFill().showDiskUse(); })
        ->setObjectName("storage");
    file->addSeparator();
    file->addAction(Tr::tr("Close the &window"), QKeySequence(Qt::CTRL | Qt::Key_W), this, &QWidget::close);
    file->addAction(Tr::tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this,
                    &QApplication::closeAllWindows);

    QMenu *view = menuBar()->addMenu(Tr::tr("&View"));
    view->addAction(Tr::tr("&Home"), QKeySequence(Qt::CTRL | Qt::Key_H), this, [this] {
        if (mayLeavePage())
            showStart();
    });
    view->addSeparator();
    addThemeChoices(*view);
    view->addSeparator();
    addLanguageChoices(*view->addMenu(Tr::tr("Lan&guage")));

    QMenu *help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("Your &first build"), this, [this] { showManual(this, "first-build.md"); });
    help->addAction(Tr::tr("&Manual"), QKeySequence(Qt::SHIFT | Qt::Key_F1), this,
                    [this] { showManual(this, "README.md"); })
        ->setObjectName("openManual");
    help->addAction(Tr::tr("&What has been tested"), this, [this] { showManual(this, "status.md"); });
    help->addSeparator();
    help->addAction(Tr::tr("&Terms"), QKeySequence(Qt::Key_F1), this, [this] { showGlossary(this); });
    help->addAction(Tr::tr("&About"), this, [this] { showAbout(this); });
    QPushButton *terms =
        pushButton("terms", Tr::tr("What do these terms mean? (F1)"), [this] { showGlossary(this); });
    terms->setFlat(true);
    terms->setFocusPolicy(Qt::NoFocus);
    statusBar()->addPermanentWidget(terms);
}

void MainWindow::showPage(QWidget *page)
{
    m_opening.abandon();
    statusBar()->clearMessage();
    setCentralWidget(page);
    connect(page, &QWidget::windowTitleChanged, this, &MainWindow::followTitleOfPage);
    followTitleOfPage();
}

void MainWindow::followTitleOfPage()
{
    const QString app = Tr::tr("TF Build Assistant");
    // Qt takes a single [*], which a run's name may hold, for its mark of unsaved changes.
    const QString page =
        centralWidget() == nullptr ? QString() : centralWidget()->windowTitle().replace("[*]", "[*][*]");
    setWindowTitle(page.isEmpty() ? app : page + " – " + app);
}

// Background work may end while the page has a dialog open, and the page must outlive that.
void MainWindow::whenNoDialogIsOpen(const std::function<void()> &replacePage)
{
    if (QApplication::activeModalWidget() == nullptr)
        replacePage();
    else
        QTimer::singleShot(100, centralWidget(), [this, replacePage] { whenNoDialogIsOpen(replacePage); });
}

void MainWindow::showRunWhenNoDialogIsOpen(const QString &folder)
{
    whenNoDialogIsOpen([this, folder] { showRun({folder}); });
}

void MainWindow::showStart()
{
    auto *page = new HomePage(m_machine);
    PendingChanges::instance().disableWhileChanging(page, newRunSubject);
    connect(page, &HomePage::newBuildRequested, this, [this] { showWizard({}); });
    connect(page, &HomePage::doctorRequested, this, &MainWindow::showDoctor);
    connect(page, &HomePage::practiceRequested, this,
            [this] { startAndShow([answers = practiceAnswers()] { return startRun(answers); }); });
    connect(page, &HomePage::profileRequested, this, &MainWindow::chooseProfile);
    connect(page, &HomePage::answersRequested, this, &MainWindow::openProfile);
    connect(page, &HomePage::logRequested, this, &MainWindow::chooseLog);
    connect(page, &HomePage::diskUseRequested, this, &MainWindow::showDiskUse);
    connect(page, &HomePage::runChosen, this, &MainWindow::showRunWhenNoDialogIsOpen);
    showPage(page);
    page->setFocus();
}

void MainWindow::showRun(const RunFolder &folder)
{
    auto *page = new RunPage(folder);
    connect(page, &RunPage::runChosen, this, &MainWindow::showRunWhenNoDialogIsOpen);
    connect(page, &RunPage::closed, this, &MainWindow::showStart);
    connect(page, &RunPage::answersRequested, this, &MainWindow::openProfile);
    showPage(page);
}

void MainWindow::showWizard(Answers answers, const QString &profileName)
{
    if (!m_sshConfig.isEmpty())
        answers.sshConfig = m_sshConfig;
    auto *wizard = new BuildWizard(answers, profileName);
    PendingChanges::instance().disableWhileChanging(wizard, newRunSubject);
    connect(wizard, &BuildWizard::startRequested, this,
            [this](const Answers &answers) { startAndShow([answers] { return startRun(answers); }); });
    connect(wizard, &BuildWizard::rehearsalRequested, this,
            [this](const Answers &answers) { startAndShow([answers] { return startRehearsal(answers); }); });
    connect(wizard, &BuildWizard::bundleRequested, this,
            [this](const Answers &answers, const QString &folder, const QString &factsFile) {
                startAndShow([=] { return startBundle(answers, folder, factsFile).run; });
            });
    connect(wizard, &BuildWizard::abandoned, this, &MainWindow::showStart);
    showPage(wizard);
    wizard->show();
    wizard->currentPage()->setFocus();
}

void MainWindow::chooseProfile()
{
    const QString path = askForFileToOpen(this, Tr::tr("Open a profile of saved settings"),
                                          Tr::tr("Profiles (*.toml);;All files (*)"));
    if (!path.isEmpty())
        openProfile(path);
}

static bool isInRunFolder(const QString &path)
{
    return QFile::exists(RunFolder{QFileInfo(path).path()}.journal());
}

void MainWindow::openProfile(const QString &path)
{
    statusBar()->showMessage(Tr::tr("Opening %1…").arg(path));
    const auto show = [this, name = QFileInfo(path).fileName()](const Answers &answers) {
        statusBar()->clearMessage();
        whenNoDialogIsOpen([this, answers, name] { windowToFill().showWizard(answers, name); });
    };
    m_opening.start([path] { return isInRunFolder(path) ? loadRunProfile(path) : loadProfile(path); }, show,
                    [this](const QString &problem) { showOpeningProblem(problem); });
}

void MainWindow::openRun(const QString &name)
{
    statusBar()->showMessage(Tr::tr("Opening %1…").arg(name));
    m_opening.start([name] { return findRun(name); },
                    [this](const RunFolder &folder) { showRunWhenNoDialogIsOpen(folder.path); },
                    [this](const QString &problem) { showOpeningProblem(problem); });
}

void MainWindow::showOpeningProblem(const QString &problem)
{
    statusBar()->clearMessage();
    showProblem(this, problem);
}

// A wizard's answers are not saved anywhere yet, so nothing may take its place unasked.
MainWindow &MainWindow::windowToFill()
{
    if (qobject_cast<QWizard *>(centralWidget()) == nullptr)
        return *this;
    auto *window = new MainWindow(m_sshConfig);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

void MainWindow::showDoctor()
{
    auto *page = new DoctorPage(m_sshConfig);
    connect(page, &DoctorPage::closed, this, &MainWindow::showStart);
    connect(page, &DoctorPage::buildRequested, this, [this](const Answers &answers) { showWizard(answers); });
    showPage(page);
    page->setFocus();
}

void MainWindow::showDiskUse()
{
    auto *page = new DiskPage;
    connect(page, &DiskPage::closed, this, &MainWindow::showStart);
    showPage(page);
    page->setFocus();
}

void MainWindow::showExplanation(ExplainPage *page)
{
    connect(page, &ExplainPage::closed, this, &MainWindow::showStart);
    connect(page, &ExplainPage::fileRequested, this, &MainWindow::chooseLog);
    connect(page, &ExplainPage::pasteRequested, this, &MainWindow::pasteLog);
    showPage(page);
}

void MainWindow::chooseLog()
{
    const QString path = askForFileToOpen(this, Tr::tr("Explain a log"));
    if (!path.isEmpty())
        openLog(path);
}

void MainWindow::openLog(const QString &path)
{
    windowToFill().showExplanation(ExplainPage::forFile(path));
}

void MainWindow::pasteLog()
{
    const QMimeData nothing;
    const QMimeData *data = QApplication::clipboard()->mimeData();
    openData(data != nullptr ? *data : nothing);
}

void MainWindow::openData(const QMimeData &data)
{
    attempt(this, [&] {
        const QUrl url = data.urls().value(0);
        if (url.isLocalFile() && url.fileName().endsWith(".toml"))
            openProfile(url.toLocalFile());
        else if (url.isLocalFile())
            openLog(url.toLocalFile());
        else if (data.hasUrls())
            throw Error(Tr::tr("The app cannot open a link. Download the log, then open the file."));
        else if (data.text().trimmed().isEmpty())
            throw Error(Tr::tr("There is no text to explain. Copy the build's output, then paste it here."));
        else
            windowToFill().showExplanation(ExplainPage::forText(data.text()));
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Not text that is dragged within the window.
    if (event->source() == nullptr && (event->mimeData()->hasUrls() || event->mimeData()->hasText()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // As a copy, or a file manager might remove the log that it believes it has moved.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openData(*event->mimeData());
}

void MainWindow::startAndShow(const std::function<RunFolder()> &start)
{
    PendingChanges::instance().startWithResult(
        centralWidget(), {.subject = newRunSubject, .activity = Tr::tr("Starting the run…")}, start,
        [this](const RunFolder &folder) { showRunWhenNoDialogIsOpen(folder.path); });
}

} // namespace tfb
