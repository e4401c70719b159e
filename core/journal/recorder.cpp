#include "core/journal/recorder.h"

#include "core/log/log_index.h"

namespace tfb {

Recorder::Recorder(const RunFolder &folder)
    : m_folder(folder)
    , m_journal(folder.journal())
    , m_log(folder.log())
    , m_state(readRun(folder))
{
    LogIndex index(folder.log());
    index.extend();
    m_logLines = index.finishedLines();

    constexpr qsizetype reserveSize = 1 << 18;
    if (QFile reserve(folder.reserve()); reserve.open(QIODevice::WriteOnly))
        reserve.write(QByteArray(reserveSize, '-'));
}

void Recorder::freeReserve()
{
    QFile::remove(m_folder.reserve());
}

void Recorder::record(const QString &type, const QJsonObject &fields)
{
    m_state.apply(m_journal.append(type, fields));
}

void Recorder::logAt(qint64 position, const QByteArray &output)
{
    const QByteArray bytes = output.mid(std::max<qint64>(0, logSize() - position));
    appendTo(m_log, bytes);
    m_logLines += std::ranges::count(bytes, '\n');
}

bool Recorder::finishLogLine()
{
    const qint64 before = logSize();
    finishLastLine(m_log);
    m_logLines += logSize() - before;
    return logSize() > before;
}

} // namespace tfb
