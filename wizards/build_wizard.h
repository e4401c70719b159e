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

    int nextId() const override;
    void accept() override;
    void reject() override;

signals:
    void startRequested(const tfb::Answers &answers);
    void rehearsalRequested(const tfb::Answers &answers);
    void bundleRequested(const tfb::Answers &answers, const QString &folder, const QString &factsFile);
    void abandoned();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    // The pages that the chosen recipe has.
    QList<int> path() const;
    void numberPages();
    void askForBundle();

    Draft m_draft;
    QMap<int, QString> m_recipeOfPage; // the other pages are every recipe's
    QMap<int, QString> m_titles;
};

} // namespace tfb
