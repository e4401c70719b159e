#include "core/base/version.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace tfb {

Version parseTensorFlowVersion(const QString &typed)
{
    static const QRegularExpression form(
        R"(^(?:pip3? install )?(?:(?:tensorflow|tf)(?:\[[\w-]+\])?[ _-]?(?:[=:]=? ?)?)?[vr]?)"
        R"((\d{1,3}[.,]\d{1,3}(?:[.,]\d{1,3})?)(?:\.[x*])?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = cleanValue(typed).normalized(QString::NormalizationForm_KC).simplified();
    return Version::fromString(form.match(text).captured(1).replace(',', '.'));
}

Version findVersion(const QString &text)
{
    static const QRegularExpression dotted(R"(\d+(?:\.\d+){1,2}|^\d+$)");
    return Version::fromString(dotted.match(text).captured());
}

Version padded(const Version &version)
{
    return Version(version.majorVersion(), version.minorVersion(), version.microVersion());
}

Version series(const Version &version)
{
    return Version(version.majorVersion(), version.minorVersion());
}

QStringList toStrings(const QList<Version> &versions)
{
    QStringList texts;
    for (const Version &version : versions)
        texts.append(version.toString());
    return texts;
}

} // namespace tfb
