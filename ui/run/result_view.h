#pragma once

#include "core/journal/run_state.h"

#include <QWidget>

namespace tfb {

struct ResultPage
{
    QString title;
    QWidget *content = nullptr;
};

// The pages that a run ends with: the evidence and results, how to use each
// interface, and the benchmark.
QList<ResultPage> resultPages(const RunState &run, QWidget *actions);

} // namespace tfb
