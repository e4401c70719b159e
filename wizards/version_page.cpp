#include "wizards/version_page.h"

#include "core/model/paths.h"
#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/recipes/tables.h"
#include "ui/banner.h"
#include "ui/widgets.h"
#include "wizards/fields.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QTreeWidget>

namespace tfb {

// Refs that can be built come first.
static QList<QStringList> refRows(const SourceFacts &source)
{
    QMap<QString, VersionSupport> refs = source.refs;
    if (source.isRead() && refs.isEmpty())
        refs[{}] = source.support;
    QList<QStringList> rows;
    qsizetype buildable = 0;
    for (auto ref = refs.cbegin(); ref != refs.cend(); ++ref) {
        const bool hasConfigs = !ref->configs.isEmpty();
        const QString range =
            ref->range ? Tr::tr("%1 to %2").arg(ref->range->first.toString(), ref->range->second.toString())
                       : Tr::tr("not stated");
        rows.insert(hasConfigs ? buildable++ : rows.size(),
                    {ref.key().isEmpty() ? Tr::tr("(this source)") : ref.key(),
                     hasConfigs ? toStrings(ref->configs).join(", ") : Tr::tr("none"), range});
    }
    return rows;
}

VersionPage::VersionPage(Draft &draft)
    : DraftPage(draft, Tr::tr("Which TensorFlow version?"),
                Tr::tr("It decides everything else, so it is checked against the source first."))
    , m_version(textField(draft, &Answers::tensorflow, "tensorflow", "2.21"))
    , m_suggestion(hintLabel())
    , m_verdict(new Banner("versionVerdict"))
    , m_fallback(flagField(draft, &Answers::allowConfigFallback, "fallback", {}))
    , m_source(textField(draft, &Answers::source, "source", {}, TextKind::PathOrUrl))
    , m_download(pushButton("download", {},
                            [&draft] { draft.isDownloading() ? draft.cancelDownload() : draft.download(); }))
    , m_progress(new QProgressBar)
    , m_ref(new QComboBox)
    , m_sourceNote(textLabel())
    , m_refs(new QTreeWidget)
    , m_noRefs(hintLabel(Tr::tr(
          "Choose a folder, or download the source, to see what each of its branches and tags supports.")))
    , m_versionIsTheUsers(!draft.answers().tensorflow.isEmpty())
{
    QFont large = m_version->font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    m_version->setFont(large);
    m_version->setAccessibleName(Tr::tr("TensorFlow version"));
    connect(m_version, &QLineEdit::textEdited, this, [this] { m_versionIsTheUsers = true; });
    m_suggestion->setAlignment(Qt::AlignVCenter);
    auto *versionRow = new QHBoxLayout;
    versionRow->addWidget(m_version, 1);
    versionRow->addWidget(m_suggestion, 3);

    m_refs->setObjectName("refs");
    m_refs->setHeaderLabels(
        {Tr::tr("Branch or tag"), Tr::tr("Has configs for TensorFlow"), Tr::tr("Range in its README")});
    m_refs->setRootIsDecorated(false);
    m_refs->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_noRefs->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_refs->viewport()))->addWidget(m_noRefs);
    connect(m_refs, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item) {
        if (m_ref->findText(item->text(0)) >= 0)
            m_ref->setEditText(item->text(0));
    });

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addLayout(versionRow);
    layout->addWidget(m_verdict);
    layout->addWidget(m_fallback);
    layout->addLayout(createSourceForm());
    layout->addWidget(m_refs, 1);
    setFocusProxy(m_version);
}

QLayout *VersionPage::createSourceForm()
{
    auto *target = new QComboBox;
    target->setObjectName("target");
    target->addItems({Tr::tr("zentf: AMD's ZenDNN plug-in for TensorFlow"),
                      Tr::tr("Practice build: a small plug-in that tests this machine in minutes")});
    target->setCurrentIndex(draft().answers().practice ? 1 : 0);
    connect(target, &QComboBox::currentIndexChanged, this, [this](int index) {
        // The one's source is never right for the other.
        m_source->clear();
        m_ref->clearEditText();
        draft().set(&Answers::source, {});
        draft().set(&Answers::practice, index == 1);
    });

    m_ref->setObjectName("ref");
    m_ref->setEditable(true);
    m_ref->setInsertPolicy(QComboBox::NoInsert);
    m_ref->setCompleter(nullptr); // It would turn r5.2 into r5.2.1.
    m_ref->setEditText(draft().answers().ref);
    connect(m_ref, &QComboBox::editTextChanged, this,
            [this](const QString &text) { draft().set(&Answers::ref, text.trimmed()); });

    m_progress->setObjectName("downloadProgress");
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this] {
        m_progress->setMaximum(draft().downloadPercent() > 0 ? 100 : 0);
        m_progress->setValue(draft().downloadPercent());
    });
    ticker->start(100);

    auto *source = new QWidget;
    source->setFocusProxy(m_source);
    auto *sourceRow = new QHBoxLayout(source);
    sourceRow->setContentsMargins({});
    sourceRow->addWidget(withFolderButton(m_source), 1);
    sourceRow->addWidget(m_progress);
    sourceRow->addWidget(m_download);
    auto *form = new Form;
    form->addField(Tr::tr("&What to build"), target);
    form->addField(Tr::tr("&Source folder or git URL"), source);
    form->addField(Tr::tr("Branch, &tag or commit"), m_ref);
    form->addField(QString(), m_sourceNote);
    return form;
}

bool VersionPage::present()
{
    suggestVersion();
    presentSource();
    const Check check = verdict();
    m_verdict->present(check);

    const VersionSupport &support = draft().inputs().source.support;
    const Version version = tensorFlowVersion(draft().answers().tensorflow);
    const Version fallback = support.supports(version) ? Version() : support.fallbackFor(version);
    m_fallback->setVisible(!fallback.isNull() && !draft().isReadingSource());
    m_fallback->setText(Tr::tr("Build with the tf_%1 config, as upstream does (the report records this)")
                            .arg(fallback.toString()));
    return check.level != Level::Stop && !draft().isReadingSource() && !draft().isDownloading();
}

void VersionPage::suggestVersion()
{
    const SourceFacts &source = draft().inputs().source;
    const Version newest = (source.isRead() ? source.support : zentfTables().support).suggestion();
    m_suggestion->setText(newest.isNull()
                              ? QString()
                              : Tr::tr("Not sure? %1 is the newest with a config.").arg(newest.toString()));
    if (!m_versionIsTheUsers && !newest.isNull() && m_version->text() != newest.toString()) {
        m_version->setText(newest.toString());
        m_version->selectAll();
        draft().set(&Answers::tensorflow, newest.toString());
    }
}

Check VersionPage::verdict() const
{
    if (const QString problem = draft().problem();
        !problem.isEmpty() && containsSecret(draft().answers().source))
        return {{}, Level::Stop, {}, problem};
    if (draft().isDownloading() || draft().isReadingSource())
        return {{},
                Level::Unknown,
                {},
                draft().isDownloading() ? Tr::tr("Downloading the source…") : Tr::tr("Reading the source…")};
    if (!draft().downloadError().isEmpty() && !draft().inputs().source.isRead())
        return {{}, Level::Stop, {}, draft().downloadError()};
    // The source's own warnings stand below its fields.
    Checks checks = versionChecks(draft().inputs(), choose(draft().inputs()));
    checks.removeIf([](const Check &check) { return check.id == "source" && check.level != Level::Stop; });
    return *std::ranges::max_element(checks, {}, &Check::level);
}

void VersionPage::presentSource()
{
    const Inputs &inputs = draft().inputs();
    const Answers &answers = inputs.answers;
    m_source->setPlaceholderText(answers.practice ? Tr::tr("The built-in practice workspace")
                                                  : zentfTables().upstream);
    m_progress->setVisible(draft().isDownloading());
    m_download->setVisible(needsSource(answers) && isGitUrl(sourceLocation(answers))
                           && !containsSecret(answers.source));
    m_download->setText(draft().isDownloading()  ? Tr::tr("Stop")
                        : inputs.source.isRead() ? Tr::tr("&Update")
                                                 : Tr::tr("&Download"));
    m_ref->setEnabled(!sourceLocation(answers).isEmpty() || !answers.ref.isEmpty());
    m_ref->lineEdit()->setPlaceholderText(m_ref->isEnabled() ? Tr::tr("The source's current one")
                                                             : QString());

    QStringList notes;
    if (!needsSource(answers))
        notes << Tr::tr("No source is used, as the options say to install the published wheel.");
    if (inputs.source.isRead() && !draft().isReadingSource()) {
        const Check source = versionChecks(inputs, choose(inputs)).last();
        notes << source.message << source.advice << draft().downloadError();
    }
    m_sourceNote->setText(notes.join(' ').trimmed());
    if (!draft().isReadingSource())
        presentRefs();
}

void VersionPage::presentRefs()
{
    const SourceFacts &source = draft().inputs().source;
    const QList<QStringList> rows = refRows(source);
    m_noRefs->setVisible(rows.isEmpty());
    if (std::exchange(m_shownRefs, rows) == rows)
        return;
    const QSignalBlocker quiet(m_ref);
    const QString typed = m_ref->currentText();
    m_refs->clear();
    m_ref->clear();
    for (const QStringList &row : rows) {
        m_refs->addTopLevelItem(new QTreeWidgetItem(row));
        if (source.refs.contains(row.first()))
            m_ref->addItem(row.first());
    }
    m_ref->setEditText(typed);
}

} // namespace tfb
