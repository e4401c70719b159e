#pragma once

#include "wizards/draft_page.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace tfb {

class Banner;

class VersionPage final : public DraftPage
{
public:
    explicit VersionPage(Draft &draft);

private:
    QLayout *createSourceForm();
    bool present() override;
    void suggestVersion();
    Check verdict() const;
    void presentSource();
    void presentRefs();

    QLineEdit *m_version;
    QLabel *m_suggestion;
    Banner *m_verdict;
    QCheckBox *m_fallback;
    QLineEdit *m_source;
    QPushButton *m_download;
    QProgressBar *m_progress;
    QComboBox *m_ref;
    QLabel *m_sourceNote;
    QTreeWidget *m_refs;
    QLabel *m_noRefs;
    QList<QStringList> m_shownRefs;
    bool m_versionIsTheUsers;
};

} // namespace tfb
