#pragma once

#include "core/host/host.h"

namespace tfb {

class LocalHost : public Host
{
public:
    void startDetached(const QString &scriptPath) override;
    void writeFile(const QString &path, const QByteArray &content, bool executable) override;
    std::unique_ptr<Lock> tryLock(const QString &path) override;

protected:
    ScriptEnd runOnce(const QString &script, const QStringList &arguments,
                      std::chrono::seconds timeout) override;
    std::optional<QByteArray> readFileOnce(const QString &path, qint64 offset, qint64 limit) override;
};

} // namespace tfb
