#pragma once

#include "wizards/draft.h"

#include <QWizard>

namespace tfb {

class ReviewPage;
class StepList;

// Asks for a build's answers. It starts nothing, and stays open until its owner removes it, so
// that no answer is lost if the start fails.
class BuildWizard : public QWizard
{
    Q_OBJECT

public:
    // The name is that of the file which the answers come from, if any.
    BuildWizard(const Answers &answers, const QString &profileName);

    int nextId() const override;
    void accept() override;
    void reject() override;
    // Asks, if the user has changed anything since the answers were last saved.
    bool mayBeClosed();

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
    void presentSteps();
    // As far as the pages on the way allow.
    void goTo(int id);
    int pageWith(const QString &key) const;
    void askForBundle();

    Draft m_draft;
    QMap<int, QString> m_recipeOfPage; // the other pages are every recipe's
    StepList *m_steps;
    ReviewPage *m_review = nullptr;
    int m_machineId = 0;
    int m_optionsId = 0;
    int m_destination = -1; // while goTo() is at work
};

} // namespace tfb
