#pragma once

#include "core/base/secrets.h"
#include "core/host/host.h"
#include "core/host/transfer.h"
#include "core/journal/run_folder.h"
#include "core/model/answers.h"
#include "core/model/host_facts.h"
#include "core/model/plan.h"

namespace tfb {

// Answers that name the machine that a run builds on, even if its profile is damaged.
Answers machineOf(const RunFolder &folder);

// The machine that the answers name. It connects when it is first used.
std::unique_ptr<Host> openHost(const Answers &answers);

HostFacts probeBuildMachine(Host &host, const Answers &answers);
// The same, but a machine that cannot be reached is a fact too.
HostFacts probeOrExplain(const Answers &answers);

// Makes the plan's workspace and shared folders the app's own, and private. Returns one that holds somebody
// else's files instead, if there is one.
QString claimFolders(Host &host, const Plan &plan);

// Those in the machine's environment, its usual settings files and the answers' token file.
KnownSecrets secretsOn(Host &host, const Answers &answers);

// The path on the answers' machine of a Python or package that the user has typed. Both throw Error.
QString findPython(Host &host, const Answers &answers, const QString &typed);
QString findPackage(Host &host, const Answers &answers, const QString &typed);

void sendUpload(Host &host, const Upload &upload, const TransferProgress &progress);

} // namespace tfb
