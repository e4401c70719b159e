#pragma once

#include <QString>

namespace tfb {

// A pasted value without the spaces, invisible characters and quotes around it.
QString cleanValue(const QString &typed);

// "42 s", "3 min 05 s", "2 h 10 min".
QString durationText(qint64 milliseconds);

QString gibText(double gib);

// A name for a folder that is the same for the same text.
QString shortHash(const QString &text);

// Without colour codes and other control characters, which HTML, XML and labels cannot show.
QString withoutControls(QString text);

// "12,0" is 12.0, but "7.5,8.9" and "75,89" are lists.
QString withDecimalPoints(QString text);

} // namespace tfb
