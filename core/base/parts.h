#pragma once

#include <QString>

namespace tfb {

// Parts of a text, and of a path or URL on any machine.

// Up to the first separator, or all of it if there is none.
QString textBefore(const QString &text, const QString &separator);
// From the first separator on, without it. Empty if there is none.
QString textAfter(const QString &text, const QString &separator);
// From the last separator on, without it. All of it if there is none.
QString textAfterLast(const QString &text, const QString &separator);
QString firstLineOf(const QString &text);

// c for /a/b/c.
QString lastPartOf(const QString &path);
// /a/b for /a/b/c. Empty for a bare name.
QString folderOf(const QString &path);

} // namespace tfb
