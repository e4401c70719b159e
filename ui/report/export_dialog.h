#pragma once

#include "core/journal/run_folder.h"
#include "ui/widgets/latest_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTextBrowser;

namespace tfb {

class CodeView;

// Shows a report as it will be saved, and asks where to save it.
class ExportDialog final : public QDialog
{
public:
    using Save = std::function<void(const QString &path, const QByteArray &content)>;

    ExportDialog(RunFolder folder, QWidget *parent, Save save);

private:
    void refresh();
    void offer(const QByteArray &content);
    QString proposedFileName() const;
    void askForPath();

    RunFolder m_folder;
    Save m_saveFile;
    QByteArray m_content;
    QComboBox *m_format;
    QCheckBox *m_hideNames;
    QStackedWidget *m_previews;
    QTextBrowser *m_pages;
    CodeView *m_text;
    QLabel *m_note;
    QPushButton *m_copy;
    QPushButton *m_save;
    LatestJob m_job;
};

} // namespace tfb
