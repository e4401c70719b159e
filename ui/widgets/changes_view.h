#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace tfb {

// Says which changes are under way, and for a while what the last one has done.
class ChangesView final : public QWidget
{
public:
    ChangesView();

private:
    void present();

    QProgressBar *m_busyBar;
    QLabel *m_text;
    QString m_confirmation;
    QTimer m_confirmationExpiry;
};

// For the last window, before it closes. Waits in a dialog until no change is under way. False if the window
// should stay, because one has failed or the user says so.
bool finishChangesBeforeQuitting(QWidget *window);

} // namespace tfb
