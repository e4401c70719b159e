#pragma once

#include <QWidget>

class QBoxLayout;

namespace tfb {

class MachineProbe;

// What this machine is, the ways to begin, and the runs so far.
class HomePage : public QWidget
{
    Q_OBJECT

public:
    // The probe must outlive the page's first frame.
    explicit HomePage(MachineProbe &probe);

signals:
    void newBuildRequested();
    void doctorRequested();
    void practiceRequested();
    void profileRequested();
    void logRequested();
    void diskUseRequested();
    void runChosen(const QString &folder);
    void answersRequested(const QString &profilePath);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLayout *createLesserButtons();
    void startBackgroundWork();

    MachineProbe &m_probe;
    QBoxLayout *m_placeOfRuns;
    bool m_wasPainted = false;
};

} // namespace tfb
