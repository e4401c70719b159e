#pragma once

#include "wizards/draft.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace tfb {

// Where the source comes from, and which branch, tag or commit of it is built.
class SourcePanel final : public QWidget
{
public:
    explicit SourcePanel(Draft &draft);
    void present(const VersionGuide &guide);

private:
    QWidget *createLocationRow();
    void presentRefs(const QStringList &refs);

    Draft &m_draft;
    QLineEdit *m_source;
    QPushButton *m_download;
    QProgressBar *m_progress;
    QComboBox *m_ref;
    QList<QWidget *> m_refRow;
    QLabel *m_note;
    QStringList m_shownRefs;
};

} // namespace tfb
