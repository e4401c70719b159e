#pragma once

#include "core/recipes/zentf/source_facts.h"

namespace tfb::zentf {

// Reads a git repository at a ref (HEAD if empty), a plain folder, or the app's copy of a URL.
// It reads afresh, writes nothing and downloads nothing. Failure is a kind of result, not an Error.
SourceFacts readSource(const QString &location, const QString &ref);

// The practice workspace that is compiled into the programs.
SourceFacts readPracticeSource();

} // namespace tfb::zentf
