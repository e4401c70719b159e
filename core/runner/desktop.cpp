#include "core/runner/desktop.h"

#include "core/base/secrets.h"
#include "core/base/tr.h"

namespace tfb {

void notifyOfEnd(const RunState &run)
{
    if (qEnvironmentVariable(notifyVariable) != "1" || run.state() == State::Cancelled)
        return;
    const QString headline = run.verdict().split('\n').first();
    // A notification's body is markup, and notify-send reads backslashes in it.
    const QString body = withoutSecrets(run.title + '\n' + headline).toHtmlEscaped().replace('\\', "\\\\");
    QProcess sender;
    sender.start("notify-send",
                 {"--app-name=TF Build Assistant", "--icon=tfbuild", "--", run.stateText(), body});
    if (!sender.waitForFinished(3000))
        sender.kill();
}

StayAwake::StayAwake()
{
    // cat ends when this end of its input closes.
    m_inhibitor.start("systemd-inhibit", {"--what=sleep", "--who=TF Build Assistant",
                                          "--why=" + Tr::tr("A build is running"), "cat"});
    m_inhibitor.waitForStarted();
}

StayAwake::~StayAwake()
{
    m_inhibitor.closeWriteChannel();
    if (!m_inhibitor.waitForFinished(1000))
        m_inhibitor.kill();
}

} // namespace tfb
