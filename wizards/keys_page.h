#pragma once

#include "ui/widgets/check_list.h"
#include "wizards/draft_page.h"

namespace tfb {

// A field for each of a recipe's keys, for a recipe with no pages of its own.
class KeysPage final : public DraftPage
{
public:
    KeysPage(Draft &draft, const Recipe &recipe);

private:
    bool present() override;

    CheckList *m_checks;
};

} // namespace tfb
