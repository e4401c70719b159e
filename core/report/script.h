#pragma once

#include "core/model/plan.h"

namespace tfb {

// The plan as a bash script that needs nothing of the app. It demands the same evidence as the
// runner and has the same exit statuses.
QString planScript(const Plan &plan, const QString &title);

// The same for an archive, whose plan has anyRunId in place of the folder that it is unpacked in.
QString archiveScript(const Plan &plan, const QString &title);

// The same commands for reading, without the script's bookkeeping. With a stage id, only that one's.
QString planCommands(const Plan &plan, const QString &stageId = {});

} // namespace tfb
