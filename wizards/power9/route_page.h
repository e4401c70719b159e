#pragma once

#include "ui/widgets/check_list.h"
#include "wizards/draft_page.h"

class QButtonGroup;
class QComboBox;

namespace tfb::power9 {

// The ways to TensorFlow on Power9, the short ones first.
class RoutePage final : public DraftPage
{
public:
    explicit RoutePage(Draft &draft);

private:
    QWidget *createRoutes();
    QWidget *createBuildOptions();
    bool present() override;

    QButtonGroup *m_routes = nullptr;
    QWidget *m_buildOptions = nullptr;
    QComboBox *m_bazel = nullptr;
    CheckList *m_checks;
};

} // namespace tfb::power9
