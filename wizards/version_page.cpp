#include "wizards/version_page.h"

#include "core/base/paths.h"
#include "core/base/secrets.h"
#include "core/base/tr.h"
#include "core/recipe/kit/tool_tables.h"
#include "core/recipes/zentf/tables.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"
#include "wizards/version_overview.h"

#include <QProgressBar>

namespace tfb {

namespace {

struct BuildTarget
{
    QString recipe;
    bool practice = false;
    QString label;
};

QList<BuildTarget> buildTargets()
{
    return {{"zentf", false, Tr::tr("zentf: AMD's ZenDNN plug-in for TensorFlow")},
            {"zentf", true, Tr::tr("Practice for zentf: a small plug-in that tests this machine in minutes")},
            {"cuda", false, Tr::tr("TensorFlow for an NVIDIA GPU, Blackwell (RTX 50) included")},
            {"cuda", true, Tr::tr("Practice for a GPU build: one kernel that tests this machine in minutes")},
            {"power9", false, Tr::tr("TensorFlow for IBM Power9")},
            {"power9", true,
             Tr::tr("Practice for Power9: the stubs and patches on a small stand-in, on any machine")}};
}

} // namespace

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
    , m_overview(new VersionOverview(draft))
    , m_cure(pushButton("versionCure", {}, [this, &draft] { draft.apply(verdict().cure.value_or(Cure())); }))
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

    connect(&draft, &Draft::replaced, this, [this, &draft] {
        const QSignalBlocker quiet(m_ref);
        m_ref->setEditText(draft.answers().ref);
        m_versionIsTheUsers = m_versionIsTheUsers || draft.answers().tensorflow != m_suggested;
    });

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addLayout(versionRow);
    layout->addWidget(m_verdict);
    layout->addWidget(m_fallback);
    layout->addWidget(m_cure, 0, Qt::AlignLeading);
    layout->addLayout(createSourceForm());
    layout->addWidget(m_overview, 1);
    setFocusProxy(m_version);
}

QLayout *VersionPage::createSourceForm()
{
    auto *target = new QComboBox;
    target->setObjectName("target");
    for (const BuildTarget &one : buildTargets()) {
        target->addItem(one.label);
        if (one.recipe == draft().answers().recipe && one.practice == draft().answers().practice)
            target->setCurrentIndex(target->count() - 1);
    }
    connect(target, &QComboBox::currentIndexChanged, this, [this](int index) {
        Answers answers = draft().answers();
        answers.recipe = buildTargets()[index].recipe;
        answers.practice = buildTargets()[index].practice;
        // On Power9 the short way is the one that most people want.
        answers.route = answers.recipe == "power9" && !answers.practice ? "prebuilt" : "source";
        // The one's source is never right for the other.
        answers.source.clear();
        answers.ref.clear();
        draft().replace(answers);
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
    m_cure->setVisible(check.cure.has_value());
    m_cure->setText(check.cure.value_or(Cure()).summary.chopped(check.cure ? 1 : 0));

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
    const bool isZentf = draft().answers().recipe == "zentf";
    const Version newest = isZentf ? (source.isRead() ? source.support : zentf::tables().support).suggestion()
                                   : padded(toolTables().releases.lastKey());
    m_suggested = newest.toString();
    m_suggestion->setText(newest.isNull()
                              ? QString()
                              : (isZentf ? Tr::tr("Not sure? %1 is the newest with a config.")
                                         : Tr::tr("Not sure? %1 is the newest that the app knows."))
                                    .arg(m_suggested));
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
    Checks checks = draft().checks().version;
    checks.removeIf([](const Check &check) { return check.id == "source" && check.level != Level::Stop; });
    return *std::ranges::max_element(checks, {}, &Check::level);
}

void VersionPage::presentSource()
{
    const Inputs &inputs = draft().inputs();
    const Answers &answers = inputs.answers;
    Answers byDefault = answers;
    byDefault.source.clear();
    m_source->setPlaceholderText(answers.practice ? Tr::tr("The built-in practice workspace")
                                                  : sourceLocation(byDefault));
    m_progress->setVisible(draft().isDownloading());
    m_download->setVisible(needsMirror(answers) && !containsSecret(answers.source));
    m_download->setText(draft().isDownloading()  ? Tr::tr("Stop")
                        : inputs.source.isRead() ? Tr::tr("&Update")
                                                 : Tr::tr("&Download"));
    m_ref->setEnabled(!sourceLocation(answers).isEmpty() || !answers.ref.isEmpty());
    m_ref->lineEdit()->setPlaceholderText(!m_ref->isEnabled()         ? QString()
                                          : answers.recipe == "zentf" ? Tr::tr("The source's current one")
                                                                      : Tr::tr("The release's tag"));

    QStringList notes;
    if (!answers.fromSource())
        notes << Tr::tr(
            "No source is used to install a published package. A later page offers a build from source.");
    const Check source = draft().checks().version.last();
    if (source.id == "source" && source.level != Level::Stop
        && (inputs.source.isRead() || answers.recipe != "zentf") && !draft().isReadingSource()) {
        notes << source.message << source.advice << draft().downloadError();
    }
    m_sourceNote->setText(notes.join(' ').trimmed());
    m_overview->present();
    if (!draft().isReadingSource())
        presentRefs();
}

void VersionPage::presentRefs()
{
    const QStringList refs = draft().inputs().source.refs.keys();
    if (std::exchange(m_shownRefs, refs) == refs)
        return;
    const QSignalBlocker quiet(m_ref);
    const QString typed = m_ref->currentText();
    m_ref->clear();
    m_ref->addItems(refs);
    m_ref->setEditText(typed);
}

} // namespace tfb
