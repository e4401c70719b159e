#pragma once

#include "core/recipe/offers.h"

class QWidget;

namespace tfb {

QList<Term> termsIn(const QString &text);

// From now on, pointing at a label or button explains the terms in its text.
void explainTermsInToolTips();
// The terms that the window shows come first.
void showGlossary(QWidget *window);

} // namespace tfb
