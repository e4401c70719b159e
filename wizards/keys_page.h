#pragma once

#include "wizards/draft_page.h"
#include "wizards/fields.h"

namespace tfb {

// A field for each of a recipe's keys, for a recipe with no pages of its own.
class KeysPage final : public DraftPage
{
public:
    KeysPage(Draft &draft, const Recipe &recipe);

private:
    bool present() override;

    RowsByKey m_rows;
    CheckList *m_checks;
};

} // namespace tfb
