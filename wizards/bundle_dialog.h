#pragma once

#include "core/model/answers.h"

#include <QDialog>

class QLineEdit;

namespace tfb {

// Asks where a bundle is to go, and which machine it is for. It starts nothing.
class BundleDialog final : public QDialog
{
public:
    BundleDialog(const Answers &answers, const QString &factsFile, QWidget *parent);

    QString folder() const;
    // Empty for the answers' own machine.
    QString factsFile() const;

private:
    QLineEdit *m_folder;
    QLineEdit *m_facts;
};

} // namespace tfb
