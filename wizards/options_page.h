#pragma once

#include "wizards/draft_page.h"
#include "wizards/fields.h"

namespace tfb {

class OptionsPage final : public DraftPage
{
public:
    explicit OptionsPage(Draft &draft);

private:
    QWidget *createBasics();
    QWidget *createAdvanced();
    bool present() override;

    QComboBox *m_route = nullptr;
    QComboBox *m_python = nullptr;
    QSpinBox *m_jobs = nullptr;
    RowsByKey m_rows;
    QList<QWidget *> m_sourceOnly;
    CheckList *m_checks;
};

} // namespace tfb
