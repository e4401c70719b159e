#pragma once

#include "core/model/host_facts.h"

namespace tfb::cuda {

// CUDA_VISIBLE_DEVICES with its value, and a sentence on the cards that it hides.
QString selectionText(const HostFacts &host);
QString hiddenText(const HostFacts &host);
// Why no card can be used, and what to do about that.
std::pair<QString, QString> whyNoCard(const HostFacts &host);

} // namespace tfb::cuda
