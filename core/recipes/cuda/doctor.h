#pragma once

#include "core/recipe/examination.h"

namespace tfb::cuda {

// Both give nothing for a machine with no sign of an NVIDIA card.
std::optional<Offer> gpuOffer(const Examination &examination);
QList<Observation> gpuObservations(const Examination &examination);

} // namespace tfb::cuda
