#pragma once

#include <QCoreApplication>

namespace tfb {

// One translation context for the product, so that free functions can translate too.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(tfb::Tr)
};

// For a text that stands in resources/, where lupdate cannot see it.
inline QString translatedData(const QString &text)
{
    return text.isEmpty() ? text : QCoreApplication::translate("data", qUtf8Printable(text));
}

} // namespace tfb
