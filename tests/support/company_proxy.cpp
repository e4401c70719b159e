#include "tests/support/company_proxy.h"

#include "tests/support/sources.h"

#include <QDir>

namespace tfb::test {

CompanyProxy::CompanyProxy(const Sandbox &sandbox)
    : m_folder(sandbox.path("company"))
{
    QDir().mkpath(m_folder + "/www");
    m_process.setStandardErrorFile(m_folder + "/log");
    m_process.start("python3", {TESTS_FOLDER "/support/company_proxy.py", m_folder});
    if (!m_process.waitForReadyRead())
        qFatal("The proxy did not start: %s", qPrintable(readIfThere(m_folder + "/log")));
    m_port = m_process.readAll().trimmed();
}

CompanyProxy::~CompanyProxy()
{
    m_process.kill();
    m_process.waitForFinished();
}

QString CompanyProxy::publish(const QString &repository, const QString &path) const
{
    runGit(m_folder, {"clone", "-q", "--bare", repository, "www/" + path});
    return intranet(path);
}

QStringList CompanyProxy::hosts() const
{
    return readIfThere(m_folder + "/hosts").split('\n', Qt::SkipEmptyParts);
}

} // namespace tfb::test
