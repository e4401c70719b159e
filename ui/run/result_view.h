#pragma once

#include "core/journal/run_state.h"

#include <QWidget>

namespace tfb {

struct ResultPage
{
    QString title;
    QWidget *content = nullptr;
};

// The pages that a run ends with. The first has the failure's card if there is one, how to use the result,
// the evidence, and the details folded away. Further interfaces and the benchmark have a page each.
QList<ResultPage> resultPages(const RunState &run, QWidget *failureCard, QWidget *actions);

} // namespace tfb
