#pragma once

#include "tests/support/sandbox.h"

namespace tfb::test {

// A copy of a folder in tests/formats, as a run of the sandbox.
RunFolder storeRun(const Sandbox &sandbox, const QString &id, const QString &format = "build-1");

// Adds runs that have ended, whose journals are links to this one. They are deleted with this object, since
// the sandbox would start a program for each.
class LongHistory
{
public:
    LongHistory(const Sandbox &sandbox, int count, const QByteArray &journal);
    LongHistory(const LongHistory &) = delete;
    LongHistory &operator=(const LongHistory &) = delete;
    ~LongHistory();

private:
    QStringList m_folders;
};

// That of a run which failed at once.
QByteArray shortJournal();

} // namespace tfb::test
