#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/code_view.h"
#include "wizards/draft_page.h"

class QLabel;
class QPushButton;
class QTreeView;

namespace tfb {
class TableModel;
}

namespace tfb::power9 {

// Every change that the build will make to its copy of the source.
class PatchesPage final : public DraftPage
{
public:
    explicit PatchesPage(Draft &draft);

    bool isNeeded() const override { return draft().answers().fromSource(); }

private:
    bool present() override;
    void presentCurrent();
    void setApplied(int row, bool applied);
    void addOwn();

    Banner *m_verdict;
    TableModel *m_model;
    QTreeView *m_list;
    QLabel *m_reason;
    CodeView *m_diff;
    QList<PlannedPatch> m_patches;
};

} // namespace tfb::power9
