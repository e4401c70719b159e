#pragma once

#include "wizards/draft_page.h"

class QLabel;
class QPushButton;
class QTreeWidget;

namespace tfb {

class Banner;
class CodeView;

// Every change that the build will make to its copy of the source.
class PatchesPage final : public DraftPage
{
public:
    explicit PatchesPage(Draft &draft);

private:
    bool present() override;
    void presentCurrent();
    void setApplied(int row, bool applied);
    void addOwn();

    Banner *m_verdict;
    QTreeWidget *m_list;
    QLabel *m_reason;
    CodeView *m_diff;
    QList<PlannedPatch> m_patches;
};

} // namespace tfb
