#include "core/source/bundle_manifest.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tfb {

static bool staysInsideBundle(const QString &path)
{
    const QStringList parts = path.split('/');
    return !parts.contains("") && !parts.contains(".") && !parts.contains("..");
}

BundleManifest parseBundleManifest(const QByteArray &json)
{
    const QJsonObject fields = QJsonDocument::fromJson(json).object();
    const int format = fields["format"].toInt();
    if (format > bundleFormat) {
        throw Error(Tr::tr("%1 has format %2, which only a newer release of the app can read.")
                        .arg(bundleManifestName, QString::number(format)));
    }
    const BundleManifest manifest{.isFinished = fields["finished"].toBool(),
                                  .entries = stringsFromJson(fields["entries"]),
                                  .run = fields["run"].toString(),
                                  .madeFor = mapFromJson(fields["made_for"]),
                                  .gaps = stringsFromJson(fields["gaps"]),
                                  .checksumsSha256 = fields["checksums_sha256"].toString()};
    const auto isName = [](const QString &entry) { return staysInsideBundle(entry) && !entry.contains('/'); };
    if (format < 1 || !fields["finished"].isBool() || !fields["entries"].isArray()
        || !std::ranges::all_of(manifest.entries, isName)
        || (manifest.isFinished && manifest.checksumsSha256.isEmpty()))
        throw Error(Tr::tr("%1 is damaged.").arg(bundleManifestName));
    return manifest;
}

StringMap parseBundleChecksums(const QByteArray &text)
{
    static const QRegularExpression entry(R"(\A([0-9a-f]{64})  (.+)\z)");
    StringMap checksums;
    for (const QString &line : QString::fromUtf8(text).split('\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = entry.match(line);
        if (!match.hasMatch() || !staysInsideBundle(match.captured(2)))
            throw Error(Tr::tr("%1 is damaged.").arg(bundleChecksumsName));
        checksums[match.captured(2)] = match.captured(1);
    }
    return checksums;
}

} // namespace tfb
