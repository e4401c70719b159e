#include "core/model/plan.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tfb {

static const QStringList stepRoleIds{"other", "fetch", "compile", "users-model", "rehearsal"};

QJsonObject PlanFile::toJson() const
{
    QJsonObject json{{"path", path}, {"content", content}, {"executable", executable}};
    if (!inEnglish.isEmpty())
        json["in_english"] = inEnglish;
    return json;
}

PlanFile PlanFile::fromJson(const QJsonObject &json)
{
    return {.path = json["path"].toString(),
            .content = json["content"].toString(),
            .executable = json["executable"].toBool(),
            .inEnglish = json["in_english"].toString()};
}

QJsonObject Evidence::toJson() const
{
    return {{"id", id},           {"title", title},  {"pattern", pattern}, {"contrary", contrary},
            {"problem", problem}, {"advice", advice}};
}

Evidence Evidence::fromJson(const QJsonObject &json)
{
    const StringMap field = mapFromJson(json);
    return {.id = field["id"],
            .title = field["title"],
            .pattern = field["pattern"],
            .contrary = field["contrary"],
            .problem = field["problem"],
            .advice = field["advice"]};
}

QJsonObject Alarm::toJson() const
{
    return {{"id", id}, {"pattern", pattern}, {"problem", problem}, {"advice", advice}};
}

Alarm Alarm::fromJson(const QJsonObject &json)
{
    const StringMap field = mapFromJson(json);
    return {field["id"], field["pattern"], field["problem"], field["advice"]};
}

QString Step::fingerprint() const
{
    Step essential = *this;
    for (PlanFile &file : essential.files) {
        if (!file.inEnglish.isEmpty())
            file.content = std::exchange(file.inEnglish, {});
    }
    essential.command.argv.removeIf([&](const QString &word) { return versionLimits.contains(word); });
    QJsonObject json = essential.toJson();
    for (const char *description : {"title", "alarms", "role", "heavy", "version_limits",
                                    "needs_nothing_built", "submission", "assumptions"})
        json.remove(description);
    QJsonArray patterns;
    for (const Evidence &piece : evidence)
        patterns.append(piece.pattern);
    json["evidence"] = patterns;
    return shortHash(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject Step::toJson() const
{
    QJsonObject json{{"id", id},
                     {"title", title},
                     {"argv", QJsonArray::fromStringList(command.argv)},
                     {"env", toJsonObject(command.env)},
                     {"cwd", command.cwd},
                     {"files", toJsonArray(files)},
                     {"evidence", toJsonArray(evidence)},
                     {"alarms", toJsonArray(alarms)},
                     {"yields", toJsonObject(yields)}};
    if (!stamp.path.isEmpty()) {
        json["stamp"] = stamp.toJson();
        json["writes_stamp"] = writesStamp;
    }
    if (!onlyIfExists.isEmpty())
        json["only_if_exists"] = onlyIfExists;
    if (!uploads.isEmpty())
        json["uploads"] = toJsonArray(uploads);
    if (command.downloads)
        json["downloads"] = true;
    if (!command.passedOn.isEmpty())
        json["passed_on"] = QJsonArray::fromStringList(command.passedOn);
    if (isUndoneByCleanup)
        json["undone_by_cleanup"] = true;
    if (role != Role::Other)
        json["role"] = stepRoleIds[static_cast<int>(role)];
    if (isHeavy)
        json["heavy"] = true;
    if (!versionLimits.isEmpty())
        json["version_limits"] = QJsonArray::fromStringList(versionLimits);
    if (needsNothingBuilt)
        json["needs_nothing_built"] = true;
    if (!submission.isEmpty())
        json["submission"] = QJsonArray::fromStringList(submission);
    if (!assumptions.isEmpty())
        json["assumptions"] = toJsonObject(assumptions);
    if (!milestones.isEmpty())
        json["milestones"] = QJsonArray::fromStringList(milestones);
    return json;
}

Step Step::fromJson(const QJsonObject &json)
{
    const Command command{.argv = stringsFromJson(json["argv"]),
                          .env = mapFromJson(json["env"]),
                          .cwd = json["cwd"].toString(),
                          .downloads = json["downloads"].toBool(),
                          .passedOn = stringsFromJson(json["passed_on"])};
    const qsizetype role = std::max<qsizetype>(0, stepRoleIds.indexOf(json["role"].toString()));
    return {.id = json["id"].toString(),
            .title = json["title"].toString(),
            .command = command,
            .files = listFromJson<PlanFile>(json["files"]),
            .evidence = listFromJson<Evidence>(json["evidence"]),
            .alarms = listFromJson<Alarm>(json["alarms"]),
            .yields = mapFromJson(json["yields"]),
            .stamp = PlanFile::fromJson(json["stamp"].toObject()),
            .writesStamp = json["writes_stamp"].toBool(),
            .onlyIfExists = json["only_if_exists"].toString(),
            .milestones = stringsFromJson(json["milestones"]),
            .uploads = listFromJson<Upload>(json["uploads"]),
            .isUndoneByCleanup = json["undone_by_cleanup"].toBool(),
            .role = static_cast<Role>(role),
            .isHeavy = json["heavy"].toBool(),
            .versionLimits = stringsFromJson(json["version_limits"]),
            .needsNothingBuilt = json["needs_nothing_built"].toBool(),
            .submission = stringsFromJson(json["submission"]),
            .assumptions = mapFromJson(json["assumptions"])};
}

Step withVersionLimits(Step step, const QStringList &limits)
{
    step.command.argv << limits;
    step.versionLimits = limits;
    return step;
}

QJsonObject Stage::toJson() const
{
    return {{"id", id}, {"steps", toJsonArray(steps)}};
}

Stage Stage::fromJson(const QJsonObject &json)
{
    return {json["id"].toString(), listFromJson<Step>(json["steps"])};
}

QString stageTitle(const QString &id)
{
    const StringMap titles{{"env", Tr::tr("Environment")},     {"bootstrap", Tr::tr("Build tools")},
                           {"configure", Tr::tr("Configure")}, {"build", Tr::tr("Build")},
                           {"verify", Tr::tr("Verify")},       {"benchmark", Tr::tr("Benchmark")},
                           {"download", Tr::tr("Download")}};
    return titles.value(id, id);
}

QJsonObject Instruction::toJson() const
{
    return {{"text", text}, {"code", code}};
}

Instruction Instruction::fromJson(const QJsonObject &json)
{
    return {json["text"].toString(), json["code"].toString()};
}

QString Guide::text() const
{
    static const QRegularExpression lineStart("^(?=.)", QRegularExpression::MultilineOption);
    QStringList paragraphs;
    for (const Instruction &instruction : instructions) {
        paragraphs << instruction.text;
        if (!instruction.code.isEmpty())
            paragraphs << QString(instruction.code).replace(lineStart, "    ");
    }
    return paragraphs.join("\n\n");
}

QJsonObject Guide::toJson() const
{
    return {{"id", id}, {"title", title}, {"instructions", toJsonArray(instructions)}};
}

Guide Guide::fromJson(const QJsonObject &json)
{
    return {json["id"].toString(), json["title"].toString(), listFromJson<Instruction>(json["instructions"])};
}

QJsonObject PlannedPatch::toJson() const
{
    return {{"id", id},     {"title", title},     {"reason", reason},    {"status", status},
            {"diff", diff}, {"applies", applies}, {"checked", isChecked}};
}

PlannedPatch PlannedPatch::fromJson(const QJsonObject &json)
{
    const StringMap field = mapFromJson(json);
    return {.id = field["id"],
            .title = field["title"],
            .reason = field["reason"],
            .status = field["status"],
            .diff = field["diff"],
            .applies = json["applies"].toBool(),
            .isChecked = json["checked"].toBool()};
}

QList<Step> Plan::steps() const
{
    QList<Step> all;
    for (const Stage &stage : stages)
        all += stage.steps;
    return all;
}

bool Plan::compiles() const
{
    // Plans of the first release give their steps no roles, and built only with Bazel.
    return !bazelOutputBase.isEmpty() || std::ranges::count(steps(), Step::Role::Compile, &Step::role) > 0;
}

QString Plan::stageOfStep(qsizetype index) const
{
    for (const Stage &stage : stages) {
        index -= stage.steps.size();
        if (index < 0)
            return stage.id;
    }
    return {};
}

QJsonObject Plan::toJson() const
{
    return {{"workspace", workspace},
            {"bazel_output_base", bazelOutputBase},
            {"stages", toJsonArray(stages)},
            {"cleanup", toJsonArray(cleanup)},
            {"artifacts", toJsonObject(artifacts)},
            {"claim", claim},
            {"verifies", verifies},
            {"patches", toJsonArray(patches)},
            {"usage", toJsonArray(guides)},
            {"shared_folders", QJsonArray::fromStringList(sharedFolders)},
            {"result", result},
            {"python", python},
            {"package_list", packageList},
            {"install_arguments", QJsonArray::fromStringList(installArguments)}};
}

Plan Plan::fromJson(const QJsonObject &json)
{
    return {.workspace = json["workspace"].toString(),
            .bazelOutputBase = json["bazel_output_base"].toString(),
            .stages = listFromJson<Stage>(json["stages"]),
            .cleanup = listFromJson<Step>(json["cleanup"]),
            .artifacts = mapFromJson(json["artifacts"]),
            .claim = json["claim"].toString(),
            .guides = listFromJson<Guide>(json["usage"]),
            .verifies = json["verifies"].toBool(true),
            .patches = listFromJson<PlannedPatch>(json["patches"]),
            .sharedFolders = stringsFromJson(json["shared_folders"]),
            .result = json["result"].toString(),
            .python = json["python"].toString(),
            .packageList = json["package_list"].toString(),
            .installArguments = stringsFromJson(json["install_arguments"])};
}

} // namespace tfb
