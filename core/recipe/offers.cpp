#include "core/recipe/offers.h"

#include "core/base/tr.h"

namespace tfb {

QString addFlagsTo(QStringList &list, const QString &flags)
{
    QStringList added = flags.split('\n', Qt::SkipEmptyParts);
    added.removeIf([&](const QString &flag) { return list.contains(flag); });
    list << added;
    return Tr::tr("Add %1. Files that are already compiled may be compiled again.").arg(added.join(' '));
}

} // namespace tfb
