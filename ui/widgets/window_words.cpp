#include "ui/widgets/window_words.h"

#include "core/recipe/catalogue.h"

#include <QRegularExpression>

namespace tfb {

static QRegularExpression profileHintPattern()
{
    QStringList names;
    QStringList unmistakable; // "(python)" alone may be an ordinary word
    for (const Key &key : allKeys()) {
        names << key.bareName();
        if (key.bareName().contains('_'))
            unmistakable << key.bareName();
    }
    const QString anyName = "(?:" + names.join('|') + ')';
    const QString setting =
        R"((?:\[\w+\] )" + anyName + '|' + anyName + "(?= = )|" + unmistakable.join('|') + ')';
    return QRegularExpression(R"( \()" + setting + R"((?:(?: = |, )[^()]*)?\))");
}

QString forWindow(const QString &message)
{
    static const QRegularExpression profileHint = profileHintPattern();
    return QString(message).remove(profileHint);
}

} // namespace tfb
