#pragma once

#include <QStringList>

#include <functional>

namespace tfb::git {

// The user's own git, for what libgit2 cannot do as git would. Both throw WorkStopped on request.

// Asks about a repository without writing to it or downloading anything. Nothing if git fails.
std::optional<QString> ask(const QString &folder, const QStringList &arguments);

// Gets what git has printed since the last call. Returning false cancels.
using Listener = std::function<bool(const QString &)>;

// Talks to a server for the bare repository, with the user's credentials, proxy and authorities. Returns the
// end of what git printed. Throws Error.
QString contact(const QString &url, const QString &repository, const QStringList &arguments,
                const Listener &listener);

} // namespace tfb::git
