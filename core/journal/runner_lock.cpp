#include "core/journal/runner_lock.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <fcntl.h>

namespace tfb {

static struct flock wholeFile()
{
    struct flock range = {};
    range.l_type = F_WRLCK;
    return range;
}

RunnerLock::RunnerLock(const QString &path)
    : m_file(path)
{}

bool RunnerLock::tryLock()
{
    struct flock range = wholeFile();
    const bool isOpen = m_file.isOpen() || m_file.open(QIODevice::ReadWrite);
    if (isOpen && fcntl(m_file.handle(), F_OFD_SETLK, &range) == 0)
        return true;
    if (isOpen && (errno == EAGAIN || errno == EACCES))
        return false;
    throw Error(Tr::tr("Cannot lock %1: %2. Set TFBUILD_HOME to a folder of yours on a local disk.")
                    .arg(m_file.fileName(), isOpen ? qt_error_string() : m_file.errorString()));
}

bool RunnerLock::isHeld(const QString &path)
{
    QFile file(path);
    struct flock range = wholeFile();
    return file.open(QIODevice::ReadOnly) && fcntl(file.handle(), F_OFD_GETLK, &range) == 0
           && range.l_type != F_UNLCK;
}

} // namespace tfb
