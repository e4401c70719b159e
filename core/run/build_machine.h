#pragma once

#include "core/host/host.h"
#include "core/host/transfer.h"
#include "core/model/answers.h"
#include "core/model/host_facts.h"
#include "core/model/plan.h"

namespace tfb {

// The machine that the answers name. It connects when it is first used.
std::unique_ptr<Host> openHost(const Answers &answers);

HostFacts probeBuildMachine(Host &host, const Answers &answers);
// The same, but a machine that cannot be reached is a fact too.
HostFacts probeOrExplain(const Answers &answers);

void sendUpload(Host &host, const Upload &upload, const TransferProgress &progress);

} // namespace tfb
