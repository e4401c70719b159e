#pragma once

#include "wizards/draft.h"

#include <QWizardPage>

namespace tfb {

// A wizard page that shows the draft again whenever it changes.
class DraftPage : public QWizardPage
{
public:
    DraftPage(Draft &draft, QString stepName, const QString &title, const QString &subTitle)
        : m_draft(draft)
        , m_stepName(std::move(stepName))
    {
        setTitle(title);
        setSubTitle(subTitle);
        connect(&draft, &Draft::changed, this, [this] {
            if (wizard() != nullptr && wizard()->currentPage() == this)
                refresh();
        });
    }

    bool isComplete() const override { return m_isComplete; }
    // With the answers as they are.
    virtual bool isNeeded() const { return true; }
    // Next passes over such a page, but the sidebar leads to it.
    virtual bool isOptional() const { return false; }
    // For the sidebar.
    virtual bool hasProblem() const { return false; }
    QString stepName() const { return m_stepName; }

    // Unlike initializePage(), this is also called on the way back.
    void enter()
    {
        m_draft.rereadSource();
        refresh();
    }

protected:
    // Returns whether the user may go on.
    virtual bool present() = 0;

    Draft &draft() const { return m_draft; }

    void refresh()
    {
        const bool isComplete = present();
        if (std::exchange(m_isComplete, isComplete) != isComplete)
            emit completeChanged();
    }

private:
    Draft &m_draft;
    QString m_stepName;
    bool m_isComplete = false;
};

} // namespace tfb
