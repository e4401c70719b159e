#include "wizards/version_page.h"

#include "core/base/paths.h"
#include "core/base/secrets.h"
#include "core/base/tr.h"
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
    QString route;
    QString label;
};

QList<BuildTarget> buildTargets()
{
    QList<BuildTarget> targets;
    for (const Recipe *recipe : recipes()) {
        const Description about = recipe->description();
        targets.append({.recipe = recipe->name, .route = about.firstRoute, .label = about.summary});
        if (!about.practiceSummary.isEmpty())
            targets.append({.recipe = recipe->name,
                            .practice = true,
                            .route = "source",
                            .label = about.practiceSummary});
    }
    return targets;
}

} // namespace

VersionPage::VersionPage(Draft &draft)
    : DraftPage(draft, Tr::tr("Which TensorFlow version?"),
                Tr::tr("It decides everything else, so it is checked against the source first."))
    , m_version(textField(draft, &Answers::tensorflow, "tensorflow", "2.21"))
    , m_suggestion(hintLabel())
    , m_verdict(new Banner("versionVerdict"))
    , m_wayOut(new QCheckBox)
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
    m_wayOut->setObjectName("fallback");
    connect(m_wayOut, &QCheckBox::toggled, this, [this, &draft](bool on) {
        // A copy, since the change makes a new guide.
        if (const std::optional<VersionGuide::WayOut> wayOut = m_guide.wayOut)
            draft.set(wayOut->consent, on);
    });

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
    layout->addWidget(m_wayOut);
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
        const BuildTarget chosen = buildTargets()[index];
        answers.recipe = chosen.recipe;
        answers.practice = chosen.practice;
        answers.route = chosen.route;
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
    m_guide = recipeOf(draft().answers()).versionGuide(draft().inputs());
    suggestVersion();
    presentSource();
    presentWayOut();
    const Check check = verdict();
    m_verdict->present(check);
    m_cure->setVisible(check.cure.has_value());
    m_cure->setText(check.cure.value_or(Cure()).summary.chopped(check.cure ? 1 : 0));

    return check.level != Level::Stop && !draft().isReadingSource() && !draft().isDownloading();
}

void VersionPage::presentWayOut()
{
    m_wayOut->setVisible(m_guide.wayOut && !draft().isReadingSource());
    if (!m_guide.wayOut)
        return;
    const QSignalBlocker quiet(m_wayOut);
    m_wayOut->setText(m_guide.wayOut->text);
    m_wayOut->setChecked(m_guide.wayOut->consent.in(draft().answers()));
}

void VersionPage::suggestVersion()
{
    const Version newest = m_guide.suggestion;
    m_suggested = newest.toString();
    m_suggestion->setText(m_guide.suggestionText);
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
    if (draft().isDownloading())
        return {{}, Level::Unknown, {}, Tr::tr("Downloading the source…")};
    if (draft().isReadingSource())
        return {{}, Level::Unknown, {}, Tr::tr("Reading the source…")};
    if (!draft().downloadError().isEmpty() && !draft().inputs().checkout.isRead())
        return {{}, Level::Stop, {}, draft().downloadError()};
    // The source's own warnings stand below its fields.
    Checks checks = draft().checks().version;
    checks.removeIf([](const Check &check) { return check.id == "source" && check.level != Level::Stop; });
    if (checks.isEmpty())
        return {{}, Level::Ok, {}, Tr::tr("Nothing here stops the build.")};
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
    m_download->setText(inputs.checkout.isRead() ? Tr::tr("&Update") : Tr::tr("&Download"));
    if (draft().isDownloading())
        m_download->setText(Tr::tr("Stop"));
    m_ref->setEnabled(!sourceLocation(answers).isEmpty() || !answers.ref.isEmpty());
    const bool hasOwnBranches = recipeOf(answers).description().hasOwnBranches;
    const QString defaultRef =
        hasOwnBranches ? Tr::tr("The source's current one") : Tr::tr("The release's tag");
    m_ref->lineEdit()->setPlaceholderText(m_ref->isEnabled() ? defaultRef : QString());

    QStringList notes;
    if (!answers.fromSource())
        notes << Tr::tr(
            "No source is used to install a published package. A later page offers a build from source.");
    const bool isKnown = (inputs.checkout.isRead() || !hasOwnBranches) && !draft().isReadingSource();
    for (const Check &check : draft().checks().version) {
        if (check.id == "source" && check.level != Level::Stop && isKnown)
            notes << check.message << check.advice << draft().downloadError();
    }
    m_sourceNote->setText(notes.join(' ').trimmed());
    m_overview->present(m_guide);
    if (!draft().isReadingSource())
        presentRefs();
}

void VersionPage::presentRefs()
{
    const QStringList refs = m_guide.refs;
    if (std::exchange(m_shownRefs, refs) == refs)
        return;
    const QSignalBlocker quiet(m_ref);
    const QString typed = m_ref->currentText();
    m_ref->clear();
    m_ref->addItems(refs);
    m_ref->setEditText(typed);
}

} // namespace tfb
