#pragma once

#include "wizards/draft_page.h"

class QComboBox;

namespace tfb {
class CheckList;
}

namespace tfb::power9 {

// What only a build from source for Power9 asks.
class BuildOptionsPage final : public DraftPage
{
public:
    explicit BuildOptionsPage(Draft &draft);
    bool isNeeded() const override { return draft().answers().fromSource(); }

private:
    bool present() override;

    QComboBox *m_bazel;
    CheckList *m_checks;
};

} // namespace tfb::power9
