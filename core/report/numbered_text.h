#pragma once

#include <QStringList>

namespace tfb {

// A text, taken apart at its lines that are numbered "1. ", "2. " and so on, as the rules' advice is.
struct NumberedText
{
    QString before;
    QStringList items = {}; // without their numbers; none if fewer than two lines are numbered
    QString after = {};
};

NumberedText splitNumbered(const QString &text);

} // namespace tfb
