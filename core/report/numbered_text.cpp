#include "core/report/numbered_text.h"

namespace tfb {

NumberedText splitNumbered(const QString &text)
{
    QStringList before;
    QStringList items;
    QStringList after;
    for (const QString &line : text.split('\n')) {
        const QString number = QString::number(items.size() + 1) + ". ";
        if (after.isEmpty() && line.startsWith(number))
            items << line.mid(number.size());
        else
            (items.isEmpty() ? before : after) << line;
    }
    if (items.size() < 2)
        return {.before = text};
    return {.before = before.join('\n'), .items = items, .after = after.join('\n')};
}

} // namespace tfb
