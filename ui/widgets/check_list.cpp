#include "ui/widgets/check_list.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QGridLayout>
#include <QPushButton>
#include <QTextDocument>
#include <QTimer>

namespace tfb {

static QLabel *unwrapped(QLabel *label)
{
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    return label;
}

// Some checks give lines for a profile in place of a command.
static QWidget *commandView(const Check &check)
{
    const QList<ProfileChange> changes = check.cure.value_or(Cure()).changes;
    if (changes.isEmpty() || !check.command.startsWith(changes.first().key + " = "))
        return copyableText(check.command);
    QStringList lines;
    std::ranges::transform(changes, std::back_inserter(lines), changeInWords);
    return textLabel(lines.join('\n'));
}

CheckList::CheckList(const QString &name, Shape shape)
    : m_shape(shape)
{
    setObjectName(name);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch(1);
}

static QString foldTitle(const Checks &checks)
{
    const int passed = static_cast<int>(std::ranges::count(checks, Level::Ok, &Check::level));
    const int unknown = static_cast<int>(checks.size()) - passed;
    QStringList sentences;
    if (passed > 0)
        sentences << Tr::tr("%n check(s) passed.", nullptr, passed);
    if (unknown > 0)
        sentences << Tr::tr("%n thing(s) could not be checked.", nullptr, unknown);
    return sentences.join('\n');
}

void CheckList::foldPassed()
{
    m_folded = new QWidget;
    (new QVBoxLayout(m_folded))->setContentsMargins({});
    m_fold = new Fold(objectName() + "Passed", {}, m_folded);
    static_cast<QVBoxLayout *>(layout())->insertWidget(0, m_fold);
    m_fold->hide();
}

void CheckList::setChecks(const Checks &checks)
{
    if (toJsonArray(checks) == toJsonArray(m_checks))
        return;
    m_checks = checks;
    Checks shown = checks;
    if (m_fold != nullptr) {
        shown = worstFirst(checks);
        const auto firstFolded =
            std::ranges::find_if(shown, [](const Check &check) { return check.level < Level::Warn; });
        const Checks folded(firstFolded, shown.end());
        shown.resize(shown.size() - folded.size());
        qDeleteAll(m_folded->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
        m_folded->layout()->addWidget(createRows(folded));
        m_fold->setTitle(foldTitle(folded));
        m_fold->setVisible(!folded.isEmpty());
    }
    delete m_rows;
    m_rows = createRows(shown);
    static_cast<QVBoxLayout *>(layout())->insertWidget(0, m_rows);
    m_rows->setVisible(!shown.isEmpty());
}

QPushButton *CheckList::createFixButton(const Check &check)
{
    // Later, since the change replaces the button.
    const auto apply = [this, cure = *check.cure] {
        QTimer::singleShot(0, this, [this, cure] { m_cureHandler(cure); });
    };
    QPushButton *button = pushButton("fix-" + check.id, fixButtonText(*check.cure), apply);
    button->setAccessibleDescription(check.cure->summary);
    button->setToolTip(Qt::convertFromPlainText(check.cure->summary, Qt::WhiteSpaceNormal));
    return button;
}

QWidget *CheckList::createRows(const Checks &checks)
{
    auto *rows = new QWidget;
    auto *grid = new QGridLayout(rows);
    grid->setContentsMargins(0, 0, 6, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(9);
    const int detailsColumn = m_shape == Shape::Wide ? 3 : 1;
    grid->setColumnStretch(detailsColumn, 1);

    int row = 0;
    for (const Check &check : checks) {
        auto *icon = new QLabel;
        icon->setPixmap(badgeOf(check.level).icon().pixmap(fontMetrics().height()));
        icon->setAccessibleName(levelName(check.level));
        grid->addWidget(icon, row, 0, Qt::AlignTop);

        auto *details = new QVBoxLayout;
        details->setSpacing(2);
        if (m_shape == Shape::Wide) {
            grid->addWidget(unwrapped(textLabel(levelName(check.level))), row, 1);
            grid->addWidget(unwrapped(headingLabel(check.title, 1)), row, 2);
        } else {
            const QString level = check.level == Level::Ok ? QString() : " · " + levelName(check.level);
            details->addWidget(headingLabel(check.title + level, 1));
        }
        details->addWidget(textLabel(forWindow(check.message + '\n' + check.advice).trimmed()));
        if (!check.command.isEmpty())
            details->addWidget(commandView(check));
        if (check.cure && m_cureHandler) {
            QPushButton *button = createFixButton(check);
            const QString summary = forWindow(check.cure->summary);
            // The user must be able to read what the button will do.
            if (!summary.startsWith(button->text()) && !check.advice.contains(check.cure->summary))
                details->addWidget(textLabel(summary));
            details->addWidget(button, 0, Qt::AlignLeading);
        }
        grid->addLayout(details, row++, detailsColumn);
    }
    return rows;
}

QString fixButtonText(const Cure &cure)
{
    constexpr int longest = 42;
    QString text = forWindow(cure.summary).replace('&', "&&");
    if (text.endsWith('.'))
        text.chop(1);
    return text.size() <= longest ? text : Tr::tr("Make this change");
}

Checks worstFirst(Checks checks)
{
    std::ranges::stable_sort(checks, std::greater(), &Check::level);
    return checks;
}

} // namespace tfb
