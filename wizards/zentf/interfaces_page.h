#pragma once

#include "ui/widgets/check_list.h"
#include "wizards/draft_page.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace tfb::zentf {

// Which languages zentf is built for, what it is tried on, and whether it is timed.
class InterfacesPage final : public DraftPage
{
public:
    explicit InterfacesPage(Draft &draft);

private:
    QWidget *createLanguages();
    QWidget *createJava();
    QWidget *createModel();
    QWidget *createNodes();
    QWidget *createBenchmark();
    bool present() override;

    QWidget *m_java = nullptr;
    QWidget *m_nodes = nullptr;
    QWidget *m_batch = nullptr;
    QWidget *m_benchmark = nullptr;
    QComboBox *m_precision = nullptr;
    QSpinBox *m_threads = nullptr;
    CheckList *m_checks;
};

} // namespace tfb::zentf
