#include "core/base/text.h"

#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRegularExpression>

namespace tfb {

QString cleanValue(const QString &typed)
{
    static const QRegularExpression invisible("[\u200b\u200e\u200f\u2060\ufeff]");
    static const QRegularExpression quoted("^(?|\"(.*)\"|'(.*)'|`(.*)`|“(.*)”|‘(.*)’)$");
    const QString text = QString(typed).remove(invisible).trimmed();
    const QRegularExpressionMatch match = quoted.match(text);
    return match.hasMatch() ? match.captured(1).trimmed() : text;
}

QString durationText(qint64 milliseconds)
{
    const qint64 seconds = std::max<qint64>(0, milliseconds / 1000);
    const auto padded = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    if (seconds < 60)
        return Tr::tr("%1 s").arg(seconds);
    if (seconds < 3600)
        return Tr::tr("%1 min %2 s").arg(seconds / 60).arg(padded(seconds % 60));
    return Tr::tr("%1 h %2 min").arg(seconds / 3600).arg(padded(seconds / 60 % 60));
}

QString gibText(double gib)
{
    return Tr::tr("%1 GiB").arg(QLocale().toString(gib, 'f', gib < 10 ? 1 : 0));
}

QString shortHash(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(10);
}

QString withoutControls(QString text)
{
    static const QRegularExpression controls(
        R"(\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\x{fffe}\x{ffff}])");
    return text.remove(controls);
}

QString withDecimalPoints(QString text)
{
    static const QRegularExpression comma(R"((?<![\w.])(\d{1,2}),(\d)(?![\w.]))");
    return text.replace(comma, R"(\1.\2)");
}

} // namespace tfb
