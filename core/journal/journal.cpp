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

qint64 readJournal(const QString &path, qint64 offset, const std::function<void(const QJsonObject &)> &handle,
                   JournalSamples samples)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(offset))
        return offset;
    const QByteArray bytes = file.readAll();
    const std::string_view text(bytes.constData(), static_cast<size_t>(bytes.size()));
    const auto pass = [&](std::string_view line) {
        const QJsonDocument record =
            QJsonDocument::fromJson(QByteArray::fromRawData(line.data(), std::ssize(line)));
        if (record.isObject())
            handle(record.object());
    };
    std::string_view progress;
    std::string_view resources;
    const auto passLatestSamples = [&] {
        if (progress.data() != nullptr && resources.data() != nullptr && resources.data() < progress.data())
            pass(std::exchange(resources, {}));
        for (std::string_view *sample : {&progress, &resources}) {
            if (!sample->empty())
                pass(std::exchange(*sample, {}));
        }
    };

    const bool thinsOut = samples == JournalSamples::LatestBetweenOtherRecords;
    size_t start = 0;
    for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', start)) {
        const std::string_view line = text.substr(start, end - start);
        start = end + 1;
        if (thinsOut && line.ends_with(R"("type":"progress"})")) {
            progress = line;
        } else if (thinsOut && line.ends_with(R"("type":"resources"})")) {
            resources = line;
        } else {
            passLatestSamples();
            pass(line);
        }
    }
    passLatestSamples();
    return offset + static_cast<qint64>(start);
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
