#pragma once

#include "app/cli/commands.h"
#include "core/host/host.h"
#include "core/journal/run_folder.h"

namespace tfb::cli {

// What the commands that start or watch a run share.

inline constexpr int pollMilliseconds = 40;

// Ctrl+C cancels a run that this command starts. A second one leaves at once, and so does the first
// in "follow"; neither that nor a closed terminal harms the run.
void cancelOnInterrupt();

// `extra` goes into its JSON.
void printRun(const Arguments &arguments, const RunState &state, const QJsonObject &extra = {});

// With --detach it waits only until the host can go on alone, so a doomed run is still refused on the spot.
int followRun(const Arguments &arguments, const RunFolder &folder, qint64 logOffset = 0,
              const QJsonObject &extra = {});

// The runner has no terminal in which ssh could ask for a password, so it shares this connection.
// If there is none, the run says why.
std::unique_ptr<Host> logIn(const Answers &answers);
std::unique_ptr<Host> logIn(const Arguments &arguments, const RunFolder &folder);

} // namespace tfb::cli
