#pragma once

#include "wizards/draft.h"

#include <QTreeWidget>

class QLabel;

namespace tfb {

// What can be built: each ref of a source with branches of its own, or each TensorFlow release. A click
// chooses one.
class VersionOverview final : public QTreeWidget
{
public:
    explicit VersionOverview(Draft &draft);
    void present(const VersionGuide &guide);

private:
    Draft &m_draft;
    QLabel *m_empty;
    QList<QStringList> m_shown;
    QStringList m_refs;
};

} // namespace tfb
