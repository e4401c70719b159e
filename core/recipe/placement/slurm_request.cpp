#include "core/recipe/placement/slurm_request.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/model/shell.h"

#include <QRegularExpression>

#include <cmath>

namespace tfb {
namespace {

// As sbatch takes it, or as "8h" and "1h 30min". Zero if it is neither.
qint64 minutesIn(const QString &typed)
{
    static const QRegularExpression slurms(R"(^(?:(\d{1,3})-)?(\d{1,6})(?::(\d{1,2}))?(?::(\d{1,2}))?$)");
    static const QRegularExpression words(
        R"(^(?:(\d{1,3}) ?d(?:ays?)? ?)?(?:(\d{1,4}) ?h(?:ours?|rs?)? ?)?(?:(\d{1,6}) ?m(?:in(?:ute)?s?)?)?$)");
    QRegularExpressionMatch match = slurms.match(typed.trimmed());
    const auto part = [&](int index) { return match.captured(index).toLongLong(); };
    if (!match.hasMatch()) {
        match = words.match(typed.simplified().toLower());
        return (part(1) * 24 + part(2)) * 60 + part(3);
    }
    // Without days or a third part, the first is minutes.
    if (!match.hasCaptured(1) && !match.hasCaptured(4))
        return part(2) + (part(3) > 0 ? 1 : 0);
    return (part(1) * 24 + part(2)) * 60 + part(3) + (part(4) > 0 ? 1 : 0);
}

QString clockOf(qint64 minutes)
{
    return QString("%1:%2:00").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0'));
}

// The unit is needed: Slurm would take a bare 64 for megabytes.
qint64 mibIn(const QString &typed)
{
    static const QRegularExpression form(R"(^(\d{1,7}(?:[.,]\d+)?) ?([mgt])(?:i?b)?$)");
    const QRegularExpressionMatch match = form.match(typed.simplified().toLower());
    return qRound64(match.captured(1).replace(',', '.').toDouble()
                    * std::pow(1024, QString("mgt").indexOf(match.captured(2))));
}

QString memoryText(qint64 mib)
{
    return mib % 1024 == 0 ? QString("%1G").arg(mib / 1024) : QString("%1M").arg(mib);
}

// People write "--reservation night" as one entry or as two, and copy whole #SBATCH lines.
QStringList furtherOptions(const Answers &answers)
{
    static const QRegularExpression hasItsValue(R"(\A--[\w-]+=(?!.* -)[^'"]*\z)");
    static const QRegularExpression lacksItsValue(R"(\A(--[\w-]+|-\w)\z)");
    QStringList options;
    for (const QString &entry : answers.slurmOptions) {
        const bool isOneWord = entry.trimmed().contains(hasItsValue);
        for (const QString &word : isOneWord ? QStringList{entry.trimmed()} : splitShellWords(entry)) {
            if (word == "#SBATCH")
                continue;
            if (word.startsWith('-') || options.isEmpty() || !options.last().contains(lacksItsValue))
                options << word;
            else
                options.last() += options.last().startsWith("--") ? '=' + word : word;
        }
    }
    return options;
}

Check requestStop(const QString &message, const QString &advice)
{
    return {"slurm", Level::Stop, "Slurm", message, advice};
}

std::optional<Check> mistakeInOption(const QString &option)
{
    // The plan and the cures read these from their keys.
    static const QList<std::pair<QRegularExpression, QString>> keys{
        {QRegularExpression("^(--time=|-t)"), "time"},
        {QRegularExpression("^(--cpus-per-task=|-c)"), "cores"},
        {QRegularExpression("^--mem="), "memory"},
        {QRegularExpression("^(--partition=|-p)"), "partition"}};
    static const QRegularExpression theApps("^(--(array|wrap|wait|test-only|job-name|output|error|chdir|"
                                            "export|nodes|ntasks|requeue)(=|$)|-[aWJoeDNn])");
    if (!option.startsWith('-'))
        return requestStop(Tr::tr("\"%1\" is not an option of sbatch.").arg(option.left(60)),
                           Tr::tr("Write each option as --name or --name=value."));
    for (const auto &key : keys) {
        if (option.contains(key.first))
            return requestStop(Tr::tr("The option %1 has a setting of its own.").arg(option.left(60)),
                               Tr::tr("Remove this option from the sbatch options, and use the matching "
                                      "Slurm setting instead ([slurm] %1).")
                                   .arg(key.second));
    }
    if (option.contains(theApps))
        return requestStop(
            Tr::tr("With the option %1, the app could not follow the progress of its Slurm job.")
                .arg(option.left(60)),
            Tr::tr("Remove this option from the sbatch options."));
    return std::nullopt;
}

} // namespace

std::optional<Check> mistakeInRequest(const Answers &answers)
{
    static const QRegularExpression gpus(R"(^(([\w.-]+:)?\d+)?$)");
    if (!answers.timeLimit.isEmpty() && minutesIn(answers.timeLimit) == 0)
        return requestStop(
            Tr::tr("\"%1\" is not a time limit.").arg(answers.timeLimit.left(30)),
            Tr::tr(
                "Write the time limit in a form such as 8h, 08:00:00 or 1-12:00:00 (one day and 12 hours)."));
    if (!answers.jobMemory.isEmpty() && mibIn(answers.jobMemory) == 0)
        return requestStop(Tr::tr("\"%1\" is not an amount of memory.").arg(answers.jobMemory.left(30)),
                           Tr::tr("Write the amount with its unit, such as 64G."));
    if (!answers.jobGpus.contains(gpus))
        return requestStop(
            Tr::tr("\"%1\" is not a number of GPUs.").arg(answers.jobGpus.left(30)),
            Tr::tr("Write a number, such as 1, or the kind of GPU and a number, such as a100:1."));
    for (const QString &option : furtherOptions(answers)) {
        if (std::optional<Check> mistake = mistakeInOption(option))
            return mistake;
    }
    return std::nullopt;
}

QStringList sbatchOptions(const Answers &answers)
{
    StringMap values{{"partition", answers.partition},
                     {"account", answers.account},
                     {"qos", answers.qos},
                     {"constraint", answers.constraint}};
    if (!answers.timeLimit.isEmpty())
        values["time"] = clockOf(minutesIn(answers.timeLimit));
    if (answers.jobCores > 0)
        values["cpus-per-task"] = QString::number(answers.jobCores);
    if (!answers.jobMemory.isEmpty())
        values["mem"] = memoryText(mibIn(answers.jobMemory));
    if (requestsGpus(answers))
        values["gres"] = "gpu:" + answers.jobGpus;
    QStringList options;
    for (auto value = values.begin(); value != values.end(); ++value) {
        if (!value->isEmpty())
            options << "--" + value.key() + '=' + value.value();
    }
    return options + furtherOptions(answers);
}

QStringList probeOptions(const Answers &answers)
{
    static const QRegularExpression ofSizeOrTime(
        "^--(exclusive|mem-per-|cpus-per-|mincpus|time-min|begin|mail-)");
    Answers small = answers;
    small.timeLimit = "5";
    small.jobCores = 1;
    // A cluster that does not count memory refuses any request for it.
    if (mibIn(answers.jobMemory) > 0)
        small.jobMemory = memoryText(std::min<qint64>(mibIn(answers.jobMemory), 1024));
    QStringList options = sbatchOptions(small);
    const QStringList further = furtherOptions(answers);
    options.removeIf(
        [&](const QString &option) { return further.contains(option) && option.contains(ofSizeOrTime); });
    return options;
}

double requestedMemoryGib(const Answers &answers)
{
    return static_cast<double>(mibIn(answers.jobMemory)) / 1024;
}

bool requestsGpus(const Answers &answers)
{
    return !answers.jobGpus.isEmpty() && answers.jobGpus != "0";
}

QString doubledTime(const QString &typed)
{
    return minutesIn(typed) > 0 ? clockOf(2 * minutesIn(typed)) : QString();
}

QString doubledMemory(const QString &typed)
{
    return mibIn(typed) > 0 ? memoryText(2 * mibIn(typed)) : QString();
}

} // namespace tfb
