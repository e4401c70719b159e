#include "wizards/keys_page.h"

#include "core/base/tr.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"

#include <QtWidgets>

namespace tfb {
namespace {

QWidget *widgetFor(Draft &draft, const Key &key, const Field<QString> &answer)
{
    if (key.choices.isEmpty())
        return textField(draft, answer, key.name, {}, key.kind);
    QList<std::pair<QString, QString>> choices;
    for (const QString &choice : key.choices)
        choices.append({choice, key.choiceLabels.value(choice, choice)});
    return choiceField(draft, answer, key.name, choices);
}

QWidget *widgetFor(Draft &draft, const Key &key, const Field<bool> &answer)
{
    return flagField(draft, answer, key.name, {});
}

QWidget *widgetFor(Draft &draft, const Key &key, const Field<int> &answer)
{
    const Answers defaults;
    const bool zeroIsAutomatic = answer.in(defaults) < key.lowest;
    QSpinBox *field = countField(draft, answer, key.name, zeroIsAutomatic ? 0 : key.lowest, key.highest);
    if (zeroIsAutomatic)
        field->setSpecialValueText(Tr::tr("Automatic"));
    return field;
}

QWidget *widgetFor(Draft &draft, const Key &key, const Field<QStringList> &answer)
{
    return listField(draft, answer, key.name, key.choices.join(", "),
                     [&draft, kind = key.kind](const QString &typed) {
                         QStringList items = splitAtCommas(typed);
                         for (QString &item : items)
                             item = resolveAnswer(kind, item, draft.answers(), QDir::homePath());
                         return items;
                     });
}

} // namespace

KeysPage::KeysPage(Draft &draft, const Recipe &recipe)
    : DraftPage(draft, Tr::tr("Details"), Tr::tr("What exactly do you need?"), recipe.description().summary)
    , m_checks(curableChecks(draft, recipe.name + "Checks"))
{
    auto *fields = new QWidget;
    auto *form = new Form(fields);
    for (const Key &key : recipe.keys()) {
        QWidget *field =
            std::visit([&](const auto &answer) { return widgetFor(draft, key, answer); }, key.field);
        m_rows[key.name] = form->addField(key.label.isEmpty() ? key.name : key.label, field, key.hint);
    }
    setLayout(fieldsBesideChecks({fields}, m_checks));
}

bool KeysPage::present()
{
    showRowsInUse(m_rows, draft().answers());
    if (!draft().isSettled())
        return false;
    Checks checks = draft().checks().own;
    const QString problem = draft().problem();
    if (!problem.isEmpty())
        checks.append({"answers", Level::Stop, Tr::tr("Settings"), problem});
    m_checks->setChecks(worstFirst(checks));
    // Other STOPs may be cured by the options on the next page.
    return problem.isEmpty();
}

} // namespace tfb
