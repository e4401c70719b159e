#pragma once

#include "wizards/draft_page.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace tfb {

class Banner;
class RecipeChoice;
class SourcePanel;
class VersionOverview;

// The TensorFlow version, and then what decides whether that version can be had.
class VersionPage final : public DraftPage
{
public:
    explicit VersionPage(Draft &draft);

private:
    QLayout *createVersionRow();
    bool present() override;
    Check verdict() const;
    void presentVersions();
    void presentWayOut();

    QComboBox *m_versions;
    QLabel *m_suggestion;
    Banner *m_verdict;
    QCheckBox *m_wayOut;
    QPushButton *m_cure;
    RecipeChoice *m_recipe;
    SourcePanel *m_source;
    VersionOverview *m_overview;
    QWidget *m_overviewFold;
    VersionGuide m_guide;
    QStringList m_shownVersions;
};

} // namespace tfb
