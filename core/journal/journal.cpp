#include "core/journal/journal.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QJsonDocument>

namespace tfb {

JournalWriter::JournalWriter(const QString &path)
    : m_file(path)
{}

QJsonObject JournalWriter::append(const QString &type, QJsonObject record)
{
    record["type"] = type;
    record["time"] = QDateTime::currentMSecsSinceEpoch();
    finishLastLine(m_file);
    appendTo(m_file, QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n');
    return record;
}

qint64 readJournal(const QString &path, qint64 offset, const std::function<void(const QJsonObject &)> &handle)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(offset))
        return offset;
    for (QByteArray line = file.readLine(); line.endsWith('\n'); line = file.readLine()) {
        offset += line.size();
        if (const QJsonDocument record = QJsonDocument::fromJson(line); record.isObject())
            handle(record.object());
    }
    return offset;
}

void appendTo(QFile &file, const QByteArray &bytes)
{
    if ((!file.isOpen() && !file.open(QIODevice::Append | QIODevice::Unbuffered))
        || file.write(bytes) != bytes.size()) {
        const QString problem = writeProblem(file);
        throw Error(
            Tr::tr("Cannot write %1: %2. Free some space, then resume.").arg(file.fileName(), problem));
    }
}

void finishLastLine(QFile &file)
{
    QFile reader(file.fileName());
    if (reader.open(QIODevice::ReadOnly) && reader.size() > 0 && reader.seek(reader.size() - 1)
        && reader.read(1) != "\n") {
        appendTo(file, "\n");
    }
}

} // namespace tfb
