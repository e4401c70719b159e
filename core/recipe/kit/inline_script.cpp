#include "core/recipe/kit/inline_script.h"

#include "core/base/files.h"

namespace tfb {

QStringList inlineScript(const QString &name, const QStringList &arguments)
{
    QStringList parts;
    for (const QString &line : resourceText("inline/" + name + ".sh").split('\n', Qt::SkipEmptyParts)) {
        if (!line.trimmed().startsWith('#'))
            parts << line.trimmed();
    }
    return QStringList{"bash", "-c", parts.join(' '), "-"} + arguments;
}

} // namespace tfb
