#include "wizards/zentf/interfaces_page.h"

namespace tfb::zentf {

QList<DraftPage *> makePages(Draft &draft)
{
    return {new InterfacesPage(draft)};
}

} // namespace tfb::zentf
