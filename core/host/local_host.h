#pragma once

#include "core/host/host.h"

namespace tfb {

class LocalHost final : public Host
{
public:
    Output run(const QString &script, const QStringList &arguments, std::chrono::seconds timeout) override;
    void startDetached(const QString &scriptPath) override;
    void writeFile(const QString &path, const QByteArray &content, bool executable) override;
    std::optional<QByteArray> readFile(const QString &path, qint64 offset, qint64 limit) override;
    std::unique_ptr<Lock> tryLock(const QString &path) override;
};

} // namespace tfb
