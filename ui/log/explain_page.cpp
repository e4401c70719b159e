#include "ui/log/explain_page.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/planning/explain.h"
#include "ui/log/log_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QEvent>
#include <QTemporaryFile>

namespace tfb {
namespace {

std::shared_ptr<QTemporaryFile> createScratchFile()
{
    auto file = std::make_shared<QTemporaryFile>(scratchFolder() + "/XXXXXX.log");
    if (!QDir().mkpath(scratchFolder()) || !file->open())
        throw Error(Tr::tr("Cannot write to %1. Check that the disk has free space.").arg(scratchFolder()));
    file->moveToThread(nullptr); // It passes between the workers and the window.
    return file;
}

void appendToScratch(QTemporaryFile &file, std::string_view text)
{
    if (file.size() > ExplainPage::largestCopy)
        throw Error(Tr::tr("Unpacked, this log is larger than 8 GiB, which is the most that the window can "
                           "show. Run \"tfbuild explain\" on it in a terminal instead."));
    if (file.write(text.data(), std::ssize(text)) != std::ssize(text) || !file.flush())
        throw Error(Tr::tr("Cannot write to %1. Check that the disk has free space.").arg(scratchFolder()));
}

// As tall as its content, unless the page is short of room. Then it scrolls.
class YieldingArea final : public QScrollArea
{
public:
    explicit YieldingArea(QWidget *content)
    {
        setAccessibleName(Tr::tr("Explanation"));
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
    }

    QSize sizeHint() const override { return {0, widget()->heightForWidth(width())}; }
    QSize minimumSizeHint() const override
    {
        return {0, std::min(sizeHint().height(), 6 * fontMetrics().height())};
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
            updateGeometry();
        return QScrollArea::event(event);
    }
};

Level levelOfDiagnosis(const Diagnosis &diagnosis)
{
    if (diagnosis.root)
        return Level::Stop;
    return diagnosis.verdict == Diagnosis::Verdict::Succeeded ? Level::Ok : Level::Unknown;
}

} // namespace

struct ExplainPage::Opened
{
    std::shared_ptr<LogReader> reader = {};
    QString path = {};                         // of the file to show
    std::shared_ptr<QTemporaryFile> copy = {}; // that file, if it is ours
    bool copiesWhileReading = false;
    QStringList sourceFolders = {};
};

ExplainPage::ExplainPage(const QString &title)
    : m_body(new QVBoxLayout)
    , m_verdict(new Banner("verdict"))
    , m_problems(new Banner("problems"))
    , m_placeholder(hintLabel())
    , m_note(hintLabel())
{
    m_verdict->present(badgeOf(State::Running), Tr::tr("Reading the log…"), {});
    m_problems->hide();
    m_note->setAlignment(Qt::AlignVCenter);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(pushButton("allRuns", Tr::tr("&Back"), [this] { emit closed(); }));
    buttons->addWidget(m_note, 1);
    buttons->addWidget(pushButton("pasteLog", Tr::tr("&Paste a log"), [this] { emit pasteRequested(); }));
    buttons->addWidget(pushButton("openLog", Tr::tr("&Open another log…"), [this] { emit fileRequested(); }));

    m_placeholder->setAlignment(Qt::AlignCenter);
    m_body->addWidget(m_placeholder);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 4);
    layout->setSpacing(10);
    layout->addWidget(headingLabel(title, 1.4));
    layout->addWidget(new YieldingArea(m_verdict));
    layout->addWidget(m_problems);
    layout->addLayout(m_body, 1);
    layout->addLayout(buttons);
}

ExplainPage *ExplainPage::forFile(const QString &path)
{
    const QFileInfo file(path);
    auto *page = new ExplainPage(file.fileName());
    page->open([file] {
        Opened opened{.reader = std::make_shared<LogReader>(file.absoluteFilePath()),
                      .path = file.absoluteFilePath(),
                      .sourceFolders = {file.absolutePath()}};
        // A pipe can be read only once.
        opened.copiesWhileReading = !opened.reader->isPlain() || !file.isFile();
        if (opened.copiesWhileReading) {
            opened.copy = createScratchFile();
            opened.path = opened.copy->fileName();
        }
        return opened;
    });
    return page;
}

ExplainPage *ExplainPage::forText(const QString &text)
{
    auto *page = new ExplainPage(Tr::tr("Pasted log"));
    page->open([text] {
        const std::shared_ptr<QTemporaryFile> copy = createScratchFile();
        appendToScratch(*copy,
                        (text.contains('\n') ? text : QString(text).replace('\r', '\n')).toStdString());
        return Opened{.reader = std::make_shared<LogReader>(copy->fileName()),
                      .path = copy->fileName(),
                      .copy = copy,
                      .sourceFolders = {"/"}};
    });
    return page;
}

void ExplainPage::open(const std::function<Opened()> &opening)
{
    m_job.start(
        opening, [this](const Opened &opened) { read(opened); },
        [this](const QString &problem) { refuse(problem); });
}

void ExplainPage::read(const Opened &opened)
{
    m_copy = opened.copy;
    m_log = new LogPanel(opened.path, !opened.copy);
    // The explanation gets its room first.
    m_log->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_log->setMinimumHeight(16 * fontMetrics().height());
    m_placeholder->hide();
    m_body->addWidget(m_log);
    m_log->setFocus();

    const auto explain = [opened] {
        ExplainRequest request;
        request.onPiece = [&](std::string_view piece) {
            if (opened.copiesWhileReading)
                appendToScratch(*opened.copy, piece);
            return !isStopRequested();
        };
        return explainLog(*opened.reader, request);
    };
    m_job.start(
        explain,
        [this, folders = opened.sourceFolders](const Explained &explained) { present(explained, folders); },
        [this](const QString &problem) { refuse(problem); });
}

void ExplainPage::present(const Explained &explained, const QStringList &sourceFolders)
{
    const Diagnosis &diagnosis = explained.diagnosis;
    m_verdict->present(badgeOf(levelOfDiagnosis(diagnosis)), diagnosis.title(),
                       withAdvice(diagnosis.explanation(), diagnosis.fix()));
    m_problems->presentProblems(explained.problems);
    m_note->setText(Tr::tr("Lines in the log: %L1").arg(diagnosis.lineCount));
    m_log->setFindings(diagnosis.findings, sourceFolders);
    if (diagnosis.root)
        m_log->showFindingAt(diagnosis.root->line);
}

void ExplainPage::refuse(const QString &reason)
{
    m_verdict->present(badgeOf(Level::Warn), Tr::tr("This log cannot be read"), reason);
    m_placeholder->setText(
        Tr::tr("Drop another log file here, or use the buttons below to paste or open a log."));
}

} // namespace tfb
