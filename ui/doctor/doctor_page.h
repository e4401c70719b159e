#pragma once

#include "core/doctor/doctor.h"
#include "ui/widgets/latest_job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace tfb {

class Banner;
class CheckList;

// "Check my installation": the user picks an environment, and gets one verdict with its cure.
class DoctorPage : public QWidget
{
    Q_OBJECT

public:
    explicit DoctorPage(QString sshConfig);

signals:
    void closed();
    void buildRequested(const tfb::Answers &answers);

private:
    struct Result
    {
        Checkup checkup;
        QString report;
    };

    QLayout *createQuestions();
    QLayout *createButtons();
    DoctorRequest request() const;
    void listEnvironments();
    void check();
    void present(const Result &result);
    void presentCure(const Checkup &checkup);
    void clearResult();
    void refuse(const QString &problem);

    QString m_sshConfig;
    QString m_listedHost;
    QString m_report;
    QComboBox *m_host;
    QComboBox *m_python;
    QLineEdit *m_folder;
    QPushButton *m_check;
    Banner *m_verdict;
    QVBoxLayout *m_answer;
    QWidget *m_cure = nullptr;
    QLabel *m_checksHeading;
    CheckList *m_checks;
    QWidget *m_reportButtons;
    LatestJob m_listing;
    LatestJob m_checking;
};

} // namespace tfb
