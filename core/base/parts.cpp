#include "core/base/parts.h"

namespace tfb {

QString textBefore(const QString &text, const QString &separator)
{
    return text.left(text.indexOf(separator));
}

QString textAfter(const QString &text, const QString &separator)
{
    const qsizetype at = text.indexOf(separator);
    return at < 0 ? QString() : text.mid(at + separator.size());
}

QString textAfterLast(const QString &text, const QString &separator)
{
    const qsizetype at = text.lastIndexOf(separator);
    return at < 0 ? text : text.mid(at + separator.size());
}

QString firstLineOf(const QString &text)
{
    return textBefore(text, "\n");
}

QString lastPartOf(const QString &path)
{
    return textAfterLast(path, "/");
}

QString folderOf(const QString &path)
{
    return path.left(std::max<qsizetype>(0, path.lastIndexOf('/')));
}

} // namespace tfb
