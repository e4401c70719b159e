#include "tests/support/histories.h"

#include "core/base/paths.h"

#include <QDir>

#include <unistd.h>

namespace tfb::test {

RunFolder storeRun(const Sandbox &sandbox, const QString &id, const QString &format)
{
    RunFolder folder{runsFolder() + '/' + id};
    QDir().mkpath(runsFolder());
    // A window must not see half of it.
    execute({"cp", "-r", TESTS_FOLDER "/formats/" + format, sandbox.path("copy")});
    QDir().rename(sandbox.path("copy"), folder.path);
    return folder;
}

LongHistory::LongHistory(const Sandbox &sandbox, int count, const QByteArray &journal)
{
    const QByteArray original = QFile::encodeName(sandbox.write("long-history.jsonl", journal));
    for (int number = 0; number < count; ++number) {
        const RunFolder folder{runsFolder() + QString("/20200101-%1").arg(number, 6, 10, QChar('0'))};
        m_folders << folder.path;
        if (!QDir().mkpath(folder.path) || link(original, QFile::encodeName(folder.journal())) != 0)
            failMissing(folder.journal());
    }
}

LongHistory::~LongHistory()
{
    for (const QString &folder : std::as_const(m_folders))
        QDir(folder).removeRecursively();
}

QByteArray shortJournal()
{
    return R"({"type":"run","format":1,"title":"A short run","time":1577880000000}
{"type":"attempt","time":1577880000000}
{"type":"end","state":"failed","message":"It broke.","time":1577880005000}
)";
}

} // namespace tfb::test
