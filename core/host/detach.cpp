#include "core/host/detach.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFile>
#include <QStandardPaths>

#include <csignal>
#include <vector>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tfb {

// glibc has closefrom() only from 2.34, and Linux the call behind it only from 5.9.
static void closeDescriptorsFrom(int first)
{
    constexpr long closeRange = 436; // on every architecture
    if (syscall(closeRange, first, ~0U, 0) == 0)
        return;
    for (int descriptor = first, limit = getdtablesize(); descriptor < limit; ++descriptor)
        close(descriptor);
}

// Runs between fork and exec, where only async-signal-safe calls are allowed.
[[noreturn]] static void execInOwnSession(const char *program, char *const *argv, int handOver)
{
    setsid();
    if (chdir("/") != 0)
        _exit(127);

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (int number = 1; number < NSIG; ++number)
        signal(number, SIG_DFL);

    if (handOver >= 0) {
        dup2(handOver, handedOverDescriptor);
        fcntl(handedOverDescriptor, F_SETFD, 0);
    }
    const int null = open("/dev/null", O_RDWR);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        dup2(null, standard);
    closeDescriptorsFrom(handedOverDescriptor + (handOver >= 0 ? 1 : 0));
    execv(program, argv);
    _exit(127);
}

void startDetached(const QStringList &argv, int handOver)
{
    const QByteArray program = QFile::encodeName(QStandardPaths::findExecutable(argv.first()));
    if (program.isEmpty())
        throw Error(Tr::tr("Cannot find the program %1. Install it.").arg(argv.first()));
    QByteArrayList words;
    for (const QString &word : argv)
        words.append(QFile::encodeName(word));
    std::vector<char *> pointers;
    for (QByteArray &word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);

    // The second fork leaves no child of ours to reap.
    const pid_t child = fork();
    if (child == 0) {
        const pid_t grandchild = fork();
        if (grandchild == 0)
            execInOwnSession(program.constData(), pointers.data(), handOver);
        _exit(grandchild < 0 ? 1 : 0);
    }
    int status = 0;
    if (child > 0)
        TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    if (child < 0 || status != 0) {
        throw Error(Tr::tr("Cannot start %1: the system is out of processes or memory.").arg(argv.first()));
    }
}

} // namespace tfb
