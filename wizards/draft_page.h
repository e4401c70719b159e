#pragma once

#include "wizards/draft.h"

#include <QWizardPage>

namespace tfb {

// A wizard page that shows the draft again whenever it changes.
class DraftPage : public QWizardPage
{
public:
    DraftPage(Draft &draft, const QString &title, const QString &subTitle)
        : m_draft(draft)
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

private:
    void refresh()
    {
        const bool isComplete = present();
        if (std::exchange(m_isComplete, isComplete) != isComplete)
            emit completeChanged();
    }

    Draft &m_draft;
    bool m_isComplete = false;
};

} // namespace tfb
