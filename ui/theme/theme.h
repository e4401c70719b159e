#pragma once

#include "core/journal/run_state.h"

#include <QIcon>
#include <QPalette>

namespace tfb {

// "light", "dark", or anything else for the desktop's own colours.
void applyTheme(const QString &name);

bool isDark(const QPalette &palette);

QIcon applicationIcon();

// How a level or state looks. The glyph differs too, so that nothing depends on colour alone.
struct Badge
{
    enum class Glyph { Tick, Cross, Bang, Question, Play, Pause, Ring };

    Glyph glyph;
    QColor colour;

    QIcon icon() const;
    bool operator==(const Badge &) const = default;
};

Badge badgeOf(Level level);
Badge badgeOf(State state);
Badge badgeOf(const RunState &run);
Badge badgeOf(Severity severity);

} // namespace tfb
