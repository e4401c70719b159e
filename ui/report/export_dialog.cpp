#include "ui/report/export_dialog.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/report/report.h"
#include "ui/report/report_pages.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/saving.h"
#include "ui/widgets/widgets.h"

#include <QtWidgets>

namespace tfb {

ExportDialog::ExportDialog(RunFolder folder, QWidget *parent, Save save)
    : QDialog(parent)
    , m_folder(std::move(folder))
    , m_saveFile(std::move(save))
    , m_format(new QComboBox)
    , m_hideNames(new QCheckBox(Tr::tr("Remove &user and host names")))
    , m_previews(new QStackedWidget)
    , m_pages(new QTextBrowser)
    , m_text(new CodeView({}))
    , m_note(hintLabel())
    , m_copy(pushButton("copyReport", Tr::tr("C&opy"),
                        [this] {
                            QApplication::clipboard()->setText(m_content);
                            m_note->setText(Tr::tr("Copied"));
                        }))
    , m_save(primary(pushButton("saveReport", Tr::tr("&Save the report…"), [this] { askForPath(); })))
{
    setWindowTitle(Tr::tr("Export a report"));
    resize(900, 580);
    m_format->setObjectName("reportFormat");
    m_format->addItem(Tr::tr("Web page (HTML): to read or send to someone"), "html");
    m_format->addItem(Tr::tr("PDF: to print or attach"), "pdf");
    m_format->addItem(Tr::tr("Markdown: to paste into a GitHub issue"), "md");
    m_format->addItem(Tr::tr("JSON: for programs"), "json");
    m_format->addItem(Tr::tr("JUnit: for a CI server"), "junit");
    m_format->addItem(Tr::tr("Zip: the report and the whole log"), "zip");
    m_hideNames->setObjectName("hideNames");
    m_pages->setObjectName("reportPages");
    m_pages->setAccessibleName(Tr::tr("Preview"));
    m_pages->document()->setDocumentMargin(16);
    // Paper, in either theme.
    QPalette paper = m_pages->palette();
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    m_pages->setPalette(paper);
    m_text->setObjectName("reportText");
    m_text->setAccessibleName(Tr::tr("Preview"));
    m_previews->addWidget(m_pages);
    m_previews->addWidget(m_text);
    m_note->setAlignment(Qt::AlignVCenter);
    m_save->setDefault(true);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_hideNames, &QCheckBox::toggled, this, &ExportDialog::refresh);

    auto *label = new QLabel(Tr::tr("&Format"));
    label->setBuddy(m_format);
    auto *choices = new QHBoxLayout;
    choices->addWidget(label);
    choices->addWidget(m_format);
    choices->addStretch();
    choices->addWidget(m_hideNames);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_note, 1);
    buttons->addWidget(m_copy);
    buttons->addWidget(m_save);
    buttons->addWidget(pushButton("close", Tr::tr("&Close"), [this] { reject(); }));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(textLabel(Tr::tr("A report is one file that tells how this run ended and how it was "
                                       "set up. Keep it as a record, or send it when you ask for help.")));
    layout->addLayout(choices);
    layout->addWidget(m_previews, 1);
    layout->addLayout(buttons);
    refresh();
}

void ExportDialog::refresh()
{
    struct Report
    {
        Document document;
        QByteArray content = {};
    };
    const QString format = m_format->currentData().toString();
    const bool isText = format == "md" || format == "json" || format == "junit";
    m_copy->setVisible(isText);
    m_copy->setEnabled(false);
    m_save->setEnabled(false);
    m_note->setText(Tr::tr("Preparing…"));

    const auto make = [folder = m_folder, format, hidesNames = m_hideNames->isChecked()] {
        Report report{.document = reportDocument(folder, hidesNames)};
        throwIfStopRequested();
        report.content = format == "pdf" ? renderPdf(report.document) : runReport(folder, format, hidesNames);
        return report;
    };
    const auto preview = [this, isText](const Report &report) {
        if (isText) {
            m_previews->setCurrentWidget(m_text);
            m_text->setCode(report.content);
        } else {
            m_previews->setCurrentWidget(m_pages);
            fillWithReport(*m_pages->document(), report.document, width() - 90);
            m_pages->moveCursor(QTextCursor::Start);
        }
        offer(report.content);
    };
    m_job.start(make, preview, [this](const QString &problem) {
        m_pages->clear();
        m_text->setCode({});
        m_note->setText(problem);
    });
}

void ExportDialog::offer(const QByteArray &content)
{
    m_content = content;
    m_copy->setEnabled(true);
    m_save->setEnabled(true);
    m_note->setText(Tr::tr("Size: %1. Passwords and tokens that the app recognises have been removed.")
                        .arg(QLocale().formattedDataSize(content.size(), 0)));
}

// A run's name may name a user or a host.
QString ExportDialog::proposedFileName() const
{
    static const QRegularExpression notInWords(R"([^\p{L}\p{N}]+)");
    const QStringList words = m_folder.name().split(notInWords, Qt::SkipEmptyParts);
    return "report-" + (words.isEmpty() || m_hideNames->isChecked() ? m_folder.id() : words.join('-'));
}

void ExportDialog::askForPath()
{
    const QString suffix = m_format->currentData().toString().replace("junit", "xml");
    QFileDialog dialog(this, Tr::tr("Save the report"), usualFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(proposedFileName() + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_saveFile(dialog.selectedFiles().value(0), m_content);
    accept();
}

} // namespace tfb
