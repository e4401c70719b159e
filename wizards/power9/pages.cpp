#include "wizards/power9/patches_page.h"
#include "wizards/power9/route_page.h"

namespace tfb::power9 {

QList<DraftPage *> makePages(Draft &draft)
{
    return {new RoutePage(draft), new PatchesPage(draft)};
}

} // namespace tfb::power9
