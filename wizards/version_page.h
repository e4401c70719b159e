#pragma once

#include "wizards/draft_page.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace tfb {

class Banner;
class VersionOverview;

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
    void presentWayOut();

    QLineEdit *m_version;
    QLabel *m_suggestion;
    Banner *m_verdict;
    QCheckBox *m_wayOut;
    QLineEdit *m_source;
    QPushButton *m_download;
    QProgressBar *m_progress;
    QComboBox *m_ref;
    QLabel *m_sourceNote;
    VersionOverview *m_overview;
    QPushButton *m_cure;
    VersionGuide m_guide;
    QStringList m_shownRefs;
    QString m_suggested;
    bool m_versionIsTheUsers;
};

} // namespace tfb
