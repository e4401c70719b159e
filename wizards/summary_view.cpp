#include "wizards/summary_view.h"

#include "core/base/tr.h"
#include "core/planning/guidance.h"
#include "core/planning/planning.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/profile.h"
#include "ui/history/machine_card.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QGridLayout>
#include <QTextDocument>
#include <QTimer>
#include <QToolButton>

namespace tfb {
namespace {

using SummaryRows = QList<SummaryView::Row>;

QString wayInWords(const Answers &answers)
{
    if (answers.practice)
        return Tr::tr("Only do a practice build");
    return answers.fromSource() ? Tr::tr("Build it from source") : Tr::tr("Install it ready-made");
}

QString machineInWords(const Answers &answers, const QString &factsFile)
{
    if (!factsFile.isEmpty())
        return Tr::tr("The machine that %1 describes").arg(factsFile);
    return answers.host.isEmpty() ? Tr::tr("This machine") : Tr::tr("%1, over ssh").arg(answers.host);
}

SummaryRows choicesOf(const Inputs &inputs, const QString &factsFile)
{
    const Answers &answers = inputs.answers;
    const Recipe &recipe = recipeOf(answers);
    const Description about = recipe.description();
    SummaryRows rows{
        {settingLabel("tensorflow"), versionText(answers), "tensorflow"},
        {settingLabel("recipe"), about.hardware.isEmpty() ? about.summary : about.hardware, "recipe"},
        {settingLabel("route"), wayInWords(answers), "route"},
        {Tr::tr("Machine"), machineInWords(answers, factsFile), "host"},
        {QString(), machineLine(inputs.host)},
        {settingLabel("workspace_root"), inputs.workspaceRoot, "workspace_root"}};
    if (recipe.usesKey(answers, "python")) {
        rows.append({settingLabel("python"),
                     Tr::tr("%1, in a new environment").arg(recipeSetup(inputs).python.toString()),
                     "python"});
    }
    // Of the many other settings, only those that are not as by default.
    Answers defaults;
    defaults.recipe = answers.recipe;
    for (const ProfileChange &change : changesBetween(defaults, answers)) {
        const QString table = change.key.section('.', 0, -2);
        const bool isOfOtherRecipe = table != answers.recipe && recipeNames().contains(table);
        const bool isShown =
            change.key == "practice" || std::ranges::count(rows, change.key, &SummaryView::Row::key) > 0;
        if (!isOfOtherRecipe && !isShown && change.key != "scheduler")
            rows.append({settingLabel(change.key), valueInWords(change.key, change.to), change.key});
    }
    if (answers.usesSlurm())
        rows.append({settingLabel("scheduler"), "Slurm", "scheduler"});
    return rows;
}

SummaryRows estimatesOf(const Inputs &inputs)
{
    const std::optional<Expectation> expected = expectationOf(inputs);
    if (!expected)
        return {};
    return {{Tr::tr("Time"), expected->time},
            {Tr::tr("Download"), expected->download},
            {Tr::tr("Disk space"), expected->disk}};
}

} // namespace

SummaryView::SummaryView(std::function<void(const QString &)> change)
    : m_change(std::move(change))
{
    setObjectName("summary");
    (new QVBoxLayout(this))->setContentsMargins({});
}

void SummaryView::present(const Inputs &inputs, const QString &factsFile)
{
    const SummaryRows choices = choicesOf(inputs, factsFile);
    const SummaryRows estimates = estimatesOf(inputs);
    if (std::exchange(m_shown, choices + estimates) == choices + estimates)
        return;
    delete m_rows;
    m_rows = createRows(choices, estimates);
    layout()->addWidget(m_rows);
}

QWidget *SummaryView::createRows(const SummaryRows &choices, const SummaryRows &estimates)
{
    auto *widget = new QWidget;
    auto *grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    const auto addRow = [&](const Row &row) {
        const int line = grid->rowCount();
        QLabel *label = hintLabel(row.label);
        QLabel *value = textLabel(row.value);
        value->setToolTip(Qt::convertFromPlainText(row.value));
        for (QLabel *cell : {label, value})
            cell->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
        grid->addWidget(label, line, 0);
        grid->addWidget(value, line, 1, 1, row.key.isEmpty() ? 2 : 1);
        if (row.key.isEmpty())
            return;
        auto *change = new QToolButton;
        change->setObjectName("change-" + row.key);
        change->setText(Tr::tr("Change"));
        change->setAccessibleName(Tr::tr("Change: %1").arg(row.label));
        // Later, since another page may replace this button.
        connect(change, &QToolButton::clicked, this,
                [this, key = row.key] { QTimer::singleShot(0, this, [this, key] { m_change(key); }); });
        grid->addWidget(change, line, 2);
    };
    const auto addSection = [&](const QString &title, const SummaryRows &rows) {
        if (rows.isEmpty())
            return;
        QLabel *heading = headingLabel(title);
        heading->setContentsMargins(0, grid->isEmpty() ? 0 : 10, 0, 0);
        grid->addWidget(heading, grid->rowCount(), 0, 1, 3);
        std::ranges::for_each(rows, addRow);
    };
    // The estimates come first, since a long list of choices would push them out of sight.
    addSection(Tr::tr("Rough estimates for a first run"), estimates);
    addSection(Tr::tr("Your choices"), choices);
    return widget;
}

QString SummaryView::text() const
{
    QStringList lines;
    for (const Row &row : m_shown)
        lines << row.label + ": " + row.value;
    return lines.join('\n');
}

} // namespace tfb
