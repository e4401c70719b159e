#include "wizards/fields.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "ui/widgets/widgets.h"

#include <QDir>
#include <QFileDialog>

namespace tfb {

Form::Form(QWidget *parent)
    : QGridLayout(parent)
{
    setContentsMargins({});
    setVerticalSpacing(5);
    setColumnStretch(1, 1);
    // So that forms above one another line up.
    setColumnMinimumWidth(0, QFontMetrics(QFont()).averageCharWidth() * 22);
}

QList<QWidget *> Form::addField(const QString &label, QWidget *field, const QString &hint)
{
    const int row = rowCount();
    QList<QWidget *> widgets{field};
    if (!label.isEmpty()) {
        auto *caption = new QLabel(label);
        caption->setBuddy(field);
        // A field with a button beside it hands the focus on, and the name must go along.
        if (QWidget *inner = field->focusProxy(); inner != nullptr && inner->accessibleName().isEmpty())
            inner->setAccessibleName(QString(label).remove('&'));
        addWidget(caption, row, 0);
        widgets << caption;
    }
    // A check box says what it is itself, and a long one needs the label's room too.
    const bool takesWholeRow = label.isEmpty() && field->inherits("QCheckBox");
    const int column = takesWholeRow ? 0 : 1;
    addWidget(field, row, column, 1, 2 - column);
    if (!hint.isEmpty()) {
        field->setAccessibleDescription(hint);
        QLabel *explanation = hintLabel(hint);
        explanation->setContentsMargins(0, 0, 0, 5);
        addWidget(explanation, row + 1, column, 1, 2 - column);
        widgets << explanation;
    }
    return widgets;
}

QList<QWidget *> Form::addChoices(const QString &label, QWidget *group)
{
    const int row = rowCount();
    QLabel *caption = lineLabel(label);
    caption->setContentsMargins(0, 2, 0, 0);
    group->setAccessibleName(label);
    addWidget(caption, row, 0, Qt::AlignTop);
    addWidget(group, row, 1);
    return {caption, group};
}

void setRowVisible(const QList<QWidget *> &row, bool isVisible)
{
    for (QWidget *widget : row)
        widget->setVisible(isVisible);
}

void showRowsInUse(const RowsByKey &rows, const Answers &answers)
{
    for (auto row = rows.cbegin(); row != rows.cend(); ++row)
        setRowVisible(row.value(), recipeOf(answers).usesKey(answers, row.key()));
}

QLayout *fieldsBesideChecks(const QList<QWidget *> &groups, CheckList *checks)
{
    auto *fields = new QWidget;
    auto *column = new QVBoxLayout(fields);
    column->setContentsMargins(0, 0, 12, 0);
    column->setSpacing(12);
    for (QWidget *group : groups)
        column->addWidget(group);
    column->addStretch(1);

    auto *effects = new QVBoxLayout;
    effects->addWidget(headingLabel(Tr::tr("Checks of these settings")));
    effects->addWidget(scrolling(checks), 1);
    auto *layout = new QHBoxLayout;
    layout->setSpacing(12);
    layout->addWidget(scrolling(fields), 5);
    layout->addLayout(effects, 3);
    return layout;
}

// Shows the answer now, and again whenever something other than the field has changed it.
static void follow(Draft &draft, QWidget *field, const std::function<void()> &show)
{
    show();
    QObject::connect(&draft, &Draft::replaced, field, [field, show] {
        const QSignalBlocker quiet(field);
        show();
    });
}

QLineEdit *listField(Draft &draft, const Field<QStringList> &answer, const QString &name,
                     const QString &placeholder, const std::function<QStringList(const QString &)> &split)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    follow(draft, field, [&draft, answer, field] { field->setText(answer.in(draft.answers()).join(", ")); });
    QObject::connect(field, &QLineEdit::textEdited, &draft,
                     [&draft, answer, split](const QString &text) { draft.set(answer, split(text)); });
    return field;
}

QLineEdit *wordsField(Draft &draft, const Field<QStringList> &answer, const QString &name)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    follow(draft, field, [&draft, answer, field] { field->setText(shellWords(answer.in(draft.answers()))); });
    QObject::connect(field, &QLineEdit::textEdited, &draft,
                     [&draft, answer](const QString &text) { draft.set(answer, splitShellWords(text)); });
    return field;
}

QStringList splitAtCommas(const QString &text)
{
    QStringList items = withDecimalPoints(text).split(',');
    std::ranges::transform(items, items.begin(), cleanValue);
    items.removeAll(QString());
    return items;
}

CheckList *curableChecks(Draft &draft, const QString &name, CheckList::Shape shape)
{
    auto *list = new CheckList(name, shape);
    list->foldPassed();
    list->setCureHandler([&draft, list](const Cure &cure) {
        if (!cure.needsFolder) {
            draft.apply(cure);
            return;
        }
        Answers moved = draft.answers();
        moved.workspaceRoot = QFileDialog::getExistingDirectory(list, Tr::tr("Choose the folder to build in"),
                                                                QDir::homePath());
        if (!moved.workspaceRoot.isEmpty())
            draft.replace(moved);
    });
    return list;
}

QLineEdit *textField(Draft &draft, const Field<QString> &answer, const QString &name,
                     const QString &placeholder, TextKind kind)
{
    auto *field = new QLineEdit;
    follow(draft, field, [&draft, answer, field] { field->setText(answer.in(draft.answers())); });
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    QObject::connect(field, &QLineEdit::textEdited, &draft, [&draft, answer, kind](const QString &typed) {
        draft.set(answer, resolveAnswer(kind, cleanValue(typed), draft.answers(), QDir::homePath()));
    });
    return field;
}

QCheckBox *flagField(Draft &draft, const Field<bool> &answer, const QString &name, const QString &text)
{
    auto *field = new QCheckBox(text);
    field->setObjectName(name);
    follow(draft, field, [&draft, answer, field] { field->setChecked(answer.in(draft.answers())); });
    QObject::connect(field, &QCheckBox::toggled, &draft,
                     [&draft, answer](bool on) { draft.set(answer, on); });
    return field;
}

QSpinBox *countField(Draft &draft, const Field<int> &answer, const QString &name, int lowest, int highest)
{
    auto *field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(lowest, highest);
    follow(draft, field, [&draft, answer, field] { field->setValue(answer.in(draft.answers())); });
    QObject::connect(field, &QSpinBox::valueChanged, &draft,
                     [&draft, answer](int count) { draft.set(answer, count); });
    return field;
}

QComboBox *choiceField(Draft &draft, const Field<QString> &answer, const QString &name,
                       const QList<std::pair<QString, QString>> &choices)
{
    auto *field = new QComboBox;
    field->setObjectName(name);
    field->setSizeAdjustPolicy(
        QComboBox::AdjustToMinimumContentsLengthWithIcon); // A long choice must not widen the page.
    for (const auto &choice : choices)
        field->addItem(choice.second, choice.first);
    // A profile may hold a value that is not on offer. It is shown, and the checks judge it.
    follow(draft, field, [&draft, answer, field] {
        const QString &current = answer.in(draft.answers());
        if (field->findData(current) < 0)
            field->addItem(current, current);
        field->setCurrentIndex(field->findData(current));
    });
    QObject::connect(field, &QComboBox::currentIndexChanged, &draft,
                     [&draft, answer, field] { draft.set(answer, field->currentData().toString()); });
    return field;
}

} // namespace tfb
