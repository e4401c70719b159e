#include "core/results/terminal.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/runner/build_machine.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace tfb {

static QStringList shellFor(const RunState &run)
{
    const QString activate = run.guides().value(0).instructions.value(0).code;
    // The user's own start-up file comes first, since it sets the prompt and may activate another
    // environment.
    QStringList shell{"bash", "-c",
                      R"(exec bash --rcfile <(echo "[[ -f ~/.bashrc ]] && source ~/.bashrc; $0") -i)",
                      activate};
    if (run.host.isEmpty())
        return shell;
    const QString config = machineOf({run.folder}).sshConfig;
    return QStringList{"ssh", "-t"} + (config.isEmpty() ? QStringList() : QStringList{"-F", config})
           << "--" << run.host << shellWords(shell);
}

void openTerminal(const RunState &run)
{
    // Each with the option that comes before a command.
    const QList<QStringList> terminals{{qEnvironmentVariable("TERMINAL"), "-e"},
                                       {"xdg-terminal-exec"},
                                       {"x-terminal-emulator", "-e"},
                                       {"ptyxis", "--"},
                                       {"gnome-terminal", "--"},
                                       {"konsole", "-e"},
                                       {"xfce4-terminal", "-x"},
                                       {"mate-terminal", "-x"},
                                       {"xterm", "-e"}};
    for (const QStringList &terminal : terminals) {
        const QString program =
            terminal.first().isEmpty() ? QString() : QStandardPaths::findExecutable(terminal.first());
        if (!program.isEmpty()
            && QProcess::startDetached(program, terminal.mid(1) + shellFor(run), QDir::homePath()))
            return;
    }
    throw Error(Tr::tr(
        "No terminal program was found. Open a terminal yourself, and run the command shown on this page."));
}

} // namespace tfb
