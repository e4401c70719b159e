#include "core/recipes/power9/patches.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/base/toml.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace tfb::power9 {
namespace {

QJsonObject editFrom(const toml::table &table)
{
    QJsonObject edit;
    for (const auto &entry : table) {
        const toml::node_view<const toml::node> value(entry.second);
        edit[QString::fromStdString(std::string(entry.first.str()))] =
            value.is_array() ? QJsonValue(QJsonArray::fromStringList(textsOf(value)))
                             : QJsonValue(textOf(value));
    }
    return edit;
}

Patch patchFrom(const toml::table &row)
{
    Patch patch{.id = textOf(row["id"]),
                .title = textOf(row["title"]),
                .reason = textOf(row["reason"]),
                .error = textOf(row["error"]),
                .cures = textOf(row["cures"]),
                .gccBelow = row["gcc_below"].value_or(0),
                .bazelBelow = Version::fromString(textOf(row["bazel_below"])),
                .repositories = textsOf(row["repositories"]),
                .checkedAgainst = textOf(row["checked_against"]),
                .seenIn = textOf(row["seen_in"]),
                .edits = {},
                .example = {},
                .compile = textOf(row["compile"]),
                .rejectedBy = textOf(row["rejected_by"])};
    for (const toml::node &edit : *row["edit"].as_array())
        patch.edits.append(editFrom(*edit.as_table()));
    if (const toml::table *example = row["example"].as_table())
        patch.example = mapFromJson(editFrom(*example));
    return patch;
}

QString marked(QChar mark, const QString &text)
{
    return text.trimmed().isEmpty() ? QString()
                                    : mark + text.trimmed().replace('\n', QString('\n') + mark) + '\n';
}

} // namespace

QString Patch::diff() const
{
    QString text;
    QString file;
    for (const auto &value : edits) {
        const StringMap edit = mapFromJson(value);
        if (std::exchange(file, edit["file"]) != edit["file"])
            text += QString("--- a/%1\n+++ b/%1\n").arg(file);
        if (edit.contains("find"))
            text += "@@ " + Tr::tr("wherever this text appears") + " @@\n" + marked('-', edit["find"])
                    + marked('+', edit["replace"]);
        if (edit.contains("prepend"))
            text += "@@ " + Tr::tr("at the start of the file") + " @@\n" + marked('+', edit["prepend"]);
        if (edit.contains("append"))
            text += "@@ " + Tr::tr("at the end of the file") + " @@\n" + marked('+', edit["append"]);
        if (edit.contains("comment_out")) {
            text += "@@ " + Tr::tr("each statement that contains one of these texts is commented out")
                    + " @@\n"
                    + marked('-', stringsFromJson(value.toObject().value("comment_out")).join('\n'));
        }
    }
    return text;
}

const QList<Patch> &knownPatches()
{
    static const QList<Patch> loaded = [] {
        const toml::table file = resourceTable("tables/power9-patches.toml");
        QList<Patch> patches;
        for (const toml::node &row : *file["patch"].as_array())
            patches.append(patchFrom(*row.as_table()));
        return patches;
    }();
    return loaded;
}

const Patch *patchThatCures(const QStringList &lines)
{
    for (const Patch &patch : knownPatches()) {
        if (!patch.cures.isEmpty() && !lines.filter(QRegularExpression(patch.cures)).isEmpty())
            return &patch;
    }
    return nullptr;
}

bool UserPatch::isForBazelRepository() const
{
    static const QRegularExpression header(R"(^\+\+\+ (b/)?external/)", QRegularExpression::MultilineOption);
    return diff.contains(header);
}

UserPatch readUserPatch(const QString &path)
{
    static const QRegularExpression hunk(R"(^--- .*\n\+\+\+ .*\n@@ )", QRegularExpression::MultilineOption);
    try {
        const QString diff = readUserText(path);
        if (!diff.contains(hunk))
            throw Error(Tr::tr("%1 is not a unified diff, the format that a patch must have. Create the "
                               "patch with \"git diff\" in the top folder of the source.")
                            .arg(path));
        if (containsSecret(diff))
            throw Error(Tr::tr("%1 contains a password or token, which would end up in scripts and reports. "
                               "Remove the password or token from the file.")
                            .arg(path));
        return {path, diff.endsWith('\n') ? diff : diff + '\n'};
    } catch (const Error &error) {
        return {path, {}, error.message()};
    }
}

} // namespace tfb::power9
