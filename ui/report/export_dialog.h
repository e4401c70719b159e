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

// Shows a report as it will be saved, and saves it.
class ExportDialog final : public QDialog
{
public:
    ExportDialog(RunFolder folder, QWidget *parent);

private:
    void refresh();
    void offer(const QByteArray &content);
    void save();

    RunFolder m_folder;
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
