#include "tests/support/web_server.h"

#include <QDir>

namespace tfb::test {

WebServer::WebServer(const QString &folder)
{
    const QString program = R"(
import http.server
class Handler(http.server.SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        content = source.read()
        output.write(content[: len(content) // 2] if "broken" in self.path and ".sha256" not in self.path else content)
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
)";
    qputenv("no_proxy", "127.0.0.1," + qgetenv("no_proxy"));
    QDir().mkpath(folder);
    m_process.setWorkingDirectory(folder);
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start("python3", {"-c", program});
    m_process.waitForReadyRead();
    m_url = m_process.readAll().trimmed();
}

WebServer::~WebServer()
{
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace tfb::test
