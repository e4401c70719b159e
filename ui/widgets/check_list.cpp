#include "ui/widgets/check_list.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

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

CheckList::CheckList(const QString &name, Shape shape)
    : m_shape(shape)
{
    setObjectName(name);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch();
}

void CheckList::setChecks(const Checks &checks)
{
    if (toJsonArray(checks) == toJsonArray(m_checks))
        return;
    m_checks = checks;
    delete m_rows;
    m_rows = new QWidget;
    auto *grid = new QGridLayout(m_rows);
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
        details->addWidget(textLabel(QString(check.message + '\n' + check.advice).trimmed()));
        if (!check.command.isEmpty())
            details->addWidget(copyableText(check.command));
        if (check.cure && m_cureHandler) {
            // Later, since the change replaces the button.
            const auto apply = [this, cure = *check.cure] {
                QTimer::singleShot(0, this, [this, cure] { m_cureHandler(cure); });
            };
            QPushButton *button = pushButton("fix-" + check.id, Tr::tr("Make this change"), apply);
            button->setAccessibleDescription(check.cure->summary);
            button->setToolTip(Qt::convertFromPlainText(check.cure->summary, Qt::WhiteSpaceNormal));
            details->addWidget(button, 0, Qt::AlignLeading);
        }
        grid->addLayout(details, row++, detailsColumn);
    }
    static_cast<QVBoxLayout *>(layout())->insertWidget(0, m_rows);
}

Checks worstFirst(Checks checks)
{
    std::ranges::stable_sort(checks, std::greater(), &Check::level);
    return checks;
}

} // namespace tfb
