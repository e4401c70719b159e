#pragma once

#include <QCoreApplication>

namespace tfb {

// One translation context for the product, so that free functions can translate too.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(tfb::Tr)
};

} // namespace tfb
