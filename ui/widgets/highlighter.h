#pragma once

#include <QColor>
#include <QList>

namespace tfb {

struct ColouredSpan
{
    int start = 0;
    int length = 0;
    QColor colour;
};

// False where KDE Syntax-Highlighting was neither linked nor is installed as a program.
bool hasHighlighter();

// Colours text with KDE Syntax-Highlighting; `syntax` is one of its names, such as "Bash".
// It may take a moment and is safe on any thread. Without a highlighter it returns nothing.
QList<ColouredSpan> highlight(const QString &text, const QString &syntax, bool dark);

} // namespace tfb
