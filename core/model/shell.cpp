#include "core/model/shell.h"

#include "core/base/files.h"

#include <QRegularExpression>

namespace tfb {

QString shellQuote(const QString &text)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    if (text.contains(plain))
        return text;
    return '\'' + QString(text).replace('\'', R"('\'')") + '\'';
}

QString shellWords(const QStringList &words)
{
    QStringList quoted;
    for (const QString &word : words)
        quoted.append(shellQuote(word));
    return quoted.join(' ');
}

QStringList splitShellWords(const QString &text)
{
    static const QRegularExpression part(R"re((\s+)|(?|'([^']*)'?|"([^"]*)"?|\\(.)|([^\s'"\\]+)))re");
    QStringList words{QString()};
    for (const QRegularExpressionMatch &match : part.globalMatch(text)) {
        if (match.hasCaptured(1))
            words.append(QString());
        else
            words.last() += match.captured(2);
    }
    words.removeAll(QString());
    return words;
}

QString shellCommand(const Command &command, const StringMap &exported, const QString &launcher)
{
    constexpr int width = 96;
    QStringList words;
    for (auto variable = command.env.begin(); variable != command.env.end(); ++variable) {
        if (!exported.contains(variable.key()) || exported[variable.key()] != variable.value())
            words.append(variable.key() + '=' + shellQuote(variable.value()));
    }
    if (!launcher.isEmpty())
        words.append(launcher);
    for (const QString &word : command.argv)
        words.append(shellQuote(word));

    QStringList lines;
    for (const QString &word : words) {
        if (lines.isEmpty() || lines.last().size() + word.size() >= width)
            lines.append(word);
        else
            lines.last() += ' ' + word;
    }
    return lines.join(" \\\n  ");
}

QString keepOnlyNeededVariables(const Command &command)
{
    static const QStringList account{"HOME", "USER",  "LOGNAME",  "SHELL",      "PATH",
                                     "PWD",  "LANG",  "TZ",       "TERM",       "TMP*",
                                     "TEMP", "XDG_*", "HOSTNAME", "KRB5CCNAME", "TFBUILD_*"};
    // Where a site's compilers, libraries and GPUs are, as its modules set them.
    static const QStringList tools{"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH",    "*_INCLUDE_PATH",
                                   "PKG_CONFIG_PATH", "JAVA_HOME",    "CUDA_*",   "NVIDIA_*",
                                   "XLA_FLAGS",       "OPENBLAS_*",   "CCACHE_*", "PYENV_*"};
    static const QStringList cluster{"SLURM_*", "SBATCH_*",      "MODULE*",  "LOADEDMODULES", "LMOD_*",
                                     "_LM*",    "_ModuleTable*", "__LMOD_*", "__MODULES_*"};
    static const QStringList network{"*_proxy",     "*_PROXY",       "SSL_CERT_*", "*_CA_BUNDLE",
                                     "NETRC",       "SSH_AUTH_SOCK", "GIT_SSL_*",  "GIT_SSH*",
                                     "GIT_CONFIG*", "GIT_ASKPASS",   "PIP_*",      "CONDA*",
                                     "MAMBA*",      "MAVEN_*",       "M2_HOME",    "*JAVA*_OPTIONS"};
    // What credential helpers read.
    static const QStringList logins{
        "DBUS_SESSION_BUS_ADDRESS", "GCM_*", "GH_CONFIG_DIR", "GNUPGHOME", "SSH_ASKPASS*", "GIT_PROXY_*"};
    // Of those, the ones that would send an installation somewhere else.
    static const QStringList misleading{"PIP_USER",
                                        "PIP_TARGET",
                                        "PIP_PREFIX",
                                        "PIP_ROOT",
                                        "PIP_NO_DEPS",
                                        "PIP_DRY_RUN",
                                        "PIP_REQUIRE_VIRTUALENV",
                                        "CONDA_PREFIX",
                                        "CONDA_DEFAULT_ENV"};
    QStringList kept = account + tools + cluster + (command.downloads ? network + logins : QStringList());
    std::ranges::transform(command.passedOn, std::back_inserter(kept), shellQuote);
    return "for name in $(compgen -e); do\n  case $name in\n  " + kept.join('|')
           + ") ;;\n  *) unset \"$name\" 2>/dev/null ;;\n  esac\ndone\nunset " + misleading.join(' ');
}

QString functionsIn(const QString &script)
{
    return script.mid(script.indexOf("\n\n") + 1);
}

QString adaptingCalls(const Command &command, const QString &folder, const QString &workspaceRoot)
{
    return "adapt_settings " + folder + ' ' + workspaceRoot + '\n'
           + (command.downloads ? "share_network_settings " + folder + '\n' : QString());
}

QString adaptUsersSettings(const Command &command, const QString &folder, const QString &workspaceRoot)
{
    return functionsIn(resourceText("host/step_settings.sh"))
           + functionsIn(resourceText("host/network_settings.sh"))
           + adaptingCalls(command, folder, workspaceRoot);
}

} // namespace tfb
