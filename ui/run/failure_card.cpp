#include "ui/run/failure_card.h"

#include "core/base/tr.h"
#include "core/report/numbered_text.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QFontDatabase>
#include <QGridLayout>

namespace tfb {
namespace {

QVBoxLayout *columnIn(QWidget *cell, const QString &name)
{
    cell->setObjectName(name);
    auto *column = new QVBoxLayout(cell);
    column->setContentsMargins({});
    return column;
}

void addParagraph(QVBoxLayout *column, const QString &text)
{
    if (!text.isEmpty())
        column->addWidget(textLabel(forWindow(text)));
}

void addAdvice(QVBoxLayout *column, const Failure &failure)
{
    const NumberedText parts = splitNumbered(failure.advice);
    addParagraph(column, parts.before);
    for (qsizetype index = 0; index < parts.items.size(); ++index) {
        auto *item = new QHBoxLayout;
        item->addWidget(lineLabel(QString::number(index + 1) + '.'), 0, Qt::AlignTop);
        item->addWidget(textLabel(forWindow(parts.items[index])), 1);
        column->addLayout(item);
    }
    addParagraph(column, parts.after);
    if (!failure.command.isEmpty())
        column->addWidget(copyableText(failure.command));
}

QWidget *whatHappenedCell(const Failure &failure)
{
    constexpr qsizetype longestLine = 300;
    auto *cell = new QWidget;
    QVBoxLayout *column = columnIn(cell, "whatHappened");
    addParagraph(column, failure.whatHappened);
    if (!failure.errorLine.isEmpty()) {
        const bool isCut = failure.errorLine.size() > longestLine;
        QLabel *line = textLabel(isCut ? failure.errorLine.left(longestLine) + "…" : failure.errorLine);
        line->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        column->addWidget(line);
    }
    return cell;
}

QWidget *fixCell(const Failure &failure, const std::optional<Cure> &cure, QPushButton *nextStep)
{
    auto *cell = new QWidget;
    QVBoxLayout *column = columnIn(cell, "theFix");
    if (cure) {
        addParagraph(column, cure->summary);
        for (const ProfileChange &change : cure->changes)
            column->addWidget(headingLabel(changeInWords(change), 1));
    } else {
        addAdvice(column, failure);
    }
    if (nextStep != nullptr) {
        column->addSpacing(2);
        column->addWidget(nextStep, 0, Qt::AlignLeading);
    }
    if (cure && !(failure.advice + failure.command).isEmpty()) {
        auto *advice = new QWidget;
        addAdvice(columnIn(advice, "advice"), failure);
        column->addWidget(new Fold("moreAdvice", Tr::tr("More advice"), advice));
    }
    return cell;
}

} // namespace

FailureCard::FailureCard(const RunState &run, const Failure &failure, QPushButton *nextStep)
    : Banner("verdict")
    , m_rows(new QGridLayout)
{
    present(badgeOf(run.state()), failure.title, {});
    m_rows->setContentsMargins(0, 8, 0, 2);
    m_rows->setHorizontalSpacing(16);
    m_rows->setVerticalSpacing(14);
    m_rows->setColumnStretch(1, 1);
    // Below the banner's headline.
    findChild<QVBoxLayout *>()->addLayout(m_rows);

    if (!failure.whatHappened.isEmpty())
        addRow(Tr::tr("What happened"), whatHappenedCell(failure));
    const bool needsFix = run.state() == State::Failed || run.state() == State::Stopped;
    const std::optional<Cure> cure = run.canResume() ? run.outcome.cure : std::nullopt;
    const bool hasAdvice = cure || !(failure.advice + failure.command).isEmpty();
    if (hasAdvice || nextStep != nullptr)
        addRow(needsFix && hasAdvice ? Tr::tr("The fix") : Tr::tr("What to do"),
               fixCell(failure, cure, nextStep));
}

void FailureCard::addRow(const QString &heading, QWidget *content)
{
    QLabel *label = headingLabel(heading, 1);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    const int row = m_rows->rowCount();
    m_rows->addWidget(label, row, 0, Qt::AlignTop);
    m_rows->addWidget(content, row, 1);
}

} // namespace tfb
