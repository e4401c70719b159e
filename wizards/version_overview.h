#pragma once

#include "wizards/draft.h"

#include <QTreeWidget>

class QLabel;

namespace tfb {

// What can be built: each ref of zentf's source, or each TensorFlow release. A click chooses one.
class VersionOverview final : public QTreeWidget
{
public:
    explicit VersionOverview(Draft &draft);
    void present();

private:
    Draft &m_draft;
    QLabel *m_empty;
    QList<QStringList> m_shown;
};

} // namespace tfb
