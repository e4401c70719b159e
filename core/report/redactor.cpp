#include "core/report/redactor.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/journal/journal.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"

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
    return QRegularExpression(R"((?<![\p{L}\d])(?:)" + (names << "(?!)").join('|') + R"()(?![\p{L}\d]))");
}

static QStringList computeNodesIn(const QString &logPath)
{
    QStringList nodes;
    QFile log(logPath);
    for (const bool isOpen = log.open(QIODevice::ReadOnly); isOpen && !log.atEnd();) {
        if (const QByteArray line = log.readLine(1 << 16);
            line.startsWith("tfbuild: Slurm job") && line.contains(" is RUNNING "))
            nodes << line.trimmed().split(' ').last();
    }
    return nodes;
}

Redactor::Redactor(const RunState &run, bool hidesNames)
    : m_secrets(secretsOn(*openHost({}), machineOf({run.folder})))
{
    if (!hidesNames)
        return;
    const Answers answers = machineOf({run.folder});
    const QUrl destination(answers.host.contains("://") ? answers.host : "ssh://" + answers.host);
    QStringList users{qEnvironmentVariable("USER"), qEnvironmentVariable("LOGNAME"), QDir::home().dirName(),
                      destination.userName(), answers.account};
    QStringList hosts{QSysInfo::machineHostName(), answers.host.section('@', -1), destination.host(),
                      QUrl(answers.remoteCache).host(), QUrl(answers.remoteExecutor).host()};
    // A run may have been on several machines.
    readJournal(RunFolder{run.folder}.journal(), 0, [&](const QJsonObject &record) {
        const QJsonObject facts = record["host"].toObject();
        hosts << facts["name"].toString();
        users << facts["home"].toString().section('/', -1);
    });
    if (answers.usesSlurm())
        hosts += computeNodesIn(RunFolder{run.folder}.log());
    for (const QString &host : QStringList(hosts))
        hosts << (host.contains('.') && !host.front().isDigit() ? host.section('.', 0, 0) : QString());

    // As a word, "root" names nobody, and is part of many flags.
    users.removeAll("root");
    m_names = {{anyName(hosts), "HOST"},
               {QRegularExpression(R"((?<=/home/|/Users/|_bazel_)[\w.@-]+)",
                                   QRegularExpression::UseUnicodePropertiesOption),
                "USER"},
               {anyName(users), "USER"}};
}

QString Redactor::text(const QString &original) const
{
    QString result = withoutSecrets(m_secrets.removeFrom(original));
    for (const auto &name : m_names)
        result.replace(name.first, name.second);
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
    QJsonObject members = original.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (!fixedWords.contains(member.key()) || !member->isString())
            *member = json(*member);
    }
    return original.isObject() ? members : original;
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
