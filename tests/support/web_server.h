#pragma once

#include <QProcess>

namespace tfb::test {

// Serves a folder on the loopback interface. It sends only half of a file whose name holds "broken".
class WebServer
{
public:
    explicit WebServer(const QString &folder);
    ~WebServer();

    QString url() const { return m_url; }

private:
    QProcess m_process;
    QString m_url;
};

} // namespace tfb::test
