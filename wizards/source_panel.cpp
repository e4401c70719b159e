#include "wizards/source_panel.h"

#include "core/base/secrets.h"
#include "core/base/tr.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"
#include "wizards/fields.h"

#include <QProgressBar>

namespace tfb {

SourcePanel::SourcePanel(Draft &draft)
    : m_draft(draft)
    , m_source(textField(draft, &Answers::source, "source", {}, TextKind::PathOrUrl))
    , m_download(pushButton("download", {},
                            [&draft] { draft.isDownloading() ? draft.cancelDownload() : draft.download(); }))
    , m_progress(new QProgressBar)
    , m_ref(new QComboBox)
    , m_note(hintLabel())
{
    m_ref->setObjectName("ref");
    m_ref->setEditable(true);
    m_ref->setInsertPolicy(QComboBox::NoInsert);
    m_ref->setCompleter(nullptr); // It would turn r5.2 into r5.2.1.
    m_ref->setEditText(draft.answers().ref);
    connect(m_ref, &QComboBox::editTextChanged, this,
            [&draft](const QString &text) { draft.set(&Answers::ref, text.trimmed()); });
    connect(&draft, &Draft::replaced, this, [this, &draft] {
        const QSignalBlocker quiet(m_ref);
        if (m_ref->currentText().trimmed() != draft.answers().ref)
            m_ref->setEditText(draft.answers().ref);
    });

    auto *form = new Form(this);
    form->addField(Tr::tr("&Source folder or git URL"), createLocationRow());
    m_refRow = form->addField(Tr::tr("Branch, &tag or commit"), m_ref);
    form->addField(QString(), m_note);
}

QWidget *SourcePanel::createLocationRow()
{
    m_progress->setObjectName("downloadProgress");
    m_progress->setAccessibleName(Tr::tr("Progress"));
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this] { m_progress->setValue(m_draft.downloadPercent()); });
    ticker->start(100);

    auto *widget = new QWidget;
    widget->setFocusProxy(m_source);
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(withFolderButton(m_source), 1);
    row->addWidget(m_progress);
    row->addWidget(m_download);
    return widget;
}

void SourcePanel::present(const VersionGuide &guide)
{
    const Inputs &inputs = m_draft.inputs();
    const Answers &answers = inputs.answers;
    Answers byDefault = answers;
    byDefault.source.clear();
    m_source->setPlaceholderText(answers.practice ? Tr::tr("The practice project that comes with the app")
                                                  : sourceLocation(byDefault));
    m_progress->setVisible(m_draft.isDownloading());
    m_download->setVisible(needsMirror(answers) && !containsSecret(answers.source));
    m_download->setText(inputs.checkout.isRead() ? Tr::tr("&Update") : Tr::tr("&Download"));
    if (m_draft.isDownloading())
        m_download->setText(Tr::tr("Stop"));
    setRowVisible(m_refRow, !sourceLocation(answers).isEmpty() || !answers.ref.isEmpty());
    const bool hasOwnBranches = recipeOf(answers).description().hasOwnBranches;
    m_ref->lineEdit()->setPlaceholderText(hasOwnBranches ? Tr::tr("The source's current branch")
                                                         : Tr::tr("The tag of this TensorFlow version"));

    QStringList notes;
    const bool isKnown = (inputs.checkout.isRead() || !hasOwnBranches) && !m_draft.isReadingSource();
    for (const Check &check : m_draft.checks().version) {
        if (check.id == "source" && check.level != Level::Stop && isKnown)
            notes << check.message << check.advice << m_draft.downloadError();
    }
    m_note->setText(forWindow(notes.join(' ').trimmed()));
    m_note->setVisible(!m_note->text().isEmpty());
    if (!m_draft.isReadingSource())
        presentRefs(guide.refs);
}

void SourcePanel::presentRefs(const QStringList &refs)
{
    if (std::exchange(m_shownRefs, refs) == refs)
        return;
    const QSignalBlocker quiet(m_ref);
    const QString typed = m_ref->currentText();
    m_ref->clear();
    m_ref->addItems(refs);
    m_ref->setEditText(typed);
}

} // namespace tfb
