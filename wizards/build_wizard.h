#pragma once

#include "wizards/draft.h"

#include <QWizard>

namespace tfb {

// Asks for a build's answers. It starts nothing, and stays open until its owner removes it, so
// that no answer is lost if the start fails.
class BuildWizard : public QWizard
{
    Q_OBJECT

public:
    explicit BuildWizard(const Answers &answers);

    void accept() override;
    void reject() override;

signals:
    void startRequested(const tfb::Answers &answers);
    void abandoned();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    Draft m_draft;
};

} // namespace tfb
