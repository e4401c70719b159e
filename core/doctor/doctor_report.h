#pragma once

#include "core/doctor/doctor.h"

namespace tfb {

// Markdown that fits a bug tracker's issue, without secrets or the names of users and machines. It asks the
// examined machine for its secrets, so it may throw Error.
QString doctorReport(const Checkup &checkup);

} // namespace tfb
