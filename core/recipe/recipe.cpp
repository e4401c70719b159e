#include "core/recipe/recipe.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace tfb {

Answers Recipe::forPackage(const Answers & /*answers*/,
                           const std::function<bool(const QString &)> & /*packageHolds*/) const
{
    throw Error(Tr::tr("The %1 recipe makes no packages for C++ and Java. Use --python PATH.").arg(name));
}

Answers Recipe::forMending(const Answers & /*answers*/, const QStringList & /*lost*/) const
{
    throw Error(Tr::tr("This run has no result with unsafe settings, so there is nothing to repair."));
}

} // namespace tfb
