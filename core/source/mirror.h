#pragma once

#include <QString>

#include <functional>

namespace tfb {

// Gets the objects received so far and their total. Returning false cancels.
using DownloadProgress = std::function<bool(int received, int total)>;

// Where the app keeps its copy of a git URL.
QString mirrorPath(const QString &url);

// Clones the URL, or brings its copy up to date. Throws Error.
void updateMirror(const QString &url, const DownloadProgress &progress);

} // namespace tfb
