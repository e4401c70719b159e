#pragma once

#include "wizards/draft.h"

#include <QWidget>

namespace tfb {

class TableModel;

// What can be built: each ref of a source with branches of its own, or each TensorFlow release. A click
// chooses one.
class VersionOverview final : public QWidget
{
public:
    explicit VersionOverview(Draft &draft);
    void present(const VersionGuide &guide);
    bool hasRows() const;

private:
    void choose(const QString &name);

    Draft &m_draft;
    TableModel *m_model;
    QStringList m_refs;
};

} // namespace tfb
