#include "wizards/power9/build_options_page.h"
#include "wizards/power9/patches_page.h"

namespace tfb::power9 {

QList<DraftPage *> makePages(Draft &draft)
{
    return {new BuildOptionsPage(draft), new PatchesPage(draft)};
}

} // namespace tfb::power9
