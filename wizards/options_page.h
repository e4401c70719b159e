#pragma once

#include "wizards/draft_page.h"

class QComboBox;
class QSpinBox;

namespace tfb {

class CheckList;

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
    QWidget *m_strict = nullptr;
    QWidget *m_suite = nullptr;
    QList<QWidget *> m_sourceOnly;
    CheckList *m_checks;
};

} // namespace tfb
