#pragma once

#include "wizards/draft_page.h"
#include "wizards/fields.h"

namespace tfb {

class OptionsPage final : public DraftPage
{
public:
    explicit OptionsPage(Draft &draft);
    bool isOptional() const override { return !draft().answers().fromSource(); }

private:
    QWidget *createBasics();
    QWidget *createAdvanced();
    bool present() override;

    QComboBox *m_python = nullptr;
    QSpinBox *m_jobs = nullptr;
    RowsByKey m_rows;
    RowsByKey m_sourceRows; // that only a build from source has a use for
    CheckList *m_checks;
};

} // namespace tfb
