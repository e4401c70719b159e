#include "core/model/shell.h"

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

QString unsetStrayVariables()
{
    return R"(unset "${!PYTHON@}" "${!TF_@}" "${!ZENDNN@}" "${!ONEDNN_@}" "${!DNNL_@}" "${!GLOG_@}" \
  "${!OMP_@}" "${!KMP_@}" "${!CMAKE_@}" "${!BAZEL_@}" "${!LC_@}" LANGUAGE BASH_ENV CDPATH \
  CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS LD_PRELOAD VIRTUAL_ENV CONDA_PREFIX CONDA_DEFAULT_ENV \
  PIP_USER PIP_TARGET PIP_PREFIX PIP_ROOT PIP_NO_DEPS PIP_DRY_RUN PIP_REQUIRE_VIRTUALENV \
  GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE GIT_OBJECT_DIRECTORY)";
}

} // namespace tfb
