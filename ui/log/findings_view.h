#pragma once

#include "core/diagnose/finding.h"
#include "ui/widgets/latest_job.h"

#include <QSplitter>

class QLabel;
class QTabWidget;
class QTreeView;

namespace tfb {

class CodeView;
class TableModel;

// The list of findings, and for the chosen one its explanation, its log lines and its source.
class FindingsView : public QSplitter
{
    Q_OBJECT

public:
    FindingsView();

    void setFindings(QList<Finding> findings, const QStringList &sourceFolders);
    // In the order of the log, and round again.
    void chooseNext(int direction);
    // Opens at its lines rather than at its explanation.
    void chooseAt(qint64 line);

signals:
    void chosen(qint64 line);

private:
    int currentRow() const;
    void select(int row);
    void presentCurrent();
    void lookForSource(const Finding &finding);
    QString currentAsText() const;

    QList<Finding> m_findings;
    QStringList m_sourceFolders;
    LatestJob m_sourceSearch;
    bool m_prefersSource = false;
    bool m_isSelecting = false; // the view itself, and not the user

    TableModel *m_model;
    QTreeView *m_list;
    QTabWidget *m_details;
    QLabel *m_explanation;
    CodeView *m_lines;
    CodeView *m_source;
};

} // namespace tfb
