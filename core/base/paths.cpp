#include "core/base/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace tfb {

static QString appFolder(const char *xdgVariable, const QString &xdgDefault, const QString &name)
{
    const QString home = qEnvironmentVariable("TFBUILD_HOME");
    if (!home.isEmpty())
        return resolvePath(home, QDir::currentPath()) + '/' + name;
    const QString xdg = qEnvironmentVariable(xdgVariable);
    return resolvePath(xdg.startsWith('/') ? xdg : xdgDefault, "/") + "/tfbuild/" + name;
}

QString runsFolder()
{
    return appFolder("XDG_STATE_HOME", "~/.local/state", "runs");
}

// Not in the cache folder: the results that the user goes on to work in are there too.
QString workspacesFolder()
{
    return appFolder("XDG_DATA_HOME", "~/.local/share", "workspaces");
}

QString mirrorsFolder()
{
    return appFolder("XDG_CACHE_HOME", "~/.cache", "sources");
}

QString logFolder()
{
    return appFolder("XDG_STATE_HOME", "~/.local/state", "log");
}

QString rulesFolder()
{
    return appFolder("XDG_CONFIG_HOME", "~/.config", "rules");
}

// Not the system's temporary folder, which often lives in memory.
QString scratchFolder()
{
    return appFolder("XDG_CACHE_HOME", "~/.cache", "scratch");
}

bool isGitUrl(const QString &location)
{
    static const QRegularExpression url(R"(^([a-zA-Z][a-zA-Z+]*://|[\w.-]+@[\w.-]+:))");
    return location.contains(url);
}

static QString resolve(const QString &path, const QString &baseFolder, const QString &homeFolder)
{
    static const QRegularExpression home(R"(^(~|\$HOME|\$\{HOME\})(?=/|$))");
    if (path.isEmpty())
        return path;
    const QRegularExpressionMatch match = home.match(path);
    if (match.hasMatch())
        return QDir::cleanPath(homeFolder + path.mid(match.capturedLength()));
    return QDir::cleanPath(path.startsWith('/') ? path : baseFolder + '/' + path);
}

// NAME for $NAME or ${NAME}, and otherwise empty.
static QString variableIn(const QString &part)
{
    static const QRegularExpression variable(R"(^\$(?|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})$)");
    return variable.match(part).captured(1);
}

static QString withVariables(const QString &path)
{
    // A folder may really have such a name.
    if (!path.contains('$') || (path.startsWith('/') && QFileInfo::exists(path)))
        return path;
    QStringList parts = path.split('/');
    for (QString &part : parts) {
        const QString value = qEnvironmentVariable(qUtf8Printable(variableIn(part)));
        if (!value.isEmpty())
            part = value;
    }
    return parts.join('/');
}

QString unsetVariableAtStart(const QString &path)
{
    const QString name = variableIn(path.split('/').first());
    return name != "HOME" && qEnvironmentVariableIsEmpty(qUtf8Printable(name)) ? name : QString();
}

QString resolveLocation(const QString &location, const QString &baseFolder)
{
    return isGitUrl(location) ? location : resolvePath(location, baseFolder);
}

QString resolvePath(const QString &path, const QString &baseFolder)
{
    return resolve(withVariables(path), baseFolder, QDir::homePath());
}

QString resolveAtHome(const QString &path, const QString &home)
{
    return resolve(path, home, home);
}

QString sshDestination(const QString &typed)
{
    const QString text = typed.simplified();
    return text.startsWith("ssh ") ? text.mid(4) : text;
}

} // namespace tfb
