#pragma once

#include "wizards/draft_page.h"

namespace tfb {

// A recipe that needs more than a field for each key has a folder wizards/NAME, which defines:
//   QList<DraftPage *> tfb::NAME::makePages(Draft &draft)
using MakePages = QList<DraftPage *> (*)(Draft &);

// By recipe. CMake writes this function, from those folders.
QMap<QString, MakePages> ownPageMakers();

} // namespace tfb
