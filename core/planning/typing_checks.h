#pragma once

#include "core/model/answers.h"
#include "core/model/check.h"

namespace tfb {

// Slips that any recipe's answers may hold.

// Flags that a web page has given long dashes, and several flags that were pasted as one.
Checks pastedFlagChecks(const Answers &answers);
// Tables of other recipes that could not be read.
Checks unreadTableChecks(const Answers &answers);

} // namespace tfb
