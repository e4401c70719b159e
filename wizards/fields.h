#pragma once

#include "ui/widgets/check_list.h"
#include "wizards/draft.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace tfb {

// Labels beside fields. QFormLayout would give a wrapping hint the height of its narrowest shape.
class Form : public QGridLayout
{
public:
    explicit Form(QWidget *parent = nullptr);

    // Returns the widgets of the row, for a page that hides it at times.
    QList<QWidget *> addField(const QString &label, QWidget *field, const QString &hint = {});
    // For a group of radio buttons. Its label stands beside the first.
    QList<QWidget *> addChoices(const QString &label, QWidget *group);
};

void setRowVisible(const QList<QWidget *> &row, bool isVisible);

using RowsByKey = QMap<QString, QList<QWidget *>>;
// Hides those whose key the recipe has no use for with these answers.
void showRowsInUse(const RowsByKey &rows, const Answers &answers);

// A page's fields, one group above another, beside the checks that they affect.
QLayout *fieldsBesideChecks(const QList<QWidget *> &groups, CheckList *checks);

// Widgets that start with one of the draft's answers and write to it as the user edits them.

QLineEdit *textField(Draft &draft, const Field<QString> &answer, const QString &name,
                     const QString &placeholder, TextKind kind = TextKind::Plain);

QCheckBox *flagField(Draft &draft, const Field<bool> &answer, const QString &name, const QString &text);

QSpinBox *countField(Draft &draft, const Field<int> &answer, const QString &name, int lowest, int highest);

// Each choice is a stored value and its label.
QComboBox *choiceField(Draft &draft, const Field<QString> &answer, const QString &name,
                       const QList<std::pair<QString, QString>> &choices);

QStringList splitAtCommas(const QString &text);
QLineEdit *listField(Draft &draft, const Field<QStringList> &answer, const QString &name,
                     const QString &placeholder,
                     const std::function<QStringList(const QString &)> &split = splitAtCommas);

// Its items are typed as in a shell.
QLineEdit *wordsField(Draft &draft, const Field<QStringList> &answer, const QString &name);

// A list with the problems first, whose offered changes are made to the draft.
CheckList *curableChecks(Draft &draft, const QString &name,
                         CheckList::Shape shape = CheckList::Shape::Narrow);

} // namespace tfb
