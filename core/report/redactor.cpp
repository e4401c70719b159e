#include "core/report/redactor.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/journal/journal.h"
#include "core/runner/build_machine.h"

#include <QDir>
#include <QSysInfo>
#include <QUrl>

namespace tfb {

static QRegularExpression anyName(QStringList names)
{
    names.removeAll(QString());
    names.removeDuplicates();
    std::ranges::sort(names, std::greater(), &QString::size);
    std::ranges::transform(names, names.begin(),
                           [](const QString &name) { return QRegularExpression::escape(name); });
    names << "(?!)"; // never matches, whereas an empty list would match everywhere
    return QRegularExpression(R"((?<![\p{L}\d])(?:)" + names.join('|') + R"()(?![\p{L}\d]))");
}

static QStringList computeNodesIn(const QString &logPath)
{
    QStringList nodes;
    QFile log(logPath);
    if (!log.open(QIODevice::ReadOnly))
        return nodes;
    while (!log.atEnd()) {
        const QByteArray line = log.readLine(1 << 16);
        if (line.startsWith("tfbuild: Slurm job") && line.contains(" is RUNNING "))
            nodes << line.trimmed().split(' ').last();
    }
    return nodes;
}

// "node1" for "node1.example.org". An address has none.
static QStringList shortNamesOf(const QStringList &hosts)
{
    static const QRegularExpression qualified(R"(^(?<name>[^\d.][^.]*)\.)");
    QStringList names;
    for (const QString &host : hosts)
        names << qualified.match(host).captured("name");
    return names;
}

Redactor::Redactor(const RunState &run, bool hidesNames)
    : m_secrets(secretsOn(*openHost({}), machineOf({run.folder})))
{
    if (!hidesNames)
        return;
    const Answers answers = machineOf({run.folder});
    QStringList hosts;
    QStringList homes;
    // A run may have been on several machines.
    readJournal(RunFolder{run.folder}.journal(), 0, [&](const QJsonObject &record) {
        const QJsonObject facts = record["host"].toObject();
        hosts << facts["name"].toString();
        homes << facts["home"].toString();
    });
    if (answers.usesSlurm())
        hosts += computeNodesIn(RunFolder{run.folder}.log());
    hideNames(answers, hosts, homes);
}

Redactor::Redactor(KnownSecrets secrets, const Answers &answers, const HostFacts &machine)
    : m_secrets(std::move(secrets))
{
    hideNames(answers, {machine.name}, {machine.home});
}

void Redactor::hideNames(const Answers &answers, QStringList hosts, const QStringList &homes)
{
    const QUrl destination(answers.host.contains("://") ? answers.host : "ssh://" + answers.host);
    QStringList users{qEnvironmentVariable("USER"), qEnvironmentVariable("LOGNAME"), QDir::home().dirName(),
                      destination.userName(), answers.account};
    for (const QString &home : homes)
        users << QFileInfo(home).fileName();
    const QString hostAsTyped = answers.host.split('@').last();
    hosts << QSysInfo::machineHostName() << hostAsTyped << destination.host()
          << QUrl(answers.remoteCache).host() << QUrl(answers.remoteExecutor).host();
    hosts += shortNamesOf(hosts);

    // As a word, "root" names nobody, and is part of many flags.
    users.removeAll("root");
    const QRegularExpression userInPath(R"((?<=/home/|/Users/|_bazel_)[\w.@-]+)",
                                        QRegularExpression::UseUnicodePropertiesOption);
    m_hiddenNames = {{anyName(hosts), "HOST"}, {userInPath, "USER"}, {anyName(users), "USER"}};
}

QString Redactor::text(const QString &original) const
{
    QString result = withoutSecrets(m_secrets.removeFrom(original));
    for (const HiddenName &name : m_hiddenNames)
        result.replace(name.pattern, name.standIn);
    return result;
}

QJsonValue Redactor::json(const QJsonValue &original) const
{
    // Programs read these, and a machine may well be called "build".
    static const QStringList fixedWords{"id",    "type", "state", "level",  "cause",         "kind",
                                        "stage", "step", "rule",  "family", "virtualisation"};
    if (original.isString())
        return text(original.toString());
    if (original.isArray()) {
        QJsonArray items;
        for (const auto &item : original.toArray())
            items << json(item);
        return items;
    }
    if (!original.isObject())
        return original;
    QJsonObject members = original.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (!fixedWords.contains(member.key()) || !member->isString())
            *member = json(*member);
    }
    return members;
}

Document Redactor::document(Document original) const
{
    const auto clean = [this](QString &one) { one = withoutControls(text(one)); };
    clean(original.title);
    std::ranges::for_each(original.verdict, clean);
    for (Section &section : original.sections) {
        clean(section.code);
        std::ranges::for_each(section.paragraphs, clean);
        for (QStringList &row : section.rows)
            std::ranges::for_each(row, clean);
        for (Instruction &instruction : section.instructions) {
            clean(instruction.text);
            clean(instruction.code);
        }
    }
    return original;
}

} // namespace tfb
