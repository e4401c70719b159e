#pragma once

#include "tests/support/sandbox.h"

#include <QProcess>

namespace tfb::test {

// Runs company_proxy.py, which says what it does, with its files in the sandbox's folder "company".
class CompanyProxy
{
public:
    explicit CompanyProxy(const Sandbox &sandbox);
    ~CompanyProxy();

    // With its password, and as people often write it: with no scheme.
    QString address() const { return "ada:pa55word@127.0.0.1:" + m_port; }
    QString authority() const { return m_folder + "/authority.pem"; }
    static QString intranet(const QString &path) { return "https://127.0.0.9:9/" + path; }
    // Puts a bare clone on the intranet, and returns its URL.
    QString publish(const QString &repository, const QString &path) const;
    QStringList hosts() const;

private:
    QString m_folder;
    QString m_port;
    QProcess m_process;
};

} // namespace tfb::test
