#pragma once

#include "ui/widgets/check_list.h"
#include "wizards/draft_page.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tfb::cuda {

class GridView;

// Which GPU the build is for, and what it is built with.
class GpuPage final : public DraftPage
{
public:
    explicit GpuPage(Draft &draft);
    bool isNeeded() const override { return draft().answers().fromSource(); }

private:
    QWidget *createShortWay();
    QWidget *createCard();
    QWidget *createToolchain();
    QComboBox *createCompilers();
    bool present() override;
    void presentShortWay();

    QWidget *m_shortWay = nullptr;
    QLabel *m_stockNote = nullptr;
    QPushButton *m_route = nullptr;
    QLineEdit *m_cards = nullptr;
    QLineEdit *m_capabilities = nullptr;
    QLineEdit *m_toolkit = nullptr;
    QLineEdit *m_cudnn = nullptr;
    QLineEdit *m_host = nullptr;
    QList<QWidget *> m_hostRow;
    GridView *m_grid;
    CheckList *m_checks;
};

} // namespace tfb::cuda
