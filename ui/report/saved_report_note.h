#pragma once

#include <QWidget>

class QLabel;

namespace tfb {

// Saves a report, and from then on says where the file is and offers to open it.
class SavedReportNote final : public QWidget
{
public:
    SavedReportNote();

    void save(const QString &path, const QByteArray &content);

private:
    QString m_path;
    QLabel *m_text;
};

} // namespace tfb
