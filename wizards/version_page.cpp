#include "wizards/version_page.h"

#include "core/base/secrets.h"
#include "core/base/tr.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"
#include "wizards/recipe_choice.h"
#include "wizards/source_panel.h"
#include "wizards/version_overview.h"

namespace tfb {

VersionPage::VersionPage(Draft &draft)
    : DraftPage(draft, Tr::tr("Version"), Tr::tr("Which TensorFlow version do you need?"),
                Tr::tr("If you are not sure, keep the suggestions on this page and choose Next."))
    , m_versions(new QComboBox)
    , m_suggestion(hintLabel())
    , m_verdict(new Banner("versionVerdict"))
    , m_wayOut(new QCheckBox)
    , m_cure(pushButton("versionCure", {}, [this, &draft] { draft.apply(verdict().cure.value_or(Cure())); }))
    , m_recipe(new RecipeChoice(draft))
    , m_source(new SourcePanel(draft))
    , m_overview(new VersionOverview(draft))
    , m_overviewFold(new Fold("compareVersions", Tr::tr("Compare the versions"), m_overview))
{
    m_wayOut->setObjectName("fallback");
    connect(m_wayOut, &QCheckBox::toggled, this, [this, &draft](bool on) {
        // A copy, since the change makes a new guide.
        if (const std::optional<VersionGuide::WayOut> wayOut = m_guide.wayOut)
            draft.set(wayOut->consent, on);
    });

    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 6, 0);
    column->setSpacing(10);
    column->addLayout(createVersionRow());
    column->addWidget(m_verdict);
    column->addWidget(m_wayOut);
    column->addWidget(m_cure, 0, Qt::AlignLeading);
    column->addWidget(m_recipe);
    column->addWidget(m_source);
    column->addWidget(m_overviewFold);
    column->addStretch(1);
    (new QVBoxLayout(this))->addWidget(scrolling(content));
    setFocusProxy(m_versions);
}

QLayout *VersionPage::createVersionRow()
{
    QLineEdit *typed = textField(draft(), &Answers::tensorflow, "tensorflow", "2.21");
    typed->setAccessibleName(Tr::tr("TensorFlow version"));
    const QString given = typed->text();
    m_versions->setObjectName("versions");
    m_versions->setAccessibleName(Tr::tr("TensorFlow version"));
    m_versions->setLineEdit(typed);
    m_versions->setEditText(given);
    m_versions->setInsertPolicy(QComboBox::NoInsert);
    m_versions->setCompleter(nullptr);
    QFont large = m_versions->font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    m_versions->setFont(large);
    connect(m_versions, &QComboBox::textActivated, typed, &QLineEdit::textEdited);
    m_suggestion->setAlignment(Qt::AlignVCenter);
    auto *row = new QHBoxLayout;
    row->addWidget(m_versions, 1);
    row->addWidget(m_suggestion, 3);
    return row;
}

bool VersionPage::present()
{
    m_guide = recipeOf(draft().answers()).versionGuide(draft().inputs());
    presentVersions();
    presentWayOut();
    m_recipe->present();
    m_source->setVisible(draft().hasRecipe() && draft().answers().fromSource());
    m_source->present(m_guide);
    const bool listsRefs = recipeOf(draft().answers()).description().hasOwnBranches;
    m_overview->present(m_guide);
    m_overviewFold->setVisible(draft().hasRecipe() && m_overview->hasRows()
                               && (!listsRefs || draft().answers().fromSource()));
    const Check check = verdict();
    m_verdict->present(check);
    m_cure->setVisible(check.cure.has_value());
    if (check.cure)
        m_cure->setText(fixButtonText(*check.cure));

    return check.level != Level::Stop && draft().hasRecipe() && !draft().isReadingSource()
           && !draft().isDownloading();
}

void VersionPage::presentVersions()
{
    m_suggestion->setText(draft().hasRecipe() ? m_guide.suggestionText : QString());
    QStringList versions = toStrings(m_guide.versions);
    if (versions.isEmpty() && !recipeOf(draft().answers()).description().hasOwnBranches) {
        for (const QStringList &row : std::as_const(m_guide.rows))
            versions << row.first();
    }
    if (std::exchange(m_shownVersions, versions) == versions)
        return;
    const QString typed = m_versions->currentText();
    m_versions->clear();
    m_versions->addItems(versions);
    m_versions->setCurrentIndex(m_versions->findText(typed));
    m_versions->setEditText(typed);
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

Check VersionPage::verdict() const
{
    if (const QString problem = draft().problem();
        !problem.isEmpty() && containsSecret(draft().answers().source))
        return {{}, Level::Stop, {}, problem};
    if (!draft().hasRecipe())
        return {{}, Level::Unknown, {}, Tr::tr("Looking at this machine…")};
    if (draft().isDownloading())
        return {{}, Level::Unknown, {}, Tr::tr("Downloading the source…")};
    if (draft().isReadingSource())
        return {{}, Level::Unknown, {}, Tr::tr("Checking this version…")};
    if (!draft().downloadError().isEmpty() && !draft().inputs().checkout.isRead())
        return {{}, Level::Stop, {}, draft().downloadError()};
    // The source's own warnings stand below its fields.
    Checks checks = draft().checks().version;
    checks.removeIf([](const Check &check) { return check.id == "source" && check.level != Level::Stop; });
    if (checks.isEmpty())
        return {{}, Level::Ok, {}, Tr::tr("No problems were found.")};
    return *std::ranges::max_element(checks, {}, &Check::level);
}

} // namespace tfb
