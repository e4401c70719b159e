#include "ui/doctor/doctor_page.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/doctor/doctor_report.h"
#include "core/host/ssh_options.h"
#include "core/recipe/catalogue.h"
#include "core/runner/build_machine.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/saving.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>

namespace tfb {

static QComboBox *editableChoice(const QString &name)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

DoctorPage::DoctorPage(QString sshConfig)
    : m_sshConfig(std::move(sshConfig))
    , m_host(editableChoice("doctorHost"))
    , m_python(editableChoice("doctorPython"))
    , m_folder(new QLineEdit)
    , m_check(pushButton("examine", Tr::tr("&Check this environment"), [this] { check(); }))
    , m_verdict(new Banner("doctorVerdict"))
    , m_answer(new QVBoxLayout)
    , m_checksHeading(headingLabel(Tr::tr("Other checks")))
    , m_checks(new CheckList("doctorChecks"))
    , m_reportButtons(new QWidget)
{
    m_checks->foldPassed();
    auto *answer = new QWidget;
    answer->setLayout(m_answer);
    m_answer->setContentsMargins({});
    m_answer->setSpacing(10);
    m_answer->addWidget(m_verdict);
    m_answer->addWidget(m_checksHeading);
    m_answer->addWidget(m_checks);
    m_answer->addStretch(1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 4);
    layout->setSpacing(10);
    layout->addWidget(headingLabel(Tr::tr("Does my TensorFlow work?"), 1.4));
    layout->addWidget(
        textLabel(Tr::tr("Choose the Python environment that you work in. The app imports TensorFlow there "
                         "and runs a small calculation. It does not change the environment.")));
    layout->addLayout(createQuestions());
    layout->addWidget(scrolling(answer), 1);
    layout->addLayout(createButtons());
    setFocusProxy(m_check);
    listEnvironments();
}

QLayout *DoctorPage::createQuestions()
{
    m_host->addItem(Tr::tr("This machine"));
    m_host->addItems(configuredHosts(m_sshConfig));
    // Not while the user types, since each name would be connected to.
    const auto takeHost = [this] {
        if (request().machine.host != m_listedHost)
            listEnvironments();
    };
    connect(m_host, &QComboBox::activated, this, takeHost);
    connect(m_host->lineEdit(), &QLineEdit::editingFinished, this, takeHost);

    m_folder->setObjectName("doctorFolder");
    m_folder->setPlaceholderText(Tr::tr("Your home folder"));
    m_folder->setAccessibleName(Tr::tr("Project folder"));
    // A verdict must not stand below the name of another environment.
    connect(m_python, &QComboBox::editTextChanged, this, &DoctorPage::clearResult);
    connect(m_folder, &QLineEdit::textChanged, this, &DoctorPage::clearResult);
    for (const QLineEdit *field : {m_python->lineEdit(), m_folder})
        connect(field, &QLineEdit::returnPressed, this, &DoctorPage::check);
    m_check->setDefault(true);

    auto *form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(Tr::tr("&Machine or ssh host"), m_host);
    form->addRow(Tr::tr("Python &environment"), m_python);
    QWidget *folder = withFolderButton(m_folder);
    form->addRow(Tr::tr("&Project folder"), folder);
    auto *action = new QHBoxLayout;
    action->addWidget(m_check);
    action->addStretch(1);
    form->addRow(QString(), action);
    return form;
}

QLayout *DoctorPage::createButtons()
{
    auto *reportRow = new QHBoxLayout(m_reportButtons);
    reportRow->setContentsMargins({});
    QLabel *note = hintLabel(Tr::tr(
        "Send the report when you ask for help. Secrets and the names of users and machines are removed."));
    note->setAlignment(Qt::AlignVCenter | Qt::AlignTrailing);
    reportRow->addWidget(note, 1);
    reportRow->addWidget(pushButton("copyReport", Tr::tr("Copy the &report"), [this, note] {
        QApplication::clipboard()->setText(m_report);
        note->setText(Tr::tr("The report has been copied to the clipboard."));
    }));
    reportRow->addWidget(pushButton("saveReport", Tr::tr("&Save the report…"), [this] {
        saveAs(this, Tr::tr("Save the report"), "tensorflow-check.md", [this] { return m_report.toUtf8(); });
    }));

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(pushButton("allRuns", Tr::tr("&Back"), [this] { emit closed(); }));
    buttons->addStretch();
    buttons->addWidget(m_reportButtons, 1);
    return buttons;
}

DoctorRequest DoctorPage::request() const
{
    DoctorRequest request{.machine = defaultAnswers(), .folder = cleanValue(m_folder->text())};
    request.machine.sshConfig = m_sshConfig;
    if (m_host->currentText() != m_host->itemText(0))
        request.machine.host = sshDestination(cleanValue(m_host->currentText()));
    if (request.machine.host.isEmpty())
        request.folder = resolvePath(request.folder, QDir::homePath());
    const int listed = m_python->findText(m_python->currentText());
    request.python = listed < 0 ? cleanValue(m_python->currentText()) : m_python->itemData(listed).toString();
    return request;
}

void DoctorPage::listEnvironments()
{
    const DoctorRequest asked = request();
    m_listedHost = asked.machine.host;
    m_python->clear();
    m_python->lineEdit()->setPlaceholderText(Tr::tr("Looking for your environments…"));
    clearResult();
    const auto show = [this](const QList<Environment> &environments) {
        // The user may have typed a path, and even have asked for its check, meanwhile.
        const QSignalBlocker quiet(m_python);
        const QString typed = m_python->currentText();
        for (const Environment &environment : environments)
            m_python->addItem(environment.text() + "  ·  " + environment.python, environment.python);
        if (!typed.isEmpty())
            m_python->setEditText(typed);
        m_python->lineEdit()->setCursorPosition(typed.isEmpty() ? 0 : static_cast<int>(typed.size()));
        m_python->lineEdit()->setPlaceholderText(Tr::tr("The folder of your venv or conda environment"));
    };
    m_listing.start([asked] { return findEnvironments(*openHost(asked.machine), asked.folder); }, show,
                    [this, show](const QString &problem) {
                        show({});
                        refuse(problem);
                    });
}

void DoctorPage::check()
{
    clearResult();
    m_check->setEnabled(false);
    m_verdict->present(badgeOf(State::Running), Tr::tr("Importing TensorFlow…"),
                       Tr::tr("This usually takes a few seconds."));
    m_verdict->show();
    const auto work = [asked = request()] {
        const Checkup checkup = runDoctor(asked);
        return Result{checkup, doctorReport(checkup)};
    };
    m_checking.start(
        work, [this](const Result &result) { present(result); },
        [this](const QString &problem) { refuse(problem); });
}

void DoctorPage::present(const Result &result)
{
    const Check verdict = result.checkup.verdict();
    m_verdict->present(badgeOf(verdict.level), verdict.title,
                       QString(verdict.message + '\n' + verdict.advice).trimmed());
    presentCure(result.checkup);
    Checks others = result.checkup.checks();
    others.removeIf([&](const Check &check) { return check.id == verdict.id; });
    m_checks->setChecks(others);
    m_checksHeading->setVisible(!others.isEmpty());
    m_report = result.report;
    m_reportButtons->show();
    m_check->setEnabled(true);
}

void DoctorPage::presentCure(const Checkup &checkup)
{
    m_cure = new QWidget;
    auto *column = new QVBoxLayout(m_cure);
    column->setContentsMargins({});
    if (const QString command = checkup.verdict().command; !command.isEmpty()) {
        column->addWidget(copyableText(command));
        const bool setsVariable = command.startsWith("export ") || command.startsWith("unset ");
        column->addWidget(hintLabel(
            setsVariable
                ? Tr::tr("This command affects only the terminal where you run it. To make it permanent, add "
                         "it to the script that activates the environment, and then check again.")
                : Tr::tr("Run this command in a terminal on the machine that was checked, and then check "
                         "again.")));
    }
    if (const std::optional<NextStep> next = checkup.next()) {
        auto *row = new QHBoxLayout;
        QLabel *summary = textLabel(Tr::tr("The app can do this for you: %1").arg(forWindow(next->summary)));
        summary->setAlignment(Qt::AlignVCenter);
        row->addWidget(summary, 1);
        row->addWidget(
            primary(pushButton("nextStep", Tr::tr("Set &up the fix…"),
                               [this, answers = next->answers] { emit buildRequested(answers); })));
        // A screen has one primary button.
        m_check->setFont({});
        m_check->setPalette({});
        column->addLayout(row);
    }
    m_answer->insertWidget(1, m_cure);
}

void DoctorPage::clearResult()
{
    m_checking.abandon();
    delete std::exchange(m_cure, nullptr);
    m_checks->setChecks({});
    for (QWidget *part : std::initializer_list<QWidget *>{m_verdict, m_checksHeading, m_reportButtons})
        part->hide();
    primary(m_check)->setEnabled(true);
}

void DoctorPage::refuse(const QString &problem)
{
    m_verdict->present(badgeOf(Level::Warn), Tr::tr("This environment cannot be checked"), problem);
    m_verdict->show();
    m_check->setEnabled(true);
}

} // namespace tfb
