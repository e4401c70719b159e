#pragma once

#include "core/journal/run_folder.h"

class QWidget;

namespace tfb {

// Asks for a run's name, and stores it in the background.
void askAndRename(QWidget *parent, const RunFolder &folder, const QString &name, const QString &title);

} // namespace tfb
