#pragma once

#include <QFile>
#include <QJsonObject>

#include <functional>

namespace tfb {

// A run's history as JSON Lines; docs/architecture.md lists the records. It is only ever appended
// to, so a crash can tear no more than its last line, and readers skip a torn line.

inline constexpr int journalFormat = 1;

class JournalWriter
{
public:
    explicit JournalWriter(const QString &path);

    // Adds the type and the time, and returns the record as written. Throws Error.
    QJsonObject append(const QString &type, QJsonObject record = {});

private:
    QFile m_file;
};

// Most of a long journal is samples of progress and resources, of which an ended run needs only the latest.
enum class JournalSamples { All, LatestBetweenOtherRecords };

// Passes on the whole records after the offset, and returns the offset to go on from.
qint64 readJournal(const QString &path, qint64 offset, const std::function<void(const QJsonObject &)> &handle,
                   JournalSamples samples = JournalSamples::All);

// Adds bytes to a file that is open for appending. Throws Error.
void appendTo(QFile &file, const QByteArray &bytes);

// Adds a line break unless the file is empty or ends with one.
void finishLastLine(QFile &file);

} // namespace tfb
