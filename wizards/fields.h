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

    void addField(const QString &label, QWidget *field, const QString &hint = {});
    void addPair(const QString &label, QWidget *field, const QString &secondLabel, QWidget *second);
};

// A page's fields, one group above another, beside the checks that they affect.
QLayout *fieldsBesideChecks(const QList<QWidget *> &groups, const QString &heading, QWidget *checks);

// Widgets that start with one of the draft's answers and write to it as the user edits them.

enum class TextKind { Plain, Path, PathOrUrl, BuildMachinePath };

QLineEdit *textField(Draft &draft, QString Answers::*answer, const QString &name, const QString &placeholder,
                     TextKind kind = TextKind::Plain);

QCheckBox *flagField(Draft &draft, bool Answers::*answer, const QString &name, const QString &text);

QSpinBox *countField(Draft &draft, int Answers::*answer, const QString &name, int lowest, int highest);

// Each choice is a stored value and its label.
QComboBox *choiceField(Draft &draft, QString Answers::*answer, const QString &name,
                       const QList<std::pair<QString, QString>> &choices);

QStringList splitAtCommas(const QString &text);
QLineEdit *listField(Draft &draft, QStringList Answers::*answer, const QString &name,
                     const QString &placeholder,
                     const std::function<QStringList(const QString &)> &split = splitAtCommas);

// A list whose offered changes are made to the draft.
CheckList *curableChecks(Draft &draft, const QString &name,
                         CheckList::Shape shape = CheckList::Shape::Narrow);

} // namespace tfb
