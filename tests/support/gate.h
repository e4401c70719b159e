#pragma once

#include "tests/support/sandbox.h"

namespace tfb::test {

// The practice workspace as a git repository, plus one action that waits at a gate, so that a fault strikes
// while Bazel is at work.
class GatedSource
{
public:
    GatedSource(const Sandbox &sandbox, const QString &name);

    QString path() const { return m_path; }
    void commit(const QString &file, const QString &from, const QString &to) const;

    // The next build runs the action again, and waits in it.
    void close();
    void open() const;
    // Waits for the newest run to get there.
    bool isReached() const;

private:
    const Sandbox &m_sandbox;
    QString m_path;
    int m_round = 0;
};

} // namespace tfb::test
